import {
  type Box,
  boundsOf,
  type Grid,
  invert,
  mapPoint,
  type Scene,
  type Transform,
  type Vec,
  vec,
} from '@throughline/sim';

/** Metres of rock kept in view beside and above a chamber, where its portals' wedges and the HUD go. */
export const MARGIN = { x: 4.5, y: 3 };

/** The share of a menu's width behind which nothing is drawn. Over the rest the menu's backing fades out. */
const UNDER_MENU = 0.9;

/** The share of the height, at the top and again at the bottom, over which the title and the key bar lie. */
const UNDER_HUD = 0.085;

/** The canvas, in its own pixels. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  /** Its pixels in one of the page's. */
  readonly ratio: number;
  /** The share of its width that a menu covers, from the left. */
  readonly covered: number;
}

/** Pixels of the page under which a screen's shorter side is a phone's. */
const PHONE = 440;

export const isPhone = ({ width, height, ratio }: Screen): boolean => Math.min(width, height) < PHONE * ratio;

export function screenOf(canvas: HTMLCanvasElement, covered: number): Screen {
  const pixels = (length: number): number => Math.max(1, Math.round(length * devicePixelRatio));
  const { width, height } = canvas.getBoundingClientRect();
  return { width: pixels(width), height: pixels(height), ratio: devicePixelRatio, covered };
}

/** How a camera stands. A mirrored one flips the level left to right, before turning it counter-clockwise by `roll`. */
export interface Pose {
  readonly centre: Vec;
  readonly pixelsPerMetre: number;
  readonly roll: number;
  readonly mirrored: boolean;
}

export interface Camera extends Pose {
  /** From the level to the canvas's pixels, counted from its bottom-left corner. */
  readonly toScreen: Transform;
  /** The corners of what it shows of the level, and the upright box round them. */
  readonly outline: readonly Vec[];
  readonly box: Box;
  /** The part of the outline that the HUD leaves clear. */
  readonly clear: readonly Vec[];
}

/** Moves a camera from frame to frame. Times are in seconds. */
export interface Rig {
  /** The scale at which it mostly stays, and so at which the art is painted. */
  readonly pixelsPerMetre: number;
  /** `seats` are those played on this machine. While `isPointing` with a tool, it stops following the aim. */
  aim(scene: Scene, seats: readonly number[], now: number, isPointing?: boolean): Camera;
}

export function cameraAt(pose: Pose, { width, height, covered }: Screen): Camera {
  const { centre, pixelsPerMetre, roll, mirrored } = pose;
  const [cos, sin, hand] = [pixelsPerMetre * Math.cos(roll), pixelsPerMetre * Math.sin(roll), mirrored ? -1 : 1];
  const [a, b, c, d] = [hand * cos, hand * sin, -sin, cos];
  const [e, f] = [width / 2 - a * centre.x - c * centre.y, height / 2 - b * centre.x - d * centre.y];
  // With its tiles on whole pixels, the painted room stays sharp.
  const toScreen = { a, b, c, d, e: Math.round(e), f: Math.round(f) };
  const toLevel = invert(toScreen);
  // A loop's vanishing point goes at the edge of this outline, and should not be hidden by a menu.
  const left = UNDER_MENU * covered * width;
  const band = (bottom: number, top: number): Vec[] =>
    [vec(left, bottom), vec(width, bottom), vec(width, top), vec(left, top)].map((corner) => mapPoint(toLevel, corner));
  const [outline, clear] = [band(0, height), band(UNDER_HUD * height, (1 - UNDER_HUD) * height)];
  return { ...pose, toScreen, outline, box: boundsOf(outline), clear };
}

/** The largest whole number of pixels to the metre at which a chamber and its margin fit. */
export function fitOf(grid: Grid, { width, height, covered }: Screen): number {
  const fit = Math.min((width * (1 - covered)) / (grid.width + 2 * MARGIN.x), height / (grid.height + 2 * MARGIN.y));
  return fit > 1 ? Math.floor(fit) : fit;
}

/** Frames a whole chamber, upright. It never moves. */
export function chamberCamera(grid: Grid, screen: Screen): Camera {
  const pixelsPerMetre = fitOf(grid, screen);
  const centre = vec((grid.width - (screen.covered * screen.width) / pixelsPerMetre) / 2, grid.height / 2);
  return cameraAt({ centre, pixelsPerMetre, roll: 0, mirrored: false }, screen);
}
