import { between, compose, distance, IDENTITY, sub, type Transform, type Vec, vec, ZERO } from '@throughline/sim';
import type { AtlasRect, Condition, Lighting, Sprite } from '@throughline/spaces';
import type { Drawing } from './drawing.ts';
import { DRAWINGS, type DrawingName } from './drawings.ts';
import { COLOUR } from './palette.ts';

/** A shared drawing's name, or one of an element's own drawings. */
type DrawingRef = DrawingName | Drawing;

const drawingOf = (ref: DrawingRef): Drawing => (typeof ref === 'string' ? DRAWINGS[ref] : ref);

/** How to place a drawing. By default it is at the batch's origin, at its own size and in its own colours. */
interface Placement {
  readonly at?: Vec;
  readonly angle?: number;
  readonly width?: number;
  readonly height?: number;
  /** Width and height together. */
  readonly size?: number;
  readonly tint?: number;
  /** The tint at its top, for a gradient. */
  readonly topTint?: number;
  readonly alpha?: number;
}

export const angleOf = ({ x, y }: Vec): number => Math.atan2(y, x);

function placing(at: Vec, angle: number, width: number, height: number): Transform {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { a: cos * width, b: sin * width, c: -sin * height, d: cos * height, e: at.x, f: at.y };
}

/** Adds sprites to a draw list, through a transform and an opacity of its own. */
export class SpriteBatch {
  constructor(
    private readonly rectOf: (drawing: Drawing) => AtlasRect,
    readonly sprites: Sprite[] = [],
    readonly origin: Transform = IDENTITY,
    private readonly opacity = 1,
    private readonly lighting?: Lighting,
    private readonly condition?: Condition,
  ) {}

  /** A batch for the same list, whose origin is moved, turned and then scaled. */
  moved(at: Vec, angle = 0, scaleX = 1, scaleY = scaleX): SpriteBatch {
    return new SpriteBatch(
      this.rectOf,
      this.sprites,
      compose(this.origin, placing(at, angle, scaleX, scaleY)),
      this.opacity,
      this.lighting,
      this.condition,
    );
  }

  /** A batch for the same list, whose sprites are fainter. */
  faded(share: number): SpriteBatch {
    return new SpriteBatch(this.rectOf, this.sprites, this.origin, this.opacity * share, this.lighting, this.condition);
  }

  /** A batch for the same list, whose sprites are lit in another way. */
  lit(lighting: Lighting): SpriteBatch {
    return new SpriteBatch(this.rectOf, this.sprites, this.origin, this.opacity, lighting, this.condition);
  }

  /** A batch for the same list, whose sprites show only in the spaces that meet a condition. */
  shownIf(condition: Condition): SpriteBatch {
    return new SpriteBatch(this.rectOf, this.sprites, this.origin, this.opacity, this.lighting, condition);
  }

  /** A batch for a new, empty list. */
  blank(): SpriteBatch {
    return new SpriteBatch(this.rectOf);
  }

  draw(
    ref: DrawingRef,
    {
      at = ZERO,
      angle = 0,
      size,
      width = size,
      height = size,
      tint = COLOUR.white,
      topTint,
      alpha = 1,
    }: Placement = {},
  ): void {
    const drawing = drawingOf(ref);
    const place = placing(at, angle, width ?? drawing.width, height ?? drawing.height);
    this.sprites.push({
      frame: this.rectOf(drawing),
      place: compose(this.origin, place),
      tint,
      topTint,
      alpha: alpha * this.opacity,
      cuts: [],
      lighting: this.lighting,
      shownIf: this.condition,
    });
  }

  /** A straight stroke with smooth sides. Half of the `line` drawing is the clear margin that makes them so. */
  line(from: Vec, to: Vec, thickness: number, look: Pick<Placement, 'tint' | 'alpha'>): void {
    this.stretch('line', from, to, { ...look, height: 2 * thickness });
  }

  /** Lays a pattern end to end from one point to another, slid `shift` metres toward the second. */
  repeat(
    ref: DrawingRef,
    from: Vec,
    to: Vec,
    look: Pick<Placement, 'height' | 'tint' | 'alpha'> & { shift?: number } = {},
  ): void {
    const drawing = drawingOf(ref);
    const [run, reach] = [this.moved(from, angleOf(sub(to, from))), distance(from, to)];
    const [frame, pitch] = [this.rectOf(drawing), drawing.width];
    const { shift = 0, height = drawing.height, tint = COLOUR.white, alpha = 1 } = look;
    for (let start = shift - pitch * Math.ceil(shift / pitch); start < reach; start += pitch) {
      const [left, right] = [Math.max(0, start), Math.min(reach, start + pitch)];
      this.sprites.push({
        frame: {
          ...frame,
          u: frame.u + (frame.width * (left - start)) / pitch,
          width: (frame.width * (right - left)) / pitch,
        },
        place: compose(run.origin, placing(vec((left + right) / 2, 0), 0, right - left, height)),
        tint,
        alpha: alpha * this.opacity,
        cuts: [],
        lighting: this.lighting,
        shownIf: this.condition,
      });
    }
  }

  /** Stretches a drawing from one point to another. */
  stretch(ref: DrawingRef, from: Vec, to: Vec, look: Pick<Placement, 'height' | 'tint' | 'alpha'>): void {
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    this.draw(ref, { ...look, at: between(from, to, 0.5), angle, width: distance(from, to) });
  }
}
