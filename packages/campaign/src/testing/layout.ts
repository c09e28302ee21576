import { bodyOf, distance, isSolidAt, MAX_SEATS, startState, vec } from '@throughline/sim';

/** Characters: two lines under the chamber on the smallest phone. */
export const LONGEST_STORY = 90;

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

/** Metres from a robot's centre: the box that its name tag fills. */
const TAG = { halfWidth: 0.65, bottom: 1, top: 1.7 };

/** The words of each sign that lies behind the name tag of a robot that has yet to move. */
export function signsBehindTags({ file }, players) {
  const spawns = file.elements.filter(({ type }) => type === 'spawn').slice(0, players);
  const isBehind = ({ at: [x, y], text, size }) =>
    spawns.some(
      ({ at }) =>
        Math.abs(x - at[0]) < TAG.halfWidth + (text.length * LETTER_WIDTH * size) / 2 &&
        y + size / 2 > at[1] + TAG.bottom &&
        y - size / 2 < at[1] + TAG.top,
    );
  return file.elements.filter((element) => element.type === 'sign' && isBehind(element)).map(({ text }) => text);
}

/** The words of each sign that is not wholly over air. */
export function hiddenSigns({ file, grid }) {
  const isHidden = ({ at: [x, y], text, size }) =>
    Array.from({ length: text.length + 1 }, (_, edge) => x + (edge - text.length / 2) * LETTER_WIDTH * size).some(
      (edge) => isSolidAt(grid, vec(edge, y - size / 2)) || isSolidAt(grid, vec(edge, y + size / 2)),
    );
  return file.elements.filter((element) => element.type === 'sign' && isHidden(element)).map(({ text }) => text);
}
