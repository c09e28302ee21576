import {
  type Command,
  hashState,
  type Input,
  type Level,
  type State,
  startOver,
  startState,
  step,
  TICK_RATE,
} from '@throughline/sim';
import { InputQueue } from './input-queue.ts';
import type { Arrival, Send } from './messages.ts';
import type { TickInputs } from './tick-inputs.ts';
import { SpectatorStream } from './watch/spectator-stream.ts';
import { readClientMessage, writeServerMessage } from './wire.ts';

/** Frames go out 30 times a second: half the messages, for 8 ms more delay on average. */
const FRAMES_PER_MESSAGE = 2;

/** Ticks between repairs of one client. One that computes wrongly plays on these alone, and can't ask for more. */
const REPAIR_TICKS = 6;

/** Ticks of silence after which a client gets no more frames. A frozen tab then wakes to one state, not to a backlog. */
const DORMANT_TICKS = 2 * TICK_RATE;

/** What a host can know about one player's link. The counts run from when it connected. */
export interface LinkHealth {
  /** Full states sent because the player's own had gone wrong, or they had fallen behind. */
  readonly repairs: number;
  readonly inputs: number;
  readonly lateInputs: number;
  /** Inputs waiting for their tick. */
  readonly queued: number;
}

/** The server's end of one player's link. */
export interface Connection {
  receive(bytes: Uint8Array): void;
  health(): LinkHealth;
  /** Whether the player has been silent for so long that they are sent no frames. */
  isDormant(): boolean;
  /** The robot stays, standing still, until the seat is connected again or is given the command to leave. */
  close(): void;
}

interface Player {
  readonly seat: number;
  readonly send: Send;
  readonly isCongested: () => boolean;
  readonly queue: InputQueue;
  arrival: Arrival | null;
  /** What it must be sent before frames are any use to it. */
  needs: 'level' | 'state' | null;
  /** When it was last sent a full state, and last heard from. */
  stateTick: number;
  heardTick: number;
  repairs: number;
}

/** The true game, and the stream that tells each player about it. Its owner supplies the time and the sockets. */
export class Authority {
  state: State;
  /** What went into the latest tick, or into the one that threw. */
  frame: TickInputs = { inputs: [], commands: [] };
  readonly spectatorStream = new SpectatorStream();
  private readonly players = new Set<Player>();
  private commands: Command[] = [];
  private unsent: TickInputs[] = [];
  private rests = 0;

  constructor(public level: Level) {
    this.state = startState(level, []);
  }

  /**
   * Gives a seat a robot, unless it has one already. Expects a seat with no other open connection. Nothing is sent while
   * `isCongested`, so a slow reader costs no memory, and it gets one full state when it has caught up.
   */
  connect(seat: number, send: Send, isCongested: () => boolean = () => false): Connection {
    const { tick } = this.state;
    const queue = new InputQueue(tick);
    const player: Player = {
      seat,
      send,
      isCongested,
      queue,
      arrival: null,
      needs: 'level',
      stateTick: -Infinity,
      heardTick: tick,
      repairs: 0,
    };
    this.players.add(player);
    this.command({ type: 'join', seat });
    return {
      receive: (bytes) => this.receive(player, bytes),
      health: () => ({ repairs: player.repairs, ...queue.tally }),
      isDormant: () => this.isDormant(player),
      close: () => void this.players.delete(player),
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
    this.state = startOver(level, this.state);
    for (const player of this.players) Object.assign(player, { needs: 'level', stateTick: -Infinity });
    this.spectatorStream.changeLevel();
  }

  tick(stepper: typeof step = step): void {
    const inputs: (Input | null)[] = [];
    for (const { seat, queue } of this.players) {
      while (inputs.length < seat) inputs.push(null);
      inputs[seat] = queue.take();
    }
    this.frame = { inputs, commands: this.commands };
    this.commands = [];
    this.state = stepper(this.level, this.state, inputs, this.frame.commands);
    if (this.unsent.push(this.frame) >= FRAMES_PER_MESSAGE) this.flush();
  }

  /** Call it in place of `tick` while the game stands still, so that a watcher can still arrive, and knows that we live. */
  idle(): void {
    this.flush();
    if (this.spectatorStream.isEmpty || ++this.rests % FRAMES_PER_MESSAGE > 0) return;
    this.spectatorStream.show(this.level, this.state, hashState(this.state), []);
  }

  private receive(player: Player, bytes: Uint8Array): void {
    const message = readClientMessage(bytes);
    if (message === null) return;
    player.heardTick = this.state.tick;
    if (message.type === 'repair') {
      player.needs = message.needsLevel ? 'level' : (player.needs ?? 'state');
      return;
    }
    const { tick, inputs } = message;
    const slack = tick - this.state.tick - 1;
    if (slack < (player.arrival?.slack ?? Infinity)) player.arrival = { tick, slack };
    for (const [index, input] of inputs.entries()) player.queue.put(tick + index, input);
  }

  private isDormant({ heardTick }: Player): boolean {
    return this.state.tick - heardTick > DORMANT_TICKS;
  }

  private flush(): void {
    const { state, unsent: frames } = this;
    if (frames.length === 0) return;
    this.unsent = [];
    const hash = hashState(state);
    for (const player of this.players) {
      const { seat, send, needs, arrival } = player;
      const { settled } = player.queue;
      if (player.isCongested() || this.isDormant(player)) {
        player.needs ??= 'state';
      } else if (needs !== null && state.tick >= player.stateTick + REPAIR_TICKS) {
        const level = needs === 'level' ? this.level.file : null;
        send(writeServerMessage({ type: 'state', level, state, hash, seat, inputs: this.frame.inputs, settled }));
        Object.assign(player, {
          needs: null,
          stateTick: state.tick,
          repairs: player.repairs + Number(needs === 'state'),
        });
      } else {
        send(writeServerMessage({ type: 'frames', tick: state.tick, hash, frames, settled, arrival }));
        player.arrival = null;
      }
    }
    this.spectatorStream.show(this.level, state, hash, frames);
  }
}
