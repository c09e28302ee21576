import { expect, test } from 'vitest';
import { gunOf, hashState, previewShots, tweaked, tweaksSchema } from '../index.ts';
import { Bench, LEFT, RIGHT, room, spawn } from '../testing/bench.ts';

const GUN = { fires: 'both', widths: [1, 3], efficiency: 50, turnsGravity: true, tint: '#ffcc88' };

const build = (fields = GUN, ...others) =>
  new Bench(room(18, 8), [spawn(3), spawn(16), { type: 'pickup', at: [6, 1.8], ...fields }, ...others], {
    guns: [{ fires: 'a' }],
  });
const gunIn = ({ level, state }, seat = 0) => gunOf(tweaked(level, state.tweaks), seat);
const take = (bench) => bench.until(({ robot }) => robot.position.x > 5.5, RIGHT).run(20);

test('a robot that touches it gets its gun, and its old portals close', () => {
  const bench = take(build().shoot('fireA', 1, 5));
  expect([bench.portals, gunIn(bench, 1).fires]).toEqual([[], 'a']);
  expect(bench.eventsOf('equip')).toEqual([{ type: 'equip', body: 0, element: 2 }]);
  const previews = previewShots(bench.level, bench.scene, 0);
  expect(previews.map(({ placement }) => placement.width)).toEqual([1, 3]);
  const [{ link }] = bench.shoot('fireA', 1, 5).shoot('fireB', 10, 9).portals;
  expect(link).toMatchObject({ scale: 3, efficiency: 0.5, turnsGravity: true, tint: 0xffcc88 });
});

test('the gun that a robot already has changes nothing, and is still there for its partner', () => {
  const bench = take(build()).shoot('fireA', 1, 5);
  take(bench.until(({ robot }) => robot.position.x < 4, LEFT));
  expect([bench.portals.length, bench.eventsOf('equip').length]).toEqual([1, 1]);
  bench.until(({ robot }) => robot.position.x < 4, LEFT).until(() => gunIn(bench, 1).fires === 'both', {}, LEFT);
});

test('the gun lasts through a respawn and an absence, but not a restart or a new player', () => {
  const bench = take(build()).run(1, { pressed: ['respawn'] });
  expect(gunIn(bench.command({ type: 'away', seat: 0 }).command({ type: 'join', seat: 0 }))).toMatchObject(GUN);
  expect(gunIn(bench.command({ type: 'leave', seat: 1 }))).toMatchObject(GUN);
  expect(gunIn(bench.command({ type: 'leave', seat: 0 }).command({ type: 'join', seat: 0 })).fires).toBe('a');
  expect(gunIn(take(bench).command({ type: 'restart' })).fires).toBe('a');
});

test('Tune changes the gun that was taken, even while the robot stands there', () => {
  const bench = take(build()).run(10, { order: { type: 'gun', ...GUN, fires: undefined, widths: [2, 2] } });
  expect([bench.state.statuses[2].touching, gunIn(bench).widths, gunIn(bench).fires]).toEqual([[0], [2, 2], 'both']);
});

test('two in one place give one gun, and one that is off gives none', () => {
  expect(take(build(GUN, { type: 'pickup', at: [6, 1.8], fires: 'b' })).eventsOf('equip')).toHaveLength(2);
  const off = build({ ...GUN, inputs: ['power'] }, { type: 'button', id: 'power', at: [17, 7] });
  expect(take(off).state.tweaks).toBe(null);
});

test('a state with a taken gun survives being saved, and a replay accepts it', () => {
  const { level, state } = take(build({ fires: 'none' }));
  expect(hashState(JSON.parse(JSON.stringify(state)))).toBe(hashState(state));
  expect(tweaksSchema(level.file).parse(state.tweaks)).toEqual(state.tweaks);
});
