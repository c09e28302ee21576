import { bodyOf, distance, isSolidAt, MAX_SEATS, startState, vec } from '@throughline/sim';

/** A letter's width, as a share of its height. */
const LETTER_WIDTH = 0.55;

/** The seats whose robots start inside another. */
export function crowdedSeats(level) {
  const seats = Array.from({ length: MAX_SEATS }, (_, seat) => seat);
  const state = startState(level, seats);
  const overlap = (a, b) =>
    a !== b && distance(a.position, b.position) < (a.build.size * a.scale + b.build.size * b.scale) / 2;
  return seats.filter((seat) => seats.some((other) => overlap(bodyOf(state, seat), bodyOf(state, other))));
}

/** The words of each sign that is not wholly over air. */
export function hiddenSigns({ file, grid }) {
  const isHidden = ({ at: [x, y], text, size }) =>
    Array.from({ length: text.length + 1 }, (_, edge) => x + (edge - text.length / 2) * LETTER_WIDTH * size).some(
      (edge) => isSolidAt(grid, vec(edge, y - size / 2)) || isSolidAt(grid, vec(edge, y + size / 2)),
    );
  return file.elements.filter((element) => element.type === 'sign' && isHidden(element)).map(({ text }) => text);
}
