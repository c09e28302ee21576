import {
  addTimes,
  type ElementStatus,
  facingVector,
  type GameEvent,
  outOfWall,
  type Peril,
  partnerId,
  plugOf,
  toVec,
  vec,
} from '@throughline/sim';
import { nameplateOf } from '../../elements/frames.ts';
import { COLOUR, familyOf, portalColour } from '../art/palette.ts';
import type { RenderInput } from '../render-input.ts';
import { HARD_LANDING } from './moods.ts';
import type { Pen } from './pen.ts';
import { type Animation, arrival, burst, cross, crumble, ripple, splash, spray } from './specks.ts';

interface Effect {
  readonly born: number;
  readonly lasts: number;
  readonly draw: Animation;
}

/** The share of a hard landing under which one raises no dust. */
const DUSTY = 1 / 3;

/** Effects alive at once past which crossings add no more. A fast loop makes dozens a second. */
const BUSY = 12;

const PERILS: Record<Peril, number> = {
  acid: COLOUR.acid,
  fizzler: COLOUR.fizzler,
  laser: COLOUR.burn,
  recall: COLOUR.slate,
};

/** The short-lived things that events leave on the screen. Times are in seconds. */
export class Effects {
  private live: Effect[] = [];

  /** With `isCalm`, nothing flies about, and only what tells the player something is shown. */
  note(event: GameEvent, { scene, level }: RenderInput, now: number, isCalm: boolean): void {
    const add = (lasts: number, draw: Animation): void => void this.live.push({ born: now, lasts, draw });
    const scatter: typeof add = (lasts, draw) => void (isCalm || add(lasts, draw));
    const body = scene.bodies.find(({ id }) => 'body' in event && id === event.body);
    const element = 'element' in event ? level.file.elements[event.element] : undefined;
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
      // A logic gate, which has inputs, can change on every tick.
      if (!element || !('at' in element) || 'inputs' in element) return;
      add(0.35, ripple(toVec(element.at), 2.2, event.on ? COLOUR.on : COLOUR.off));
    } else if (event.type === 'loss') {
      const tint = PERILS[event.to];
      add(0.4, ripple(event.at, 2.2 * event.size, tint));
      scatter(0.7, (event.to === 'acid' ? splash : crumble)(event.at, event.size, tint));
      if (body?.kind === 'robot') add(0.55, arrival(body.position, body.size, familyOf(body.id).robot));
    } else if (event.type === 'clear' && body) {
      add(0.4, ripple(body.position, 2.4 * body.size, COLOUR.fizzler));
      scatter(0.5, burst(body.position, 14, 1.4 * body.size, familyOf(body.id).portals));
    } else if ((event.type === 'dispense' || event.type === 'spawn') && body) {
      add(0.4, arrival(body.position, body.size, COLOUR.on));
    } else if (event.type === 'bounce' && body) {
      add(0.25, ripple(body.position, 2 * body.size, COLOUR.bouncy));
      if (this.live.length < BUSY) scatter(0.35, burst(body.position, 7, 1.1 * body.size, [COLOUR.bouncy]));
    } else if (event.type === 'launch' && element?.type === 'launcher') {
      const { from: at, direction: normal } = outOfWall(element);
      add(0.3, ripple(at, 1.3 * element.width, COLOUR.launcher));
      scatter(0.4, spray({ at, normal, halfWidth: element.width / 2 }, COLOUR.launcher));
    } else if (event.type === 'press' && element?.type === 'button') {
      add(0.25, ripple(toVec(element.at), 1.7, familyOf(event.body).robot));
    } else if (event.type === 'checkpoint' && element?.type === 'checkpoint') {
      const [flag, { robot, portals }] = [addTimes(toVec(element.at), vec(0.4, 1.3), 1), familyOf(event.body)];
      add(0.4, ripple(flag, 2.2, robot));
      scatter(0.7, burst(flag, 16, 1.6, portals));
    } else if ('element' in event && element?.type === 'frame') {
      // A new link shows at both plugs and both doorways, which may be far apart.
      const { link } = scene.statuses[event.element] as ElementStatus<'frame'>;
      for (const index of event.type === 'link' && link !== null ? [event.element, link] : [event.element]) {
        const [frame, { tint }] = [level.file.elements[index] as typeof element, nameplateOf(level, index)];
        add(0.35, ripple(plugOf(frame), 2, tint));
        add(0.6, ripple(toVec(frame.at), 1.8 * frame.width, event.type === 'unlink' ? COLOUR.refused : tint));
        if (event.type !== 'pull') scatter(0.45, burst(plugOf(frame), 10, 1.1, [tint, COLOUR.white]));
      }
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
