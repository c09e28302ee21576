// The states that the one-robot search has reached. Similar states share a cell, and each cell keeps one of them.

import { bodyOf, type Level, length, type Robot, type State, type Vec, wiringOf, worldOf } from '@throughline/sim';
import type { Random } from '../random.ts';

/** Metres on a side of a cell: fine for a standing robot, and coarse for everything else. */
const [FINE, COARSE] = [2, 4];

/** m/s in each band of speed. The first holds a run and a jump, so a higher one means a fall or a fling. */
const SPEED_BAND = 11;

/** Cells drawn at random from a group. The least tried of them is chosen. */
const TOURNAMENT_SIZE = 3;

/** The kinds of progress. One that is listed twice is drawn twice as often. */
const PROGRESS_KINDS = ['place', 'place', 'switches', 'switches', 'things', 'shots'] as const;
type ProgressKind = (typeof PROGRESS_KINDS)[number];

interface Cell<Entry> {
  readonly entry: Entry;
  tries: number;
}

/** The cells that are alike in one kind of progress. */
interface Group<Entry> {
  readonly cells: Cell<Entry>[];
  tries: number;
}

const square = ({ x, y }: Vec, side: number): string => `${Math.floor(x / side)},${Math.floor(y / side)}`;

/**
 * There are far more ways to place two portals than places to stand, so the rarest cell is nearly always just another
 * pair of portals. Rarity is therefore judged in groups, each of which looks at one kind of progress.
 */
function classify(level: Level, state: State): { cell: string; groups: Record<ProgressKind, string[]> } {
  const { seat, hold, footing, cable, checkpoint } = state.robots[0] as Robot;
  const self = bodyOf(state, seat);
  const [{ portals }, { signals }] = [worldOf(level, state), wiringOf(level, state.statuses)];
  const shapeOf = ({ scale, down, mirrored }: typeof self): string => `${scale.toFixed(2)} ${down} ${mirrored}`;
  const form = `${seat % level.file.guns.length} ${shapeOf(self)}`;
  const speedBand = footing ? 'stands' : Math.floor(length(self.velocity) / (SPEED_BAND * self.scale));
  const place = `${square(self.position, footing ? FINE : COARSE)} ${speedBand}`;
  const frames = portals.filter(({ owner }) => owner === null).map(({ link }) => link && square(link.exit.at, 1));
  const switches = `${signals.flatMap((isOn, index) => (isOn ? index : []))} ${frames} ${hold?.body} ${cable} ${checkpoint}`;
  const shots = portals.filter(({ owner }) => owner !== null).map(({ at }) => square(at, COARSE));
  const things = state.bodies
    .filter(({ id }) => id !== seat && id !== hold?.body)
    .map((thing) => `${thing.id} ${square(thing.position, COARSE)} ${shapeOf(thing)}`);
  return {
    cell: `${form} ${place} ${switches} ${shots} ${things}`,
    groups: {
      place: [`${form} ${place}`],
      switches: [`${form} ${switches}`, `${form} ${switches} ${square(self.position, 2 * COARSE)}`],
      things,
      shots,
    },
  };
}

export class Archive<Entry extends { readonly state: State }> {
  private readonly known = new Set<string>();
  private readonly groups = new Map(PROGRESS_KINDS.map((kind) => [kind, new Map<string, Group<Entry>>()]));
  private readonly level: Level;
  private readonly random: Random;

  constructor(level: Level, random: Random) {
    this.level = level;
    this.random = random;
  }

  get size(): number {
    return this.known.size;
  }

  /** Keeps the entry if it is the first in its cell. */
  offer(entry: Entry): void {
    const keys = classify(this.level, entry.state);
    if (this.known.has(keys.cell)) return;
    this.known.add(keys.cell);
    const cell = { entry, tries: 0 };
    for (const [kind, groups] of this.groups) {
      for (const key of keys.groups[kind]) {
        const group = groups.get(key) ?? { cells: [], tries: 0 };
        group.cells.push(cell);
        groups.set(key, group);
      }
    }
  }

  /** Picks an entry of a kind that has seldom been tried. The archive must not be empty. */
  draw(): Entry {
    const groups = this.groups.get(this.random.pick(PROGRESS_KINDS) as ProgressKind);
    if (!groups?.size) return this.draw();
    const group = this.leastTried(groups.values());
    const cell = this.leastTried(
      Array.from({ length: TOURNAMENT_SIZE }, () => this.random.pick(group.cells) as Cell<Entry>),
    );
    group.tries += 1;
    cell.tries += 1;
    return cell.entry;
  }

  /** Prefers the least tried candidate, with enough randomness that the others are sometimes chosen. */
  private leastTried<Candidate extends { tries: number }>(candidates: Iterable<Candidate>): Candidate {
    let best = { candidate: undefined as Candidate | undefined, score: Infinity };
    for (const candidate of candidates) {
      const score = (candidate.tries + 1) ** 2 * this.random.between(0, 1);
      if (score < best.score) best = { candidate, score };
    }
    return best.candidate as Candidate;
  }
}
