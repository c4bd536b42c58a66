import type { JSX } from 'preact';
import type { MenuScreen, Page } from '../../screens/screen.ts';
import { ImportPage } from './import-page.tsx';
import { KeysPage } from './keys-page.tsx';
import { OptionsPage } from './options-page.tsx';
import { SavesPage } from './saves-page.tsx';
import { ScoresPage } from './scores-page.tsx';
import { SettingsPage } from './settings-page.tsx';

/** The pages of forms and lists. */
export function FormPage({ page, screen }: { readonly page: Page; readonly screen: MenuScreen }): JSX.Element | null {
  switch (page.kind) {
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
    default:
      return null;
  }
}
