import type { JSX } from 'preact';
import kit from './kit.module.css';

/** Why something failed, if it did. */
export function Alert({ text }: { text: string | null | undefined }): JSX.Element | null {
  return text ? (
    <p class={kit.warning} role="alert">
      {text}
    </p>
  ) : null;
}
