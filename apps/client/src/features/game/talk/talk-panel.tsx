import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { aimedPoint } from '../../../engine/input/aimed-point.ts';
import type { Controls } from '../../../engine/input/controls.ts';
import { device } from '../../../engine/input/device.ts';
import { TALK_ACTIONS, type TalkAction } from '../../../engine/settings/actions.ts';
import type { Game } from '../../../session/game.ts';
import type { Talk } from '../../../session/talk/talk.ts';
import { Chat } from '../../../widgets/chat/chat.tsx';
import { ChatNotice } from '../../../widgets/chat/chat-notice.tsx';
import { Countdown } from '../../../widgets/chat/countdown.tsx';
import { GestureWheel } from './gesture-wheel.tsx';
import styles from './talk.module.css';
import { TalkButtons, TalkKeys } from './talk-keys.tsx';

interface Props {
  readonly game: Game;
  readonly talk: Talk;
  readonly controls: Controls;
  /** The seat under which this page talks in a room. Null for people at one machine, who need no chat. */
  readonly ownSeat: number | null;
}

const ACTIONS_IN: Readonly<Record<Game['kind'], readonly TalkAction[]>> = {
  solo: ['gesture'],
  duo: TALK_ACTIONS.filter((talkAction) => talkAction !== 'chat'),
  room: TALK_ACTIONS,
};

/** Handles the keys for pings, gestures, the countdown and chat, and shows the parts of them that the canvas doesn't draw. */
export function TalkPanel({ game, talk, controls, ownSeat }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const openChat = (): void => field.current?.focus();
  const actions = ACTIONS_IN[game.kind];
  useLayoutEffect(() => {
    controls.onTalkAction = (talkAction, person) => {
      const [steered, { moment }] = [game.seats[person], talk];
      if (steered === undefined || moment === null || !actions.includes(talkAction)) return;
      if (talkAction === 'gesture') return controls.gesturePickers[person].open((kind) => talk.gesture(steered, kind));
      if (talkAction === 'chat') return openChat();
      if (talkAction === 'countdown') return talk.toggleCountdown(ownSeat ?? steered);
      const kind = talkAction === 'lookHere' ? 'look' : 'portal';
      const at = controls.players[person].pointedAt ?? aimedPoint(moment.level, moment.after, steered, kind === 'look');
      if (at) talk.ping(ownSeat ?? steered, kind, at, performance.now());
    };
    return () => {
      controls.onTalkAction = null;
    };
  }, [game, ownSeat]);

  const [on, ping] = [device.value, talk.pings.value.at(-1)];
  return (
    <>
      <Countdown talk={talk} />
      {game.seats.map((seat, person) => {
        const picker = controls.gesturePickers[person];
        return (
          picker?.isOpen.value && <GestureWheel key={seat} picker={picker} seat={seat} on={person === 0 ? on : 'pad'} />
        );
      })}
      <section class={styles.talk} aria-label="Talk">
        {on === 'touch' && <TalkButtons controls={controls} actions={actions} openChat={openChat} />}
        {on !== 'touch' && (game.kind !== 'solo' || controls.isIdle.value) && <TalkKeys on={on} actions={actions} />}
        {game.kind === 'duo' && on === 'keys' && controls.padCount.value > 0 && <TalkKeys on="pad" actions={actions} />}
        {ownSeat !== null && (
          <Chat class={styles.chat} talk={talk} seat={ownSeat} overGame={{ field, onOpen: () => controls.release() }} />
        )}
        <ChatNotice class={styles.notice} talk={talk} />
        <p class={styles.unseen} aria-live="polite">
          {ping && `${ping.kind === 'look' ? 'Look' : 'Portal'} here, says ${talk.nameOf(ping.seat)}.`}
        </p>
      </section>
    </>
  );
}
