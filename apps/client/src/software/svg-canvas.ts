import { compose, IDENTITY, type Transform } from '@throughline/sim';
import { SvgPath } from './svg-path.ts';

/** The width of an average letter, in pixels, at the size at which the art sets its text. */
const LETTER_WIDTH = 55;

/** resvg reads only CSS's older form, with commas. */
const colourOf = (css: string): string => css.replace(/^rgb\((\S+) (\S+) (\S+) \/ (\S+)\)$/, 'rgba($1,$2,$3,$4)');

const matrixOf = ({ a, b, c, d, e, f }: Transform): string => `matrix(${a} ${b} ${c} ${d} ${e} ${f})`;

const clippedBy = (id: string | null): string => (id === null ? '' : ` clip-path="url(#${id})"`);

class Gradient {
  private stops = '';

  /** `inner` is the share of a radial gradient's radius at which its stops begin. */
  constructor(
    private readonly tag: string,
    private readonly place: string,
    private readonly inner = 0,
  ) {}

  addColorStop(offset: number, colour: string): void {
    this.stops += `<stop offset="${this.inner + offset * (1 - this.inner)}" stop-color="${colourOf(colour)}"/>`;
  }

  toSvg(id: string): string {
    return `<${this.tag} id="${id}" gradientUnits="userSpaceOnUse" ${this.place}>${this.stops}</${this.tag}>`;
  }
}

type Paint = string | Gradient;
type SavedState = Pick<SvgCanvas, 'fillStyle' | 'strokeStyle' | 'lineWidth' | 'globalAlpha' | 'matrix' | 'clipId'>;

/** As much of a canvas and its 2D context as the art uses, kept as SVG. Text is left out, so none of a user's gets in. */
export class SvgCanvas {
  width = 0;
  height = 0;
  fillStyle: Paint = '#000';
  strokeStyle: Paint = '#000';
  lineWidth = 1;
  globalAlpha = 1;
  matrix = IDENTITY;
  clipId: string | null = null;
  /** The clip of the group that is being written. */
  private groupClipId: string | null = null;
  private readonly saved: SavedState[] = [];
  private readonly parts: string[] = [];
  private path = new SvgPath();

  toSvg(): string {
    const root = `width="${this.width}" height="${this.height}" stroke-linecap="round" stroke-linejoin="round"`;
    return `<svg xmlns="http://www.w3.org/2000/svg" ${root}><g>${this.parts.join('')}</g></svg>`;
  }

  getContext(): this {
    return this;
  }

  save(): void {
    const { fillStyle, strokeStyle, lineWidth, globalAlpha, matrix, clipId } = this;
    this.saved.push({ fillStyle, strokeStyle, lineWidth, globalAlpha, matrix, clipId });
  }

  restore(): void {
    Object.assign(this, this.saved.pop());
  }

  setTransform(a: number, b: number, c: number, d: number, e: number, f: number): void {
    this.matrix = { a, b, c, d, e, f };
  }

  transform(a: number, b: number, c: number, d: number, e: number, f: number): void {
    this.matrix = compose(this.matrix, { a, b, c, d, e, f });
  }

  translate(x: number, y: number): void {
    this.transform(1, 0, 0, 1, x, y);
  }

  scale(x: number, y: number): void {
    this.transform(x, 0, 0, y, 0, 0);
  }

  rotate(angle: number): void {
    this.transform(Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), 0, 0);
  }

  createLinearGradient(x1: number, y1: number, x2: number, y2: number): Gradient {
    return new Gradient('linearGradient', `x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"`);
  }

  createRadialGradient(fx: number, fy: number, inner: number, cx: number, cy: number, radius: number): Gradient {
    return new Gradient('radialGradient', `fx="${fx}" fy="${fy}" cx="${cx}" cy="${cy}" r="${radius}"`, inner / radius);
  }

  beginPath(): void {
    this.path = new SvgPath();
  }

  ellipse(...shape: Parameters<SvgPath['ellipse']>): void {
    this.path.ellipse(...shape);
  }

  fill(path = this.path): void {
    const paint = this.paintOf(this.fillStyle);
    this.draw(this.elementsOf(path, `fill="${paint}" fill-opacity="${this.globalAlpha}"`));
  }

  stroke(path: SvgPath): void {
    const paint = `fill="none" stroke="${this.paintOf(this.strokeStyle)}" stroke-opacity="${this.globalAlpha}"`;
    this.draw(this.elementsOf(path, `${paint} stroke-width="${this.lineWidth}"`));
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    this.fill(new SvgPath(`M${x} ${y}h${width}v${height}h${-width}Z`));
  }

  clip(path: SvgPath): void {
    const id = `c${this.parts.length}`;
    this.parts.push(`<clipPath id="${id}"${clippedBy(this.clipId)}>${this.elementsOf(path, '')}</clipPath>`);
    this.clipId = id;
  }

  /** Each part of an atlas is painted only once here, so it is clear already. */
  clearRect(): void {}

  fillText(): void {}

  measureText(text: string): { width: number } {
    return { width: LETTER_WIDTH * text.length };
  }

  /** Clips are nested, and groups never are, because resvg aborts on a clipped group far inside a large one. */
  private draw(elements: string): void {
    if (this.clipId !== this.groupClipId) this.parts.push(`</g><g${clippedBy(this.clipId)}>`);
    this.groupClipId = this.clipId;
    this.parts.push(elements);
  }

  private paintOf(paint: Paint): string {
    if (typeof paint === 'string') return colourOf(paint);
    const id = `g${this.parts.length}`;
    this.parts.push(paint.toSvg(id));
    return `url(#${id})`;
  }

  private elementsOf({ pieces }: SvgPath, attributes: string): string {
    const placed = (transform: Transform): string => matrixOf(compose(this.matrix, transform));
    return pieces
      .map(({ data, transform }) => `<path d="${data}" transform="${placed(transform)}" ${attributes}/>`)
      .join('');
  }
}
