import { describe, expect, it } from 'vitest';
import { loadFrom, refusal } from '../files.fixture.ts';
import { readLevels } from '../index.ts';
import { read, tmx, tsx } from './maps.fixture.ts';

const withObjects = (objects, others, options) =>
  read(tmx(`<objectgroup name="Things">${objects}</objectgroup>`), others, options);
const properties = (list) => `<properties>${list}</properties>`;

describe('objects', () => {
  it('are placed by their centres, in tiles, whatever their shape', async () => {
    const { objects } = await withObjects(`
      <object id="1" name="Gate" type="door" x="16" y="0" width="32" height="16"/>
      <object id="2" class="start" x="8" y="24"><point/></object>
      <object id="3" x="0" y="0" width="16" height="16"><ellipse/></object>
      <object id="4" x="8" y="8"><polyline points="0,0 32,16"/></object>
      <object id="5" x="16" y="0" width="32" height="16" rotation="90"/>
      <object id="6" width="16" height="16"><text bold="1" color="#80ff0000">Café &amp; inn</text></object>`);
    expect(objects).toMatchObject([
      { id: '1', name: 'Gate', class: 'door', layer: 'Things', shape: 'rectangle', x: 1.5, y: 0, width: 2, height: 1 },
      { class: 'start', shape: 'point', x: 0, y: 1, width: 0 },
      { shape: 'ellipse', x: 0, y: 0 },
      {
        shape: 'polyline',
        x: 1,
        y: 0.5,
        points: [
          { x: 0, y: 0 },
          { x: 2, y: 1 },
        ],
      },
      { x: 0, y: 0.5, rotation: 90 },
      { shape: 'text', text: { content: 'Café & inn', bold: true, colour: '#ff000080' } },
    ]);
  });

  it("that show a tile hang from the bottom left, may be flipped, and take the tile's class and properties", async () => {
    const object = `<object id="1" gid="${2 ** 31 + 2}" x="16" y="32" width="16" height="16"/>`;
    const town = await withObjects(object);
    expect(town.objects).toMatchObject([
      { shape: 'tile', class: 'wall', x: 1, y: 1, flipX: true, properties: { cost: 3 } },
    ]);
    expect(town.layers[0].stamps).toMatchObject([{ x: 16, y: 16, width: 16, object: '1' }]);
    const centred = await withObjects(object, { 'maps/ground.tsx': tsx('', 'objectalignment="center"') });
    expect(centred.objects).toMatchObject([{ x: 0.5, y: 1.5 }]);
  });

  it('are drawn from the top down, without the hidden ones', async () => {
    const { layers } = await withObjects(
      '<object id="1" gid="1" y="32"/><object id="2" gid="1" y="16"/><object id="3" gid="1" visible="0"/>',
    );
    expect(layers[0].stamps.map(({ object }) => object)).toEqual(['2', '1']);
  });

  it('override their template, which numbers tiles and names files in its own way', async () => {
    const template = `<template><tileset firstgid="50" source="../maps/ground.tsx"/>
      <object name="Crate" gid="51" width="16" height="16">
      ${properties('<property name="gold" type="int" value="1"/><property name="sound" type="file" value="thud.ogg"/>')}
      </object></template>`;
    const own = properties('<property name="gold" type="int" value="9"/>');
    const town = await withObjects(`<object id="7" template="../kit/crate.tx" x="0" y="16">${own}</object>`, {
      'kit/crate.tx': template,
    });
    expect(town.objects).toMatchObject([{ id: '7', name: 'Crate', class: 'wall', x: 0, y: 0 }]);
    expect(town.objects[0].properties).toEqual({ cost: 3, gold: 9, sound: '../kit/thud.ogg' });
    expect(town.tilesets).toHaveLength(1);
  });
});

describe('properties', () => {
  it('have their types', async () => {
    const list = `<property name="title" value="007"/><property name="poem">one\ntwo</property>
      <property name="speed" type="float" value="1.5"/><property name="dark" type="bool" value="true"/>
      <property name="sky" type="color" value="#ff102030"/><property name="boss" type="object" value="4"/>
      <property name="none" type="object" value="0"/>
      <property name="wind" type="class" propertytype="Vector">${properties('<property name="x" type="int" value="-2"/>')}</property>`;
    expect((await read(tmx(properties(list)))).properties).toEqual({
      title: '007',
      poem: 'one\ntwo',
      speed: 1.5,
      dark: true,
      sky: '#102030',
      boss: { level: 'town', object: '4' },
      none: null,
      wind: { x: -2 },
    });
  });

  it('stay data when they are named like the members of every object', async () => {
    const town = await read(
      tmx(properties('<property name="__proto__" value="a"/><property name="constructor" value="b"/>')),
    );
    expect(JSON.stringify(town.properties)).toBe('{"__proto__":"a","constructor":"b"}');
  });

  it("get classes' defaults and enums' names from the project", async () => {
    const propertyTypes = [
      { name: 'Mood', values: ['calm', 'cross'] },
      { name: 'Moves', values: ['walk', 'swim', 'fly'], valuesAsFlags: true },
      {
        name: 'Stats',
        members: [
          { name: 'life', type: 'int', value: 3 },
          { name: 'bite', type: 'int', value: 1 },
        ],
      },
      {
        name: 'Bat',
        members: [
          { name: 'mood', type: 'int', propertyType: 'Mood', value: 1 },
          { name: 'moves', type: 'int', propertyType: 'Moves', value: 5 },
          { name: 'stats', type: 'class', propertyType: 'Stats', value: { life: 2 } },
        ],
      },
    ];
    const stats = `<property name="stats" type="class" propertytype="Stats">${properties('<property name="bite" type="int" value="7"/>')}</property>`;
    const { objects } = await withObjects(
      `<object id="1" type="Bat">${properties(stats)}</object>`,
      { 'game.tiled-project': { propertyTypes } },
      { project: 'game.tiled-project' },
    );
    expect(objects[0].properties).toEqual({ mood: 'cross', moves: ['walk', 'fly'], stats: { life: 2, bite: 7 } });
  });

  it('are refused by name when they are not of their type', async () => {
    const reading = read(tmx(properties('<property name="speed" type="float" value="1,5"/>')));
    expect((await refusal(reading)).message).toContain(`the float property "speed" can't be "1,5"`);
  });
});

describe('worlds', () => {
  const MAPS = { 'ground.tsx': tsx(), 'x0y0.tmx': tmx(''), 'x0y1.tmx': tmx('') };

  it('place their maps, which then know their neighbours', async () => {
    const world = {
      maps: [
        { fileName: 'x0y0.tmx', x: -48, y: 0 },
        { fileName: 'x0y1.tmx', x: 0, y: 16 },
      ],
    };
    expect(await readLevels('land.world', loadFrom({ ...MAPS, 'land.world': world }))).toMatchObject([
      { name: 'x0y0', world: 'land', worldX: -3, neighbours: [{ level: 'x0y1', side: 'east' }] },
      { name: 'x0y1', worldY: 1, neighbours: [{ level: 'x0y0', side: 'west' }] },
    ]);
  });

  it('find maps by patterns, given a way to list their folder', async () => {
    const load = loadFrom({ ...MAPS, 'land.world': { patterns: [{ regexp: 'x(\\d+)y(\\d+)', multiplierY: 32 }] } });
    const levels = await readLevels('land.world', load, { list: async () => Object.keys(MAPS) });
    expect(levels).toMatchObject([{ neighbours: [{ side: 'south' }] }, { worldY: 2 }]);
    expect((await refusal(readLevels('land.world', load))).message).toContain('needs the option `list`');
  });
});
