import type { TickInputs } from '@throughline/netcode';
import { clamp, type GameEvent, type Level, loadLevel, type Moment, type Scene, TICK_RATE } from '@throughline/sim';
import { type Block, DamageError, formatOf, orDamaged, ReplayError, readBlocks } from './blocks.ts';
import { type DiscreteState, discreteStateReader } from './discrete-state.ts';
import { type Marker, type MatchInfo, type Note, noteSchema } from './notes.ts';
import { type Player, Roster } from './roster.ts';
import { SceneBlock } from './scene-block.ts';

type ParsedBlock<Type extends string> = Omit<Block, 'note'> & { readonly note: Note<Type> };

type TickRangeBlocks = { readonly note: Pick<Note<'scenes'>, 'from' | 'ticks'> }[];

/** Blocks kept decoded: the one that is playing, and one on each side for scrubbing across its ends. */
const CACHED_BLOCKS = 3;

/**
 * A replay file, open for playing. Its ticks run from 0 to `ticks`. Opening checks every checksum and inflates only the
 * level and the first scenes, so it costs little however long the match. Throws a `ReplayError` if nothing can be played.
 */
export class Replay {
  readonly level: Level;
  readonly info: MatchInfo;
  /** The version of the rules that it was played under. */
  readonly rules: number;
  /** Whether it was cut from a longer replay. */
  readonly isClip: boolean;
  /** The tick that led to its first state, if the file has it. */
  readonly opening: TickInputs | undefined;
  /** The game's own tick at the replay's tick 0. */
  readonly firstTick: number;
  /** Null if it is complete. Otherwise what is wrong, and how much still plays. */
  warning: string | null = null;
  readonly inputBlocks: ParsedBlock<'frames'>[] = [];
  private readonly sceneBlocks: ParsedBlock<'scenes'>[] = [];
  private readonly format: number;
  private readonly readDiscreteState: (stored: unknown) => DiscreteState;
  private knownRoster: Roster | null = null;
  private decoded: { readonly block: ParsedBlock<'scenes'>; readonly scenes: SceneBlock }[] = [];

  constructor(bytes: Uint8Array) {
    const blocks = parsedBlocks(bytes);
    try {
      const { value: head } = blocks.next();
      if (head?.note.type !== 'head') throw new DamageError(head ? 'is damaged' : 'is cut short');
      const { date, chamber } = head.note;
      [this.info, this.rules, this.firstTick] = [{ date, chamber }, head.note.rules, head.note.firstTick];
      [this.isClip, this.opening] = [head.note.isClip ?? false, head.note.opening];
      this.level = orDamaged(() => loadLevel(head.body()));
    } catch (error) {
      throw error instanceof DamageError ? unplayableError(error) : error;
    }
    this.format = formatOf(bytes);
    this.readDiscreteState = discreteStateReader(this.level);
    this.orWarn(() => this.list(blocks));
    this.sceneAt(0);
  }

  get ticks(): number {
    return endOf(this.sceneBlocks);
  }

  get complete(): boolean {
    return this.warning === null;
  }

  get markers(): Marker[] {
    return this.sceneBlocks.flatMap(({ note: { from, markers } }) =>
      markers.map(([offset, type, seat]) => ({ tick: from + offset, type, seat })),
    );
  }

  /** Everyone who had a robot. A seat that changed hands is listed once for each of its players. */
  get players(): Player[] {
    return this.roster.players;
  }

  /** The players who have a robot at `time`. */
  playersAt(time: number): Player[] {
    return this.sceneAt(time).robots.map(({ seat }) => ({ seat, name: this.roster.nameAt(seat, time) }));
  }

  /** The result depends only on `tick`. If a block turns out to be damaged, the replay is cut short before that block. */
  sceneAt(tick: number): Scene {
    return this.readAt(tick, (scenes, offset) => scenes.sceneAt(offset));
  }

  /** `time` is in ticks, and may lie between two. */
  momentAt(time: number): Moment {
    const [before, after] = [this.sceneAt(time), this.sceneAt(Math.ceil(time))];
    return { level: this.level, before, after, share: time - Math.floor(time) };
  }

  /** What happened after one time, up to and including a later one. */
  eventsBetween(from: number, to: number): GameEvent[] {
    const events: GameEvent[] = [];
    for (let tick = Math.floor(from) + 1; tick <= Math.min(to, this.ticks); tick++) {
      // The file decides how many there are, and spreading a long list into a call overflows the stack.
      for (const event of this.readAt(tick, (scenes, offset) => scenes.eventsAt(offset))) events.push(event);
    }
    return events;
  }

  /** Decodes every scene, so that `ticks` and `warning` are final. Only this finds invalid data under a correct checksum. */
  readThrough(): void {
    for (const { note } of [...this.sceneBlocks]) this.sceneAt(note.from + note.ticks);
  }

  private get roster(): Roster {
    this.knownRoster ??= new Roster(
      this.sceneBlocks.map(({ note }) => note),
      this.inputBlocks,
    );
    return this.knownRoster;
  }

  private list(blocks: Iterable<ParsedBlock<string>>): void {
    let hasEnded = false;
    for (const block of blocks) {
      const { note } = block;
      if (hasEnded || note.type === 'head') throw new DamageError('is damaged');
      if (note.type === 'end') {
        hasEnded = true;
        continue;
      }
      const track: TickRangeBlocks = note.type === 'frames' ? this.inputBlocks : this.sceneBlocks;
      if (note.from !== endOf(track)) throw new DamageError('has a part missing');
      track.push({ ...block, note });
    }
    if (!hasEnded || this.sceneBlocks.length === 0) throw new DamageError('is cut short');
  }

  private readAt<Result>(tick: number, read: (scenes: SceneBlock, offset: number) => Result): Result {
    for (;;) {
      const whole = clamp(Math.floor(tick), 0, this.ticks);
      const block = this.blockAt(whole);
      const scenes = this.scenesOf(block);
      if (scenes) return read(scenes, whole - block.note.from);
    }
  }

  /** A block's last scene is the next one's first, but only the earlier has its events. */
  private blockAt(tick: number): ParsedBlock<'scenes'> {
    let [low, high] = [0, this.sceneBlocks.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.sceneBlocks[middle] as ParsedBlock<'scenes'>).note.from < tick) low = middle;
      else high = middle - 1;
    }
    return this.sceneBlocks[low] as ParsedBlock<'scenes'>;
  }

  private scenesOf(block: ParsedBlock<'scenes'>): SceneBlock | undefined {
    const known = this.decoded.find((kept) => kept.block === block);
    if (known) return known.scenes;
    return this.orWarn(
      () => {
        const { from, ticks } = block.note;
        const scenes = orDamaged(
          () => new SceneBlock(block.body(), this.format, this.firstTick + from, ticks, this.readDiscreteState),
        );
        this.decoded = [{ block, scenes }, ...this.decoded].slice(0, CACHED_BLOCKS);
        return scenes;
      },
      () => this.sceneBlocks.splice(this.sceneBlocks.indexOf(block)),
    );
  }

  private orWarn<Result>(read: () => Result, discard?: () => void): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof DamageError)) throw error;
      discard?.();
      this.knownRoster = null;
      if (this.sceneBlocks.length === 0) throw unplayableError(error);
      this.warning = `the file ${error.message}; its first ${(this.ticks / TICK_RATE).toFixed(1)} s can be played.`;
      return undefined;
    }
  }
}

function* parsedBlocks(bytes: Uint8Array): Generator<ParsedBlock<string>, undefined> {
  for (const block of readBlocks(bytes)) yield { ...block, note: orDamaged(() => noteSchema.parse(block.note)) };
}

function endOf(track: TickRangeBlocks): number {
  const { from = 0, ticks = 0 } = track.at(-1)?.note ?? {};
  return from + ticks;
}

const unplayableError = ({ message }: DamageError): ReplayError =>
  new ReplayError(`the file ${message} before its first scene.`);
