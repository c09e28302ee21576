import { sub, type Vec, vec, ZERO } from '@throughline/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { PointerTracker, wheelZoom } from '../../lib/gestures.ts';
import type { Viewpoint } from '../../session/playback/viewpoint.ts';

/** Pixels that a pointer may move during a tap. */
const TAP_TOLERANCE = 8;

/** Pixels of a touchpad's pinch that double the zoom. */
const PINCH_DOUBLING = 70;

/** Pixels from the middle of the window, with y up. */
const positionOf = ({ clientX, clientY }: MouseEvent): Vec => vec(clientX - innerWidth / 2, innerHeight / 2 - clientY);

interface Props {
  readonly viewpoint: Viewpoint;
  readonly class: string | undefined;
  tap(isMouse: boolean): void;
}

/** A transparent layer over the match. Dragging, pinching or scrolling on it moves the camera. */
export function Surface({ viewpoint, tap, ...rest }: Props): JSX.Element {
  const pointers = useMemo(() => new PointerTracker(TAP_TOLERANCE), []);
  return (
    <div
      class={rest.class}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        pointers.press(event.pointerId, positionOf(event));
      }}
      onPointerMove={(event) => {
        const moved = pointers.move(event.pointerId, positionOf(event));
        if (moved) viewpoint.panZoom({ drag: sub(moved.to, moved.from), zoom: moved.zoom, about: moved.to });
      }}
      onPointerUp={({ pointerId, pointerType }) => pointers.release(pointerId) && tap(pointerType === 'mouse')}
      onPointerCancel={({ pointerId }) => pointers.release(pointerId)}
      onWheel={(event) => {
        event.preventDefault();
        viewpoint.panZoom({ drag: ZERO, zoom: wheelZoom(event, PINCH_DOUBLING), about: positionOf(event) });
      }}
    />
  );
}
