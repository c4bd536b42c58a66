import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface FileButtonProps {
  readonly label: string;
  readonly accept?: string;
  /** Whether it takes the focus when its dialog opens. */
  readonly isFirst?: boolean;
  onFile(file: File): void;
}

/** iOS greys out a file whose ending it does not know, unless the picker takes binary data of any kind too. */
function pickerTypes(accept: string): string {
  return /(^|,)\s*\./.test(accept) ? `${accept},application/octet-stream` : accept;
}

export function FileButton({ label, accept, isFirst, onFile }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    // Lets the same file be picked again once it has been edited.
    input.value = '';
    if (file) onFile(file);
  }
  return (
    <>
      <button type="button" data-first={isFirst || undefined} onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input type="file" hidden accept={accept && pickerTypes(accept)} ref={picker} onChange={onChange} />
    </>
  );
}
