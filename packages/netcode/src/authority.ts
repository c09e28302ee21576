import { type Command, hashState, type Level, type State, startState, step } from '@throughline/sim';
import type { Frame } from './frame.ts';
import { InputQueue } from './input-queue.ts';
import type { Arrival, Send } from './messages.ts';
import { readClientMessage, writeServerMessage } from './wire.ts';

/** Frames go out 30 times a second: half the messages, for 8 ms more delay on average. */
const FRAMES_PER_MESSAGE = 2;

/** Ticks between repairs of one client. One that computes wrongly plays on these alone, and can't ask for more. */
const REPAIR_TICKS = 6;

/** The server's end of one player's link. */
export interface Connection {
  receive(bytes: Uint8Array): void;
  /** Frees the seat. The robot leaves on the next tick. */
  close(): void;
}

interface Player {
  readonly seat: number;
  readonly send: Send;
  readonly queue: InputQueue;
  arrival: Arrival | null;
  /** What it must be sent before frames are any use to it. */
  needs: 'level' | 'state' | null;
  /** When it was last sent a full state. */
  stateTick: number;
}

/** The true game, and the stream that tells each player about it. Its owner supplies the time and the sockets. */
export class Authority {
  state: State;
  /** What went into the latest tick, or into the one that threw. */
  frame: Frame = { inputs: [], commands: [] };
  private readonly players = new Set<Player>();
  private commands: Command[] = [];
  private unsent: Frame[] = [];

  constructor(public level: Level) {
    this.state = startState(level, []);
  }

  /** Expects a free seat. */
  connect(seat: number, send: Send): Connection {
    const { tick } = this.state;
    const player: Player = { seat, send, queue: new InputQueue(tick), arrival: null, needs: 'level', stateTick: tick };
    this.players.add(player);
    this.command({ type: 'join', seat });
    return {
      receive: (bytes) => this.receive(player, bytes),
      close: () => {
        if (this.players.delete(player)) this.command({ type: 'leave', seat });
      },
    };
  }

  /** Takes effect on the next tick. */
  command(command: Command): void {
    this.commands.push(command);
  }

  /** Moves everyone to another level. The ticks count on, so inputs under way and clients' clocks stay good. */
  load(level: Level): void {
    this.flush();
    this.level = level;
    const seats = this.state.robots.map(({ seat }) => seat);
    this.state = startState(level, seats, this.state.tick);
    for (const player of this.players) player.needs = 'level';
  }

  tick(): void {
    const bySeat = new Map([...this.players].map(({ seat, queue }) => [seat, queue.take()]));
    const inputs = Array.from({ length: Math.max(-1, ...bySeat.keys()) + 1 }, (_, seat) => bySeat.get(seat) ?? null);
    this.frame = { inputs, commands: this.commands };
    this.commands = [];
    this.state = step(this.level, this.state, inputs, this.frame.commands);
    if (this.unsent.push(this.frame) >= FRAMES_PER_MESSAGE) this.flush();
  }

  private receive(player: Player, bytes: Uint8Array): void {
    const message = readClientMessage(bytes);
    if (message?.type === 'repair') player.needs ??= 'state';
    if (message?.type !== 'inputs') return;
    const { tick, inputs } = message;
    const slack = tick - this.state.tick - 1;
    if (slack < (player.arrival?.slack ?? Infinity)) player.arrival = { tick, slack };
    for (const [index, input] of inputs.entries()) player.queue.put(tick + index, input);
  }

  private flush(): void {
    const { state, unsent: frames } = this;
    if (frames.length === 0) return;
    this.unsent = [];
    const hash = hashState(state);
    for (const player of this.players) {
      const { seat, send, needs, arrival } = player;
      const { settled } = player.queue;
      if (needs === 'level' || (needs === 'state' && state.tick >= player.stateTick + REPAIR_TICKS)) {
        const level = needs === 'level' ? this.level.file : null;
        send(writeServerMessage({ type: 'state', level, state, seat, inputs: this.frame.inputs, settled }));
        player.needs = null;
        player.stateTick = state.tick;
      } else {
        send(writeServerMessage({ type: 'frames', tick: state.tick, hash, frames, settled, arrival }));
        player.arrival = null;
      }
    }
  }
}
