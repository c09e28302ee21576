import './chat.css';
import { chatLength, MAX_CHAT_LENGTH } from '@throughline/netcode';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { css, familyOf } from '../../art/palette.ts';
import type { Talk } from '../../talk/talk.ts';
import { useHasLasted } from '../use-has-lasted.ts';

/** Milliseconds for which the log stays after its latest line: time to finish a jump, and then to read it. */
const LOG_MS = 12_000;

/** The share of the limit from which the field shows its count. */
const NEARLY_FULL = 0.75;

/** The share of the log's height by which a page key scrolls it. */
const PAGE_KEYS: Readonly<Record<string, number>> = { PageUp: -0.8, PageDown: 0.8 };

interface Props {
  readonly talk: Talk;
  readonly seat: number;
  readonly field: RefObject<HTMLInputElement | null>;
  onOpen(): void;
}

/** It is open while its field has the focus. */
export function Chat({ talk, seat, field, onOpen }: Props): JSX.Element {
  const [log, lines, length] = [useRef<HTMLDivElement>(null), talk.lines.value, chatLength(talk.draft.value)];
  const isQuiet = useHasLasted(lines, LOG_MS);
  const showLatest = (): void => log.current?.scrollTo(0, log.current.scrollHeight);
  useLayoutEffect(showLatest, [lines]);
  const close = (): void => field.current?.blur();
  const onKeyDown = (event: KeyboardEvent): void => {
    // The game listens further up. While an input method is composing, Escape belongs to that.
    event.stopPropagation();
    if (event.key === 'Escape' && !event.isComposing) close();
    // Holding the key that opened the chat must not close it again.
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    log.current?.scrollBy(0, (PAGE_KEYS[event.key] ?? 0) * log.current.clientHeight);
  };
  return (
    <form
      class="chat"
      data-is-quiet={isQuiet}
      onSubmit={(event) => {
        event.preventDefault();
        if (talk.chat(seat)) close();
      }}
      // The field keeps the focus while the log is scrolled or the button pressed.
      onMouseDown={(event) => event.target === field.current || event.preventDefault()}
    >
      <div ref={log} role="log" aria-label="Chat">
        {lines.map(({ number, seat, text }) => (
          <p key={number}>
            <b style={{ color: css(familyOf(seat).robot) }}>Player {seat + 1}:</b> <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      <div class="row">
        <input
          ref={field}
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
            onOpen();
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
