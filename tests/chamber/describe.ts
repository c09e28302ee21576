// A game's state in words, for an author whose pilot is stuck.

import { bodyOf, length, MAX_SEATS, sceneOf, TICK_RATE } from '@throughline/sim';

export const pointOf = ({ x, y }) => `(${x.toFixed(1)}, ${y.toFixed(1)})`;

function placeOf({ position, velocity, scale, pace }) {
  const notes = [
    length(velocity) > 0.1 && `moving ${pointOf(velocity)}`,
    scale !== 1 && `scale ${scale}`,
    pace !== 1 && `pace ${pace}`,
  ];
  return [`at ${pointOf(position)}`, ...notes.filter(Boolean)].join(', ');
}

export function describeState(level, state) {
  const nameOf = ({ id, build }) => (id < MAX_SEATS ? `seat ${id}` : build.name);
  const portals = sceneOf(level, state).portals.filter(({ owner }) => owner !== null);
  const on = level.file.elements.filter(({ id }, index) => id && state.statuses[index]?.on);
  return [
    `after ${(state.tick / TICK_RATE).toFixed(1)} s: ${state.bodies.map((body) => `${nameOf(body)} ${placeOf(body)}`).join('; ')}`,
    `portals: ${portals.map(({ id, owner, at }) => `seat ${owner} ${'ab'[id % 2]} ${pointOf(at)}`).join('; ') || 'none'}`,
    `on: ${on.map(({ id }) => id).join(', ') || 'nothing'}`,
  ];
}

export const traceLine = ({ solution }, state, seat, goalsMet) =>
  `${(state.tick / TICK_RATE).toFixed(2).padStart(7)} s  seat ${seat} met ${goalsMet}, ${solution[seat][goalsMet - 1].label}, ${placeOf(bodyOf(state, seat))}`;
