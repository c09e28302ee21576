import { addTimes, facingVector, type GameEvent, partnerId, toVec } from '@throughline/sim';
import { lossOf, presentationOf } from '../../elements/registry.ts';
import { COLOUR, familyOf, portalColour } from '../art/palette.ts';
import {
  type Animation,
  arrival,
  burst,
  cross,
  decoration,
  type Effect,
  feedback,
  ripple,
  spray,
} from '../art/particles.ts';
import type { SpriteBatch } from '../art/sprite-batch.ts';
import type { RenderInput } from '../render-input.ts';
import { HARD_LANDING } from './robot-animator.ts';

/** The share of a hard landing under which one raises no dust. */
const DUSTY = 1 / 3;

/** Effects alive at once past which crossings add no more. A fast loop makes dozens a second. */
const BUSY = 12;

/** The short visual effects of events. Times are in seconds. */
export class Effects {
  private live: (Effect & { readonly startedAt: number })[] = [];

  /** With `reducedMotion`, only the effects that tell the player something are shown. */
  add(event: GameEvent, { scene, level }: RenderInput, now: number, reducedMotion: boolean): void {
    const start = (effect: Effect): void => {
      if (!(reducedMotion && effect.isDecoration)) this.live.push({ ...effect, startedAt: now });
    };
    const show = (duration: number, draw: Animation): void => start(feedback(duration, draw));
    const decorate = (duration: number, draw: Animation): void => start(decoration(duration, draw));
    const body = scene.bodies.find(({ id }) => 'body' in event && id === event.body);
    const element = 'element' in event ? level.file.elements[event.element] : undefined;
    if (element && 'element' in event && 'body' in event) {
      for (const effect of presentationOf(element).effectsOfEvent?.(element, event, level, scene) ?? []) start(effect);
    }
    if (event.type === 'shot') {
      const tint = portalColour(event.body, event.portal);
      show(0.22, (batch, age) => batch.stretch('streak', event.to, event.from, { height: 0.3 * (1 - age), tint }));
      decorate(0.4, burst(event.to, 10, 1.1, [tint]));
      if (event.refused) show(0.7, cross(event.to));
    } else if (event.type === 'land' && body) {
      const force = Math.min(1, event.speed / HARD_LANDING);
      const feet = addTimes(body.position, facingVector(body.down), body.size * 0.4);
      if (force > DUSTY) decorate(0.35, burst(feet, 7, body.size * force * 1.2, [COLOUR.white]));
    } else if (event.type === 'grab' && body) {
      const held = scene.bodies.find(({ id }) => id === scene.robots.find(({ seat }) => seat === body.id)?.hold?.body);
      if (held) show(0.25, ripple(held.position, held.size * 2.4, familyOf(body.id).robot));
    } else if (event.type === 'jump' && body) {
      decorate(
        0.25,
        burst(addTimes(body.position, facingVector(body.down), body.size * 0.4), 5, body.size * 0.5, [COLOUR.white]),
      );
    } else if ((event.type === 'throw' || event.type === 'drop') && body) {
      show(0.2, ripple(body.position, body.size * 1.8, familyOf(body.id).robot));
    } else if (event.type === 'crossing') {
      const exit = scene.portals.find(({ id }) => id === partnerId(event.portal));
      if (exit && this.live.length < BUSY) decorate(0.35, spray(exit, portalColour(exit.owner, exit.id)));
    } else if (event.type === 'switch') {
      // Logic gates, the only switches with inputs, get no effect, since they can change on every tick.
      if (!element || !('at' in element) || 'inputs' in element) return;
      show(0.35, ripple(toVec(element.at), 2.2, event.on ? COLOUR.on : COLOUR.off));
    } else if (event.type === 'loss') {
      const { tint, animation } = lossOf(event.to);
      show(0.4, ripple(event.at, 2.2 * event.size, tint));
      decorate(0.7, animation(event.at, event.size, tint));
      if (body?.kind === 'robot') show(0.55, arrival(body.position, body.size, familyOf(body.id).robot));
    } else if (event.type === 'clear' && body) {
      show(0.4, ripple(body.position, 2.4 * body.size, COLOUR.fizzler));
      decorate(0.5, burst(body.position, 14, 1.4 * body.size, familyOf(body.id).portals));
    } else if ((event.type === 'dispense' || event.type === 'spawn') && body) {
      show(0.4, arrival(body.position, body.size, COLOUR.on));
    } else if (event.type === 'bounce' && body) {
      show(0.25, ripple(body.position, 2 * body.size, COLOUR.bouncy));
      if (this.live.length < BUSY) decorate(0.35, burst(body.position, 7, 1.1 * body.size, [COLOUR.bouncy]));
    } else if (event.type === 'restart') {
      for (const { id, kind, position } of scene.bodies) {
        if (kind === 'robot') show(0.4, ripple(position, 3, familyOf(id).robot));
      }
    } else if (event.type === 'solved') {
      for (const { id, kind, position } of scene.bodies) {
        if (kind === 'robot') decorate(1.3, burst(position, 36, 4.5, [...familyOf(id).portals, COLOUR.on]));
      }
    }
  }

  draw(batch: SpriteBatch, now: number): void {
    this.live = this.live.filter(({ startedAt, duration }) => now - startedAt < duration);
    for (const { startedAt, duration, draw } of this.live) draw(batch, (now - startedAt) / duration);
  }
}
