import { between, distance, sub, type Vec, vec, ZERO } from '@throughline/sim';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Viewpoint } from '../../session/recording/viewpoint.ts';

/** Pixels that a pointer may slip and still be tapping. */
const SLIP = 8;

/** Pixels of a wheel that double the scale. A pinch on a trackpad comes as a wheel with Control, in far smaller steps. */
const DOUBLING = { wheel: 400, pinch: 70 };

const placeOf = ({ clientX, clientY }: MouseEvent): Vec => vec(clientX - innerWidth / 2, innerHeight / 2 - clientY);

interface Props {
  readonly viewpoint: Viewpoint;
  tap(isMouse: boolean): void;
}

/** The glass over the picture: drag it, pinch it, or turn a wheel on it. */
export function Surface({ viewpoint, tap }: Props): JSX.Element {
  const { current: places } = useRef(new Map<number, Vec>());
  const isTap = useRef(false);
  const move = (event: PointerEvent): void => {
    const [from, to] = [places.get(event.pointerId), placeOf(event)];
    if (!from || (isTap.current && distance(from, to) < SLIP)) return;
    isTap.current = false;
    places.set(event.pointerId, to);
    const [, other] = [...places].find(([id]) => id !== event.pointerId) ?? [];
    if (other) {
      const [was, about] = [between(from, other, 0.5), between(to, other, 0.5)];
      const zoom = Math.max(SLIP, distance(to, other)) / Math.max(SLIP, distance(from, other));
      viewpoint.panZoom({ drag: sub(about, was), zoom, about });
    } else {
      viewpoint.panZoom({ drag: sub(to, from), zoom: 1, about: to });
    }
  };
  return (
    <div
      class="surface"
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        places.set(event.pointerId, placeOf(event));
        isTap.current = places.size === 1;
      }}
      onPointerMove={move}
      onPointerUp={({ pointerId, pointerType }) =>
        places.delete(pointerId) && isTap.current && tap(pointerType === 'mouse')
      }
      onPointerCancel={({ pointerId }) => places.delete(pointerId)}
      onWheel={(event) => {
        event.preventDefault();
        const zoom = 2 ** (-event.deltaY / (event.ctrlKey ? DOUBLING.pinch : DOUBLING.wheel));
        viewpoint.panZoom({ drag: ZERO, zoom, about: placeOf(event) });
      }}
    />
  );
}
