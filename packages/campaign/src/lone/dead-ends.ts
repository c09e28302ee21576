// Looks for places where players can leave a thing that they need, and then not get it back without a restart. It
// first puts each thing wherever it can, and then searches from each of those states for a way to the thing.

import { type Body, BUTTON, IDLE, type State, startState, step, type Vec, wiringOf } from '@throughline/sim';
import { type Chamber, playersOf, seatsOf } from '../chamber.ts';
import { isOn } from '../conditions.ts';
import { grab } from '../goals/carrying.ts';
import { press } from '../goals/interaction.ts';
import { describeRoute } from './describe.ts';
import type { SearchBudget } from './explore.ts';
import { Floors } from './floors.ts';
import { followSolution } from './scripted.ts';
import { Search } from './search.ts';
import { formOf, isResting, thingsOf } from './situation.ts';
import { inputsBetween, type Waypoint } from './timeline.ts';

/** The share of the budget that each search for a way back may take, on top of the budget itself. */
const RECOVERY_SHARE = 0.5;

/** The search stops at this many, since each takes all of its share and they tend to have one cause. */
const MOST_DEAD_ENDS = 3;

/** That the state can be reached is certain. That there is no way back from it is only likely. */
export interface DeadEnd {
  readonly thing: string;
  /** Where the thing lies, or null if it has been destroyed. */
  readonly at: Vec | null;
  /** How to get there. Every robot then respawns. */
  readonly steps: readonly string[];
}

export function findDeadEnds(chamber: Chamber, { seed, ticks }: SearchBudget): DeadEnd[] {
  const { level } = chamber;
  const start = startState(level, seatsOf(chamber));
  const solution = followSolution(chamber, start);
  const needed = thingsOf(start).filter(
    ({ id, build }) => !build.isJointed && solution.states.some((state) => isInPlay(state, id)),
  );
  if (needed.length === 0) return [];

  const floors = new Floors(level);
  const placeOf = (state: State, id: number): string | null => {
    const thing = state.bodies.find((body) => body.id === id);
    if (thing === undefined) return `${id} gone`;
    return isResting(thing) && !isInPlay(state, id) ? `${id} ${floors.under(thing)} ${formOf(thing)}` : null;
  };
  // A thing that lies where the solution leaves it has done its job.
  const known = new Set(needed.map(({ id }) => placeOf(solution.states.at(-1) as State, id)));
  const suspects: { thing: Body; at: Waypoint }[] = [];
  const lastSwitch = level.file.elements.findIndex(({ id }) => id !== undefined && id === chamber.needsThingsUntil);
  const onNew = (at: Waypoint): void => {
    if (at.state.solvedTick !== null || wiringOf(level, at.state.statuses).signals[lastSwitch]) return;
    for (const thing of needed) {
      const place = placeOf(at.state, thing.id);
      if (place !== null && !known.has(place)) suspects.push({ thing, at });
      known.add(place);
    }
  };
  const search = new Search(level, seed, { isGoal: () => false, onNew });
  search.startFrom(start, solution.inputs);
  search.runUntil(ticks);

  const deadEnds: DeadEnd[] = [];
  const movable = needed.map(({ id }) => id);
  for (const { thing, at } of suspects) {
    if (deadEnds.length === MOST_DEAD_ENDS) break;
    if (canGetBack(chamber, at.state, thing, movable, { seed, ticks: ticks * RECOVERY_SHARE })) continue;
    deadEnds.push({
      thing: thing.build.name,
      at: at.state.bodies.find(({ id }) => id === thing.id)?.position ?? null,
      steps: describeRoute(level, start, inputsBetween(null, at)),
    });
  }
  return deadEnds;
}

/** Whether a thing is held, or has just come out of a portal or a dispenser. */
function isInPlay({ robots, events }: State, id: number): boolean {
  return (
    robots.some(({ hold }) => hold?.body === id) ||
    events.some((event) => (event.type === 'crossing' || event.type === 'dispense') && event.body === id)
  );
}

/** The robots respawn first. Players can do that at any time, and it takes away their portals. */
function canGetBack(
  chamber: Chamber,
  from: State,
  thing: Body,
  movable: readonly number[],
  { seed, ticks }: SearchBudget,
): boolean {
  const respawns = seatsOf(chamber).map(() => ({ ...IDLE, pressed: BUTTON.respawn }));
  const start = step(chamber.level, from, respawns);
  // What the solution moves can be moved out of the way.
  const cleared = { ...start, bodies: start.bodies.filter(({ id }) => id === thing.id || !movable.includes(id)) };
  if (canFetch(chamber, cleared, thing)) return true;
  const search = new Search(chamber.level, seed, {
    isGoal: (state) => state.solvedTick !== null || isInPlay(state, thing.id),
  });
  search.startFrom(start);
  search.runUntil(ticks / 10);
  if (search.found === null) search.startFrom(start, followSolution(chamber, start).inputs);
  search.runUntil(ticks);
  return search.found !== null;
}

/**
 * Whether a robot can simply walk up to the thing, or to a button that calls it back. The search may never get round to
 * that while things that roll about keep showing it something new.
 */
function canFetch(chamber: Chamber, start: State, thing: Body): boolean {
  const { elements } = chamber.level.file;
  const calls = elements.flatMap((one) =>
    one.type === 'dispenser' && one.item === thing.build.name ? one.inputs : [],
  );
  const buttons = calls.filter((call) => elements.some(({ id, type }) => id === call && type === 'button'));
  const errands = [...buttons.map((button) => press(button, isOn(button))), grab(thing.build.name)];
  const solutions = errands.flatMap((errand): Chamber['solution'][] =>
    playersOf(chamber) === 1
      ? [[[errand]]]
      : [
          [[errand], []],
          [[], [errand]],
        ],
  );
  return solutions.some((solution) =>
    followSolution({ ...chamber, solution }, start).states.some((state) => isInPlay(state, thing.id)),
  );
}
