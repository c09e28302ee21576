import type { JSX } from 'preact';
import type { Controls } from '../../../engine/input/controls.ts';
import { codeName, labelOf } from '../../../engine/input/device.ts';
import { ACTION_NAMES, type TalkAction } from '../../../engine/settings/actions.ts';
import type { BindableDevice } from '../../../engine/settings/bindings.ts';
import { settings } from '../../../engine/settings/settings.ts';
import { ThumbButton } from '../touch/thumbs.tsx';
import styles from './talk.module.css';

/** The name of the key or button to press, or null if none is bound. */
function keyFor(talkAction: TalkAction, on: BindableDevice): string | null {
  const [[own], [shared]] = [settings.value[on][talkAction], settings.value.pad.lookHere];
  if (own) return codeName(own);
  if (on === 'pad' && talkAction === 'gesture') return labelOf(talkAction, on);
  if (on === 'keys' || !shared || talkAction === 'chat') return null;
  return talkAction === 'countdown' ? `Hold ${codeName(shared)}` : `${codeName(shared)} ×2`;
}

export function TalkKeys({ on, actions }: { on: BindableDevice; actions: readonly TalkAction[] }): JSX.Element {
  const hints = actions.map((talkAction) => {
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
export function TalkButtons(props: {
  controls: Controls;
  actions: readonly TalkAction[];
  openChat(): void;
}): JSX.Element {
  const { controls, actions, openChat } = props;
  return (
    <div class={styles.buttons}>
      {actions.map((talkAction) =>
        talkAction === 'chat' ? (
          <button key={talkAction} type="button" onClick={openChat}>
            {ACTION_NAMES.chat}
          </button>
        ) : (
          <ThumbButton key={talkAction} controls={controls} action={talkAction}>
            {ACTION_NAMES[talkAction]}
          </ThumbButton>
        ),
      )}
    </div>
  );
}
