import { effect, signal, useComputed, useSignal } from '@preact/signals';
import { vec } from '@throughline/sim';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isThemeReady } from '../../../engine/render/themes/registry.ts';
import type { Stage } from '../../../engine/render/view/stage.ts';
import { settings } from '../../../engine/settings/settings.ts';
import { PointerTracker, wheelZoom } from '../../../lib/gestures.ts';
import { partAt } from '../model/shapes.ts';
import type { Drag, PointerSample } from '../state/drag.ts';
import type { EditorState } from '../state/editor-state.ts';
import { beginDrag, pan, placementDrag } from './drags.ts';
import { handleAt, OUTWARD } from './handles.ts';

/** Pixels of a touchpad's pinch that double the zoom. */
const PINCH_DOUBLING = 100;

/** Milliseconds after the last zoom at which the art is painted again for it. Sooner, and the zoom would stutter. */
const REPAINT_MS = 150;

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

interface Props {
  readonly editor: EditorState;
  readonly stage: Stage;
  readonly class: string | undefined;
}

/** The transparent area between the panels. The game's canvas shows through it, and it takes the pointer's events. */
export function Surface({ editor, stage, ...rest }: Props): JSX.Element {
  const { view, pointer, tool } = editor;
  const element = useRef<HTMLDivElement>(null);
  const pointers = useMemo(() => new PointerTracker(), []);
  const isSpaceDown = useSignal(false);
  useLayoutEffect(() => {
    const surface = element.current as HTMLElement;
    const measure = (): void => view.setArea(surface.getBoundingClientRect());
    const observer = new ResizeObserver(measure);
    observer.observe(surface);
    measure();
    const stop = keepDrawn(editor, stage);
    const listening = new AbortController();
    const noteSpace = (event: KeyboardEvent): void => {
      if (event.key !== ' ' || (event.target as Element).matches('input, textarea, select, dialog *')) return;
      isSpaceDown.value = event.type === 'keydown' && pointer.value !== null;
      // Space pans while the pointer is over the level, so it must not also press the focused button.
      if (pointer.value) event.preventDefault();
    };
    for (const type of ['keydown', 'keyup'] as const)
      document.addEventListener(type, noteSpace, { signal: listening.signal });
    return () => {
      listening.abort();
      observer.disconnect();
      stop();
      editor.endDrag();
      pointer.value = null;
    };
  }, []);

  const sampleOf = ({ clientX, clientY, shiftKey, altKey }: MouseEvent): PointerSample => {
    const pixel = vec(clientX, clientY);
    return { pixel, point: view.pointAt(pixel), shiftKey, altKey };
  };
  // An element can be dragged here straight from the palette, with no press of its own.
  const current = (): Drag | null => editor.drag ?? placementDrag(editor);
  const lift = ({ pointerId }: PointerEvent): void => {
    pointers.release(pointerId);
    editor.endDrag();
  };
  const cursor = useComputed(() => {
    const handle = pointer.value && handleAt(editor, pointer.value);
    if (isSpaceDown.value) return 'move';
    if (handle?.kind === 'edge') return OUTWARD[handle.side].x === 0 ? 'ns-resize' : 'ew-resize';
    if (handle) return 'pointer';
    if (tool.value !== 'select') return 'crosshair';
    return pointer.value && partAt(editor.shown.value, pointer.value, editor.selection.value) ? 'grab' : 'default';
  });
  return (
    <div
      ref={element}
      class={rest.class}
      role="application"
      aria-label="Level"
      style={{ cursor: cursor.value }}
      onPointerDown={(event) => {
        // What has been typed into a field must reach the element that is selected now.
        (document.activeElement as HTMLElement | null)?.blur();
        event.currentTarget.setPointerCapture(event.pointerId);
        const sample = sampleOf(event);
        pointers.press(event.pointerId, sample.pixel);
        if (pointers.isPinching) editor.endDrag();
        else if (event.button === MIDDLE_BUTTON || isSpaceDown.value) editor.drag = pan(editor, sample);
        else editor.drag = beginDrag(editor, sample, event.button === RIGHT_BUTTON);
      }}
      onPointerMove={(event) => {
        const moved = pointers.move(event.pointerId, sampleOf(event).pixel);
        if (pointers.isPinching) {
          if (moved) view.panZoom(moved);
          return;
        }
        current()?.move?.(sampleOf(event));
        pointer.value = sampleOf(event).point;
      }}
      onPointerUp={(event) => {
        // A press whose drag was cancelled, by Escape or a second finger, places nothing.
        const isCalledOff = editor.drag === null && pointers.isPressed(event.pointerId);
        if (!isCalledOff) current()?.end?.(sampleOf(event));
        lift(event);
      }}
      onPointerCancel={lift}
      onPointerLeave={() => {
        [pointer.value, isSpaceDown.value] = [null, false];
        if (editor.drag === null) editor.endDrag();
      }}
      onContextMenu={(event) => event.preventDefault()}
      onWheel={(event) => {
        event.preventDefault();
        view.zoom(wheelZoom(event, PINCH_DOUBLING), sampleOf(event).pixel);
      }}
    />
  );
}

/** Draws once after each change, so an editor that is left open keeps no GPU busy. Returns a function that stops it. */
function keepDrawn({ preview, measured, arcs: flights, view }: EditorState, stage: Stage): () => void {
  const artScale = signal(view.scale.peek());
  const stopSharpening = effect(() => {
    const scale = view.scale.value;
    const timer = setTimeout(() => {
      artScale.value = scale;
    }, REPAINT_MS);
    return () => clearTimeout(timer);
  });
  const stopDrawing = effect(() => {
    const { level, scene } = measured.value ?? preview.value;
    const arcs = flights.value;
    const seen = view.showsViews.value ? settings.value : { ...settings.value, viewDepth: 0 };
    const renderInput = {
      level,
      scene,
      arcs,
      events: [],
      seats: [],
      covered: 0,
      settings: seen,
      showsCircuit: true,
      grabLabel: '',
    };
    const centre = view.pointAt(vec(innerWidth / 2, innerHeight / 2));
    const scales = [view.scale.value, artScale.value] as const;
    // Asking has this run again once the place has loaded.
    if (!isThemeReady(renderInput.level.file.theme)) return undefined;
    const request = requestAnimationFrame(() => stage.drawStill(renderInput, centre, ...scales));
    return () => cancelAnimationFrame(request);
  });
  return () => {
    stopSharpening();
    stopDrawing();
  };
}
