import {
  between,
  boundsOf,
  clamp,
  type Grid,
  isOpen,
  type Scene,
  type SceneBody,
  type Vec,
  vec,
  ZERO,
} from '@throughline/sim';
import {
  type Camera,
  type CameraController,
  type CameraWish,
  cameraAt,
  chamberCamera,
  fieldOf,
  fitOf,
  isPhone,
  type Screen,
} from './camera.ts';
import { LookAhead } from './look-ahead.ts';
import { LONGEST_FRAME, SmoothDamp } from './smooth-damp.ts';

/**
 * Metres that the screen's shorter side shows: fewer on a phone, to keep a robot readable, and more for tools to work in
 * or where a phone's controls hide a part of them.
 */
const SPAN = { desk: 17, phone: 16, phoneWithControls: 21, wide: 23 };

/** The share of the screen, in its middle, within which a robot moves without moving the camera. */
const DEAD_ZONE = 0.16;

/** Seconds by which the camera trails. It is short enough to be a quick pan after a crossing. */
const LAG = { pan: 0.2, zoom: 0.45 };

/** Seconds. A robot that goes through one pair again this soon is looping or bobbing, and the camera stops chasing it. */
const LOOP_SECONDS = 3.5;

/** Metres kept clear round whatever has to be on the screen. */
const CLEARANCE = 3.5;

/** Metres shown past the level's edge, where its portals' wedges and the HUD go. A playfield has little room for rock. */
const MARGIN = { x: 4.5, y: 3 };
const PLAYFIELD_MARGIN = 1;

/** The scale at which a camera that stays near the robot shows it. */
export function closeScaleOf(screen: Screen, isWide = false): number {
  const onPhone = screen.playfield ? SPAN.phoneWithControls : SPAN.phone;
  const span = isPhone(screen) ? onPhone : isWide ? SPAN.wide : SPAN.desk;
  return Math.max(1, Math.round(Math.min(screen.width, screen.height) / span));
}

/** A robot's latest run of crossings through one pair. */
interface CrossingStreak {
  readonly crossings: number;
  readonly pair: number;
  readonly at: number;
  /** Two corners of the area that the robot has covered since it began to loop. Null if it isn't looping. */
  swept: readonly [Vec, Vec] | null;
}

/** An upright camera that tracks the robots played on this machine. */
export class FollowController implements CameraController {
  readonly pixelsPerMetre: number;
  private damped: { readonly x: SmoothDamp; readonly y: SmoothDamp; readonly zoom: SmoothDamp } | null = null;
  private focus: Vec | null = null;
  private readonly streaks = new Map<number, CrossingStreak>();
  private readonly lookAhead: LookAhead;
  private last = 0;

  constructor(
    private readonly grid: Grid,
    private readonly screen: Screen,
    private readonly isSmooth: boolean,
    isWide: boolean,
  ) {
    this.pixelsPerMetre = Math.max(closeScaleOf(screen, isWide), fitOf(grid, screen));
    this.lookAhead = new LookAhead(screen);
  }

  update(scene: Scene, seats: readonly number[], now: number, { isPointing, showsWhole }: CameraWish = {}): Camera {
    const { screen, grid } = this;
    const field = fieldOf(screen);
    const own = scene.bodies.filter(({ id }) => seats.includes(id));
    const points = own.flatMap((body) => this.pointsOf(body, scene, now));
    const [low, high] = cornersOf(points.length > 0 ? points : [vec(grid.width / 2, grid.height / 2)]);
    const fit = Math.min(
      field.width / (high.x - low.x + 2 * CLEARANCE),
      field.height / (high.y - low.y + 2 * CLEARANCE),
    );
    const scale = clamp(fit, fitOf(grid, screen), this.pixelsPerMetre);

    const middle = between(low, high, 0.5);
    const [seconds, ease] = [clamp(now - this.last, 0, LONGEST_FRAME), Number(this.isSmooth)];
    this.last = now;
    // There is no look-ahead for two players, who aim different ways, or for a loop, which has to stay in view.
    const leader = this.isSmooth && points.length === 1 ? scene.robots.find(({ seat }) => seats.includes(seat)) : null;
    const ahead = this.lookAhead.toward(leader?.aim ?? ZERO, isPointing ? 0 : seconds);
    const along = (axis: 'x' | 'y', pixels: number, extent: number): { focus: number; target: number } => {
      const half = pixels / scale / 2;
      const slack = clamp(half - CLEARANCE - (high[axis] - low[axis]) / 2, 0, DEAD_ZONE * half);
      const focus = clamp(this.focus?.[axis] ?? middle[axis], middle[axis] - slack, middle[axis] + slack);
      // It shows no more rock past the level's edge than the wedges need.
      const edge = Math.min(half - (screen.playfield ? PLAYFIELD_MARGIN : MARGIN[axis]), extent / 2);
      return { focus, target: clamp(focus + ahead[axis] / scale, edge, extent - edge) };
    };
    const [across, up] = [along('x', field.width, grid.width), along('y', field.height, grid.height)];
    this.focus = vec(across.focus, up.focus);

    const goal = showsWhole
      ? chamberCamera(grid, screen)
      : { centre: vec(across.target, up.target), pixelsPerMetre: scale };
    const { x, y, zoom } = this.damped ?? {
      x: new SmoothDamp(goal.centre.x),
      y: new SmoothDamp(goal.centre.y),
      zoom: new SmoothDamp(goal.pixelsPerMetre),
    };
    this.damped = { x, y, zoom };
    const centre = vec(
      x.toward(goal.centre.x, ease * LAG.pan, seconds),
      y.toward(goal.centre.y, ease * LAG.pan, seconds),
    );
    const pixelsPerMetre = zoom.toward(goal.pixelsPerMetre, ease * LAG.zoom, seconds);
    return cameraAt({ centre, pixelsPerMetre, roll: 0, mirrored: false }, screen);
  }

  /** What must be on the screen for one robot: itself or, while it loops, the whole loop. */
  private pointsOf(
    { id, position, crossings, lastPortal }: SceneBody,
    { portals, robots }: Scene,
    now: number,
  ): readonly Vec[] {
    const pair = (lastPortal ?? -1) >> 1;
    let streak = this.streaks.get(id) ?? { crossings, pair, at: -Infinity, swept: null };
    const isRecent = now - streak.at < LOOP_SECONDS;
    if (crossings !== streak.crossings) {
      const ends = portals.filter(isOpen).filter((portal) => portal.id >> 1 === pair);
      const isAgain = isRecent && streak.pair === pair && ends.length > 0;
      const swept = isAgain ? cornersOf([...(streak.swept ?? []), ...ends.map(({ at }) => at)]) : null;
      streak = { crossings, pair, at: now, swept };
    } else if (!isRecent && robots.find(({ seat }) => seat === id)?.grounded) {
      streak.swept = null;
    }
    streak.swept &&= cornersOf([...streak.swept, position]);
    this.streaks.set(id, streak);
    return streak.swept ?? [position];
  }
}

function cornersOf(points: readonly Vec[]): [low: Vec, high: Vec] {
  const { left, bottom, right, top } = boundsOf(points);
  return [vec(left, bottom), vec(right, top)];
}
