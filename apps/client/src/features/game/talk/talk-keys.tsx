import type { JSX } from 'preact';
import type { Controls } from '../../../engine/input/controls.ts';
import { codeName } from '../../../engine/input/device.ts';
import { ACTION_NAMES, SPEECHES, type Speech } from '../../../engine/settings/actions.ts';
import type { Bound } from '../../../engine/settings/bindings.ts';
import { settings } from '../../../engine/settings/settings.ts';
import { ThumbButton } from '../touch/thumbs.tsx';
import styles from './talk.module.css';

/** What to press. Null for something that has no key. */
function keyFor(speech: Speech, on: Bound): string | null {
  const [[own], [shared]] = [settings.value[on][speech], settings.value.pad.lookHere];
  if (own) return codeName(own);
  if (on === 'keys' || !shared || speech === 'chat') return null;
  return speech === 'countdown' ? `Hold ${codeName(shared)}` : `${codeName(shared)} ×2`;
}

export function TalkKeys({ on, hasChat }: { on: Bound; hasChat: boolean }): JSX.Element {
  const hints = SPEECHES.filter((speech) => hasChat || speech !== 'chat').map((speech) => {
    const key = keyFor(speech, on);
    return (
      key && (
        <p key={speech}>
          <kbd>{key}</kbd> {ACTION_NAMES[speech]}
        </p>
      )
    );
  });
  return (
    <div class={styles.keys} data-talk-keys>
      {hints}
    </div>
  );
}

/** Chat opens on a click, because only that lets a phone bring up its keyboard. */
export function TalkButtons(props: { controls: Controls; openChat: (() => void) | null }): JSX.Element {
  const { controls, openChat } = props;
  return (
    <div class={styles.buttons}>
      {(['lookHere', 'portalHere', 'countdown'] as const).map((speech) => (
        <ThumbButton key={speech} controls={controls} action={speech}>
          {ACTION_NAMES[speech]}
        </ThumbButton>
      ))}
      {openChat && (
        <button type="button" onClick={openChat}>
          {ACTION_NAMES.chat}
        </button>
      )}
    </div>
  );
}
