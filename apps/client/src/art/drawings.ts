// Every sprite's picture, in metres about its centre. What is drawn in white or grey takes its colour from a tint.

import { DOOR_THICKNESS, EXIT_SIZE, vec, ZERO } from '@throughline/sim';
import { type Brush, blend, disc, fill, letter, polygon, slab, stroke, within } from './brush.ts';
import { GLYPHS } from './glyphs.ts';
import { COLOUR, css } from './palette.ts';
import { PING_DRAWINGS } from './pings.ts';

export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** Whether it is meant to be stretched, so that its edges must stay solid instead of fading into the padding. */
  readonly bleeds?: boolean;
  paint(brush: Brush): void;
}

const [INK, STEEL, WHITE] = [css(COLOUR.ink), css(COLOUR.steel), css(COLOUR.white)];
const white = (alpha: number): string => css(COLOUR.white, alpha);

/** Metres: the weight of the dark line round everything that moves. */
const OUTLINE = 0.06;

function outlined(brush: Brush, path: Path2D, paint: string | CanvasGradient): void {
  fill(brush, path, paint);
  stroke(brush, path, INK, OUTLINE);
}

const drawing = (width: number, height: number, paint: Drawing['paint']): Drawing => ({ width, height, paint });

const tag = (text: string, width: number): Drawing =>
  drawing(width + 0.1, 0.9, (brush) => {
    fill(brush, polygon([vec(-0.16, -0.15), vec(0.16, -0.15), vec(0, -0.4)]), WHITE);
    fill(brush, slab(0, 0.1, width, 0.62, 0.2), WHITE);
    letter(brush, text, vec(0, 0.1), 0.46, INK, 700);
  });

const badge = (paintIcon: Drawing['paint']): Drawing =>
  drawing(1, 1, (brush) => {
    outlined(brush, disc(0, 0, 0.44), WHITE);
    paintIcon(brush);
  });

const SHAPES = {
  block: { ...drawing(0.25, 0.25, (brush) => fill(brush, slab(0, 0, 9, 9), WHITE)), bleeds: true },
  /** A block whose long sides are inside its frame, so that they stay smooth at any angle. */
  line: { ...drawing(0.2, 0.2, (brush) => fill(brush, slab(0, 0, 9, 0.1), WHITE)), bleeds: true },
  dot: drawing(0.4, 0.4, (brush) => fill(brush, disc(0, 0, 0.19), WHITE)),
  ring: drawing(1, 1, (brush) => stroke(brush, disc(0, 0, 0.45), WHITE, 0.07)),
  glow: drawing(1, 1, (brush) => {
    const light = blend(brush.createRadialGradient(0, 0, 0, 0, 0, 0.5), ...[1, 0.55, 0.22, 0.06, 0].map(white));
    fill(brush, slab(0, 0, 1, 1), light);
  }),
  /** Brightest at its left end. */
  streak: drawing(2, 0.2, (brush) => {
    fill(brush, slab(0, 0, 2, 0.12, 0.06), blend(brush.createLinearGradient(-1, 0, 1, 0), WHITE, white(0.5), white(0)));
  }),
};

const ROBOT = {
  shell: drawing(1.2, 1.2, (brush) => {
    const ball = disc(0, 0, 0.52);
    fill(brush, ball, '#b4bccb');
    within(brush, ball, () => {
      fill(brush, disc(-0.05, 0.12, 0.53), WHITE);
      stroke(brush, disc(0, 0.62, 0.92), css(COLOUR.ink, 0.35), 0.035);
    });
    stroke(brush, ball, INK, OUTLINE);
  }),
  shine: drawing(1.2, 1.2, (brush) => stroke(brush, new Path2D('M-.37 .18A.42 .42 0 0 0 -.12 .39'), white(0.75), 0.07)),
  visor: drawing(0.7, 0.7, (brush) => {
    fill(brush, disc(0, 0, 0.3), WHITE);
    fill(brush, disc(0, 0, 0.245), INK);
  }),
  foot: drawing(0.45, 0.3, (brush) => outlined(brush, slab(0, 0, 0.32, 0.16, 0.08), '#eef2f8')),
  gun: drawing(0.7, 0.4, (brush) => {
    outlined(brush, slab(0.14, 0, 0.3, 0.15, 0.04), STEEL);
    outlined(brush, slab(-0.08, 0, 0.4, 0.26, 0.12), '#f4f7fb');
  }),
};

const THINGS = {
  cube: drawing(1, 1, (brush) => {
    const box = slab(0, 0, 0.93, 0.93, 0.1);
    fill(brush, box, blend(brush.createLinearGradient(0, 0.5, 0, -0.5), '#ffdc6e', css(COLOUR.cube), '#f0a81e'));
    within(brush, box, () => {
      for (const x of [-0.45, 0.45]) for (const y of [-0.45, 0.45]) fill(brush, slab(x, y, 0.42, 0.42, 0.08), STEEL);
    });
    stroke(brush, box, INK, 0.07);
    // A mark with no symmetry shows how a portal has turned or mirrored the cube.
    stroke(brush, new Path2D('M-.1 -.2V.1H.16M.06 .21L.18 .1L.06 -.01'), INK, 0.085);
  }),
  /** One metre of door, lying along x. */
  door: {
    ...drawing(1, DOOR_THICKNESS, (brush) => {
      fill(brush, slab(0, 0, 9, 9), INK);
      fill(brush, slab(0, 0, 9, DOOR_THICKNESS - 0.12), '#55637d');
      for (const x of [-0.5, 0.5]) fill(brush, slab(x, 0, 0.06, 1), INK);
      fill(brush, slab(0, 0, 0.66, 0.24, 0.12), INK);
    }),
    bleeds: true,
  },
  housing: drawing(0.7, 1.2, (brush) => outlined(brush, slab(0, 0, 0.5, 1.05, 0.14), '#55637d')),
  exit: drawing(EXIT_SIZE.width, EXIT_SIZE.height, (brush) => {
    const arch = (half: number, top: number): Path2D =>
      new Path2D(`M${-half} -1.6V${top - 0.5}q0 .5 .5 .5H${half - 0.5}q.5 0 .5 -.5V-1.6Z`);
    outlined(brush, arch(1.35, 1.42), STEEL);
    outlined(
      brush,
      arch(1.08, 0.72),
      blend(brush.createLinearGradient(0, 0.7, 0, -1.5), '#16b877', '#6ff0b8', '#e2fff1'),
    );
    for (const [half, top] of [
      [0.82, 0.44],
      [0.56, 0.14],
    ] as const) {
      stroke(brush, arch(half, top), white(0.4), 0.05);
    }
    letter(brush, 'EXIT', vec(0, 1.07), 0.52, '#8dffc9', 700);
  }),
  needsRobot: badge((brush) => {
    stroke(brush, disc(0, 0.03, 0.22), INK, 0.08);
    fill(brush, disc(0.05, 0.05, 0.09), INK);
    for (const x of [-0.13, 0.13]) fill(brush, slab(x, -0.26, 0.18, 0.09, 0.04), INK);
  }),
  needsWeight: badge((brush) => fill(brush, slab(0, 0, 0.44, 0.44, 0.07), INK)),
};

/** The caps at a portal's rims tell its end by shape as well as by colour. */
const CAPS = {
  capA: drawing(0.6, 0.6, (brush) => outlined(brush, disc(0, 0, 0.2), WHITE)),
  capB: drawing(0.6, 0.6, (brush) => {
    outlined(brush, polygon([vec(-0.26, 0), vec(0, -0.26), vec(0.26, 0), vec(0, 0.26)]), WHITE);
  }),
  capFixed: drawing(0.6, 0.6, (brush) => outlined(brush, slab(0, 0, 0.46, 0.3, 0.04), WHITE)),
};

/** Signs by a portal, for what its pair does beyond carrying things across. */
const TRAITS = {
  boosts: badge((brush) => stroke(brush, new Path2D('M-.22 .18L-.04 0L-.22 -.18M.04 .18L.22 0L.04 -.18'), INK, 0.09)),
  damps: badge((brush) => stroke(brush, new Path2D('M-.26 -.18V.18M-.09 -.12V.12M.08 -.06V.06M.25 0h0'), INK, 0.09)),
  turnsGravity: badge((brush) =>
    stroke(brush, new Path2D('M-.18 .22V.04q0 -.14 .14 -.14H.2M.07 .04L.22 -.1L.07 -.24'), INK, 0.09),
  ),
  mirrors: badge((brush) => fill(brush, new Path2D('M-.05 .24V-.18H-.28ZM.05 .24V-.18H.28Z'), INK)),
};

const LABELS = {
  ...PING_DRAWINGS,
  you: tag('You', 1.25),
  seat0: tag('1', 0.7),
  seat1: tag('2', 0.7),
  seat2: tag('3', 0.7),
  seat3: tag('4', 0.7),
  /** Its lettering is painted later, since it depends on the player's keys. */
  grabKey: drawing(2.4, 0.9, (brush) => paintKeycap(brush, '')),
  refusal: drawing(0.7, 0.7, (brush) => {
    const cross = new Path2D('M-.17 -.17L.17 .17M-.17 .17L.17 -.17');
    stroke(brush, cross, WHITE, 0.2);
    stroke(brush, cross, css(COLOUR.refused), 0.1);
  }),
};

export const DRAWINGS = { ...SHAPES, ...ROBOT, ...THINGS, ...CAPS, ...TRAITS, ...LABELS, ...GLYPHS } satisfies Record<
  string,
  Drawing
>;
export type DrawingName = keyof typeof DRAWINGS;

/** Paints `grabKey`. */
export function paintKeycap(brush: Brush, label: string): void {
  const width = Math.min(2.3, 0.4 + 0.3 * label.length);
  outlined(brush, slab(0, 0, width, 0.7, 0.16), WHITE);
  letter(brush, label, ZERO, Math.min(0.5, (1.6 * width) / label.length), INK, 700);
}
