// The mouse, and fingers on the chamber itself. The touch controls that lie over it are in the HUD.

import { type Vec, vec } from '@throughline/sim';
import { actionOf } from '../settings/bindings.ts';
import { settings } from '../settings/settings.ts';
import { device } from './device.ts';
import type { InputTarget } from './input-target.ts';
import type { ScreenMapping } from './player-input.ts';

const placeOf = ({ clientX, clientY }: MouseEvent): Vec => vec(clientX, clientY);

export function listenToPointers(controls: InputTarget, canvas: HTMLCanvasElement, mapping: ScreenMapping): void {
  const [playerInput] = controls.players;
  const follow = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse') {
      playerInput.aim = { pointer: placeOf(event) };
    } else if (event.target === canvas) {
      // A finger doesn't stay on the screen, so the aim stays on the spot that it touched, wherever the camera goes
      // next.
      const target = mapping.pointAt(placeOf(event));
      if (target) playerInput.aim = { target };
    }
  };
  addEventListener('pointermove', follow);
  addEventListener('pointerdown', (event) => {
    const isMouse = event.pointerType === 'mouse';
    device.value = isMouse ? 'keys' : 'touch';
    follow(event);
    // Otherwise the browser follows a tap with a mouse click, which would shoot.
    if (isMouse || event.target !== canvas) return;
    event.preventDefault();
    if (controls.isPlaying) controls.tools?.press(`Finger${event.pointerId}`, 'fireA');
  });
  for (const end of ['pointerup', 'pointercancel'] as const) {
    addEventListener(end, ({ pointerId }) => playerInput.releaseCode(`Finger${pointerId}`));
  }
  // Pointer events would miss a second button pressed while the first is down.
  canvas.addEventListener('mousedown', (event) => {
    const code = `Mouse${event.button}`;
    const action = actionOf(settings.value.keys, code);
    if (action && controls.isPlaying && device.value !== 'touch') controls.press(code, action);
  });
  addEventListener('mouseup', ({ button }) => playerInput.releaseCode(`Mouse${button}`));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
}
