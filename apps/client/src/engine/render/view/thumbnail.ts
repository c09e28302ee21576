// A small still of a level at its start, on a plain canvas. It is made of the stage's own sprites, so it never goes stale.

import { type Level, type Scene, sceneOf, startState, type Vec } from '@throughline/sim';
import { clip, type Sprite } from '@throughline/spaces';
import { DEFAULT_SETTINGS } from '../../settings/settings.ts';
import type { Canvas2D } from '../art/canvas.ts';
import { COLOUR, css } from '../art/palette.ts';
import { ROOM_MARGIN } from '../atlas/room.ts';
import { cameraAt } from '../cameras/camera.ts';
import { LevelRenderer } from './level-renderer.ts';

/** Pixels: the size of a chamber's card on a 1920x1080 screen. */
export const THUMBNAIL = { width: 512, height: 288 } as const;

export function paintThumbnail(level: Level, seats: readonly number[]): HTMLCanvasElement {
  return paintStill(level, sceneOf(level, startState(level, seats)), THUMBNAIL);
}

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The level and its margin of rock, as large as they fit, in the middle. */
export function paintStill(level: Level, scene: Scene, size: Size): HTMLCanvasElement {
  const { width, height } = level.grid;
  const box = { left: -ROOM_MARGIN, bottom: -ROOM_MARGIN, right: width + ROOM_MARGIN, top: height + ROOM_MARGIN };
  const [across, up] = [box.right - box.left, box.top - box.bottom];
  const pixelsPerMetre = Math.min(size.width / across, size.height / up);
  const centre = { x: width / 2, y: height / 2 };
  const camera = cameraAt({ centre, pixelsPerMetre, roll: 0, mirrored: false }, { ...size, ratio: 1, covered: 0 });

  const renderer = new LevelRenderer(level, pixelsPerMetre);
  const settings = { ...DEFAULT_SETTINGS, reducedMotion: true };
  const renderInput = { level, scene, settings, arcs: [], events: [], seats: [], covered: 0, grabLabel: '' };
  const place = { a: across, b: 0, c: 0, d: up, e: centre.x, f: centre.y };
  const room: Sprite = { frame: renderer.atlas.roomRect(box), place, tint: COLOUR.white, alpha: 1, cuts: [] };

  const [ctx, scratch] = [newCanvas(size), newCanvas(size)];
  const { a, d, e, f } = camera.toScreen;
  for (const sprite of [room, ...renderer.layersOf(renderInput, camera, 0).things]) {
    ctx.save();
    ctx.setTransform(a, 0, 0, -d, e, size.height - f);
    // A body near a portal is drawn at both ends, and each copy is cut off at its wall.
    if (sprite.cuts.length > 0) clipTo(ctx, sprite.cuts.reduce(clip, camera.outline));
    drawSprite(ctx, scratch, renderer.atlas.canvas, sprite);
    ctx.restore();
  }
  return ctx.canvas;
}

function clipTo(ctx: Canvas2D, corners: readonly Vec[]): void {
  ctx.beginPath();
  for (const { x, y } of corners) ctx.lineTo(x, y);
  ctx.clip();
}

/** In main memory, like the atlas that it copies from. */
function newCanvas(size: Size): Canvas2D {
  const canvas = Object.assign(document.createElement('canvas'), size);
  return canvas.getContext('2d', { willReadFrequently: true }) as Canvas2D;
}

function drawSprite(
  ctx: Canvas2D,
  scratch: Canvas2D,
  atlas: HTMLCanvasElement,
  { frame, place, tint, alpha }: Sprite,
): void {
  const [width, height] = [frame.width * atlas.width, frame.height * atlas.height];
  const cut = [frame.u * atlas.width, frame.v * atlas.height, width, height] as const;
  ctx.transform(place.a, place.b, -place.c, -place.d, place.e, place.f);
  ctx.globalAlpha = alpha;
  if (tint === COLOUR.white) {
    ctx.drawImage(atlas, ...cut, -0.5, -0.5, 1, 1);
    return;
  }
  // A canvas has no tint, so the drawing is multiplied over the colour, and then cut to its own outline.
  const spot = [0, 0, Math.ceil(width), Math.ceil(height)] as const;
  scratch.save();
  scratch.beginPath();
  scratch.rect(...spot);
  scratch.clip();
  scratch.fillStyle = css(tint);
  scratch.fill();
  for (const operation of ['multiply', 'destination-in'] as const) {
    scratch.globalCompositeOperation = operation;
    scratch.drawImage(atlas, ...cut, ...spot);
  }
  scratch.restore();
  ctx.drawImage(scratch.canvas, ...spot, -0.5, -0.5, 1, 1);
  scratch.clearRect(...spot);
}
