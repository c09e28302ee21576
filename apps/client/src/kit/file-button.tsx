import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  readonly class?: string | undefined;
  readonly children: ComponentChildren;
  onPick(file: File): void;
}

/** Asks for one file, of any type: iOS greys out every file if `accept` names an extension that it doesn't know. */
export function FileButton({ children, onPick, ...rest }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class={rest.class} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        // Closing the file picker fires `cancel`, which would bubble up and close a dialog.
        onCancel={(event) => event.stopPropagation()}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Clear the input, so that the same file can be picked again.
          currentTarget.value = '';
          if (file) onPick(file);
        }}
      />
    </>
  );
}
