import type { JSX } from 'preact';
import type { MenuScreen, Page } from '../../screens/screen.ts';
import { behindMenus } from '../behind-menus-loader.ts';
import { Dialog } from '../dialog.tsx';
import { HowToPlay } from '../how-to-play.tsx';
import { MorePage } from '../menus.tsx';
import { Panel } from '../panel.tsx';
import { NotLoaded, useLoaded } from '../use-loaded.tsx';
import { usePlayer } from '../use-player.ts';
import { Footer } from './footer.tsx';

export function PageDialog({ page, screen }: { readonly page: Page; readonly screen: MenuScreen }): JSX.Element | null {
  const { view, words, challengeParts } = usePlayer();
  const loaded = useLoaded(behindMenus);
  switch (page.kind) {
    case 'more':
      return <MorePage screen={screen} />;
    case 'challenge':
      return challengeParts.value?.Page ? <challengeParts.value.Page /> : null;
    case 'room':
      return null;
    case 'help':
      return (
        <Dialog title={words.help} lead={view.goal}>
          <HowToPlay />
          <Footer />
        </Dialog>
      );
    case 'panel':
      return (
        <Dialog title={words.details}>
          <Panel />
          <Footer />
        </Dialog>
      );
    default:
      if (loaded) return <loaded.FormPage page={page} screen={screen} />;
      return (
        <Dialog title={page.kind === 'import' ? page.importer.label : words[page.kind]}>
          <NotLoaded module={behindMenus} />
          <Footer />
        </Dialog>
      );
  }
}
