import type { JSX } from 'preact';
import type { Page } from '../../host/host.ts';
import { Dialog } from '../dialog.tsx';
import { HowToPlay } from '../how-to-play.tsx';
import { Panel } from '../panel.tsx';
import type { PlayerProps } from '../player.tsx';
import { Footer } from './footer.tsx';
import { ImportPage } from './import-page.tsx';
import { KeysPage } from './keys-page.tsx';
import { OptionsPage } from './options-page.tsx';
import { SavesPage } from './saves-page.tsx';
import { ScoresPage } from './scores-page.tsx';
import { SettingsPage } from './settings-page.tsx';

export function PageDialog({ page, ...props }: PlayerProps & { readonly page: Page }): JSX.Element {
  const { host } = props;
  switch (page.kind) {
    case 'settings':
      return <SettingsPage host={host} />;
    case 'saves':
      return <SavesPage {...props} />;
    case 'options':
      return <OptionsPage host={host} />;
    case 'keys':
      return <KeysPage host={host} />;
    case 'scores':
      return <ScoresPage host={host} />;
    case 'import':
      return <ImportPage host={host} importer={page.importer} dropped={page.file} />;
    case 'help':
      return (
        <Dialog title="How to play" lead={host.view.goal}>
          <HowToPlay host={host} />
          <Footer host={host} />
        </Dialog>
      );
    case 'panel':
      return (
        <Dialog title="Details">
          <Panel host={host} />
          <Footer host={host} onBack={() => host.show('play')} />
        </Dialog>
      );
  }
}
