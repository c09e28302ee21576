import { effect, signal, useComputed, useSignal } from '@preact/signals';
import { vec } from '@throughline/sim';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Stage } from '../../engine/render/view/stage.ts';
import { settings } from '../../engine/settings/settings.ts';
import { begin, carrying, type Gesture, pan, type Touch } from './gestures.ts';
import { gripAt, OUTWARD } from './grips.ts';
import { partAt } from './model/shapes.ts';
import { Pinch } from './pinch.ts';
import type { Workbench } from './workbench.ts';

/** Pixels of scrolling that double the zoom. A touchpad's pinch comes as much smaller ones, with Control down. */
const DOUBLING = { wheel: 400, pinch: 100 };

/** Milliseconds after the last zoom at which the art is painted again for it. Sooner, and the zoom would stutter. */
const SHARPEN_MS = 150;

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

/** The clear part of the screen, through which the game's canvas is seen and the pointer works on the level. */
export function Surface({ bench, stage }: { bench: Workbench; stage: Stage }): JSX.Element {
  const { view, pointer, tool } = bench;
  const [element, pinch, isSpaceDown] = [
    useRef<HTMLDivElement>(null),
    useMemo(() => new Pinch(view), []),
    useSignal(false),
  ];
  useLayoutEffect(() => {
    const surface = element.current as HTMLElement;
    const measure = (): void => view.lieIn(surface.getBoundingClientRect());
    const observer = new ResizeObserver(measure);
    observer.observe(surface);
    measure();
    const stop = keepDrawn(bench, stage);
    const listening = new AbortController();
    const noteSpace = (event: KeyboardEvent): void => {
      if (event.key !== ' ' || (event.target as Element).matches('input, textarea, select, dialog *')) return;
      isSpaceDown.value = event.type === 'keydown' && pointer.value !== null;
      // Over the level, it must not also press the button that has the focus.
      if (pointer.value) event.preventDefault();
    };
    for (const type of ['keydown', 'keyup'] as const)
      document.addEventListener(type, noteSpace, { signal: listening.signal });
    return () => {
      listening.abort();
      observer.disconnect();
      stop();
      bench.letGo();
      pointer.value = null;
    };
  }, []);

  const touchOf = ({ clientX, clientY, shiftKey, altKey }: MouseEvent): Touch => {
    const pixel = vec(clientX, clientY);
    return { pixel, point: view.pointAt(pixel), shiftKey, altKey };
  };
  // An element can be dragged here straight from the palette, with no press of its own.
  const current = (): Gesture | null => bench.gesture ?? carrying(bench);
  const lift = ({ pointerId }: PointerEvent): void => {
    pinch.lift(pointerId);
    bench.letGo();
  };
  const cursor = useComputed(() => {
    const grip = pointer.value && gripAt(bench, pointer.value);
    if (isSpaceDown.value) return 'move';
    if (grip?.kind === 'edge') return OUTWARD[grip.side].x === 0 ? 'ns-resize' : 'ew-resize';
    if (grip) return 'pointer';
    if (tool.value !== 'select') return 'crosshair';
    return pointer.value && partAt(bench.shown.value, pointer.value, bench.selection.value) ? 'grab' : 'default';
  });
  return (
    <div
      ref={element}
      class="surface"
      role="application"
      aria-label="Level"
      style={{ cursor: cursor.value }}
      onPointerDown={(event) => {
        // What has been typed into a field must reach the element that is selected now.
        (document.activeElement as HTMLElement | null)?.blur();
        event.currentTarget.setPointerCapture(event.pointerId);
        const touch = touchOf(event);
        pinch.press(event.pointerId, touch.pixel);
        if (pinch.isOn) bench.letGo();
        else if (event.button === MIDDLE_BUTTON || isSpaceDown.value) bench.gesture = pan(bench, touch);
        else bench.gesture = begin(bench, touch, event.button === RIGHT_BUTTON);
      }}
      onPointerMove={(event) => {
        pinch.move(event.pointerId, touchOf(event).pixel);
        if (pinch.isOn) return;
        current()?.move?.(touchOf(event));
        pointer.value = touchOf(event).point;
      }}
      onPointerUp={(event) => {
        // A press of its own whose drag was called off puts nothing down.
        const isCalledOff = bench.gesture === null && pinch.has(event.pointerId);
        if (!isCalledOff) current()?.end?.(touchOf(event));
        lift(event);
      }}
      onPointerCancel={lift}
      onPointerLeave={() => {
        [pointer.value, isSpaceDown.value] = [null, false];
        if (bench.gesture === null) bench.letGo();
      }}
      onContextMenu={(event) => event.preventDefault()}
      onWheel={(event) => {
        event.preventDefault();
        view.zoom(2 ** (-event.deltaY / DOUBLING[event.ctrlKey ? 'pinch' : 'wheel']), touchOf(event).pixel);
      }}
    />
  );
}

/** Draws once after each change, so an editor that is left open keeps no GPU busy. Returns a function that stops it. */
function keepDrawn({ preview, measured, arcs: flights, view }: Workbench, stage: Stage): () => void {
  const artScale = signal(view.scale.peek());
  const stopSharpening = effect(() => {
    const scale = view.scale.value;
    const timer = setTimeout(() => {
      artScale.value = scale;
    }, SHARPEN_MS);
    return () => clearTimeout(timer);
  });
  const stopDrawing = effect(() => {
    const { level, scene } = measured.value ?? preview.value;
    const arcs = flights.value;
    const seen = view.showsViews.value ? settings.value : { ...settings.value, viewDepth: 0 };
    const renderInput = { level, scene, arcs, events: [], seats: [], covered: 0, settings: seen, grabLabel: '' };
    const centre = view.pointAt(vec(innerWidth / 2, innerHeight / 2));
    const scales = [view.scale.value, artScale.value] as const;
    const request = requestAnimationFrame(() => stage.drawStill(renderInput, centre, ...scales));
    return () => cancelAnimationFrame(request);
  });
  return () => {
    stopSharpening();
    stopDrawing();
  };
}
