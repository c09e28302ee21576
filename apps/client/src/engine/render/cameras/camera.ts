import {
  type Box,
  boundsOf,
  clamp,
  type Grid,
  invert,
  mapPoint,
  type Scene,
  type Transform,
  type Vec,
  vec,
} from '@throughline/sim';
import { extentOf } from './extent.ts';

/** The share of a menu's width behind which nothing is drawn. Over the rest the menu's backing fades out. */
const UNDER_MENU = 0.9;

/** The share of the height, at the top and again at the bottom, over which the title and the key bar lie. */
const UNDER_HUD = 0.085;

/** The canvas, in its own pixels. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  /** Canvas pixels in one CSS pixel. */
  readonly ratio: number;
  /** The share of its width that a menu covers, from the left. */
  readonly covered: number;
  /** The part that touch controls leave free, from the bottom-left corner. Cameras frame the level in it. */
  readonly playfield?: Box;
}

/** Pixels of the page under which a screen's shorter side is a phone's. */
const PHONE = 440;

export const isPhone = ({ width, height, ratio }: Screen): boolean => Math.min(width, height) < PHONE * ratio;

export function screenOf(canvas: HTMLCanvasElement, covered: number, playfield?: Element | null): Screen {
  const pixels = (length: number): number => Math.max(1, Math.round(length * devicePixelRatio));
  const { width, height, left, bottom } = canvas.getBoundingClientRect();
  const screen = { width: pixels(width), height: pixels(height), ratio: devicePixelRatio, covered };
  const free = playfield?.getBoundingClientRect();
  if (!free?.width || !free.height) return screen;
  const [x, y] = [pixels(free.left - left), pixels(bottom - free.bottom)];
  return { ...screen, playfield: { left: x, bottom: y, right: x + pixels(free.width), top: y + pixels(free.height) } };
}

/** The part of the screen that a camera frames: the playfield, or else all of it. */
export function fieldOf({ width, height, playfield }: Screen): { width: number; height: number; middle: Vec } {
  const { left, bottom, right, top } = playfield ?? { left: 0, bottom: 0, right: width, top: height };
  return { width: right - left, height: top - bottom, middle: vec((left + right) / 2, (bottom + top) / 2) };
}

/**
 * A camera's position, zoom and roll. A mirrored one flips the level left to right, then turns it counter-clockwise by
 * `roll`.
 */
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
  /** The corners of the screen's playfield, if it has one. */
  readonly playfield?: readonly Vec[];
}

/** What the player asks of a camera that follows them. */
export interface CameraWish {
  /** While they point with a tool, it stops following the aim. */
  readonly isPointing?: boolean;
  /** Whether to draw back and show the whole chamber. */
  readonly showsWhole?: boolean | undefined;
}

/** Moves a camera from frame to frame. Times are in seconds. */
export interface CameraController {
  /** The camera's usual scale, at which the art is painted. */
  readonly pixelsPerMetre: number;
  /** `seats` are those played on this machine. */
  update(scene: Scene, seats: readonly number[], now: number, wish?: CameraWish): Camera;
}

/** The directions in the level that are right and up on the screen. */
export function axesOf({ roll, mirrored }: Pose): { right: Vec; up: Vec } {
  const [cos, sin, hand] = [Math.cos(roll), Math.sin(roll), mirrored ? -1 : 1];
  return { right: vec(hand * cos, -sin), up: vec(hand * sin, cos) };
}

export function cameraAt(pose: Pose, screen: Screen): Camera {
  const { width, height, covered, playfield } = screen;
  const { centre, pixelsPerMetre, roll, mirrored } = pose;
  const [cos, sin, hand] = [pixelsPerMetre * Math.cos(roll), pixelsPerMetre * Math.sin(roll), mirrored ? -1 : 1];
  const [a, b, c, d] = [hand * cos, hand * sin, -sin, cos];
  const { middle } = fieldOf(screen);
  const [e, f] = [middle.x - a * centre.x - c * centre.y, middle.y - b * centre.x - d * centre.y];
  // With its tiles on whole pixels, the painted room stays sharp.
  const toScreen = { a, b, c, d, e: Math.round(e), f: Math.round(f) };
  const toLevel = invert(toScreen);
  // A loop's vanishing point goes at the edge of this outline, and should not be hidden by a menu.
  const left = UNDER_MENU * covered * width;
  const cornersOf = ({ left, bottom, right, top }: Box): Vec[] =>
    [vec(left, bottom), vec(right, bottom), vec(right, top), vec(left, top)].map((corner) => mapPoint(toLevel, corner));
  const band = (bottom: number, top: number): Vec[] => cornersOf({ left, bottom, right: width, top });
  const [outline, clear] = [band(0, height), band(UNDER_HUD * height, (1 - UNDER_HUD) * height)];
  const camera = { ...pose, toScreen, outline, box: boundsOf(outline), clear };
  return playfield ? { ...camera, playfield: cornersOf(playfield) } : camera;
}

/** The largest whole number of pixels to the metre at which a chamber fits: with its margin, or bare in a playfield. */
export function fitOf(grid: Grid, screen: Screen): number {
  const { width, height } = fieldOf(screen);
  const { left, bottom, right, top } = extentOf(grid)[screen.playfield ? 'interior' : 'framed'];
  const fit = Math.min((width * (1 - screen.covered)) / (right - left), height / (top - bottom));
  return fit > 1 ? Math.floor(fit) : fit;
}

/** Frames a whole chamber, upright. It never moves. */
export function chamberCamera(grid: Grid, screen: Screen): Camera {
  const pixelsPerMetre = fitOf(grid, screen);
  const { interior, framed } = extentOf(grid);
  const underMenu = (screen.covered * screen.width) / pixelsPerMetre;
  const centre = screen.playfield
    ? centreInPlayfield(interior, screen, pixelsPerMetre)
    : vec((framed.left + framed.right - underMenu) / 2, (framed.bottom + framed.top) / 2);
  return cameraAt({ centre, pixelsPerMetre, roll: 0, mirrored: false }, screen);
}

/** A chamber stays half way up the screen for as long as it fits there, so that a notice in the HUD doesn't move it. */
function centreInPlayfield({ left, bottom, right, top }: Box, screen: Screen, pixelsPerMetre: number): Vec {
  const { height, middle } = fieldOf(screen);
  const slack = (height / pixelsPerMetre - (top - bottom)) / 2;
  const lift = clamp((screen.height / 2 - middle.y) / pixelsPerMetre, -slack, slack);
  return vec((left + right) / 2, (bottom + top) / 2 - lift);
}
