import { between, clamp, type Vec, vec } from '@throughline/sim';
import { MeshWriter } from '@throughline/spaces';
import { extentOf } from '../engine/render/cameras/extent.ts';
import { loadTheme } from '../engine/render/themes/registry.ts';
import { frameOfStill, type Still } from '../engine/render/view/stills.ts';
import type { Bitmap, Picture } from './contract.ts';
import { rasterize } from './rasterize.ts';

/** Shares of the picture that are kept round the rooms. There is more above, for the skyline. */
const MARGIN = { sides: 0.04, top: 0.17, bottom: 0.06 };

/** Pixels to the metre. A level too large for the least is cropped round its first robot. */
const SCALE = { least: 14, most: 64 };

export async function drawPicture(picture: Picture, pixelsOf: (atlas: HTMLCanvasElement) => Bitmap): Promise<Bitmap> {
  await loadTheme(picture.level.file.theme);
  const { atlas, frame } = frameOfStill(stillOf(picture), true);
  const [{ tree, layers, illumination, camera }] = frame.passes;
  const mesh = new MeshWriter();
  mesh.write(tree, layers, illumination);
  return rasterize(mesh, camera.toScreen, pixelsOf(atlas), picture);
}

function stillOf({ level, scene, width, height }: Picture): Still {
  const { left, bottom, right, top } = extentOf(level.grid).interior;
  const room = vec(width * (1 - 2 * MARGIN.sides), height * (1 - MARGIN.top - MARGIN.bottom));
  const fit = Math.floor(Math.min(room.x / (right - left), room.y / (top - bottom)));
  const pixelsPerMetre = clamp(fit, SCALE.least, SCALE.most);
  const middle = between(vec(left, bottom), vec(right, top), 0.5);
  const focus = scene.bodies[0]?.position ?? middle;
  const along = (axis: keyof Vec, extent: number): number => {
    const slack = Math.max(0, extent - room[axis] / pixelsPerMetre) / 2;
    return clamp(focus[axis], middle[axis] - slack, middle[axis] + slack);
  };
  const lift = (height * (MARGIN.top - MARGIN.bottom)) / 2 / pixelsPerMetre;
  const centre = vec(along('x', right - left), along('y', top - bottom) + lift);
  return { level, scene, size: { width, height }, centre, pixelsPerMetre };
}
