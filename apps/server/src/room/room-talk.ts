import type { Client } from '@colyseus/core';
import { type Authority, type ChatLine, MAX_CHAT_LINES, type TalkRequest, TalkRules } from '@throughline/netcode';
import type { Seats } from './seats.ts';
import type { Spectators } from './spectators.ts';

/** Passes on one room's pings, countdowns and chat. It has no logger, because chat is never logged. */
export class RoomTalk {
  private readonly moderator = new TalkRules();
  /** The latest chat, in memory only, for players who drop or reload. */
  private chat: (ChatLine & { readonly tick: number })[] = [];

  constructor(
    private readonly game: Authority,
    private readonly seats: Seats,
    private readonly spectators: Spectators,
  ) {}

  hear(client: Client, remark: TalkRequest): void {
    const seat = this.seats.seatOf(client);
    if (seat === undefined) return;
    const reply = this.moderator.answer(seat.player.seat, remark, this.game.state.tick);
    for (const line of reply.type === 'refusal' ? [seat.line] : this.seats.lines) line?.tell(reply);
    if (reply.type !== 'refusal') this.spectators.tell(reply);
    if (reply.type !== 'chat') return;
    const line = { seat: reply.seat, name: seat.player.name, text: reply.text, tick: this.game.state.tick };
    this.chat = [...this.chat, line].slice(-MAX_CHAT_LINES);
  }

  /** A player who comes back gets the chat since they first took their seat, and in mid-count still gets their "go". */
  welcome(client: Client): void {
    const seat = this.seats.seatOf(client);
    if (seat === undefined || seat.player.isSecond) return;
    const lines = this.chat.filter(({ tick }) => tick > seat.player.joinedTick);
    if (lines.length > 0) seat.line?.tell({ type: 'chatLog', lines });
    const countdown = this.moderator.countdownAt(this.game.state.tick);
    if (countdown) seat.line?.tell(countdown);
  }
}
