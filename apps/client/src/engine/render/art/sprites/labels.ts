import { vec, ZERO } from '@throughline/sim';
import { type Canvas2D, drawText, fill, polygon, roundRect, stroke, widthOf } from '../canvas.ts';
import { type Drawing, drawing, INK, outlined, WHITE } from '../drawing.ts';
import { COLOUR, css } from '../palette.ts';

/** Metres: the size of a tag's type, the room on both sides of a name together, and the widest that a name's tag gets. */
const [TYPE_SIZE, NAME_PADDING, NAME_WIDTH] = [0.46, 0.45, 4];

export const NAME_TAGS = ['name0', 'name1', 'name2', 'name3'] as const;

function paintTag(ctx: Canvas2D, text: string, width: number, size = TYPE_SIZE): void {
  fill(ctx, polygon([vec(-0.16, -0.15), vec(0.16, -0.15), vec(0, -0.4)]), WHITE);
  fill(ctx, roundRect(0, 0.1, width, 0.62, 0.2), WHITE);
  drawText(ctx, text, vec(0, 0.1), size, INK, 700);
}

const tag = (text: string, width: number): Drawing => drawing(width + 0.1, 0.9, (ctx) => paintTag(ctx, text, width));

/** Blank until the players are known. */
const nameTag = (): Drawing => drawing(NAME_WIDTH + 0.1, 0.9, () => {});

export const LABELS = {
  you: tag('You', 1.25),
  echo: tag('Echo', 1.5),
  seat0: tag('1', 0.7),
  seat1: tag('2', 0.7),
  seat2: tag('3', 0.7),
  seat3: tag('4', 0.7),
  name0: nameTag(),
  name1: nameTag(),
  name2: nameTag(),
  name3: nameTag(),
  /** Its lettering is painted later, since it depends on the player's keys. */
  grabKey: drawing(2.4, 0.9, (ctx) => paintKeycap(ctx, '')),
  refusal: drawing(0.7, 0.7, (ctx) => {
    const cross = new Path2D('M-.17 -.17L.17 .17M-.17 .17L.17 -.17');
    stroke(ctx, cross, WHITE, 0.2);
    stroke(ctx, cross, css(COLOUR.refused), 0.1);
  }),
};

/**
 * An estimate in metres, good enough to keep tags apart without measuring text. A CJK letter is as wide as it is high.
 */
export const roughWidthOf = (name: string): number =>
  Math.min(
    NAME_WIDTH,
    NAME_PADDING + TYPE_SIZE * [...name].reduce((ems, sign) => ems + (sign < '\u2e80' ? 0.55 : 1), 0),
  );

/** Paints `grabKey`. */
export function paintKeycap(ctx: Canvas2D, label: string): void {
  const width = Math.min(2.3, 0.4 + 0.3 * label.length);
  outlined(ctx, roundRect(0, 0, width, 0.7, 0.16), WHITE);
  drawText(ctx, label, ZERO, Math.min(0.5, (1.6 * width) / label.length), INK, 700);
}

/** Paints one of the `NAME_TAGS`. A long name gets smaller type. */
export function paintName(ctx: Canvas2D, name: string): void {
  const natural = widthOf(ctx, name, TYPE_SIZE, 700);
  const scale = Math.min(1, (NAME_WIDTH - NAME_PADDING) / natural);
  paintTag(ctx, name, scale * natural + NAME_PADDING, scale * TYPE_SIZE);
}
