import type { JSX } from 'preact';
import type { MenuScreen, Page } from '../../screens/screen.ts';
import { Dialog } from '../dialog.tsx';
import { HowToPlay } from '../how-to-play.tsx';
import { MorePage } from '../menus.tsx';
import { Panel } from '../panel.tsx';
import { usePlayer } from '../use-player.ts';
import { Footer } from './footer.tsx';
import { ImportPage } from './import-page.tsx';
import { KeysPage } from './keys-page.tsx';
import { OptionsPage } from './options-page.tsx';
import { SavesPage } from './saves-page.tsx';
import { ScoresPage } from './scores-page.tsx';
import { SettingsPage } from './settings-page.tsx';

export function PageDialog({ page, screen }: { readonly page: Page; readonly screen: MenuScreen }): JSX.Element | null {
  const { view, words, challengeParts } = usePlayer();
  switch (page.kind) {
    case 'more':
      return <MorePage screen={screen} />;
    case 'settings':
      return <SettingsPage />;
    case 'saves':
      return <SavesPage hasGame={screen.kind !== 'start'} />;
    case 'options':
      return <OptionsPage />;
    case 'keys':
      return <KeysPage />;
    case 'scores':
      return <ScoresPage />;
    case 'import':
      return <ImportPage importer={page.importer} dropped={page.file} />;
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
  }
}
