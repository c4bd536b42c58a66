import { Controls, Description, Markdown, Primary, Stories, Title, useOf } from '@storybook/addon-docs/blocks';
import { createElement, Fragment, type ReactElement } from 'react';
import type { Manual } from './manual.ts';
import { referenceText } from './reference-text.ts';

/** Lays out a page: its first story with controls, the exports that its `api` parameter names, and its other stories. */
export function pageOf({ references }: Manual): () => ReactElement {
  return function Page(): ReactElement {
    const names: readonly string[] = useOf('meta', ['meta']).preparedMeta.parameters.api ?? [];
    const text = ['## API', ...names.map((name) => referenceText(references[name]))].join('\n\n');
    return createElement(
      Fragment,
      null,
      createElement(Title),
      createElement(Description, { of: 'meta' }),
      createElement(Primary),
      createElement(Controls),
      names.length > 0 && createElement(Markdown, null, text),
      createElement(Stories, { includePrimary: false }),
    );
  };
}
