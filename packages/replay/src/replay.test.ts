import { distance, formatHash, hashState, sceneOf, wrapAngle } from '@throughline/sim';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clip, Replay, stateAt, verify } from './index.ts';
import { INFO, recordWorks } from './testing/record.ts';

const TICKS = 2000;
const { level, states, latest, bytes } = recordWorks(TICKS);

/** The largest difference between two trees' numbers, as a share of the larger or of 1. Infinity if anything else differs. */
function gap(a, b) {
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b) / Math.max(1, Math.abs(a));
  if (typeof a !== 'object' || a === null || typeof b !== 'object' || b === null) return a === b ? 0 : Infinity;
  return Math.max(0, ...[...new Set([...Object.keys(a), ...Object.keys(b)])].map((key) => gap(a[key], b[key])));
}

test('a replay knows its match', () => {
  const replay = new Replay(bytes);
  expect(replay).toMatchObject({ ticks: TICKS, complete: true, info: INFO, level: { file: level.file } });
  expect(replay.players.map(({ name }) => name)).toEqual(['Player 1', '<b>Ünïcode 名前</b>', 'Player 3']);
  const ticksOf = (isIt) => states.flatMap(({ events }, tick) => events.filter(isIt).map(() => tick));
  const marked = (type) => replay.markers.filter((marker) => marker.type === type).map(({ tick }) => tick);
  expect(marked('portal')).toEqual(ticksOf(({ type, refused }) => type === 'shot' && !refused));
  expect(marked('death')).toEqual(ticksOf(({ type, body }) => type === 'loss' && body < 4));
  expect([marked('restart'), marked('death').length > 0]).toEqual([[500], true]);
});

test('every scene is as it was, but for the rounding of motion and the loads on joints', () => {
  const replay = new Replay(bytes);
  const rest = (scene) => ({
    ...scene,
    events: null,
    bodies: scene.bodies.map(({ position, velocity, angle, ...body }) => body),
    robots: scene.robots.map(({ aim, ...robot }) => robot),
    portals: scene.portals.map(({ seating: { width, ...seating }, ...portal }) => ({ ...portal, seating })),
    statuses: scene.statuses.filter((status) => !Array.isArray(status?.load)),
  });
  const worst = { rest: 0, place: 0, speed: 0, turn: 0 };
  const note = (name, error) => Object.assign(worst, { [name]: Math.max(worst[name], error) });
  for (const [tick, state] of states.entries()) {
    const [real, seen] = [sceneOf(level, state, latest[tick]), replay.sceneAt(tick)];
    note('rest', gap(rest(real), rest(seen)));
    note('place', gap(real.events, seen.events));
    for (const [index, { position, velocity, angle }] of real.bodies.entries()) {
      note('place', distance(position, seen.bodies[index].position));
      note('speed', distance(velocity, seen.bodies[index].velocity));
      note('turn', Math.abs(wrapAngle(angle - seen.bodies[index].angle)));
    }
    for (const [index, { aim }] of real.robots.entries()) note('turn', distance(aim, seen.robots[index].aim));
  }
  expect(worst.rest).toBeLessThan(1e-4);
  expect(worst.place).toBeLessThan(0.003);
  expect(worst.speed).toBeLessThan(0.023);
  expect(worst.turn).toBeLessThan(0.0016);
});

test('seeking gives exactly the scene that playing through gives', () => {
  const [player, seeker] = [new Replay(bytes), new Replay(bytes)];
  const played = states.map((_, tick) => player.sceneAt(tick));
  const ticks = fc.oneof(fc.nat(TICKS), fc.constantFrom(0, 299, 300, 301, TICKS));
  fc.assert(
    fc.property(ticks, (tick) => void expect(seeker.sceneAt(tick)).toEqual(played[tick])),
    { numRuns: Math.ceil(Number(process.env.RUNS) / 4) },
  );
});

test('each event is told once, at any speed of playback', () => {
  const replay = new Replay(bytes);
  for (const speed of [0.37, 16]) {
    const told = [];
    for (let time = 0; time < 700; time += speed) told.push(...replay.eventsBetween(time, Math.min(700, time + speed)));
    expect(told.map(({ type }) => type)).toEqual(
      states.slice(1, 701).flatMap(({ events }) => events.map(({ type }) => type)),
    );
  }
});

test('it verifies, and ends on the hash of the last state', () => {
  expect(verify(new Replay(bytes))).toEqual({
    verified: true,
    ticks: TICKS,
    hash: formatHash(hashState(states.at(-1))),
    reason: null,
  });
});

test.each([0, 1, 345, 1800, 1801, TICKS])('taking over at tick %d gives the very state', (tick) => {
  expect(hashState(stateAt(new Replay(bytes), tick))).toBe(hashState(states[tick]));
});

describe('a clip', () => {
  const whole = new Replay(bytes);

  test('plays and verifies alone', () => {
    const part = new Replay(Buffer.concat(clip(whole, 250, 620)));
    expect(verify(part)).toMatchObject({ verified: true, ticks: 370, hash: formatHash(hashState(states[620])) });
    for (const tick of [1, 50, 301, 370]) expect(part.sceneAt(tick)).toEqual(whole.sceneAt(250 + tick));
    expect(part.players).toEqual(whole.players);
  });

  test('of no length is one scene', () => {
    const part = new Replay(Buffer.concat(clip(whole, 9, 9)));
    expect([verify(part).verified, part.ticks, part.sceneAt(5).tick]).toEqual([true, 0, 1009]);
  });
});
