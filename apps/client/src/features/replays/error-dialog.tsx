import type { JSX } from 'preact';
import { Dialog } from '../../kit/dialog.tsx';
import kit from '../../kit/kit.module.css';
import styles from './error-dialog.module.css';

export function ErrorDialog({ title, text, close }: { title: string; text: string; close(): void }): JSX.Element {
  return (
    <Dialog class={styles.error} title={title} close={close}>
      <p role="alert">{text}</p>
      <button type="button" class={kit.primary} onClick={close}>
        OK
      </button>
    </Dialog>
  );
}
