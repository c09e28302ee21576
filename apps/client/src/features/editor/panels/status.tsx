import { useComputed } from '@preact/signals';
import { kindOf } from '@throughline/sim';
import { Eye, EyeOff, Keyboard, Maximize, Minus, Plus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { classes } from '../../../kit/classes.ts';
import kit from '../../../kit/kit.module.css';
import { elementAt, toPoint } from '../../../session/levels/level-doc.ts';
import { purposeOfTile } from '../model/materials.ts';
import { readingOf } from '../model/ruler.ts';
import { onGrid } from '../model/snapping.ts';
import { ZOOM_STEP } from '../state/commands.ts';
import { type EditorState, isPainter, type Tool } from '../state/editor-state.ts';
import { download } from '../state/files.ts';
import { BareIconButton } from './bare-button.tsx';
import styles from './status.module.css';

const HINTS: Readonly<Record<Tool, string>> = {
  select: `Drag a thing, or a box round several. ${matchMedia('(pointer: coarse)').matches ? 'Two fingers pan and zoom.' : 'Right-drag pans; the wheel zooms.'}`,
  wire: 'Drag from a switch to what it drives, or between two frames. Again to unwire; with Shift to reset a latch.',
  ruler: 'Press where the drop starts, and drag to the wall that has the exit. Esc puts the ruler away.',
  stamp: 'Drag a box round tiles and elements, to put down copies of them.',
  place: 'Click to place it. With Shift, place several; with Alt, don’t snap.',
  brush: 'Drag to paint. The right button digs, and R turns a slope.',
  rectangle: 'Drag out a block, or with a slope a ramp. The right button digs.',
  fill: 'Click a tile to replace all that join it. The right button digs.',
};

function hintOf({ tool, measured, stamp, selection, doc, letter }: EditorState): string {
  const [index] = selection.value;
  if (stamp.value) return 'Click to put down a copy, wires and all. Esc puts the stamp away.';
  if (tool.value === 'select' && index !== undefined) {
    return kindOf(elementAt(doc.value, index)).signal
      ? 'Drag its orange plug to what it should drive.'
      : 'Drag it, or any knob that it has. Arrows nudge, R turns, and Del deletes.';
  }
  if (isPainter(tool.value)) return `${purposeOfTile(letter.value)} ${HINTS[tool.value]}`;
  return tool.value === 'ruler' && measured.value ? readingOf(measured.value) : HINTS[tool.value];
}

interface Props {
  readonly editor: EditorState;
  readonly class: string | undefined;
  showKeys(): void;
}

/** The alerts over the level, and the status bar with the current tool's hint and the zoom buttons. */
export function Status({ editor, showKeys, ...rest }: Props): JSX.Element {
  const { message, view, doc, saving } = editor;
  const hint = useComputed(() => hintOf(editor));
  // Fields and problems give places in metres.
  const place = useComputed(() => {
    const point = editor.pointer.value;
    return point ? toPoint(onGrid(point)).join(', ') : '';
  });
  return (
    <div class={classes(styles.status, rest.class)}>
      {saving.value === 'refused' && (
        <div class={classes(kit.card, kit.row, styles.alert)} role="alert">
          <p>This browser’s storage is full or blocked, so this level lasts only as long as the page.</p>
          <button type="button" onClick={() => download(doc.value)}>
            Save a file
          </button>
        </div>
      )}
      {message.value !== null && (
        <div class={classes(kit.card, kit.row, styles.alert)} role="alert">
          <p>{message}</p>
          <BareIconButton
            icon={X}
            label="Dismiss"
            onClick={() => {
              message.value = null;
            }}
          />
        </div>
      )}
      <footer>
        <p role="status">{hint}</p>
        <small class={styles.coordinates}>{place}</small>
        <BareIconButton icon={Keyboard} label="Keys" onClick={showKeys} />
        <BareIconButton
          icon={view.showsViews.value ? Eye : EyeOff}
          label={`${view.showsViews.value ? 'Hide' : 'Show'} the views through portals`}
          onClick={() => {
            view.showsViews.value = !view.showsViews.value;
          }}
        />
        <BareIconButton icon={Minus} label="Zoom out" keys="−" onClick={() => view.zoom(1 / ZOOM_STEP)} />
        <BareIconButton icon={Maximize} label="Show it all" keys="0" onClick={() => view.fit(doc.value)} />
        <BareIconButton icon={Plus} label="Zoom in" keys="+" onClick={() => view.zoom(ZOOM_STEP)} />
      </footer>
    </div>
  );
}
