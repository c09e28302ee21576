import type { JSX } from 'preact';
import { Dialog } from '../../../kit/dialog.tsx';
import { titleOf } from '../model/fields.ts';
import { TEST_KEY } from '../model/test-key.ts';
import { TOOL_KEYS } from '../state/commands.ts';
import styles from './dialogs.module.css';

/** Keys, with a space between them, and what they do. */
const KEYS: readonly (readonly [string, string])[] = [
  ...Object.entries(TOOL_KEYS).map(([tool, key]) => [key, titleOf(tool)] as const),
  [TEST_KEY, 'Play-test, and back'],
  ['R Shift+R', 'Turn'],
  ['← ↑ ↓ →', 'Nudge, or pan'],
  ['N', 'Select the next element'],
  ['Del', 'Delete'],
  ['Ctrl+A', 'Select all'],
  ['Ctrl+C Ctrl+X', 'Copy, cut'],
  ['Ctrl+V Ctrl+D', 'Paste, duplicate'],
  ['Ctrl+Z Ctrl+Y', 'Undo, redo'],
  ['Alt', 'Hold to move freely'],
  ['Space', 'Hold and drag to pan'],
  ['+ − 0', 'Zoom, or show it all'],
  ['Enter', 'Chat, in a room'],
  ['Esc', 'Call it off'],
];

export function KeysDialog({ close }: { close(): void }): JSX.Element {
  return (
    <Dialog class={styles.keys} title="Keys" close={close}>
      <dl>
        {KEYS.map(([keys, action]) => (
          <div key={keys}>
            <dt>
              {keys.split(' ').map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <button type="button" class={styles.last} onClick={close}>
        Close
      </button>
    </Dialog>
  );
}
