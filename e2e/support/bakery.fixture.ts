import { openModulePage } from './module-page.fixture.ts';

/** Starts the game in e2e/harness/bakery.ts. */
export async function playBakery(player) {
  await openModulePage(player.page, 'e2e/harness/bakery.ts');
  await player.button('Play').click();
  await player.shows('play');
  await player.waitTicks(1);
}
