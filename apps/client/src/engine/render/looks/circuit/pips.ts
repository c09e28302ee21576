// A condition as a row of pips, such as "★ & ♥" with a padlock.

import { type Element, type ElementStatus, type Level, type Scene, vec } from '@throughline/sim';
import { presentationOf } from '../../../elements/registry.ts';
import { drawCountdownRing, signalColour } from '../../../elements/shared/parts.ts';
import { DRAWINGS, type DrawingName } from '../../art/drawings.ts';
import { COLOUR } from '../../art/palette.ts';
import { drawPill, figureOf, write } from '../../art/readout.ts';
import type { SpriteBatch } from '../../art/sprite-batch.ts';
import { MARK_NAMES } from '../../art/sprites/signals.ts';
import { type Condition, isMet } from './conditions.ts';

/** Metres across a pip in a row, one on a switch and a tag on a wire, and up a row with its rim. */
const PIP = 0.8;
export const [MARK_SIZE, TAG_SIZE, ROW_HEIGHT] = [0.85, 0.55, 1];

/** The colour of a word, and of a pip that holds nothing up. */
const QUIET = 0xb7c3d9;

interface PipContext {
  readonly scene: Scene;
  readonly signals: readonly boolean[];
}

/** A part of a row. It is drawn about its own middle. */
export interface Piece {
  readonly width: number;
  draw(batch: SpriteBatch, context: PipContext): void;
}

/**
 * A pip is a ring while its signal is off, and a disc while it is on. An inverted one is struck through, and its disc is
 * red. `mark` is the switch's place among those that have one.
 */
export function drawPip(batch: SpriteBatch, mark: number | null, isOn: boolean, isInverted = false): void {
  const tint = isInverted ? (isOn ? COLOUR.refused : QUIET) : signalColour(isOn);
  batch.draw(isOn ? 'pipOn' : 'pipOff', { tint });
  drawMark(batch, mark, isOn ? COLOUR.ink : tint);
  if (isInverted) batch.draw('pipStrike', { tint: isOn ? COLOUR.white : COLOUR.refused });
}

/** A switch's mark on its wire. It has no ring, so that it isn't taken for the switch or for what waits. */
export function drawTag(batch: SpriteBatch, mark: number, isOn: boolean): void {
  batch.draw('dot', { size: TAG_SIZE, tint: COLOUR.ink });
  drawMark(batch.moved(vec(0, 0), 0, 0.85), mark, signalColour(isOn));
}

function drawMark(batch: SpriteBatch, mark: number | null, tint: number): void {
  const shape = mark === null ? 'markUnseen' : MARK_NAMES[mark];
  if (shape) batch.draw(shape, { tint });
  else write(batch, figureOf((mark ?? 0) + 1 - MARK_NAMES.length), tint);
}

const word = (name: DrawingName): Piece => ({
  width: DRAWINGS[name].width,
  draw: (batch) => batch.draw(name, { tint: QUIET }),
});

function row(pieces: readonly Piece[]): Piece {
  const width = pieces.reduce((sum, piece) => sum + piece.width, 0);
  return {
    width,
    draw(batch, context) {
      let x = -width / 2;
      for (const piece of pieces) {
        piece.draw(batch.moved(vec(x + piece.width / 2, 0)), context);
        x += piece.width;
      }
    },
  };
}

/** The status of a gate with a memory: a padlock, a ring that runs down, or a count. */
function memoryOf(level: Level, gate: number): Piece {
  const element = level.file.elements[gate] as Element;
  return {
    width: element.type === 'counter' ? (element.target < 10 ? 1.15 : 1.75) : PIP,
    draw(batch, { scene, signals }) {
      const [status, isOn] = [scene.statuses[gate] as ElementStatus, signals[gate] === true];
      const tint = signalColour(isOn);
      if (element.type === 'counter') {
        const { count } = status as ElementStatus<'counter'>;
        write(batch.moved(vec(0, 0), 0, 1.25), [...figureOf(count), '/', ...figureOf(element.target)], tint);
      } else if (element.type === 'delay') {
        const timer = presentationOf(element).timerOf?.(element, status, scene.tick);
        drawCountdownRing(batch, 0.33, 1, timer ? COLOUR.steel : tint);
        if (timer) drawCountdownRing(batch, 0.33, timer.share, COLOUR.white);
        batch.draw(isOn ? 'lampOn' : 'hourglass', { size: 0.46, tint: isOn ? COLOUR.white : tint });
      } else batch.draw(isOn ? 'padlockShut' : 'padlockOpen', { tint });
    },
  };
}

/** "★ & (★ and a delay)" is how a level says that ★ must stay on for a time, and the delay alone shows that. */
function withoutRepeats(parts: readonly Condition[]): Condition[] {
  const delayed = parts.flatMap((part) => (part.kind !== 'delay' ? [] : part.of.kind === 'all' ? part.of.of : part.of));
  const shown = new Set(delayed.map((part) => JSON.stringify(part)));
  return parts.filter((part) => !shown.has(JSON.stringify(part)));
}

function pieceOf(level: Level, condition: Condition, marks: ReadonlyMap<number, number>): Piece {
  const inner = (part: Condition, isBare = false): Piece => {
    const piece = pieceOf(level, part, marks);
    const isPip = part.kind === 'switch' || part.kind === 'unseen';
    return isPip || isBare ? piece : row([word('wordOpen'), piece, word('wordClose')]);
  };
  switch (condition.kind) {
    case 'switch':
    case 'unseen': {
      const { isInverted } = condition;
      const mark = condition.kind === 'switch' ? (marks.get(condition.source) ?? null) : null;
      const draw: Piece['draw'] = (batch, { signals }) =>
        drawPip(batch, mark, isMet(condition, signals) !== isInverted, isInverted);
      return { width: PIP, draw };
    }
    case 'all':
    case 'any': {
      const joint = word(condition.kind === 'all' ? 'wordAnd' : 'wordOr');
      const parts = condition.kind === 'all' ? withoutRepeats(condition.of) : condition.of;
      return row(parts.flatMap((part) => [joint, inner(part, parts.length === 1)]).slice(1));
    }
    case 'one':
      return row([word('wordOne'), ...condition.of.map((part) => inner(part))]);
    case 'not':
      return row([word('wordNot'), inner(condition.of)]);
    default: {
      const { kind, gate, of, reset } = condition;
      const cause = inner(of, true);
      // Once a latch holds, what set it no longer matters.
      const draw: Piece['draw'] = (batch, context) =>
        cause.draw(batch.faded(kind === 'latch' && context.signals[gate] ? 0.4 : 1), context);
      const undoing = reset ? [word('wordReset'), inner(reset)] : [];
      return row([{ width: cause.width, draw }, memoryOf(level, gate), ...undoing]);
    }
  }
}

/** A condition on a dark plate, whose rim turns green once all of it is met. */
export function pipRowOf(level: Level, condition: Condition, marks: ReadonlyMap<number, number>): Piece {
  const content = pieceOf(level, condition, marks);
  const width = content.width + ROW_HEIGHT - PIP;
  return {
    width,
    draw(batch, context) {
      const isDone = isMet(condition, context.signals);
      if (isDone) batch.draw('glow', { width: width + 1.4, height: 2.2, tint: COLOUR.on, alpha: 0.4 });
      drawPill(batch, width + 0.1, ROW_HEIGHT + 0.1, isDone ? COLOUR.on : COLOUR.casing);
      drawPill(batch, width - 0.02, ROW_HEIGHT - 0.02, COLOUR.ink);
      content.draw(batch, context);
    },
  };
}
