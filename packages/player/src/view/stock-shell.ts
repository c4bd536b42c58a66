import type { Shell, StockEntry } from './shell.ts';

const STOCK_MENU: readonly StockEntry[] = ['resume', 'restart', 'newGame', 'options', 'exit', 'more'];
const STOCK_MORE: readonly StockEntry[] = [
  'restart',
  'newGame',
  'saves',
  'settings',
  'importers',
  'timeline',
  'scores',
  'share',
  'challenge',
  'daily',
  'help',
  'options',
  'keys',
  'inspector',
  'exit',
  'modes',
];

/** A view's shell, with the stock player's choice for all that it leaves open. */
export function shellOf({ shell = {} }: { readonly shell?: Shell }): Required<Shell> {
  const { start = true, end = true, hud = true, rewind = true, autosave = true, developerTools = true } = shell;
  const { menuKey = 'KeyM', menu = STOCK_MENU, more = STOCK_MORE, menuLayout = 'column', online = true } = shell;
  return { start, end, hud, rewind, autosave, developerTools, online, menuKey, menu, more, menuLayout };
}
