// Name tags, aim lines and prompts. They are drawn in the real room only, and never in a portal's view.

import { defaultName } from '@throughline/netcode';
import {
  addTimes,
  clamp,
  distance,
  type Element,
  heightOver,
  isOpen,
  isOver,
  type Level,
  type Mouth,
  mapPoint,
  mouthIn,
  previewShots,
  type Scene,
  type SceneBody,
  type SceneRobot,
  times,
  type Vec,
  vec,
} from '@throughline/sim';
import { presentationOf } from '../../elements/registry.ts';
import { COLOUR, familyOf, portalColour } from '../art/palette.ts';
import { angleOf, type SpriteBatch } from '../art/sprite-batch.ts';
import { NAME_TAGS, roughWidthOf } from '../art/sprites/labels.ts';
import type { Camera } from '../cameras/camera.ts';
import type { RenderInput } from '../render-input.ts';
import { isEcho } from './echo.ts';
import { drawPrompt, promptFor } from './prompts.ts';
import { liftsOf } from './tag-rows.ts';

export const SEAT_TAGS = ['seat0', 'seat1', 'seat2', 'seat3'] as const;

/** Metres between the dots of an aim line, and the most dots that one has. */
const [DOT_PITCH, MAX_DOTS] = [0.55, 80];

/**
 * The distance from a portal, in robot sizes, within which a robot's labels fade out, so that they don't jump as it
 * crosses.
 */
const FADE_REACH = 0.45;

/** A name tag is drawn at this share of its size, so that it doesn't outshine its robot. */
const TAG_SCALE = 0.85;

/** A batch for text, which stays upright and unmirrored whatever the camera does. */
export function upright(batch: SpriteBatch, at: Vec, { roll, mirrored }: Camera): SpriteBatch {
  const hand = mirrored ? -1 : 1;
  return batch.moved(at, -hand * roll, hand, 1);
}

/** The players' names by seat. A player who has chosen none gets an empty one, and their tag shows their number. */
export const chosenNames = ({ named }: RenderInput): string[] =>
  NAME_TAGS.map((_, seat) => named?.find((one) => one.seat === seat && one.name !== defaultName(seat))?.name ?? '');

export function drawLabels(batch: SpriteBatch, renderInput: RenderInput, camera: Camera): void {
  const [{ level, scene, seats, toolPreview, playbackView }, names] = [renderInput, chosenNames(renderInput)];
  const above = ({ position, size }: SceneBody, alpha: number): SpriteBatch =>
    upright(batch.faded(alpha), position, camera).moved(vec(0, size / 2 + 0.75));
  const bodyOf = (seat: number): SceneBody => scene.bodies.find(({ id }) => id === seat) as SceneBody;
  const you = !playbackView && seats.length === 1 ? seats[0] : null;
  const lifts = liftsOf(
    scene.robots.map(({ seat }) => ({
      at: times(mapPoint(camera.toScreen, bodyOf(seat).position), 1 / camera.pixelsPerMetre),
      width: roughWidthOf(seat === you ? 'You' : isEcho(renderInput, seat) ? 'Echo' : names[seat] || String(seat + 1)),
    })),
  );
  for (const [index, robot] of scene.robots.entries()) {
    const { seat, canGrab, canUse, cable } = robot;
    const body = bodyOf(seat);
    const [isOwn, alpha] = [seats.includes(seat), clearanceOf(body, scene)];
    // A spectator sees the aim of the robot that they follow, but has no key to press.
    const isSteered = isOwn && !playbackView;
    const prompt = isSteered && canUse !== null && promptFor(level, scene, robot, canUse);
    // A robot's tags would hide the plug or the button that it stands under.
    const tags = above(body, prompt ? 0 : 0.92 * alpha).moved(vec(0, lifts[index] ?? 0), 0, TAG_SCALE);
    const tag = isEcho(renderInput, seat) ? 'echo' : (names[seat] ? NAME_TAGS : SEAT_TAGS)[seat];
    tags.draw(seat === you ? 'you' : (tag ?? 'you'), { tint: familyOf(seat).robot });
    if (cable !== null) {
      const { drawCableTag } = presentationOf(level.file.elements[cable] as Element);
      drawCableTag?.(tags.moved(vec(1, 0.1), 0, 0.75), level, cable);
    }
    if (!isOwn) continue;
    if (!toolPreview) drawAim(batch.faded(alpha), level, scene, robot, body);
    const within = scene.bodies.find(({ id }) => id === canGrab);
    if (within && isSteered && seat === seats[0]) above(within, alpha).draw('grabKey', { at: vec(0, -0.15) });
    if (prompt) drawPrompt(upright(batch.faded(alpha), prompt.at, camera), prompt, seat, seat === seats[0]);
  }
}

/** The opacity of a robot's labels: 1 in the open, falling to 0 at a portal's mouth. */
export function clearanceOf({ position, size }: SceneBody, { portals }: Pick<Scene, 'portals'>): number {
  const heights = portals
    .filter((portal) => isOpen(portal) && isOver(portal, position))
    .map((portal) => Math.abs(heightOver(portal, position)));
  return clamp(Math.min(...heights) / (FADE_REACH * size), 0, 1) ** 2;
}

function drawAim(batch: SpriteBatch, level: Level, scene: Scene, { seat, aim }: SceneRobot, body: SceneBody): void {
  const landings = previewShots(level, scene, seat);
  const to = landings.find((landing) => landing !== null)?.to;
  if (to === undefined) return;
  const mouths = landings.map((landing) =>
    landing && 'placement' in landing ? mouthIn(level, scene, landing.placement) : null,
  );
  const canOpen = mouths.some((mouth) => mouth !== null);

  const [reach, tint] = [distance(body.position, to), canOpen ? familyOf(seat).robot : COLOUR.slate];
  for (let dot = 0, far = 1.2 * body.size; far < reach - 0.3 && dot < MAX_DOTS; dot++, far += DOT_PITCH) {
    const alpha = Math.max(0.7, 1 - 0.05 * dot);
    batch.draw('dot', { at: addTimes(body.position, aim, far), size: dot < 4 ? 0.17 : 0.13, tint, alpha });
  }
  if (!canOpen) {
    batch.draw('refusal', { at: to });
    return;
  }
  for (const [end, mouth] of mouths.entries()) if (mouth) drawPortalPreview(batch, mouth, seat, end);
}

/** The two ends usually land alike, so each has a line of its own, one further from the wall than the other. */
function drawPortalPreview(batch: SpriteBatch, { at, normal, halfWidth }: Mouth, seat: number, end: number): void {
  const [mouth, tint, out] = [batch.moved(at, angleOf(normal)), portalColour(seat, end), 0.12 + 0.17 * end];
  mouth.line(vec(out, -halfWidth), vec(out, halfWidth), 0.08, { tint, alpha: 0.75 });
  for (const side of [-1, 1])
    mouth.line(vec(0, side * halfWidth), vec(out + 0.04, side * halfWidth), 0.08, {
      tint,
      alpha: 0.75,
    });
}
