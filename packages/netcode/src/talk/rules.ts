import { TICK_RATE } from '@throughline/sim';
import { type Rate, RateLimit } from '../rate-limit.ts';
import type { TalkEvent, TalkRefusal, TalkRequest } from './messages.ts';

/** Characters in one line of chat: two or three sentences. */
export const MAX_CHAT_LENGTH = 200;

/** The rate limit on each kind of talk, for one seat: more than anyone needs, and too little to disrupt a game. */
export const TALK_RATES: Readonly<Record<TalkRequest['type'], Rate>> = {
  ping: { count: 8, seconds: 5 },
  gesture: { count: 6, seconds: 5 },
  countdown: { count: 4, seconds: 10 },
  chat: { count: 6, seconds: 10 },
};

/** The number from which a countdown starts, at one a second. */
export const COUNT_FROM = 3;

/**
 * Ticks before the first number. A player's predicted tick is a round trip further on by the time that they are told.
 */
const LEAD_TICKS = TICK_RATE / 2;

/** Chat as it is relayed: one line, with no control characters or text direction overrides. */
export function tidyChat(text: string): string {
  return text
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();
}

/** In code points, so that an emoji is not two. */
export const chatLength = (text: string): number => [...tidyChat(text)].length;

/** Why a message can't be sent, or null if it can. */
export function chatError(text: string): TalkRefusal['reason'] | null {
  const length = chatLength(text);
  if (length === 0) return 'empty';
  return length > MAX_CHAT_LENGTH ? 'tooLong' : null;
}

type Countdown = Extract<TalkEvent, { type: 'countdown' }>;

/**
 * Validates and rate-limits talk, and runs the countdown, for a room or for two people at one machine. It stores no
 * chat.
 */
export class TalkRules {
  /** By seat and type. */
  private readonly limits = new Map<string, RateLimit>();
  private latest: Countdown | null = null;

  answer(seat: number, request: TalkRequest, tick: number): TalkEvent {
    const reason = this.refusalReason(seat, request, tick);
    if (reason !== null) return { type: 'refusal', reason, request };
    if (request.type === 'ping' || request.type === 'gesture') return { ...request, seat };
    if (request.type === 'chat') return { type: 'chat', seat, text: tidyChat(request.text) };
    const goTick = this.countdownAt(tick) ? null : tick + LEAD_TICKS + COUNT_FROM * TICK_RATE;
    this.latest = { type: 'countdown', seat, goTick };
    return this.latest;
  }

  /** The countdown that is running, if any. */
  countdownAt(tick: number): Countdown | null {
    return tick < (this.latest?.goTick ?? 0) ? this.latest : null;
  }

  private refusalReason(seat: number, request: TalkRequest, tick: number): TalkRefusal['reason'] | null {
    const running = request.type === 'countdown' && this.countdownAt(tick);
    // Two people often ask at once, and the second must not cancel the first's countdown. A player can always cancel
    // their own.
    if (running) return running.seat === seat ? null : 'counting';
    const error = request.type === 'chat' ? chatError(request.text) : null;
    return error ?? (this.spend(seat, request.type, tick) ? null : 'tooOften');
  }

  /** Returns false if the seat is over its rate limit. */
  private spend(seat: number, type: TalkRequest['type'], tick: number): boolean {
    const key = `${seat} ${type}`;
    const limit = this.limits.get(key) ?? new RateLimit(TALK_RATES[type]);
    this.limits.set(key, limit);
    return limit.take(tick);
  }
}
