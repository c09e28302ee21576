import { effect, useComputed } from '@preact/signals';
import { vec } from '@throughline/sim';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { settings } from '../../settings/settings.ts';
import type { Stage } from '../../view/stage.ts';
import { begin, type Gesture, gripAt, OUTWARD, pan, placing, type Touch } from '../gestures.ts';
import { partAt } from '../model/shapes.ts';
import type { Workbench } from '../workbench.ts';

/** Pixels of scrolling that double the zoom. A touchpad's pinch comes as much smaller ones, with Control down. */
const DOUBLING = { wheel: 400, pinch: 100 };

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

/** The clear part of the screen, through which the game's canvas is seen and the pointer works on the level. */
export function Surface({ bench, stage }: { bench: Workbench; stage: Stage }): JSX.Element {
  const [element, gesture] = [useRef<HTMLDivElement>(null), useRef<Gesture | null>(null)];
  const { view, pointer, tool } = bench;
  useLayoutEffect(() => {
    const surface = element.current as HTMLElement;
    const measure = (): void => view.lieIn(surface.getBoundingClientRect());
    const observer = new ResizeObserver(measure);
    observer.observe(surface);
    measure();
    const stop = keepDrawn(bench, stage);
    return () => {
      observer.disconnect();
      stop();
    };
  }, []);

  const touchOf = ({ clientX, clientY, shiftKey, altKey }: MouseEvent): Touch => {
    const pixel = vec(clientX, clientY);
    return { pixel, point: view.pointAt(pixel), shiftKey, altKey };
  };
  // An element can be dragged here straight from the palette, with no press of its own.
  const current = (): Gesture | null => gesture.current ?? (tool.value === 'place' ? placing(bench) : null);
  const letGo = (): void => {
    gesture.current = bench.sketch.value = bench.pending.value = null;
  };
  const cursor = useComputed(() => {
    const side = pointer.value && gripAt(bench, pointer.value);
    if (side) return OUTWARD[side].x === 0 ? 'ns-resize' : 'ew-resize';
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
        if (gesture.current) return;
        // What has been typed into a field must reach the element that is selected now.
        (document.activeElement as HTMLElement | null)?.blur();
        event.currentTarget.setPointerCapture(event.pointerId);
        const touch = touchOf(event);
        gesture.current =
          event.button === MIDDLE_BUTTON ? pan(bench, touch) : begin(bench, touch, event.button === RIGHT_BUTTON);
      }}
      onPointerMove={(event) => {
        if (!event.isPrimary) return;
        current()?.move?.(touchOf(event));
        pointer.value = touchOf(event).point;
      }}
      onPointerUp={(event) => {
        if (!event.isPrimary) return;
        current()?.end?.(touchOf(event));
        letGo();
      }}
      onPointerCancel={letGo}
      onPointerLeave={() => {
        pointer.value = null;
        if (gesture.current === null) letGo();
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
function keepDrawn({ preview, measured, view }: Workbench, stage: Stage): () => void {
  return effect(() => {
    const { level, scene } = measured.value ?? preview.value;
    const arcs = measured.value?.arc ? [measured.value.arc] : [];
    const sight = { level, scene, arcs, events: [], seats: [], covered: 0, settings: settings.value, grabLabel: '' };
    const centre = view.pointAt(vec(innerWidth / 2, innerHeight / 2));
    const pose = { centre, pixelsPerMetre: view.scale.value * devicePixelRatio, roll: 0, mirrored: false };
    const request = requestAnimationFrame(() => stage.drawStill(sight, pose));
    return () => cancelAnimationFrame(request);
  });
}
