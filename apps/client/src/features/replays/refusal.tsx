import './refusal.css';
import type { JSX } from 'preact';
import { Dialog } from '../../kit/dialog.tsx';

export function Refusal({ title, text, close }: { title: string; text: string; close(): void }): JSX.Element {
  return (
    <Dialog kind="refusal" title={title} close={close}>
      <p role="alert">{text}</p>
      <button type="button" class="primary" onClick={close}>
        OK
      </button>
    </Dialog>
  );
}
