import { vec } from '@throughline/sim';
import { afterEach, expect, test, vi } from 'vitest';
import { changeSettings, DEFAULT_SETTINGS } from '../settings/settings.ts';
import { canRewind, device, labelOf } from './device.ts';
import { latestPads, tiltOf, watchGamepads } from './gamepads.ts';
import { GesturePicker } from './gesture-picker.ts';
import { PlayerInput } from './player-input.ts';

const MOUSE = { pointer: vec(3, 4) };

afterEach(() => {
  changeSettings(DEFAULT_SETTINGS);
  canRewind.value = false;
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A game with the mouse in use. `look` shows it one state of a gamepad's axes. */
function plugIn(mapping) {
  const [playerInput, pad] = [
    new PlayerInput({}),
    { id: 'Fake', index: 0, connected: true, mapping, buttons: [], axes: [] },
  ];
  vi.useFakeTimers();
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('document', { documentElement: { toggleAttribute() {} } });
  vi.stubGlobal('navigator', { getGamepads: () => [pad] });
  const actions = [];
  const press = (_code, action) => actions.push(action);
  const picker = new GesturePicker();
  watchGamepads({
    players: [playerInput],
    gesturePickers: [picker],
    padCount: {},
    isPlaying: true,
    noteTried() {},
    press,
  });
  const useMouse = () => {
    playerInput.aim = MOUSE;
    device.value = 'keys';
  };
  useMouse();
  const look = (axes) => {
    pad.axes = axes;
    vi.advanceTimersToNextTimer();
  };
  return { playerInput, pad, look, useMouse, actions, picker };
}

test.each([
  ['triggers that rest at one end', [[0, 0, -1, 0, 0, -1]]],
  ['triggers that read 0 until they are first pulled', [0, 1, -1].map((pull) => [0, 0, pull, 0, 0, pull])],
  ['a throttle', [[0, 0, 0, 1]]],
  ['pedals', [[-1, -1, -1]]],
])('%s are no stick, and leave the aim with the mouse', (_, states) => {
  const { playerInput, look } = plugIn('');
  for (const axes of states) look(axes);
  expect([playerInput.aim, device.value]).toEqual([MOUSE, 'keys']);
  expect([0, 2].map((first) => Math.hypot(...Object.values(tiltOf(latestPads.value[0], first))))).toEqual([0, 0]);
});

test.each(['standard', ''])(
  'with the mapping "%s", whichever of the stick and the mouse moved last aims',
  (mapping) => {
    const { playerInput, pad, look, useMouse } = plugIn(mapping);
    look([0, 0, 0, 0]);
    look([0, 0, 0.6, -0.8]);
    expect([playerInput.aim, device.value]).toEqual([{ along: vec(0.6, 0.8) }, 'pad']);
    look([0, 0, 0.61, -0.8]);
    expect(playerInput.aim).toEqual({ along: vec(0.61, 0.8) });

    useMouse();
    look([0, 0, 0.6, -0.8]);
    expect([playerInput.aim, device.value]).toEqual([MOUSE, 'keys']);
    look([0, 0, -0.6, -0.8]);
    expect(playerInput.aim).toEqual({ along: vec(-0.6, 0.8) });

    useMouse();
    pad.connected = false;
    look([]);
    expect(playerInput.aim).toEqual(MOUSE);
  },
);

test('a hold of the arc’s button closes portals, until that has a button of its own', () => {
  const { pad, actions } = plugIn('standard');
  const hold = (button, milliseconds) => {
    for (const isDown of [true, false]) {
      pad.buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: isDown && index === button }));
      vi.advanceTimersByTime(milliseconds);
    }
    return actions.splice(0);
  };
  expect([hold(11, 100), hold(11, 900), labelOf('close', 'pad')]).toEqual([['arcs'], ['close'], 'Hold R3']);
  expect([hold(8, 100), hold(8, 900)]).toEqual([['respawn'], ['restart']]);
  changeSettings({ pad: { ...DEFAULT_SETTINGS.pad, throw: ['Pad1'], close: ['Pad5'] } });
  expect([hold(5, 100), hold(11, 900), labelOf('close', 'pad')]).toEqual([['close'], ['arcs'], 'RB']);
});

test('alone, a tap of Y swaps, a hold rewinds until it is let go, and gestures move to L3', () => {
  const { pad, actions, playerInput } = plugIn('standard');
  const release = vi.spyOn(playerInput, 'releaseCode');
  const hold = (button, milliseconds) => {
    pad.buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === button }));
    vi.advanceTimersByTime(milliseconds);
    return actions.splice(0);
  };
  canRewind.value = true;
  expect([hold(3, 100), hold(null, 100)]).toEqual([[], ['swap']]);
  release.mockClear();
  expect([hold(3, 2000), release.mock.calls]).toEqual([['rewind'], []]);
  expect([hold(null, 100), release.mock.calls]).toEqual([[], [['0:Pad3']]]);
  expect([hold(10, 900), hold(null, 900)]).toEqual([['gesture'], []]);
  expect(['rewind', 'gesture'].map((action) => labelOf(action, 'pad'))).toEqual(['Hold Y', 'Hold L3']);
  canRewind.value = false;
  expect(hold(3, 900)).toEqual(['gesture']);
});

test('the push of the stick that picks a gesture does not move the robot', () => {
  const { playerInput, look, actions, picker } = plugIn('standard');
  const steer = vi.spyOn(playerInput, 'steer');
  const isSteering = (x) => {
    look([x, 0, 0, 0]);
    return steer.mock.lastCall[1].x !== 0;
  };
  look([0, 0, 0, 0]);
  picker.open(() => {});
  look([1, 0, 0, 0]);
  picker.close();
  expect([actions, [1, 0, 1].map(isSteering)]).toEqual([['right'], [false, false, true]]);
});
