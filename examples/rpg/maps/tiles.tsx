<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="240" columns="16">
 <image source="tiles.png" width="256" height="240"/>
 <tile id="7" type="Solid"/>
 <tile id="8" type="Solid"/>
 <tile id="9" type="Solid"/>
 <tile id="10" type="Solid"/>
 <tile id="11" type="Solid"/>
 <tile id="12" type="Reeds">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="49" type="Solid">
  <animation>
   <frame tileid="49" duration="600"/>
   <frame tileid="65" duration="600"/>
  </animation>
 </tile>
 <tile id="50" type="Solid">
  <animation>
   <frame tileid="50" duration="600"/>
   <frame tileid="66" duration="600"/>
  </animation>
 </tile>
 <tile id="51" type="Solid">
  <animation>
   <frame tileid="51" duration="600"/>
   <frame tileid="67" duration="600"/>
  </animation>
 </tile>
 <tile id="52" type="Solid">
  <animation>
   <frame tileid="52" duration="600"/>
   <frame tileid="68" duration="600"/>
  </animation>
 </tile>
 <tile id="53" type="Solid">
  <animation>
   <frame tileid="53" duration="600"/>
   <frame tileid="69" duration="600"/>
  </animation>
 </tile>
 <tile id="54" type="Solid">
  <animation>
   <frame tileid="54" duration="600"/>
   <frame tileid="70" duration="600"/>
  </animation>
 </tile>
 <tile id="55" type="Solid">
  <animation>
   <frame tileid="55" duration="600"/>
   <frame tileid="71" duration="600"/>
  </animation>
 </tile>
 <tile id="56" type="Solid">
  <animation>
   <frame tileid="56" duration="600"/>
   <frame tileid="72" duration="600"/>
  </animation>
 </tile>
 <tile id="57" type="Solid">
  <animation>
   <frame tileid="57" duration="600"/>
   <frame tileid="73" duration="600"/>
  </animation>
 </tile>
 <tile id="58" type="Solid">
  <animation>
   <frame tileid="58" duration="600"/>
   <frame tileid="74" duration="600"/>
  </animation>
 </tile>
 <tile id="59" type="Solid">
  <animation>
   <frame tileid="59" duration="600"/>
   <frame tileid="75" duration="600"/>
  </animation>
 </tile>
 <tile id="60" type="Solid">
  <animation>
   <frame tileid="60" duration="600"/>
   <frame tileid="76" duration="600"/>
  </animation>
 </tile>
 <tile id="61" type="Solid">
  <animation>
   <frame tileid="61" duration="600"/>
   <frame tileid="77" duration="600"/>
  </animation>
 </tile>
 <tile id="62" type="Solid">
  <animation>
   <frame tileid="62" duration="600"/>
   <frame tileid="78" duration="600"/>
  </animation>
 </tile>
 <tile id="63" type="Solid">
  <animation>
   <frame tileid="63" duration="600"/>
   <frame tileid="79" duration="600"/>
  </animation>
 </tile>
 <tile id="96" type="Solid"/>
 <tile id="97" type="Solid"/>
 <tile id="98" type="Solid"/>
 <tile id="99" type="Solid"/>
 <tile id="100" type="Solid"/>
 <tile id="101" type="Solid"/>
 <tile id="102" type="Solid"/>
 <tile id="103" type="Solid"/>
 <tile id="104" type="Solid"/>
 <tile id="105" type="Solid"/>
 <tile id="106" type="Solid"/>
 <tile id="107" type="Solid"/>
 <tile id="108" type="Solid"/>
 <tile id="109" type="Solid"/>
 <tile id="110" type="Solid"/>
 <tile id="114" type="Solid"/>
 <tile id="115" type="Solid"/>
 <tile id="116" type="Solid"/>
 <tile id="117" type="Solid"/>
 <tile id="118" type="Solid"/>
 <tile id="119" type="Solid"/>
 <tile id="120" type="Solid"/>
 <tile id="121" type="Solid"/>
 <tile id="122" type="Solid"/>
 <tile id="123" type="Solid"/>
 <tile id="124" type="Solid"/>
 <tile id="126" type="Solid"/>
 <tile id="128" type="Solid"/>
 <tile id="129" type="Solid"/>
 <tile id="130" type="Solid"/>
 <tile id="131" type="Solid"/>
 <tile id="133" type="Solid"/>
 <tile id="134" type="Solid"/>
 <tile id="135" type="Solid"/>
 <tile id="136" type="Solid"/>
 <tile id="138" type="Solid"/>
 <tile id="139" type="Solid"/>
 <tile id="147" type="Solid"/>
 <tile id="148" type="Solid"/>
 <tile id="149" type="Solid"/>
 <tile id="150" type="Solid"/>
 <tile id="151" type="Solid"/>
 <tile id="152" type="Solid"/>
 <tile id="153" type="Solid"/>
 <tile id="154" type="Solid"/>
 <tile id="156" type="Solid"/>
 <tile id="160" type="Solid"/>
 <tile id="161" type="Solid"/>
 <tile id="162" type="Solid"/>
 <tile id="163" type="Solid"/>
 <tile id="164" type="Solid"/>
 <tile id="166" type="Solid"/>
 <tile id="167" type="Solid"/>
 <tile id="168" type="Solid"/>
 <tile id="169" type="Solid"/>
 <tile id="170" type="Solid">
  <animation>
   <frame tileid="170" duration="180"/>
   <frame tileid="171" duration="180"/>
  </animation>
 </tile>
 <tile id="172" type="Solid"/>
 <tile id="176" type="Solid"/>
 <tile id="178" type="Solid"/>
 <tile id="179" type="Solid"/>
 <tile id="182" type="Solid"/>
 <tile id="183" type="Solid"/>
 <tile id="184" type="Solid"/>
 <tile id="185" type="Solid"/>
 <tile id="196" type="Solid"/>
 <tile id="197" type="Solid"/>
 <tile id="198" type="Solid"/>
 <tile id="208" type="Solid"/>
 <tile id="209" type="Solid"/>
 <tile id="210" type="Solid"/>
 <tile id="211" type="Solid"/>
 <tile id="212" type="Solid"/>
 <tile id="213" type="Solid"/>
 <tile id="214" type="Solid"/>
 <tile id="215" type="Solid"/>
 <tile id="216" type="Solid"/>
 <tile id="217" type="Solid"/>
 <tile id="218" type="Solid"/>
 <tile id="219" type="Solid"/>
 <tile id="220" type="Solid"/>
 <tile id="221" type="Solid"/>
 <tile id="222" type="Solid"/>
 <tile id="223" type="Solid"/>
 <tile id="224" type="Hero"/>
 <tile id="225" type="Talker">
  <properties>
   <property name="topic" value="maud"/>
  </properties>
 </tile>
 <tile id="226" type="Talker">
  <properties>
   <property name="topic" value="odo"/>
  </properties>
 </tile>
 <tile id="227" type="Talker">
  <properties>
   <property name="topic" value="pip"/>
  </properties>
 </tile>
 <tile id="228" type="Talker">
  <properties>
   <property name="topic" value="cat"/>
  </properties>
 </tile>
 <tile id="229" type="Monster">
  <properties>
   <property name="kind" value="slime"/>
  </properties>
 </tile>
 <tile id="230" type="Monster">
  <properties>
   <property name="kind" value="bat"/>
  </properties>
 </tile>
 <tile id="231" type="Monster">
  <properties>
   <property name="kind" value="king"/>
  </properties>
 </tile>
 <tile id="232" type="Chest"/>
 <tile id="233" type="Talker">
  <properties>
   <property name="topic" value="gate"/>
  </properties>
 </tile>
 <tile id="234" type="Talker">
  <properties>
   <property name="topic" value="sign"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Path" type="corner" tile="31">
   <wangcolor name="Path" color="#dcbc82" tile="-1" probability="1"/>
   <wangtile tileid="17" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="21" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="23" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="25" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="28" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="29" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Plaza" type="corner" tile="47">
   <wangcolor name="Plaza" color="#d0c5b0" tile="-1" probability="1"/>
   <wangtile tileid="33" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="35" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="37" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="39" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="41" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Water" type="corner" tile="63">
   <wangcolor name="Water" color="#4a8fd0" tile="-1" probability="1"/>
   <wangtile tileid="49" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="50" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="51" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="52" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="53" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="54" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="55" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="56" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="57" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="61" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
