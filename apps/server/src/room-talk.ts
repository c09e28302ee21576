import type { Client } from '@colyseus/core';
import { type Authority, Moderator, readRemark } from '@throughline/netcode';
import type { Gallery } from './gallery.ts';
import type { Seats } from './seats.ts';

/** Passes on one room's pings, countdowns and chat. It has no logger, because chat is never logged. */
export class RoomTalk {
  private readonly moderator = new Moderator();

  constructor(
    private readonly game: Authority,
    private readonly seats: Seats,
    private readonly gallery: Gallery,
  ) {}

  hear(client: Client, bytes: Uint8Array): void {
    const [seat, remark] = [this.seats.seatOf(client), readRemark(bytes)];
    if (seat === undefined || remark === null) return;
    const reply = this.moderator.answer(seat.player.seat, remark, this.game.state.tick);
    for (const line of reply.type === 'refusal' ? [seat.line] : this.seats.lines) line?.tell(reply);
    if (reply.type !== 'refusal') this.gallery.tell(reply);
  }

  /** Someone who comes back in mid-count still gets their "go". */
  welcome(client: Client): void {
    const countdown = this.moderator.countdownAt(this.game.state.tick);
    if (countdown) this.seats.seatOf(client)?.line?.tell(countdown);
  }
}
