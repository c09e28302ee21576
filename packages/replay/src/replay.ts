import { clamp, type GameEvent, type Level, loadLevel, type Moment, type Scene, TICK_RATE } from '@throughline/sim';
import { type Block, Damage, orDamaged, ReplayError, readBlocks } from './blocks.ts';
import { type Marker, type MatchInfo, type Note, noteSchema } from './notes.ts';
import { type Player, Roster } from './roster.ts';
import { readScenes } from './scene-track.ts';
import { type Still, stillReader } from './still.ts';

type Noted<Type extends string> = Omit<Block, 'note'> & { readonly note: Note<Type> };

type Stretches = { readonly note: Pick<Note<'scenes'>, 'from' | 'ticks'> }[];

/** Blocks kept decoded: the one that is playing, and one on each side for scrubbing across its ends. */
const KEPT_BLOCKS = 3;

/**
 * A replay file, open for playing. Its ticks run from 0 to `ticks`. Opening checks every checksum and inflates only the
 * level and the first scenes, so it costs little however long the match. Throws a `ReplayError` if nothing can be played.
 */
export class Replay {
  readonly level: Level;
  readonly info: MatchInfo;
  /** The version of the rules that it was played under. */
  readonly rules: number;
  /** Null if it is complete. Otherwise what is wrong, and how much still plays. */
  warning: string | null = null;
  readonly frameBlocks: Noted<'frames'>[] = [];
  private readonly sceneBlocks: Noted<'scenes'>[] = [];
  private readonly firstTick: number;
  private readonly readStill: (stored: unknown) => Still;
  private knownRoster: Roster | null = null;
  private decoded: { readonly block: Noted<'scenes'>; readonly scenes: readonly Scene[] }[] = [];

  constructor(bytes: Uint8Array) {
    const blocks = notedBlocks(bytes);
    try {
      const { value: head } = blocks.next();
      if (head?.note.type !== 'head') throw new Damage(head ? 'is damaged' : 'is cut short');
      const { date, chamber } = head.note;
      [this.info, this.rules, this.firstTick] = [{ date, chamber }, head.note.rules, head.note.firstTick];
      this.level = orDamaged(() => loadLevel(head.body()));
    } catch (error) {
      throw error instanceof Damage ? nothingPlays(error) : error;
    }
    this.readStill = stillReader(this.level);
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

  /** Those who have a robot at `time`. */
  playersAt(time: number): Player[] {
    return this.sceneAt(time).robots.map(({ seat }) => ({ seat, name: this.roster.nameAt(seat, time) }));
  }

  /** It depends on nothing but `tick`. If a block proves unsound, the replay ends before it from then on. */
  sceneAt(tick: number): Scene {
    for (;;) {
      const whole = clamp(Math.floor(tick), 0, this.ticks);
      const block = this.blockAt(whole);
      const scenes = this.scenesOf(block);
      if (scenes) return scenes[whole - block.note.from] as Scene;
    }
  }

  /** `time` is in ticks, and may lie between two. */
  momentAt(time: number): Moment {
    const [before, after] = [this.sceneAt(time), this.sceneAt(Math.ceil(time))];
    return { level: this.level, before, after, share: time - Math.floor(time) };
  }

  /** What happened after one time, up to and including a later one. */
  eventsBetween(from: number, to: number): GameEvent[] {
    const events: GameEvent[] = [];
    for (let tick = Math.floor(from) + 1; tick <= Math.min(to, this.ticks); tick++)
      events.push(...this.sceneAt(tick).events);
    return events;
  }

  /** Decodes every scene, so that `ticks` and `warning` are final. A right checksum on wrong data shows only so. */
  readThrough(): void {
    for (const { note } of [...this.sceneBlocks]) this.sceneAt(note.from + note.ticks);
  }

  private get roster(): Roster {
    this.knownRoster ??= new Roster(
      this.sceneBlocks.map(({ note }) => note),
      this.frameBlocks,
    );
    return this.knownRoster;
  }

  private list(blocks: Iterable<Noted<string>>): void {
    let hasEnded = false;
    for (const block of blocks) {
      const { note } = block;
      if (hasEnded || note.type === 'head') throw new Damage('is damaged');
      if (note.type === 'end') {
        hasEnded = true;
        continue;
      }
      const track: Stretches = note.type === 'frames' ? this.frameBlocks : this.sceneBlocks;
      if (note.from !== endOf(track)) throw new Damage('has a part missing');
      track.push({ ...block, note });
    }
    if (!hasEnded || this.sceneBlocks.length === 0) throw new Damage('is cut short');
  }

  /** A block's last scene is the next one's first, but only the earlier has its events. */
  private blockAt(tick: number): Noted<'scenes'> {
    let [low, high] = [0, this.sceneBlocks.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.sceneBlocks[middle] as Noted<'scenes'>).note.from < tick) low = middle;
      else high = middle - 1;
    }
    return this.sceneBlocks[low] as Noted<'scenes'>;
  }

  private scenesOf(block: Noted<'scenes'>): readonly Scene[] | undefined {
    const known = this.decoded.find((kept) => kept.block === block);
    if (known) return known.scenes;
    return this.orWarn(
      () => {
        const { from, ticks } = block.note;
        const scenes = orDamaged(() => readScenes(block.body(), this.firstTick + from, ticks, this.readStill));
        this.decoded = [{ block, scenes }, ...this.decoded].slice(0, KEPT_BLOCKS);
        return scenes;
      },
      () => this.sceneBlocks.splice(this.sceneBlocks.indexOf(block)),
    );
  }

  private orWarn<Result>(read: () => Result, discard?: () => void): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      discard?.();
      this.knownRoster = null;
      if (this.sceneBlocks.length === 0) throw nothingPlays(error);
      this.warning = `the file ${error.message}; its first ${(this.ticks / TICK_RATE).toFixed(1)} s can be played.`;
      return undefined;
    }
  }
}

function* notedBlocks(bytes: Uint8Array): Generator<Noted<string>, undefined> {
  for (const block of readBlocks(bytes)) yield { ...block, note: orDamaged(() => noteSchema.parse(block.note)) };
}

function endOf(track: Stretches): number {
  const { from = 0, ticks = 0 } = track.at(-1)?.note ?? {};
  return from + ticks;
}

const nothingPlays = ({ message }: Damage): ReplayError =>
  new ReplayError(`the file ${message} before its first scene.`);
