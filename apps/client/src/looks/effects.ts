import { addTimes, direction, facingVector, type GameEvent, type Scene, type Vec, vec } from '@throughline/sim';
import { COLOUR, familyOf, portalColour } from '../art/palette.ts';
import type { Pen } from './pen.ts';
import type { Mood } from './robot.ts';

interface Effect {
  readonly born: number;
  readonly lasts: number;
  /** `age` goes from 0 to 1. */
  draw(pen: Pen, age: number): void;
}

/** m/s. A landing this hard squashes a robot all the way, and one under a third of it raises no dust. */
const HARD_LANDING = 15;

/** Seconds for a robot to spring back from a landing or a shot. */
const RECOVERY = 0.2;

/** Radians. Successive specks spread evenly however many there are. */
const GOLDEN_ANGLE = 2.39996;

/** The short-lived things that events leave on the screen. Times are in seconds. */
export class Effects {
  private live: Effect[] = [];
  private readonly landings = new Map<number, { readonly at: number; readonly force: number }>();
  private readonly shots = new Map<number, { readonly at: number; readonly colour: number }>();

  note(event: GameEvent, scene: Scene, now: number): void {
    const add = (lasts: number, draw: Effect['draw']): void => void this.live.push({ born: now, lasts, draw });
    const body = scene.bodies.find(({ id }) => 'body' in event && id === event.body);
    if (event.type === 'shot') {
      const tint = portalColour(event.body, event.portal);
      this.shots.set(event.body, { at: now, colour: tint });
      add(0.22, (pen, age) => pen.span('streak', event.to, event.from, { height: 0.3 * (1 - age), tint }));
      add(0.4, burst(event.to, 10, 1.1, [tint]));
      if (event.refused) add(0.7, cross(event.to));
    } else if (event.type === 'land' && body) {
      const force = Math.min(1, event.speed / HARD_LANDING);
      this.landings.set(body.id, { at: now, force });
      const feet = addTimes(body.position, facingVector(body.down), body.size * 0.4);
      if (force > 1 / 3) add(0.35, burst(feet, 7, body.size * force * 1.2, [COLOUR.white]));
    } else if (event.type === 'grab' && body) {
      const held = scene.bodies.find(({ id }) => id === scene.robots.find(({ seat }) => seat === body.id)?.hold?.body);
      if (held) add(0.25, ripple(held.position, held.size * 2.4, familyOf(body.id).robot));
    } else if (event.type === 'solved') {
      for (const { id, kind, position } of scene.bodies) {
        if (kind === 'robot') add(1.3, burst(position, 36, 4.5, [...familyOf(id).portals, COLOUR.on]));
      }
    }
  }

  moodOf(seat: number, now: number): Mood {
    const [landing, shot] = [this.landings.get(seat), this.shots.get(seat)];
    const left = (at = -Infinity): number => Math.max(0, 1 - (now - at) / RECOVERY);
    return {
      seconds: now,
      squash: left(landing?.at) * (landing?.force ?? 0),
      recoil: left(shot?.at),
      gunColour: shot?.colour ?? familyOf(seat).robot,
    };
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

function ripple(at: Vec, size: number, tint: number): Effect['draw'] {
  return (pen, age) => pen.stamp('ring', { at, size: size * (1 - 0.4 * age), tint, alpha: 1 - age });
}

function cross(at: Vec): Effect['draw'] {
  return (pen, age) => {
    const mark = pen.moved(at, 0, easeOut(Math.min(1, age * 5)));
    const look = { height: 0.16, tint: COLOUR.refused, alpha: Math.min(1, 3 * (1 - age)) };
    for (const y of [-0.3, 0.3]) mark.span('block', vec(-0.3, y), vec(0.3, -y), look);
  };
}
