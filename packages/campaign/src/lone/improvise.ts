// Random moves, for whatever the planned ones miss.

import { addTimes, clamp, direction, distance } from '@throughline/sim';
import { jostle, putDown, toss } from './handling.ts';
import { floorEnds, hasMovers, LEAP, nearest } from './landmarks.ts';
import type { Move, Player, Ticks } from './player.ts';
import { thingsOf } from './situation.ts';
import { fly, goTo, hold, leap, skip } from './walking.ts';

/** A planned move, made in another way or after something else, or a move with no plan at all. */
export function* improvise(me: Player, planned: readonly Move[]): Ticks {
  const { random } = me;
  const anyWay = direction(random.between(0, 2 * Math.PI));
  if (me.robot.footing === null) {
    yield* fly(me, random.pick([0, 0, 1, -1]) as number, random.between(0, 45));
    if (me.load && random.chance(0.4)) yield { aim: anyWay, pressed: [random.chance(0.7) ? 'throw' : 'grab'] };
    yield* random.chance(0.2) ? skip(me) : (random.pick(planned) as Move)(me);
    return;
  }
  if (me.robot.portals.some(Boolean) && random.chance(0.15)) yield { pressed: ['close'] };
  if (random.chance(hasMovers(me) ? 0.5 : 0.05)) yield* hold(me, {}, random.between(0, 200));
  if (random.chance(0.6)) {
    const [left, right] = floorEnds(me);
    const gap = random.chance(0.3) ? (random.pick([left, right]) as number) : random.between(left, right);
    const mark = addTimes(me.body.position, me.toward(1), clamp(gap, -12, 12));
    if (!(yield* goTo(me, () => mark, { leaps: false, short: 0.4 }))) return;
  }
  const [thing] = nearest(me, thingsOf(me.state), ({ position }) => position, 1);
  const free: Move[] = [
    (one) => leap(one, random.pick([0, 1, -1]) as number),
    ...(me.load ? [(one: Player) => toss(one, anyWay, random.chance(0.3)), (one: Player) => putDown(one, anyWay)] : []),
    ...(!me.load && thing && distance(thing.position, me.body.position) < LEAP
      ? [(one: Player) => jostle(one, thing, one.anySide())]
      : []),
  ];
  yield* (random.pick(random.chance(0.5) ? free : planned) as Move)(me);
}
