import { type Authority, type ChatLine, MAX_CHAT_LINES, type TalkRequest, TalkRules } from '@throughline/netcode';
import type { Seat } from './seats/seat.ts';
import type { Seats } from './seats/seats.ts';
import type { Spectators } from './spectators.ts';

/** Relays one room's pings, gestures, countdowns and chat. It has no logger, because chat is never logged. */
export class RoomTalk {
  private readonly rules = new TalkRules();
  /** The latest chat, in memory only, for players who drop or reload. */
  private chat: (ChatLine & { readonly tick: number })[] = [];

  constructor(
    private readonly game: Authority,
    private readonly seats: Seats,
    private readonly spectators: Spectators,
  ) {}

  relay({ player, connection }: Seat, request: TalkRequest): void {
    const { tick } = this.game.state;
    const event = this.rules.answer(player.seat, request, tick);
    if (event.type === 'refusal') {
      connection?.sendTalk(event);
      return;
    }
    for (const listener of [...this.seats.connections, this.spectators]) listener.sendTalk(event);
    if (event.type !== 'chat') return;
    const { seat, name, joinedTick } = player;
    this.chat = [...this.chat, { seat, name, joinedTick, text: event.text, tick }].slice(-MAX_CHAT_LINES);
  }

  /** Sends a player who has joined the chat since they first took their seat, and any countdown that is running. */
  sendBacklog({ player, connection }: Seat): void {
    if (player.isSecond) return;
    const lines = this.chat.filter(({ tick }) => tick > player.joinedTick);
    if (lines.length > 0) connection?.sendTalk({ type: 'chatLog', lines });
    const countdown = this.rules.countdownAt(this.game.state.tick);
    if (countdown) connection?.sendTalk(countdown);
  }
}
