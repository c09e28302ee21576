// Keyboard and gamepad input during playback. Moving a gamepad's focus along the bar is left to the menu code.

import { add, times, type Vec, ZERO } from '@throughline/sim';
import { device } from '../../engine/input/device.ts';
import { type GamepadState, latestPads, REPEAT_DELAY_MS, REPEAT_MS, tiltOf } from '../../engine/input/gamepads.ts';
import { topDialog } from '../../engine/input/menus.ts';
import { isFirm } from '../../engine/input/stick.ts';
import { LONGEST_FRAME } from '../../engine/render/cameras/smooth-damp.ts';
import { DIRECTIONS } from '../../engine/settings/actions.ts';
import type { Viewpoint } from '../../session/playback/viewpoint.ts';
import type { Shortcut } from './shortcuts.ts';

export const PANS: Readonly<Record<string, Vec>> = {
  KeyW: DIRECTIONS.up,
  KeyA: DIRECTIONS.left,
  KeyS: DIRECTIONS.down,
  KeyD: DIRECTIONS.right,
};

export const ZOOMS: Readonly<Record<string, number>> = { Minus: -1, Equal: 1, Pad6: -1, Pad7: 1 };

/** Each second: the screen heights by which a key pans, and the factor by which one zooms. */
const RATE = { pan: 1, zoom: 3 };

interface PlaybackInput {
  readonly viewpoint: Viewpoint;
  shortcuts(): readonly Shortcut[];
  /** Called on any key or gamepad input. */
  wake(): void;
}

/** Whether a drop-up list is open. The arrow keys and Escape then belong to it. */
const isListOpen = (): boolean => document.querySelector('[data-drop-up] [aria-expanded="true"]') !== null;

/** Listens until `signal` aborts. */
export function listenForInput({ viewpoint, shortcuts, wake }: PlaybackInput, signal: AbortSignal): void {
  const keys = new Set<string>();
  /** When each gamepad button that is down next repeats. */
  let buttons = new Map<string, number>();
  const press = (code: string, isRepeat: boolean): boolean => {
    const shortcut = shortcuts().find(({ codes }) => codes.includes(code));
    if (shortcut && (shortcut.repeats || !isRepeat)) shortcut.act(shortcut.codes.indexOf(code));
    return shortcut !== undefined;
  };

  const onKey = (event: KeyboardEvent): void => {
    const { code, target } = event;
    wake();
    device.value = 'keys';
    const isTyping = target instanceof HTMLInputElement && target.type === 'text';
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping || topDialog()) return;
    if (/^(Arrow|Escape)/.test(code) && isListOpen()) return;
    if (code === 'Space' && target instanceof HTMLButtonElement) return;
    // As in other video players, < and > change the speed.
    const meant = (event.shiftKey && { Comma: 'ArrowDown', Period: 'ArrowUp' }[code]) || code;
    if (code in PANS || code in ZOOMS) keys.add(code);
    else if (!press(meant, event.repeat)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  // In the capture phase, before the arrows can move a menu's focus.
  addEventListener('keydown', onKey, { signal, capture: true });
  // Space presses the button that has the focus, so one that was only clicked must not keep it.
  const onClick = ({ detail }: MouseEvent): void => {
    const focused = document.activeElement;
    if (detail > 0 && focused instanceof HTMLButtonElement && !topDialog() && !isListOpen()) focused.blur();
  };
  addEventListener('click', onClick, { signal });
  addEventListener('keyup', ({ code }) => keys.delete(code), { signal });
  addEventListener('blur', () => keys.clear(), { signal });

  const onPads = (pads: readonly GamepadState[]): void => {
    const now = performance.now();
    const down = pads.flatMap((pad) => pad.buttons.flatMap(({ pressed }, button) => (pressed ? [`Pad${button}`] : [])));
    buttons = new Map(
      down.map((code) => {
        const due = buttons.get(code);
        if (due !== undefined && now < due) return [code, due];
        if (!topDialog()) press(code, due !== undefined);
        return [code, now + (due === undefined ? REPEAT_DELAY_MS : REPEAT_MS)];
      }),
    );
    if (down.length > 0 || pads.some((pad) => isFirm(tiltOf(pad, 0)))) wake();
  };
  signal.addEventListener('abort', latestPads.subscribe(onPads));

  let last: number | null = null;
  const steer = (now: number): void => {
    if (signal.aborted) return;
    requestAnimationFrame(steer);
    const seconds = Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME);
    last = now;
    const tilts = latestPads.value.map((pad) => tiltOf(pad, 2)).filter(isFirm);
    const ways = [...tilts, ...[...keys].flatMap((key) => PANS[key] ?? [])];
    const zoom = [...keys, ...buttons.keys()].reduce((sum, code) => sum + (ZOOMS[code] ?? 0), 0);
    if (topDialog() || (ways.length === 0 && zoom === 0)) return;
    const drag = times(ways.reduce(add, ZERO), -RATE.pan * innerHeight * seconds);
    viewpoint.panZoom({ drag, zoom: RATE.zoom ** (zoom * seconds), about: ZERO });
  };
  requestAnimationFrame(steer);
}
