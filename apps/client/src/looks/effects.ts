import {
  addTimes,
  direction,
  facingVector,
  type GameEvent,
  leftOf,
  type Mouth,
  partnerId,
  toVec,
  type Vec,
  vec,
} from '@throughline/sim';
import { COLOUR, familyOf, portalColour } from '../art/palette.ts';
import type { Sight } from '../view/sight.ts';
import { HARD_LANDING } from './moods.ts';
import type { Pen } from './pen.ts';

interface Effect {
  readonly born: number;
  readonly lasts: number;
  /** `age` goes from 0 to 1. */
  draw(pen: Pen, age: number): void;
}

/** The share of a hard landing under which one raises no dust. */
const DUSTY = 1 / 3;

/** Effects alive at once past which crossings add no more. A fast loop makes dozens a second. */
const BUSY = 12;

/** Radians. Successive specks spread evenly however many there are. */
const GOLDEN_ANGLE = 2.39996;

/** The short-lived things that events leave on the screen. Times are in seconds. */
export class Effects {
  private live: Effect[] = [];

  /** With `isCalm`, nothing flies about, and only what tells the player something is shown. */
  note(event: GameEvent, { scene, level }: Sight, now: number, isCalm: boolean): void {
    const add = (lasts: number, draw: Effect['draw']): void => void this.live.push({ born: now, lasts, draw });
    const scatter: typeof add = (lasts, draw) => void (isCalm || add(lasts, draw));
    const body = scene.bodies.find(({ id }) => 'body' in event && id === event.body);
    if (event.type === 'shot') {
      const tint = portalColour(event.body, event.portal);
      add(0.22, (pen, age) => pen.span('streak', event.to, event.from, { height: 0.3 * (1 - age), tint }));
      scatter(0.4, burst(event.to, 10, 1.1, [tint]));
      if (event.refused) add(0.7, cross(event.to));
    } else if (event.type === 'land' && body) {
      const force = Math.min(1, event.speed / HARD_LANDING);
      const feet = addTimes(body.position, facingVector(body.down), body.size * 0.4);
      if (force > DUSTY) scatter(0.35, burst(feet, 7, body.size * force * 1.2, [COLOUR.white]));
    } else if (event.type === 'grab' && body) {
      const held = scene.bodies.find(({ id }) => id === scene.robots.find(({ seat }) => seat === body.id)?.hold?.body);
      if (held) add(0.25, ripple(held.position, held.size * 2.4, familyOf(body.id).robot));
    } else if (event.type === 'jump' && body) {
      scatter(
        0.25,
        burst(addTimes(body.position, facingVector(body.down), body.size * 0.4), 5, body.size * 0.5, [COLOUR.white]),
      );
    } else if ((event.type === 'throw' || event.type === 'drop') && body) {
      add(0.2, ripple(body.position, body.size * 1.8, familyOf(body.id).robot));
    } else if (event.type === 'crossing') {
      const exit = scene.portals.find(({ id }) => id === partnerId(event.portal));
      if (exit && this.live.length < BUSY) scatter(0.35, spray(exit, portalColour(exit.owner, exit.id)));
    } else if (event.type === 'switch') {
      const element = level.file.elements[event.element];
      if (element && 'at' in element) add(0.35, ripple(toVec(element.at), 2.2, event.on ? COLOUR.on : COLOUR.off));
    } else if (event.type === 'restart') {
      for (const { id, kind, position } of scene.bodies) {
        if (kind === 'robot') add(0.4, ripple(position, 3, familyOf(id).robot));
      }
    } else if (event.type === 'solved') {
      for (const { id, kind, position } of scene.bodies) {
        if (kind === 'robot') scatter(1.3, burst(position, 36, 4.5, [...familyOf(id).portals, COLOUR.on]));
      }
    }
  }

  draw(pen: Pen, now: number): void {
    this.live = this.live.filter(({ born, lasts }) => now - born < lasts);
    for (const { born, lasts, draw } of this.live) draw(pen, (now - born) / lasts);
  }
}

const easeOut = (age: number): number => 1 - (1 - age) ** 3;

function burst(centre: Vec, specks: number, reach: number, tints: readonly number[]): Effect['draw'] {
  return (pen, age) => {
    for (let speck = 0; speck < specks; speck++) {
      const at = addTimes(
        centre,
        direction(speck * GOLDEN_ANGLE),
        reach * Math.sqrt((speck + 1) / specks) * easeOut(age),
      );
      pen.stamp('dot', { at, size: 0.26 * (1 - age * age), tint: tints[speck % tints.length] });
    }
  };
}

/** Specks blown out of a portal. They start at no size, so that the instant of a crossing shows no jump. */
function spray({ at, normal, halfWidth }: Mouth, tint: number): Effect['draw'] {
  return (pen, age) => {
    for (const [index, side] of [-0.8, -0.4, 0, 0.4, 0.8].entries()) {
      const from = addTimes(at, leftOf(normal), side * halfWidth * (1 + 0.4 * age));
      pen.stamp('dot', {
        at: addTimes(from, normal, (0.7 + 0.5 * (index % 2)) * easeOut(age)),
        size: 0.2 * Math.sin(Math.PI * age),
        tint,
      });
    }
  };
}

function ripple(at: Vec, size: number, tint: number): Effect['draw'] {
  return (pen, age) => pen.stamp('ring', { at, size: size * (1 - 0.4 * age), tint, alpha: 1 - age });
}

function cross(at: Vec): Effect['draw'] {
  return (pen, age) => {
    const mark = pen.moved(at, 0, easeOut(Math.min(1, age * 5)));
    const look = { tint: COLOUR.refused, alpha: Math.min(1, 3 * (1 - age)) };
    for (const y of [-0.3, 0.3]) mark.line(vec(-0.3, y), vec(0.3, -y), 0.16, look);
  };
}
