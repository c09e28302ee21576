import type { JSX } from 'preact';
import type { Controls } from '../../../engine/input/controls.ts';
import { codeName } from '../../../engine/input/device.ts';
import { ACTION_NAMES, TALK_ACTIONS, type TalkAction } from '../../../engine/settings/actions.ts';
import type { BindableDevice } from '../../../engine/settings/bindings.ts';
import { settings } from '../../../engine/settings/settings.ts';
import { ThumbButton } from '../touch/thumbs.tsx';
import styles from './talk.module.css';

/** The name of the key or button to press, or null if none is bound. */
function keyFor(talkAction: TalkAction, on: BindableDevice): string | null {
  const [[own], [shared]] = [settings.value[on][talkAction], settings.value.pad.lookHere];
  if (own) return codeName(own);
  if (on === 'keys' || !shared || talkAction === 'chat') return null;
  return talkAction === 'countdown' ? `Hold ${codeName(shared)}` : `${codeName(shared)} ×2`;
}

export function TalkKeys({ on, hasChat }: { on: BindableDevice; hasChat: boolean }): JSX.Element {
  const hints = TALK_ACTIONS.filter((talkAction) => hasChat || talkAction !== 'chat').map((talkAction) => {
    const key = keyFor(talkAction, on);
    return (
      key && (
        <p key={talkAction}>
          <kbd>{key}</kbd> {ACTION_NAMES[talkAction]}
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
      {(['lookHere', 'portalHere', 'countdown'] as const).map((talkAction) => (
        <ThumbButton key={talkAction} controls={controls} action={talkAction}>
          {ACTION_NAMES[talkAction]}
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
