import { chatLength, MAX_CHAT_LENGTH } from '@throughline/netcode';
import { Volume2, VolumeX } from 'lucide-preact';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { css, familyOf } from '../../engine/render/art/palette.ts';
import { classes } from '../../kit/classes.ts';
import { Icon } from '../../kit/icon.tsx';
import kit from '../../kit/kit.module.css';
import { useHasLasted } from '../../kit/use-has-lasted.ts';
import { isMuted } from '../../session/talk/mutes.ts';
import type { Talk } from '../../session/talk/talk.ts';
import styles from './chat.module.css';
import { ChatNotice } from './chat-notice.tsx';

/** Milliseconds for which the log stays after its latest line: time to finish a jump, and then to read it. */
const LOG_MS = 12_000;

/** The share of the limit from which the field shows its count. */
const NEARLY_FULL = 0.75;

/** The share of the log's height by which a page key scrolls it. */
const PAGE_KEYS: Readonly<Record<string, number>> = { PageUp: -0.8, PageDown: 0.8 };

interface Props {
  readonly talk: Talk;
  readonly seat: number;
  readonly class?: string | undefined;
  /** Over the game, the chat is open only while its field has the focus. In a dialog it is always open. */
  readonly overGame?: { readonly field: RefObject<HTMLInputElement | null>; onOpen(): void };
}

/** Keeps a log on its latest line. */
function useLog(lines: object): [log: RefObject<HTMLDivElement | null>, showLatest: () => void] {
  const log = useRef<HTMLDivElement>(null);
  const showLatest = (): void => log.current?.scrollTo(0, log.current.scrollHeight);
  useLayoutEffect(showLatest, [lines]);
  // The log's size changes when its dialog opens, and when a phone is turned.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(showLatest);
    if (log.current) observer.observe(log.current);
    return () => observer.disconnect();
  }, []);
  return [log, showLatest];
}

export function Chat({ talk, seat, overGame, ...rest }: Props): JSX.Element {
  const [lines, length] = [talk.lines.value, chatLength(talk.draft.value)];
  const isQuiet = useHasLasted(lines, LOG_MS);
  const [log, showLatest] = useLog(lines);
  const close = (): void => overGame?.field.current?.blur();
  const onKeyDown = (event: KeyboardEvent): void => {
    // Keep typing from reaching the game. In a dialog, the up and down arrows must still move the focus.
    if (overGame || !/^Arrow(Up|Down)$/.test(event.key)) event.stopPropagation();
    // While an input method is composing, Escape cancels the composition.
    if (event.key === 'Escape' && !event.isComposing) close();
    // Holding the key that opened the chat must not close it again.
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    log.current?.scrollBy(0, (PAGE_KEYS[event.key] ?? 0) * log.current.clientHeight);
  };
  return (
    <form
      class={classes(styles.chat, rest.class)}
      data-is-over-game={overGame !== undefined}
      data-is-quiet={isQuiet}
      onSubmit={(event) => {
        event.preventDefault();
        if (talk.chat(seat)) close();
      }}
      // The field keeps the focus while the log is scrolled or the button pressed.
      onMouseDown={(event) => event.target instanceof HTMLInputElement || event.preventDefault()}
    >
      <div ref={log} role="log" aria-label="Chat">
        <Lines talk={talk} />
      </div>
      <div class={classes(kit.row, styles.compose)}>
        <input
          ref={overGame?.field}
          aria-label="Message"
          aria-invalid={length > MAX_CHAT_LENGTH}
          placeholder="Say something"
          autocomplete="off"
          enterkeyhint="send"
          dir="auto"
          value={talk.draft.value}
          onInput={({ currentTarget }) => {
            talk.draft.value = currentTarget.value;
          }}
          onKeyDown={onKeyDown}
          onFocus={() => {
            overGame?.onOpen();
            showLatest();
          }}
          onBlur={() => requestAnimationFrame(showLatest)}
        />
        {length > NEARLY_FULL * MAX_CHAT_LENGTH && (
          <small>
            {length}/{MAX_CHAT_LENGTH}
          </small>
        )}
        <button type="submit" tabIndex={-1}>
          Send
        </button>
      </div>
    </form>
  );
}

function Lines({ talk }: Pick<Props, 'talk'>): JSX.Element {
  const lines = talk.lines.value.filter(({ speaker }) => !isMuted(speaker));
  // The second click of a double click would land on whatever has taken the button's place.
  const mute = (speaker: string, isOn: boolean) => (event: MouseEvent) => event.detail < 2 && talk.mute(speaker, isOn);
  return (
    <>
      {lines.map(({ number, seat, name, text, speaker }) => (
        <p key={number}>
          <b style={{ color: css(familyOf(seat).robot) }}>
            <bdi>{name}</bdi>:
          </b>{' '}
          <bdi>{text}</bdi>
          {speaker && !talk.isOwn(seat) && (
            <button
              type="button"
              class={styles.mute}
              tabIndex={-1}
              aria-label={`Mute ${name}`}
              title="Mute their chat and pings, for you alone"
              onClick={mute(speaker, true)}
            >
              <Icon icon={VolumeX} />
            </button>
          )}
        </p>
      ))}
      {talk.muted.map(({ speaker, name }) => (
        <button key={speaker} type="button" class={styles.unmute} onClick={mute(speaker, false)}>
          <Icon icon={Volume2} /> Unmute <bdi>{name}</bdi>
        </button>
      ))}
    </>
  );
}

/** The chat for a spectator, who can only read it. */
export function ChatLog({ talk }: Pick<Props, 'talk'>): JSX.Element {
  const [log] = useLog(talk.lines.value);
  return (
    <div class={styles.chat} data-is-read-only data-is-over-game data-is-quiet={useHasLasted(talk.lines.value, LOG_MS)}>
      <div ref={log} role="log" aria-label="Chat">
        <Lines talk={talk} />
      </div>
    </div>
  );
}

/** The chat inside a dialog, since a modal dialog blocks the chat behind it. */
export function DialogChat({ talk, seat }: Props): JSX.Element {
  return (
    <div class={styles.dialogChat} data-dialog-chat>
      <Chat talk={talk} seat={seat} />
      <ChatNotice talk={talk} />
    </div>
  );
}
