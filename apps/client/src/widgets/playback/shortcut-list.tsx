import type { JSX } from 'preact';
import { codeName, device } from '../../engine/input/device.ts';
import { css } from '../../engine/render/art/palette.ts';
import { Dialog } from '../../kit/dialog.tsx';
import kit from '../../kit/kit.module.css';
import { PANS, ZOOMS } from './input.ts';
import { MARKER_STYLES } from './markers.ts';
import styles from './shortcut-list.module.css';
import type { Shortcut } from './shortcuts.ts';

/** What the keys do, or the buttons if a gamepad was used last, and what the markers mean. */
export function ShortcutList({ shortcuts, close }: { shortcuts: readonly Shortcut[]; close(): void }): JSX.Element {
  const isPad = device.value === 'pad';
  const namesOf = (codes: readonly string[]): string[] =>
    codes.filter((code) => code.startsWith('Pad') === isPad).map(codeName);
  const rows = [
    ...shortcuts.map(({ name, codes, label }) => ({ name, keys: label && !isPad ? [label] : namesOf(codes) })),
    { name: 'Move the camera', keys: isPad ? ['Right stick'] : namesOf(Object.keys(PANS)) },
    { name: 'Zoom', keys: namesOf(Object.keys(ZOOMS)) },
  ].filter(({ keys }) => keys.length > 0);
  return (
    <Dialog class={styles.shortcuts} title="Shortcuts" close={close}>
      <dl>
        {rows.map(({ name, keys }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <p class={styles.legend}>
        {Object.values(MARKER_STYLES).map(({ name, shape, colour }) => (
          <span key={name}>
            <svg viewBox="0 0 12 12" aria-hidden="true">
              <path d={shape} fill={css(colour)} />
            </svg>
            {name}
          </span>
        ))}
      </p>
      <button type="button" class={kit.primary} onClick={close}>
        Done
      </button>
    </Dialog>
  );
}
