// How much of a choice a chamber's walls are. docs/chambers.md defines the measure.

import {
  addTimes,
  bodyOf,
  castRay,
  distance,
  dot,
  facesOfSlab,
  facingVector,
  gunOf,
  isAirtight,
  kindOf,
  leftOf,
  sceneOf,
  slabOf,
  sub,
  times,
  traceShot,
  tweaked,
  unit,
  wallsOf,
} from '@throughline/sim';

/** Metres: a wall is judged a tile at a time, and looked at from places this far apart. */
const SPACING = 1;

/** Ticks between two looks round. A running robot covers about a metre in that time. */
const LOOK_TICKS = 8;

/** Metres by which a shot may miss the point that it was aimed at, through rounding. */
const ON_TARGET = 1e-3;

/**
 * The metres of wall that robots can shoot at from where they get to in these states, and how many of those take a
 * portal. The share is null if no robot ever has a gun.
 */
export function portalShare(level, states) {
  const [seen, taking, visited] = [new Map(), new Map(), new Set()];
  const tiles = level.faces.all.flatMap(piecesOf);
  const shutters = level.file.elements.flatMap((element, index) => (kindOf(element).wallMaterial ? index : []));
  const isOpen = ({ key, isPanel }) => !taking.has(key) && (!seen.has(key) || isPanel || shutters.length > 0);
  for (const state of states.filter(({ tick }) => tick % LOOK_TICKS === 0)) {
    const { statuses } = state;
    // The players' own portals are left out, since they only take up room for a while.
    const portals = sceneOf(level, state).portals.filter(({ owner }) => owner === null);
    const world = { level: tweaked(level, state.tweaks), portals, statuses, kindOf };
    const [barriers, screens] = ['barriers', 'screens'].map((sort) => wallsOf(sort, level, statuses, kindOf));
    const platforms = level.portalPlatforms.flatMap((index) =>
      facesOfSlab(slabOf(level, statuses, kindOf, index), index),
    );
    const pieces = [...tiles, ...platforms.flatMap(piecesOf)];
    const layout = JSON.stringify([
      [...barriers, ...screens].map(({ to }) => cellOf(to)),
      shutters.map((index) => statuses[index]),
    ]);
    for (const robot of state.robots) {
      const [body, { fires, widths }] = [bodyOf(state, robot.seat), gunOf(world.level, robot.seat)];
      if (fires === 'none') continue;
      const width = Math.min(...widths.filter((_, end) => fires === 'both' || fires === 'ab'[end]));
      for (const position of placesOf(level, barriers, robot, body)) {
        const key = [cellOf(position), width, body.colour, body.hourShift, layout].join();
        if (visited.has(key)) continue;
        visited.add(key);
        for (const piece of pieces.filter(isOpen)) {
          const way = sub(piece.centre, position);
          if (dot(way, piece.normal) >= 0) continue;
          const shot = traceShot(world, { ...body, position }, unit(way), -1, width);
          if (distance(shot.to, piece.centre) > ON_TARGET) continue;
          seen.set(piece.key, piece.length);
          if ('placement' in shot) taking.set(piece.key, piece.length);
        }
      }
    }
  }
  const [wall, portalWall] = [seen, taking].map((lengths) => [...lengths.values()].reduce((a, b) => a + b, 0));
  return { wall, portalWall, share: wall === 0 ? null : portalWall / wall };
}

const cellOf = ({ x, y }) => `${Math.floor(x / SPACING)} ${Math.floor(y / SPACING)}`;

/** A face in pieces of about a tile. Shots pass through grating, so it has none. */
function piecesOf(face) {
  return face.surfaces.filter(isAirtight).flatMap(({ from, to, material }) => {
    const count = Math.max(1, Math.round((to - from) / SPACING));
    const length = (to - from) / count;
    return Array.from({ length: count }, (_, index) => ({
      key: `${face.id} ${from} ${index}`,
      centre: addTimes(face.from, face.tangent, from + (index + 0.5) * length),
      normal: facingVector(face.facing),
      length,
      isPanel: material === 'panel',
    }));
  });
}

/** Where a robot is, and where it could walk to along its floor before a wall, a door or a drop. */
function placesOf({ grid }, barriers, { footing }, { position, build, scale }) {
  if (footing === null) return [position];
  const radius = (build.size * scale) / 2;
  const meets = (from, direction, reach) => castRay(grid, barriers, { from, direction, reach }, () => true) !== null;
  const down = times(footing.normal, -1);
  const walk = (way) => {
    const places = [];
    for (let at = position; !meets(at, way, SPACING + radius); places.push(at)) {
      at = addTimes(at, way, SPACING);
      if (!meets(at, down, 1.5 * radius)) break;
    }
    return places;
  };
  return [position, ...walk(leftOf(down)), ...walk(leftOf(footing.normal))];
}
