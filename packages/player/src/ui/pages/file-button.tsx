import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface FileButtonProps {
  readonly label: string;
  readonly accept?: string;
  onFile(file: File): void;
}

export function FileButton({ label, accept, onFile }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    // Lets the same file be picked again once it has been edited.
    input.value = '';
    if (file) onFile(file);
  }
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input type="file" hidden accept={accept} ref={picker} onChange={onChange} />
    </>
  );
}
