import { signal } from '@preact/signals';
import { addTimes, type Box, clamp, sub, type Vec, vec } from '@throughline/sim';
import type { PanZoom } from '../../../lib/gestures.ts';
import { type LevelDoc, sizeOf } from '../../../session/levels/level-doc.ts';

/** Pixels per metre. The longest level fits at `least`, and a laser's mount is easy to hit at `most`. */
const SCALE = { least: 0.5, most: 120, mostWhenFitted: 44, legible: 14 };

/** Pixels left round a fitted level, for the handles that resize it. */
const BORDER = 34;

/** The editor's camera. Pixels count from the top left of the page, as a pointer's do. */
export class Viewport {
  /** The part of the page that no panel covers. */
  readonly area = signal({ x: 0, y: 0, width: 0, height: 0 });
  /** The point of the level at the middle of `area`. */
  readonly centre = signal<Vec>(vec(0, 0));
  readonly scale = signal(1);
  /** Views through portals are drawn over the rock, so they can be turned off for digging there. */
  readonly showsViews = signal(true);
  /** The document that is fitted again when the window resizes, until the user pans or zooms. */
  private fitted: LevelDoc | null = null;

  pointAt(pixel: Vec): Vec {
    const { x, y, width, height } = this.area.value;
    return addTimes(this.centre.value, vec(pixel.x - x - width / 2, y + height / 2 - pixel.y), 1 / this.scale.value);
  }

  /** What the whole window shows, under the panels too. */
  get box(): Box {
    const [from, to] = [this.pointAt(vec(0, innerHeight)), this.pointAt(vec(innerWidth, 0))];
    return { left: from.x, bottom: from.y, right: to.x, top: to.y };
  }

  setArea(area: DOMRect): void {
    this.area.value = area;
    if (this.fitted) this.fit(this.fitted);
  }

  fit(doc: LevelDoc): void {
    const [{ width, height }, { x, y }] = [this.area.value, sizeOf(doc)];
    const scale = Math.min((width - 2 * BORDER) / x, (height - 2 * BORDER) / y);
    this.scale.value = clamp(scale > 1 ? Math.floor(scale) : scale, SCALE.least, SCALE.mostWhenFitted);
    this.centre.value = vec(x / 2, y / 2);
    this.fitted = doc;
  }

  lookAt(point: Vec): void {
    this.centre.value = point;
    this.fitted = null;
  }

  /** Centres on a point, unless it is already visible at a legible zoom. */
  reveal(point: Vec): void {
    const [{ width, height }, { x, y }] = [this.area.value, sub(point, this.centre.value)];
    const isPlain = (offset: number, side: number): boolean => Math.abs(offset) * this.scale.value < side / 2 - BORDER;
    if (isPlain(x, width) && isPlain(y, height) && this.scale.value >= SCALE.legible) return;
    this.scale.value = Math.max(this.scale.value, SCALE.legible);
    this.lookAt(point);
  }

  /** Slides the view until `point` is under `pixel`. */
  hold(point: Vec, pixel: Vec): void {
    this.lookAt(sub(this.centre.value, sub(this.pointAt(pixel), point)));
  }

  panZoom({ from, to, zoom }: PanZoom): void {
    const point = this.pointAt(from);
    this.zoom(zoom);
    this.hold(point, to);
  }

  zoom(factor: number, pixel?: Vec): void {
    const point = pixel && this.pointAt(pixel);
    this.scale.value = clamp(this.scale.value * factor, SCALE.least, SCALE.most);
    if (point) this.hold(point, pixel);
    this.fitted = null;
  }
}
