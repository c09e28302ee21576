import { addTimes, between, clamp, distance, dot, sub, unit, type Vec, vec } from '@throughline/sim';
import { familyOf } from '../art/palette.ts';
import { angleOf, type SpriteBatch } from '../art/sprite-batch.ts';
import type { Camera } from '../cameras/camera.ts';
import { PING_MS, type ShownPing } from '../shown-ping.ts';
import { SEAT_TAGS, upright } from './labels.ts';

/** Seconds that a ping takes to appear and to fade, and between its ripples. */
const [LANDING, FADING, RIPPLE] = [0.15, 0.6, 1];

/** Metres of view, from top to bottom, past which a ping grows with it, so that it can always be seen. */
const PLAIN_VIEW = 24;

/**
 * The shares of the screen, across and up, within which markers for off-screen pings stay. The HUD and touch controls
 * have the rest.
 */
const EDGE = { x: 0.75, y: 0.68 };

/** The share of the screen's height past which a ping is under the HUD, and as good as off the screen. */
const CLEAR_HEIGHT = 0.92;

/** `things` shows through portals. An arrow to a ping that is off the screen goes on `labels`, which doesn't. */
export function drawPing(
  things: SpriteBatch,
  labels: SpriteBatch,
  ping: ShownPing,
  camera: Camera,
  now: number,
  reducedMotion: boolean,
): void {
  const [age, tint] = [Math.max(0, now - ping.heardAt / 1000), familyOf(ping.seat).robot];
  const alpha = clamp((PING_MS / 1000 - age) / FADING, 0, 1);
  const [corner, , , above] = camera.outline as [Vec, Vec, Vec, Vec];
  const scale = Math.max(1, distance(corner, above) / PLAIN_VIEW);
  const landing = reducedMotion ? 1 : 1 + Math.max(0, 1 - age / LANDING);

  const mark = upright(things.faded(alpha), ping.at, camera).moved(vec(0, 0), 0, scale);
  const ripple = (age % RIPPLE) / RIPPLE;
  if (!reducedMotion) mark.draw('ring', { size: 1.5 + 2.5 * ripple, tint, alpha: (1 - ripple) ** 2 });
  drawSign(mark.moved(vec(0, 0), 0, landing), ping);

  const edge = edgeToward(ping.at, camera);
  if (edge === null) return;
  const [batch, way] = [labels.faded(alpha), unit(sub(ping.at, edge))];
  drawSign(upright(batch, edge, camera).moved(vec(0, 0), 0, 0.6 * scale), ping);
  batch
    .moved(addTimes(edge, way, (1.1 + 0.3 * Math.abs(way.y)) * scale), angleOf(way), scale)
    .draw('pingArrow', { tint });
}

/** The icon for the kind of ping, under its sender's number. */
function drawSign(batch: SpriteBatch, { kind, seat }: ShownPing): void {
  const tint = familyOf(seat).robot;
  batch.draw(`${kind}Ping`, { tint });
  batch.draw(SEAT_TAGS[seat] ?? 'you', { at: vec(0, kind === 'look' ? 1.05 : 1.45), tint });
}

/** The point near the edge of the screen that is on the way from its middle to `at`. Null if `at` is in view. */
export function edgeToward(at: Vec, { outline, playfield }: Pick<Camera, 'outline' | 'playfield'>): Vec | null {
  const [corner, beside, opposite, above] = (playfield ?? outline) as [Vec, Vec, Vec, Vec];
  const middle = between(corner, opposite, 0.5);
  const share = (side: Vec): number => Math.abs((2 * dot(sub(at, middle), side)) / dot(side, side));
  const [across, up] = [share(sub(beside, corner)), share(sub(above, corner))];
  if (across <= 1 && up <= (playfield ? 1 : CLEAR_HEIGHT)) return null;
  return between(middle, at, Math.min(EDGE.x / across, EDGE.y / up));
}
