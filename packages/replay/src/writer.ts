import { encode } from '@msgpack/msgpack';
import type { Frame } from '@throughline/netcode';
import { hashState, type Level, type Scene, type State } from '@throughline/sim';
import { blockWriter, OPENING } from './blocks.ts';
import { packFrames } from './frame-track.ts';
import { BLOCK_TICKS, markOf, type Note } from './notes.ts';
import { SceneTrack } from './scene-track.ts';

/** Ticks between full states. Taking over simulates up to this many, and a state is as large as two seconds of the rest. */
const STATE_TICKS = 6 * BLOCK_TICKS;

/** Takes the next bytes of a file. What it has been given is a playable replay after every call. */
export type Write = (bytes: Uint8Array) => void;

/** One tick as it was played. */
export interface Played {
  readonly frame: Frame;
  readonly state: State;
}

/** Writes a replay a block at a time, and keeps only the block in hand. With no first state, it writes only scenes. */
export class Writer {
  private readonly bytesOf = blockWriter();
  private track: SceneTrack;
  private from = 0;
  private frames: Frame[] = [];
  private markers: Note<'scenes'>['markers'] = [];
  /** The state that the block in hand starts on, and the tick of the last one that was written. */
  private opening: State | null;
  private stateTick = -Infinity;
  private readonly names = new Map<number, string>();
  private readonly written = new Map<number, string>();

  constructor(
    { file }: Level,
    head: Omit<Note<'head'>, 'type' | 'firstTick'>,
    private scene: Scene,
    private state: State | null,
    private readonly write: Write,
  ) {
    this.track = new SceneTrack(scene);
    this.opening = state;
    this.noteSeats(scene);
    write(OPENING);
    this.block({ type: 'head', ...head, firstTick: scene.tick }, encode(file, { ignoreUndefined: true }));
  }

  get ticks(): number {
    return this.from + this.track.ticks;
  }

  name(seat: number, name: string): void {
    this.names.set(seat, name);
  }

  add(scene: Scene, played: Played | null): void {
    this.scene = scene;
    this.track.add(scene);
    if (played) {
      this.frames.push(played.frame);
      this.state = played.state;
    }
    for (const event of scene.events) {
      const mark = markOf(event);
      if (mark) this.markers.push([this.track.ticks, ...mark]);
    }
    this.noteSeats(scene);
    if (this.track.ticks === BLOCK_TICKS) this.flush();
  }

  /** Writes the block in hand, however short. */
  flush(): void {
    const { from, track, markers, state } = this;
    const { ticks } = track;
    if (ticks === 0 && from > 0) return;
    if (state) {
      const hasState = from - this.stateTick >= STATE_TICKS;
      if (hasState) this.stateTick = from;
      const note = { type: 'frames', from, ticks, hasState, hash: hashState(state) } as const;
      this.block(note, packFrames(hasState ? this.opening : null, this.frames));
    }
    const players = [...this.names].filter(([seat, name]) => this.written.get(seat) !== name);
    for (const [seat, name] of players) this.written.set(seat, name);
    this.block({ type: 'scenes', from, ticks, markers, players }, track.pack());
    Object.assign(this, {
      from: from + ticks,
      track: new SceneTrack(this.scene),
      frames: [],
      markers: [],
      opening: state,
    });
  }

  finish(): void {
    this.flush();
    this.block({ type: 'end' }, encode(null));
  }

  private noteSeats({ robots }: Scene): void {
    for (const { seat } of robots) if (!this.names.has(seat)) this.name(seat, `Player ${seat + 1}`);
  }

  private block(note: Note, body: Uint8Array): void {
    this.write(this.bytesOf(note, body));
  }
}
