import type { JSX } from 'preact';
import type { Imported } from '../../view/importer.ts';
import { usePagesPlayer } from '../use-pages-player.ts';

/** What an importer made of a file, or the reason that it made nothing. */
export function ImportPreview({
  name,
  outcome,
}: {
  readonly name?: string;
  readonly outcome: Imported | string;
}): JSX.Element {
  const { words } = usePagesPlayer();
  const {
    summary,
    preview,
    error,
    warnings = [],
  }: Partial<Imported> = typeof outcome === 'string' ? { error: outcome } : outcome;

  function paint(canvas: HTMLCanvasElement | null): void {
    if (!preview) return;
    canvas?.getContext('2d')?.putImageData(new ImageData(Uint8ClampedArray.from(preview.data), preview.width), 0, 0);
  }

  return (
    <div class="tl-import">
      {preview && (
        <canvas width={preview.width} height={preview.height} role="img" aria-label={words.preview} ref={paint} />
      )}
      <div class="tl-grow">
        <b>{name}</b>
        {error && <p class="tl-problem">{error}</p>}
        <p>{summary}</p>
        {warnings.map((warning) => (
          <p key={warning} class="tl-warning">
            {words.warning(warning)}
          </p>
        ))}
      </div>
    </div>
  );
}
