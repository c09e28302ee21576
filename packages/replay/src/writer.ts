import { encode } from '@msgpack/msgpack';
import { defaultName, type TickInputs } from '@throughline/netcode';
import { type Element, hashState, type Level, type Scene, type State, withoutSolution } from '@throughline/sim';
import { blockWriter, type Deflate, FILE_HEADER } from './blocks.ts';
import { InputTrack, withoutOrder } from './input-track.ts';
import { BLOCK_TICKS, markOf, type Note } from './notes.ts';
import { SceneTrack } from './scene-track.ts';

/** Ticks between snapshots. Taking over simulates up to this many, and a snapshot is as large as two seconds of replay. */
const SNAPSHOT_TICKS = 6 * BLOCK_TICKS;

/** Appends bytes to the file. The file is a playable replay after every call. */
export type Write = (bytes: Uint8Array) => void;

/** One tick as it was played. */
export interface PlayedTick {
  readonly tickInputs: TickInputs;
  readonly state: State;
}

/** Leaves out sandbox commands, which do nothing in a level that can be solved. */
const storedOpening = ({ inputs, commands }: TickInputs): Note<'head'>['opening'] => ({
  inputs: inputs.map(withoutOrder),
  commands: [...commands],
});

/** Writes a replay a block at a time, and keeps only the current block in memory. With no first state, it writes only scenes. */
export class Writer {
  private bytesOf: ReturnType<typeof blockWriter>;
  private readonly elements: readonly Element[];
  private track: SceneTrack;
  /** The tick at which the current block starts. */
  from = 0;
  private inputs = new InputTrack();
  private markers: Note<'scenes'>['markers'] = [];
  /** The state that the current block starts from, and the tick of the last snapshot written. */
  private startState: State | null;
  private stateTick = -Infinity;
  private joins: NonNullable<Note<'scenes'>['joins']> = [];
  /** By seat: the name for the ticks to come, the name on its last tick with a robot, and the name in the file. */
  private readonly names = new Map<number, string>();
  private readonly lastNames = new Map<number, string>();
  private readonly written = new Map<number, string>();
  /** Seats that someone has joined since the last tick. */
  private readonly joined = new Set<number>();
  /** Seats whose player has no name, as in offline play. A join to one counts as the same player returning. */
  private readonly unnamed = new Set<number>();
  /** Whether a name was given since the last tick. */
  private isNamed = false;

  constructor(
    { file }: Level,
    { opening, ...head }: Omit<Note<'head'>, 'type' | 'firstTick' | 'opening'> & { readonly opening?: TickInputs },
    private scene: Scene,
    private state: State | null,
    private readonly write: Write,
    private readonly deflate?: Deflate,
  ) {
    this.bytesOf = blockWriter(deflate);
    this.elements = file.elements;
    this.track = new SceneTrack(this.elements, scene);
    this.startState = state;
    write(FILE_HEADER);
    this.block(
      { type: 'head', ...head, firstTick: scene.tick, ...(opening && { opening: storedOpening(opening) }) },
      encode(withoutSolution(file), { ignoreUndefined: true }),
    );
  }

  get ticks(): number {
    return this.from + this.track.ticks;
  }

  /** Names a seat from the next tick on. That renames its player, unless someone joins the seat on that tick. */
  name(seat: number, name: string): void {
    this.names.set(seat, name);
    this.isNamed = true;
  }

  /** Gives a seat to a player from the next tick on, or from the start if there has been none. */
  join(seat: number, name: string): void {
    this.name(seat, name);
    this.joined.add(seat);
    if (this.ticks === 0 && !this.lastNames.has(seat)) this.notePlayer(seat);
  }

  add(scene: Scene, played: PlayedTick | null): void {
    if (this.ticks === 0) this.noteFirstPlayers();
    const commands = played?.tickInputs.commands ?? [];
    for (const command of commands) {
      if (command.type === 'join') this.joined.add(command.seat);
      if (command.type === 'leave') this.unnamed.delete(command.seat);
    }
    this.scene = scene;
    this.track.add(scene);
    if (played) {
      this.inputs.add(played.tickInputs);
      this.state = played.state;
    }
    for (const event of scene.events) {
      const mark = markOf(event);
      if (mark) this.markers.push([this.track.ticks, ...mark]);
    }
    // A robot comes or goes only by a command.
    if (this.isNamed || commands.length > 0) {
      for (const { seat } of scene.robots) this.notePlayer(seat);
      this.joined.clear();
      this.isNamed = false;
    }
    if (this.track.ticks === BLOCK_TICKS) this.flush();
  }

  /** Writes the current block, even if it is not full. */
  flush(): void {
    const { from, track, markers, state } = this;
    const { ticks } = track;
    if (ticks === 0 && from > 0) return;
    if (ticks === 0) this.noteFirstPlayers();
    if (state) {
      const hasState = from - this.stateTick >= SNAPSHOT_TICKS;
      if (hasState) this.stateTick = from;
      const note = { type: 'frames', from, ticks, hasState, hash: hashState(state) } as const;
      this.block(note, this.inputs.pack(hasState ? this.startState : null));
    }
    const players = [...this.lastNames].filter(([seat, name]) => this.written.get(seat) !== name);
    for (const [seat, name] of players) this.written.set(seat, name);
    const joins = players.length + this.joins.length > 0 && { joins: this.joins };
    this.block({ type: 'scenes', from, ticks, markers, players, ...joins }, track.pack());
    this.beginBlock(from + ticks);
  }

  /**
   * Call it between two blocks. It returns a function that goes back there, for an owner who has cut the file back to
   * match. Nobody may have joined or been renamed since.
   */
  bookmark(): () => void {
    const { from, scene, state, stateTick } = this;
    return () => {
      [this.scene, this.state, this.stateTick] = [scene, state, stateTick];
      this.beginBlock(from);
      if (from > 0) return;
      // The first block names the players, and holds the dictionary for the rest.
      for (const names of [this.lastNames, this.written]) names.clear();
      this.bytesOf = blockWriter(this.deflate);
    };
  }

  finish(): void {
    this.flush();
    this.block({ type: 'end' }, encode(null));
  }

  private beginBlock(from: number): void {
    this.from = from;
    this.track = new SceneTrack(this.elements, this.scene);
    this.inputs = new InputTrack();
    this.markers = [];
    this.joins = [];
    this.startState = this.state;
  }

  /** Names are given after the writer is made, so this waits until the first scene is needed. */
  private noteFirstPlayers(): void {
    for (const { seat } of this.scene.robots) if (!this.lastNames.has(seat)) this.notePlayer(seat);
  }

  private notePlayer(seat: number): void {
    const [name, was] = [this.names.get(seat) ?? defaultName(seat), this.lastNames.get(seat)];
    const isAnother = was !== name && this.joined.has(seat) && !this.unnamed.has(seat);
    if (was === undefined || isAnother) this.joins.push([this.track.ticks, seat, name]);
    if (this.names.has(seat)) this.unnamed.delete(seat);
    else this.unnamed.add(seat);
    this.lastNames.set(seat, name);
  }

  private block(note: Note, body: Uint8Array): void {
    this.write(this.bytesOf(note, body));
  }
}
