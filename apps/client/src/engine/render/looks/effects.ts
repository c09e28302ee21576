import {
  addTimes,
  facingVector,
  type GameEvent,
  partnerId,
  type SceneBody,
  sub,
  times,
  toVec,
  unit,
} from '@throughline/sim';
import { isHidden, lossOf, presentationOf } from '../../elements/registry.ts';
import { IMPACT, impactBetween } from '../art/impacts.ts';
import { COLOUR, familyOf, portalColour } from '../art/palette.ts';
import {
  type Animation,
  arrival,
  burst,
  confetti,
  cross,
  decoration,
  dust,
  type Effect,
  feedback,
  ripple,
  shockwave,
  sparks,
  wash,
} from '../art/particles.ts';
import type { SpriteBatch } from '../art/sprite-batch.ts';
import type { RenderInput } from '../render-input.ts';
import { drawHighFives } from './high-five.ts';
import { Trails } from './trails.ts';

/** Effects alive at once past which crossings and impacts add no more. A fast loop makes dozens a second. */
const BUSY = 12;

const SPARK = 0xffe39a;

/** The short visual effects of events. Times are in seconds. */
export class Effects {
  private live: (Effect & { readonly startedAt: number })[] = [];
  private readonly trails = new Trails();
  /** The last frame, and its bodies by id. */
  private shown: RenderInput | null = null;
  private seen = new Map<number, SceneBody>();

  /** Call it once for each frame. It starts the effects that no event announces: trails, and impacts. */
  follow(input: RenderInput, now: number): void {
    const { scene, settings } = input;
    const was = this.shown?.scene.startTick === scene.startTick ? this.seen : new Map<number, SceneBody>();
    [this.shown, this.seen] = [input, new Map(scene.bodies.map((body) => [body.id, body]))];
    if (settings.reducedMotion) return;
    this.trails.extend(was, scene, now);
    for (const body of scene.bodies) {
      const old = was.get(body.id) ?? body;
      const impact = impactBetween(old, body);
      if (impact < IMPACT.dusty || this.live.length >= BUSY) continue;
      if (scene.robots.some(({ hold }) => hold?.body === body.id)) continue;
      const out = unit(sub(body.velocity, old.velocity));
      const [at, force] = [addTimes(body.position, out, -body.size / 2), Math.min(1.3, impact / IMPACT.hard)];
      this.live.push({ ...decoration(0.6, dust(at, out, 1.7 * body.size * force)), startedAt: now });
      if (impact < IMPACT.hard) continue;
      this.live.push({ ...decoration(0.35, sparks(at, 9, 2 * body.size * force, SPARK, out)), startedAt: now });
    }
  }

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
      decorate(0.35, sparks(event.to, 9, 1.5, tint));
      if (event.refused) show(0.7, cross(event.to));
    } else if (event.type === 'grab' && body) {
      const held = scene.bodies.find(({ id }) => id === scene.robots.find(({ seat }) => seat === body.id)?.hold?.body);
      if (held) show(0.25, ripple(held.position, held.size * 2.4, familyOf(body.id).robot));
    } else if (event.type === 'jump' && body) {
      const down = facingVector(body.down);
      decorate(0.35, dust(addTimes(body.position, down, body.size / 2), times(down, -1), 0.6 * body.size));
    } else if ((event.type === 'throw' || event.type === 'drop') && body) {
      show(0.2, ripple(body.position, body.size * 1.8, familyOf(body.id).robot));
    } else if (event.type === 'crossing') {
      const exit = scene.portals.find(({ id }) => id === partnerId(event.portal));
      if (exit && this.live.length < BUSY) decorate(0.5, wash(exit, portalColour(exit.owner, exit.id)));
    } else if (event.type === 'switch') {
      // Logic gates, the only switches with inputs, get no effect, since they can change on every tick.
      if (!element || !('at' in element) || 'inputs' in element || isHidden(element)) return;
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
      for (const { id, kind, position, down } of scene.bodies) {
        if (kind !== 'robot') continue;
        decorate(
          1.8,
          confetti(position, facingVector(down), 40, 4.5, [...familyOf(id).portals, COLOUR.on, COLOUR.white]),
        );
        decorate(0.6, shockwave(position, 7, COLOUR.on));
      }
    }
  }

  /** Draws what goes behind the bodies. */
  drawBehind(batch: SpriteBatch, now: number): void {
    this.trails.draw(batch.lit('emissive'), now);
  }

  draw(batch: SpriteBatch, now: number): void {
    const [bright, { shown }] = [batch.lit('emissive'), this];
    this.live = this.live.filter(({ startedAt, duration }) => now - startedAt < duration);
    for (const { startedAt, duration, draw } of this.live) draw(bright, (now - startedAt) / duration);
    if (shown?.gestures) drawHighFives(bright, shown.scene, shown.gestures, shown.settings.reducedMotion);
  }
}
