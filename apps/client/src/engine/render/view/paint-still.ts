import type { Canvas2D } from '../art/canvas.ts';
import { loadTheme } from '../themes/registry.ts';
import { frameOfStill, type Still } from './stills.ts';
import { WorldMesh } from './world-mesh.ts';

let offScreen: { readonly canvas: HTMLCanvasElement; readonly mesh: Promise<WorldMesh | null> } | undefined;

/** Stills are painted one to a task, so that a page of them never delays input or a room's ticks. */
let queue: Promise<unknown> = Promise.resolve();

/** Null if the browser has no WebGL, or if the picture is no longer wanted when its turn comes. */
export async function paintStill(still: Still, signal?: AbortSignal): Promise<HTMLCanvasElement | null> {
  if (!offScreen) {
    const canvas = document.createElement('canvas');
    offScreen = { canvas, mesh: WorldMesh.open(canvas) };
  }
  const { canvas } = offScreen;
  const [mesh] = await Promise.all([offScreen.mesh, loadTheme(still.level.file.theme)]);
  const turn = queue.then(() => new Promise((next) => setTimeout(next)));
  queue = turn;
  await turn;
  if (!mesh || signal?.aborted) return null;
  const { atlas, frame } = frameOfStill(still);
  mesh.resize(still.size.width, still.size.height);
  mesh.useAtlas(atlas);
  mesh.draw(frame);
  // In main memory, where a copy of it is quickest.
  const copy = Object.assign(document.createElement('canvas'), still.size);
  (copy.getContext('2d', { willReadFrequently: true }) as Canvas2D).drawImage(canvas, 0, 0);
  return copy;
}
