import acorn from '../../art/acorn.aseprite';
import beetle from '../../art/beetle.aseprite';
import flag from '../../art/flag.aseprite';
import gate from '../../art/gate.aseprite';
import key from '../../art/key.aseprite';
import lantern from '../../art/lantern.aseprite';
import lift from '../../art/lift.aseprite';
import mushroom from '../../art/mushroom.aseprite';
import sign from '../../art/sign.aseprite';
import squirrel from '../../art/squirrel.aseprite';
import wasp from '../../art/wasp.aseprite';

export const SPRITES = { acorn, beetle, flag, gate, key, lantern, lift, mushroom, sign, squirrel, wasp };

export const COLOURS = { gold: '#ffd84a', cream: '#ffe6b8', fur: '#ee7f34', shell: '#8a6be0', mint: '#38c9a8' };
