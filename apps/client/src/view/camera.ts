import { type Box, type Grid, type Vec, vec } from '@throughline/sim';

/** Metres of rock kept in view beside and above a chamber, where its portals' wedges and the HUD go. */
const MARGIN = { x: 4.5, y: 3 };

/** The canvas, in its own pixels. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  /** The share of its width that a menu covers, from the left. */
  readonly covered: number;
}

export function screenOf({ clientWidth, clientHeight }: HTMLCanvasElement, covered: number): Screen {
  const pixels = (length: number): number => Math.max(1, Math.round(length * devicePixelRatio));
  return { width: pixels(clientWidth), height: pixels(clientHeight), covered };
}

export interface Camera {
  /** What the whole canvas shows, in metres. */
  readonly box: Box;
  readonly pixelsPerMetre: number;
}

/** Frames a whole chamber, upright, with its tiles on whole pixels so that the painted room stays sharp. */
export function chamberCamera(grid: Grid, { width, height, covered }: Screen): Camera {
  const fit = Math.min((width * (1 - covered)) / (grid.width + 2 * MARGIN.x), height / (grid.height + 2 * MARGIN.y));
  const pixelsPerMetre = fit > 1 ? Math.floor(fit) : fit;
  const left = -Math.round((width * (1 + covered) - grid.width * pixelsPerMetre) / 2) / pixelsPerMetre;
  const bottom = -Math.round((height - grid.height * pixelsPerMetre) / 2) / pixelsPerMetre;
  return {
    box: { left, bottom, right: left + width / pixelsPerMetre, top: bottom + height / pixelsPerMetre },
    pixelsPerMetre,
  };
}

/** The point of the level under a point of the canvas, given in shares of its size from the top left. */
export function pointUnder({ box }: Camera, { x, y }: Vec): Vec {
  return vec(box.left + x * (box.right - box.left), box.top - y * (box.top - box.bottom));
}
