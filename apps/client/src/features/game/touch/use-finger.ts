import { useSignal } from '@preact/signals';
import { sub, times, type Vec, vec } from '@throughline/sim';
import type { DOMAttributes } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** CSS pixels that a thumb moves for a stick's whole travel. */
const TRAVEL = 44;

interface Listener {
  down?(): void;
  /** `tilt` is from where the finger came down, in whole travels, with y up. */
  move?(tilt: Vec): void;
  /** `isReleased` is false if the system took the touch away, or the control left the screen. */
  up?(isReleased: boolean): void;
}

type Handlers = Pick<
  DOMAttributes<HTMLElement>,
  'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel' | 'onContextMenu'
>;

/** Follows the first finger on a control, wherever it goes. Its tilt is null while there is none. */
export function useFinger(listener: Listener): [tilt: Vec | null, handlers: Handlers] {
  const finger = useRef<{ readonly id: number; readonly start: Vec } | null>(null);
  const tilt = useSignal<Vec | null>(null);
  const end = (isReleased: boolean): void => {
    if (finger.current === null) return;
    finger.current = null;
    tilt.value = null;
    listener.up?.(isReleased);
  };
  useLayoutEffect(() => () => end(false), []);
  const isOurs = ({ pointerId }: PointerEvent): boolean => pointerId === finger.current?.id;
  const handlers: Handlers = {
    onPointerDown(event) {
      event.preventDefault();
      if (finger.current) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      finger.current = { id: event.pointerId, start: placeOf(event) };
      tilt.value = vec(0, 0);
      listener.down?.();
    },
    onPointerMove(event) {
      if (!finger.current || !isOurs(event)) return;
      tilt.value = times(sub(placeOf(event), finger.current.start), 1 / TRAVEL);
      listener.move?.(tilt.value);
    },
    onPointerUp: (event) => isOurs(event) && end(true),
    onPointerCancel: (event) => isOurs(event) && end(false),
    // A long press is a held button.
    onContextMenu: (event) => event.preventDefault(),
  };
  return [tilt.value, handlers];
}

const placeOf = ({ clientX, clientY }: PointerEvent): Vec => vec(clientX, -clientY);
