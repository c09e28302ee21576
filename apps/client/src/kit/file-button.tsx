import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  readonly class?: string | undefined;
  readonly children: ComponentChildren;
  /** As on the `input` element. Leave it out for the game's own extensions: iOS greys out every file if it doesn't know one. */
  readonly accept?: string;
  readonly multiple?: boolean;
  onPick(file: File, ...others: File[]): void;
}

/** A button that opens the browser’s file picker. */
export function FileButton({ children, accept, multiple, onPick, ...rest }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class={rest.class} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        accept={accept}
        multiple={multiple}
        hidden
        // Closing the file picker fires `cancel`, which would bubble up and close a dialog.
        onCancel={(event) => event.stopPropagation()}
        onChange={({ currentTarget }) => {
          const [file, ...others] = currentTarget.files ?? [];
          // Clear the input, so that the same file can be picked again.
          currentTarget.value = '';
          if (file) onPick(file, ...others);
        }}
      />
    </>
  );
}
