// A server and its players in virtual time, joined by links that delay but never reorder.

import { IDLE, step, TICK_RATE } from '@throughline/sim';
import { Authority, Budget, Replica, SpectatorReplica } from '../index.ts';
import { TICKS_PER_TURN } from '../messages.ts';
import { delayOn, linkOf } from './links.ts';

const TICK_MS = 1000 / TICK_RATE;

/** Milliseconds of missed ticks that the server's scheduler makes up after a stall. */
const MAX_BACKLOG_MS = 500;

class Wire {
  inFlight = [];
  stalledUntil = 0;
  /** Bytes and messages sent so far. */
  bytes = 0;
  messages = 0;
  /** Changes what arrives; null loses it. */
  tamper = (bytes) => bytes;

  constructor(link, seed) {
    this.dueAt = delayOn(link, seed);
  }

  send(bytes, now) {
    this.bytes += bytes.length;
    this.messages++;
    this.inFlight.push({ bytes, due: this.dueAt(now) });
  }

  deliver(now, receive) {
    while (now >= this.stalledUntil && this.inFlight[0]?.due <= now) {
      const bytes = this.tamper(this.inFlight.shift().bytes);
      if (bytes) receive(bytes);
    }
  }
}

/** A page's processor, on which a step takes `stepMs`. */
class Processor {
  /** Milliseconds spent on steps so far, and the most in one waking. */
  spentMs = 0;
  longestMs = 0;
  busyUntil = 0;
  budget = new Budget(() => this.spentMs);

  constructor(stepMs, stepper = step) {
    this.stepMs = stepMs;
    this.stepper = (...given) => {
      this.spentMs += this.stepMs;
      return stepper(...given);
    };
  }

  /** Does nothing while it is busy with earlier work. */
  wake(now, work) {
    if (now < this.busyUntil) return;
    const before = this.spentMs;
    work();
    this.longestMs = Math.max(this.longestMs, this.spentMs - before);
    this.busyUntil = now + this.spentMs - before;
  }
}

export class Network {
  now = 0;
  ticks = 0;
  /** The share of its full speed at which the server ticks. */
  pace = 1;
  lostMs = 0;
  /** Until then the server neither reads nor ticks. */
  stalledUntil = 0;
  players = [];
  spectators = [];
  /** The server's states, by tick. */
  truth = new Map();
  /** The inputs that led to each. */
  inputs = new Map();

  constructor(level, seed = 1) {
    this.authority = new Authority(level, () => this.now);
    this.seed = seed;
  }

  /**
   * `link` is a round trip in milliseconds, or a name in LINKS. `play` gives the player's input for the tick after a
   * predicted state. Their machine wakes every `wakeMs`, its clock runs at `rate`, and a step takes it `stepMs`.
   */
  join(
    link,
    play = () => IDLE,
    { wakeMs = 4, rate = 1, stepMs = 0, stepper, isCongested, seat = this.players.length } = {},
  ) {
    const [up, down] = [0, 1].map((way) => new Wire(linkOf(link), this.seed * 100 + 2 * this.players.length + way));
    const connection = this.authority.connect(seat, (bytes) => down.send(bytes, this.now), isCongested);
    const player = {
      seat,
      up,
      down,
      connection,
      play,
      wakeMs,
      processor: new Processor(stepMs, stepper),
      events: [],
      frozenUntil: 0,
      time: () => this.now * rate,
    };
    player.replica = new Replica(
      (bytes) => up.send(bytes, this.now),
      (state, _, lastAim) => player.play(state, lastAim),
      player.processor.budget,
      player.processor.stepper,
    );
    this.players.push(player);
    return player;
  }

  /** Adds a spectator, whose machine wakes every 4 ms. */
  spectate(link, { stepMs = 0, stepper, isCongested } = {}) {
    const [up, down] = [0, 1].map((way) => new Wire(linkOf(link), this.seed * 100 + 50 + way));
    const connection = this.authority.spectatorStream.admit((bytes) => down.send(bytes, this.now), isCongested);
    const processor = new Processor(stepMs, stepper);
    const spectator = new SpectatorReplica((bytes) => up.send(bytes, this.now), processor.budget, processor.stepper);
    this.spectators.push({ up, down, connection, spectator, processor, events: [] });
    return this.spectators.at(-1);
  }

  /** A millisecond of the server. Like a real room, it plays all the ticks of a turn when the last of them is due. */
  serve() {
    for (const { up, connection } of this.players) up.deliver(this.now, connection.receive);
    this.lostMs += 1 - this.pace;
    const lateMs = this.now - this.lostMs - (this.ticks + TICKS_PER_TURN) * TICK_MS;
    if (lateMs < 0) return;
    this.lostMs += Math.max(0, lateMs - MAX_BACKLOG_MS);
    for (let played = 0; played < TICKS_PER_TURN; played++) {
      this.ticks++;
      this.authority.tick();
      this.truth.set(this.authority.state.tick, this.authority.state);
      this.inputs.set(this.authority.state.tick, this.authority.lastInputs.inputs);
    }
  }

  /** `observe` is called every millisecond, and ends the run early by returning true. */
  run(ms, observe = () => false) {
    for (const end = this.now + ms; this.now < end; ) {
      this.now++;
      if (this.now >= this.stalledUntil) this.serve();
      for (const { down, replica, wakeMs, events, frozenUntil, time, processor } of this.players) {
        if (this.now % wakeMs !== 0 || this.now < frozenUntil) continue;
        processor.wake(this.now, () => {
          down.deliver(this.now, (bytes) => replica.receive(bytes, time()));
          replica.update(time());
        });
        events.push(...replica.takeEvents());
      }
      for (const { up, down, connection, spectator, events, processor } of this.now % 4 === 0 ? this.spectators : []) {
        up.deliver(this.now, connection.receive);
        processor.wake(this.now, () => {
          down.deliver(this.now, (bytes) => spectator.receive(bytes, this.now));
          spectator.update(this.now);
        });
        events.push(...spectator.takeEvents());
      }
      if (observe() === true) break;
    }
    return this;
  }
}
