import { compose, IDENTITY, type Transform } from '@throughline/sim';

/** Path data, and the transform that `addPath` gave it. */
export interface PathPiece {
  readonly data: string;
  readonly transform: Transform;
}

/** As much of `Path2D` as the art uses, kept as SVG's path data. */
export class SvgPath {
  private readonly transformed: PathPiece[] = [];

  constructor(private data = '') {}

  get pieces(): PathPiece[] {
    return [{ data: this.data, transform: IDENTITY }, ...this.transformed].filter(({ data }) => data !== '');
  }

  addPath(path: SvgPath, matrix?: Partial<Transform>): void {
    for (const { data, transform } of path.pieces) {
      // A relative move at the start counts from the origin.
      if (!matrix && transform === IDENTITY) this.data += data.startsWith('m') ? `M0 0${data}` : data;
      else this.transformed.push({ data, transform: compose({ ...IDENTITY, ...matrix }, transform) });
    }
  }

  moveTo(x: number, y: number): void {
    this.data += `M${x} ${y}`;
  }

  lineTo(x: number, y: number): void {
    this.data += `${this.data === '' ? 'M' : 'L'}${x} ${y}`;
  }

  closePath(): void {
    if (this.data !== '') this.data += 'Z';
  }

  roundRect(x: number, y: number, width: number, height: number, radius: number): void {
    const r = Math.min(radius, Math.abs(width) / 2, Math.abs(height) / 2);
    const [across, up] = [width - 2 * r, height - 2 * r];
    const corner = (dx: number, dy: number): string => (r > 0 ? `a${r} ${r} 0 0 1 ${dx} ${dy}` : '');
    this.moveTo(x + r, y);
    this.data += `h${across}${corner(r, r)}v${up}${corner(-r, r)}h${-across}${corner(-r, -r)}v${-up}${corner(r, -r)}Z`;
  }

  arc(x: number, y: number, radius: number, from: number, to: number): void {
    this.ellipse(x, y, radius, radius, 0, from, to);
  }

  ellipse(x: number, y: number, radiusX: number, radiusY: number, turn: number, from: number, to: number): void {
    const pointAt = (angle: number): [number, number] => {
      const [along, across] = [radiusX * Math.cos(angle), radiusY * Math.sin(angle)];
      return [
        x + along * Math.cos(turn) - across * Math.sin(turn),
        y + along * Math.sin(turn) + across * Math.cos(turn),
      ];
    };
    this.lineTo(...pointAt(from));
    // One SVG arc can't go all the way round.
    for (const third of [1, 2, 3]) {
      const end = pointAt(from + (Math.min(to - from, 2 * Math.PI) * third) / 3);
      this.data += `A${radiusX} ${radiusY} ${(turn * 180) / Math.PI} 0 1 ${end.join(' ')}`;
    }
  }
}
