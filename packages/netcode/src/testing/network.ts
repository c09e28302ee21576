// A server and its players in virtual time, joined by links that delay but never reorder.

import { IDLE, TICK_RATE } from '@throughline/sim';
import { Authority, Replica } from '../index.ts';

const TICK_MS = 1000 / TICK_RATE;

class Link {
  inFlight = [];
  stalledUntil = 0;
  /** Changes what arrives; null loses it. */
  tamper = (bytes) => bytes;

  constructor(delay) {
    this.delay = delay;
  }

  send(bytes, now) {
    this.inFlight.push({ bytes, due: now + this.delay });
  }

  deliver(now, receive) {
    while (now >= this.stalledUntil && this.inFlight[0]?.due <= now) {
      const bytes = this.tamper(this.inFlight.shift().bytes);
      if (bytes) receive(bytes);
    }
  }
}

export class Network {
  now = 0;
  ticks = 0;
  players = [];
  /** The server's states, by tick. */
  truth = new Map();

  constructor(level) {
    this.authority = new Authority(level);
  }

  /** `play` gives the player's input for the tick after a predicted state. Their machine wakes every `wakeMs`. */
  join(roundTripMs, play = () => IDLE, wakeMs = 4) {
    const seat = this.players.length;
    const [up, down] = [new Link(roundTripMs / 2), new Link(roundTripMs / 2)];
    const connection = this.authority.connect(seat, (bytes) => down.send(bytes, this.now));
    const player = { seat, up, down, connection, play, wakeMs, events: [] };
    player.replica = new Replica(
      (bytes) => up.send(bytes, this.now),
      (state) => player.play(state),
    );
    this.players.push(player);
    return player;
  }

  run(ms, watch = () => {}) {
    for (const end = this.now + ms; this.now < end; ) {
      this.now++;
      for (const { up, connection } of this.players) up.deliver(this.now, connection.receive);
      if (this.now >= (this.ticks + 1) * TICK_MS) {
        this.ticks++;
        this.authority.tick();
        this.truth.set(this.authority.state.tick, this.authority.state);
      }
      for (const { down, replica, wakeMs, events } of this.players) {
        if (this.now % wakeMs !== 0) continue;
        down.deliver(this.now, (bytes) => replica.receive(bytes, this.now));
        replica.update(this.now);
        events.push(...replica.takeEvents());
      }
      watch();
    }
    return this;
  }
}
