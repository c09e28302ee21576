import {
  type Command,
  clamp,
  hashState,
  type Input,
  type Level,
  robotAt,
  type State,
  startOver,
  startState,
  step,
  TICK_RATE,
} from '@throughline/sim';
import { InputQueue } from './input-queue.ts';
import { type Arrival, type Send, TICKS_PER_TURN } from './messages.ts';
import { SpectatorStream } from './spectator/spectator-stream.ts';
import type { TickInputs } from './tick-inputs.ts';
import { readClientMessage, ticksWriter, writeServerMessage } from './wire.ts';

/** Ticks between hashes of the state. One costs a fair part of a step, and a desync is still found in 0.2 s. */
const HASH_TICKS = 12;

/** The least ticks between resyncs of one client. A client that keeps desyncing can still play on these alone. */
const RESYNC_TICKS = 6;

/**
 * Ticks of silence after which a client is sent nothing. A frozen tab then wakes to one full state, not to a backlog.
 */
const DORMANT_TICKS = 2 * TICK_RATE;

/** The health of one player's connection, counted from when it opened. The names are log fields. */
export interface LinkHealth {
  /** Resyncs: full states sent because the player had desynced or fallen behind. */
  readonly repairs: number;
  readonly inputs: number;
  readonly lateInputs: number;
  /** Inputs waiting for their tick. */
  readonly queued: number;
}

/** The server's end of one player's tick stream. */
export interface Connection {
  receive(bytes: Uint8Array): void;
  health(): LinkHealth;
  /** Whether the player has been silent for so long that they are sent no ticks. */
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
  /** What the player must be sent before ticks are of any use to them. */
  needs: 'level' | 'state' | null;
  /** The ticks at which the player was last sent a full state, and last heard from. */
  stateTick: number;
  heardTick: number;
  resyncs: number;
}

/** The authoritative game, and the tick stream to each player. Its owner supplies the time and the sockets. */
export class Authority {
  state: State;
  /** The inputs of the latest tick, or of the one that threw. */
  lastInputs: TickInputs = { inputs: [], commands: [] };
  readonly spectatorStream = new SpectatorStream();
  private readonly players = new Set<Player>();
  private commands: Command[] = [];
  private unsent: TickInputs[] = [];
  private idleTicks = 0;
  /** When the last turn's ticks were sent. */
  private sentAt = 0;

  /** `now` is in milliseconds. It only times the arrival of inputs. */
  constructor(
    public level: Level,
    private readonly now: () => number = Date.now,
  ) {
    this.state = startState(level, []);
  }

  /**
   * Gives a seat a robot, unless it has one already. Expects a seat with no other open connection. Nothing is sent while
   * `isCongested`, so a slow reader costs no memory, and it gets one full state when it has caught up.
   */
  connect(seat: number, send: Send, isCongested: () => boolean = () => false): Connection {
    const { tick } = this.state;
    const queue = new InputQueue(tick, robotAt(this.state, seat)?.hold?.aim);
    const player: Player = {
      seat,
      send,
      isCongested,
      queue,
      arrival: null,
      needs: 'level',
      stateTick: -Infinity,
      heardTick: tick,
      resyncs: 0,
    };
    this.players.add(player);
    this.command({ type: 'join', seat });
    return {
      receive: (bytes) => this.receive(player, bytes),
      health: () => ({ repairs: player.resyncs, ...queue.counts }),
      isDormant: () => this.isDormant(player),
      close: () => void this.players.delete(player),
    };
  }

  /** Takes effect on the next tick. */
  command(command: Command): void {
    this.commands.push(command);
  }

  /** Moves everyone to another level. The tick count continues, so inputs in flight and clients' clocks stay valid. */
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
    this.lastInputs = { inputs, commands: this.commands };
    this.commands = [];
    this.playLastInputs(stepper);
  }

  /** After a tick that threw, `load` another level and call this, so that the tick's inputs and commands are not lost. */
  playLastInputs(stepper: typeof step = step): void {
    this.state = stepper(this.level, this.state, this.lastInputs.inputs, this.lastInputs.commands);
    if (this.unsent.push(this.lastInputs) >= TICKS_PER_TURN) this.flush();
  }

  /** Call it in place of `tick` while the game is paused, so that spectators can still join and don't time out. */
  idle(): void {
    this.flush();
    if (this.spectatorStream.isEmpty || ++this.idleTicks % TICKS_PER_TURN > 0) return;
    this.spectatorStream.broadcast(
      this.level,
      this.state,
      [],
      ticksWriter({ tick: this.state.tick, hash: null, tickInputs: [] }),
    );
  }

  /** Sends the ticks that have been played. Call it at the end of each turn, so that clients know where turns end. */
  flush(): void {
    const { state, unsent: tickInputs } = this;
    if (tickInputs.length === 0) return;
    this.unsent = [];
    this.sentAt = this.now();
    const hash = state.tick % HASH_TICKS < tickInputs.length ? hashState(state) : null;
    const writeTicks = ticksWriter({ tick: state.tick, hash, tickInputs });
    for (const player of this.players) {
      if (player.isCongested() || this.isDormant(player)) {
        player.needs ??= 'state';
      } else if (player.needs !== null && state.tick >= player.stateTick + RESYNC_TICKS) {
        this.sendState(player);
      } else {
        player.send(writeTicks({ settled: player.queue.settled, arrival: player.arrival }));
        player.arrival = null;
      }
    }
    this.spectatorStream.broadcast(this.level, state, this.lastInputs.inputs, writeTicks);
  }

  private receive(player: Player, bytes: Uint8Array): void {
    const message = readClientMessage(bytes);
    if (message === null) return;
    player.heardTick = this.state.tick;
    if (message.type === 'resync') {
      player.needs = message.needsLevel ? 'level' : (player.needs ?? 'state');
      return;
    }
    const { tick, inputs } = message;
    const slack = this.slackOf(tick);
    if (slack < (player.arrival?.slack ?? Infinity)) player.arrival = { tick, slack };
    for (let index = 0; index < inputs.length; index++) player.queue.put(tick + index, inputs[index] as Input);
  }

  private isDormant({ heardTick }: Player): boolean {
    return this.state.tick - heardTick > DORMANT_TICKS;
  }

  /** Ticks from now until the turn in which `tick` is played. */
  private slackOf(tick: number): number {
    const sinceTurn = clamp(((this.now() - this.sentAt) * TICK_RATE) / 1000, 0, TICKS_PER_TURN);
    const sentTick = this.state.tick - this.unsent.length;
    return TICKS_PER_TURN * Math.ceil((tick - sentTick) / TICKS_PER_TURN) - sinceTurn;
  }

  private sendState(player: Player): void {
    const { state } = this;
    const { seat, needs, queue } = player;
    const level = needs === 'level' ? this.level.file : null;
    const [hash, { inputs }] = [hashState(state), this.lastInputs];
    player.send(writeServerMessage({ type: 'state', level, state, hash, seat, inputs, settled: queue.settled }));
    Object.assign(player, { needs: null, stateTick: state.tick, resyncs: player.resyncs + Number(needs === 'state') });
  }
}
