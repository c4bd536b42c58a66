import bell from '../../art/icons/bell.aseprite';
import coin from '../../art/icons/coin.aseprite';
import ember from '../../art/icons/ember.aseprite';
import heart from '../../art/icons/heart.aseprite';
import key from '../../art/icons/key.aseprite';
import potion from '../../art/icons/potion.aseprite';
import sword from '../../art/icons/sword.aseprite';
import king from '../../art/portraits/king.aseprite';
import maud from '../../art/portraits/maud.aseprite';
import odo from '../../art/portraits/odo.aseprite';
import pip from '../../art/portraits/pip.aseprite';

export const COLOURS = { gold: '#ffd65c', danger: '#ec7f58', slime: '#4fd0b0', health: '#f29ab0', light: '#fff8ea' };

const PICTURES = { bell, coin, ember, heart, key, potion, sword, king, maud, odo, pip };

/** The address of an icon or a portrait, for the HUD and the dialog box. Each file has one frame. */
export function pictureOf(name: keyof typeof PICTURES): string {
  return PICTURES[name].pictures[0].url;
}
