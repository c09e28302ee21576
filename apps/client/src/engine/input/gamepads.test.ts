import { vec } from '@throughline/sim';
import { afterEach, expect, test, vi } from 'vitest';
import { device } from './device.ts';
import { latestPads, tiltOf, watchGamepads } from './gamepads.ts';
import { PlayerInput } from './player-input.ts';

const MOUSE = { pointer: vec(3, 4) };

afterEach(() => {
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
  watchGamepads({ players: [playerInput], padCount: {}, isPlaying: true, noteTried() {} });
  const useMouse = () => {
    playerInput.aim = MOUSE;
    device.value = 'keys';
  };
  useMouse();
  const look = (axes) => {
    pad.axes = axes;
    vi.advanceTimersToNextTimer();
  };
  return { playerInput, pad, look, useMouse };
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
