import { loadLevel, sceneOf, startState, vec } from '@throughline/sim';
import { expect, test } from 'vitest';
import { aimedPoint } from '../../engine/input/aimed-point.ts';
import { TalkButton } from '../../engine/input/talk-button.ts';
import { cameraAt } from '../../engine/render/cameras/camera.ts';
import { edgeToward } from '../../engine/render/looks/pings.ts';
import { Talk } from './talk.ts';

const rows = ['#'.repeat(20), ...Array(6).fill(`#${'.'.repeat(18)}#`), '#'.repeat(20)];
const elements = [
  { type: 'spawn', at: [3, 1.6] },
  { type: 'cube', at: [9, 1.5] },
];
const level = loadLevel({ format: 1, rows, elements });
const scene = sceneOf(level, startState(level, [0]));
const momentAt = (tick, startTick = 0) => ({ level, after: { ...scene, tick, startTick } });
const names = (cues) => cues.map(({ name }) => name);

test('a countdown gives each beat once, a second apart, and "go" on its tick', () => {
  const talk = new Talk(
    () => true,
    () => false,
  );
  talk.receive({ type: 'countdown', seat: 1, goTick: 300 }, 0);
  const beats = Array.from({ length: 400 }, (_, tick) => [
    tick,
    ...names(talk.update(momentAt(tick), 0)),
    talk.countdown.value,
  ]);
  expect(beats.filter((countdown) => countdown.length === 3)).toEqual([
    [120, 'count', 3],
    [180, 'count', 2],
    [240, 'count', 1],
    [300, 'go', 'go'],
  ]);
  expect([beats[119][1], beats[399][1]]).toEqual(['ready', null]);
});

test('a ping shows and sounds once, and goes when it is old, replaced, refused or of another attempt', () => {
  const sent = [];
  const talk = new Talk(
    (_, request) => sent.push(request) > 0,
    (seat) => seat === 0,
  );
  const shown = () => talk.pings.value.map(({ kind, at }) => `${kind} ${at.x}`);
  talk.ping(0, 'look', vec(5, 2), 0);
  talk.receive({ ...sent[0], seat: 0 }, 100);
  expect(names(talk.update(momentAt(1), 100))).toEqual(['lookHere']);
  talk.ping(0, 'portal', vec(6, 2), 200);
  talk.receive({ ...sent[0], seat: 1 }, 1000);
  talk.ping(0, 'look', vec(12, 2), 1000);
  expect(shown()).toEqual(['look 5', 'portal 6', 'look 12']);
  talk.receive({ type: 'refusal', reason: 'tooOften', request: sent[2] }, 1100);
  expect(talk.notice.value.text).toBe('Not sent: the limit is 8 pings in 5 seconds.');
  expect([talk.update(momentAt(2), 5300), shown()]).toEqual([[], ['look 5']]);
  talk.update(momentAt(3, 3), 5300);
  expect(shown()).toEqual([]);
});

test('a line that cannot be sent stays in the field', () => {
  const talk = new Talk(
    () => false,
    () => true,
  );
  talk.draft.value = 'anyone there?';
  expect([talk.chat(0), talk.draft.value]).toEqual([false, 'anyone there?']);
  expect(talk.notice.value.text).toBe('Not sent: you are not connected.');
});

test('a line that is refused, or is unanswered when the connection goes, comes back to the field', () => {
  const talk = new Talk(
    () => true,
    () => true,
  );
  for (const text of ['one', 'two', 'three']) {
    talk.draft.value = text;
    talk.chat(0);
  }
  talk.receive({ type: 'chat', seat: 0, text: 'one' }, 0);
  talk.receive({ type: 'refusal', reason: 'tooOften', request: { type: 'chat', text: 'two' } }, 0);
  expect(talk.draft.value).toBe('two');
  talk.restoreUnsent();
  expect([talk.draft.value, talk.notice.value.text]).toEqual([
    'two three',
    expect.stringMatching(/may not have arrived/),
  ]);
});

test('a stick points at the wall, or for a look at what is in the way', () => {
  expect(aimedPoint(level, scene, 0, false).x).toBeCloseTo(19);
  expect(aimedPoint(level, scene, 0, true)).toEqual(vec(9, 1.5));
});

test.each([
  ['#.......', ['lookHere']],
  ['#.#.....', ['lookHere', 'portalHere']],
  ['#.....#.', ['lookHere', 'lookHere']],
  ['############..', ['countdown']],
])("a gamepad's one button, pressed %s in tenths of a second, says %j", (presses, said) => {
  const button = new TalkButton();
  expect([...presses].flatMap((press, tenth) => button.read(press === '#', 100 * tenth) ?? [])).toEqual(said);
});

test('only a ping beyond the screen gets a sign at its edge, however the camera is turned', () => {
  const screen = { width: 400, height: 200, ratio: 1, covered: 0 };
  const camera = (roll) => cameraAt({ centre: vec(0, 0), pixelsPerMetre: 10, roll, mirrored: true }, screen);
  expect(edgeToward(vec(15, 0), camera(0))).toBeNull();
  expect(edgeToward(vec(50, 0), camera(0)).x).toBeCloseTo(15);
  expect(edgeToward(vec(15, 0), camera(Math.PI / 2)).x).toBeCloseTo(6.8);
});

test('a mute hides one player’s chat and pings, whatever their name, and not those of the seat’s next player', () => {
  const lobby = { value: { players: { 1: { seat: 1, name: 'Bo', joinedTick: 5 } } } };
  const [room, isOwn] = [() => ({ code: 'BCDFGH', lobby }), (seat) => seat === 0];
  const talk = new Talk(() => true, isOwn, undefined, room);
  const say = () => {
    talk.receive({ type: 'chat', seat: 1, text: 'hello' }, 0);
    talk.receive({ type: 'ping', seat: 1, kind: 'look', at: vec(3, 3), startTick: 0 }, 0);
    return [talk.lines.value.length, talk.pings.value.length, talk.update(momentAt(1), 0).length];
  };
  expect(say()).toEqual([1, 1, 2]);
  const [{ speaker }] = talk.lines.value;
  talk.mute(speaker, true);
  lobby.value.players[1].name = 'Not Bo';
  expect([say(), talk.muted]).toEqual([[1, 0, 0], [{ speaker, name: 'Not Bo' }]]);
  lobby.value.players[1].joinedTick = 900;
  expect([say(), talk.muted]).toEqual([[2, 1, 2], []]);
  lobby.value.players[1].joinedTick = 5;
  talk.mute(speaker, false);
  expect(say()).toEqual([3, 1, 2]);
});
