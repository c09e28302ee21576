import { type Box, type ElementType, kindOf, TILES, vec } from '@throughline/sim';
import {
  Brush,
  Cable,
  type LucideIcon,
  MousePointer2,
  PaintBucket,
  RectangleHorizontal,
  Ruler,
  Stamp,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { ROOM_MARGIN } from '../../../engine/render/atlas/room.ts';
import { paintStill } from '../../../engine/render/view/paint-still.ts';
import { Icon } from '../../../kit/icon.tsx';
import { makeCatalogue } from '../model/catalogue.ts';
import { ELEMENT_TYPES, titleOf, titleOfElement } from '../model/fields.ts';
import { nameOfTile, purposeOfTile } from '../model/materials.ts';
import { place } from '../model/placing.ts';
import { previewOf } from '../model/preview.ts';
import { SLOPES } from '../model/tiles.ts';
import { TOOL_KEYS } from '../state/commands.ts';
import { type EditorState, isPainter } from '../state/editor-state.ts';
import styles from './palette.module.css';

/** Pixels on a side of a picture, and to the metre in the catalogue that it is cut from. */
const [PICTURE, DENSITY] = [80, 36];

const TOOL_ICONS: Readonly<Record<keyof typeof TOOL_KEYS, LucideIcon>> = {
  select: MousePointer2,
  wire: Cable,
  ruler: Ruler,
  stamp: Stamp,
  brush: Brush,
  rectangle: RectangleHorizontal,
  fill: PaintBucket,
};

export function Palette({ editor }: { editor: EditorState }): JSX.Element {
  const tool = editor.tool.value;
  const toolButton = (name: keyof typeof TOOL_KEYS): JSX.Element => (
    <button
      key={name}
      type="button"
      title={`${titleOf(name)} (${TOOL_KEYS[name]})`}
      aria-pressed={tool === name}
      onClick={() => editor.use(name)}
    >
      <Icon icon={TOOL_ICONS[name]} />
      {titleOf(name)}
    </button>
  );
  const tileButton = (letter: string): JSX.Element => (
    <button
      key={letter}
      type="button"
      title={`${nameOfTile(letter)}. ${purposeOfTile(letter)}`}
      aria-label={nameOfTile(letter)}
      aria-pressed={isPainter(tool) && editor.letter.value === letter}
      onClick={() => {
        editor.letter.value = letter;
        if (!isPainter(tool)) editor.use('rectangle');
      }}
    >
      <Picture name={letter} />
      {!isSlope(letter) && nameOfTile(letter).replace(' right', ' →').replace(' left', ' ←')}
    </button>
  );
  const take = (type: ElementType): void => {
    editor.type.value = type;
    editor.selection.value = [];
    editor.use('place');
  };
  /** A key or a gamepad has no pointer to place with, so the element goes in the middle, for the arrows to move. */
  const putInMiddle = (type: ElementType): void => {
    editor.use('select');
    editor.edit((doc) => place(doc, type, editor.view.centre.value), true);
  };
  return (
    <aside class={styles.palette}>
      <section class={styles.tools} aria-label="Tools">
        {(Object.keys(TOOL_KEYS) as (keyof typeof TOOL_KEYS)[]).map(toolButton)}
      </section>
      <h2>Tiles</h2>
      <section class={styles.blocks} aria-label="Tiles">
        {[...TILES.keys()].filter((letter) => !isSlope(letter)).map(tileButton)}
      </section>
      <section class={styles.slopes} aria-label="Slopes">
        {[...SLOPES.join('')].map(tileButton)}
      </section>
      <h2>Elements</h2>
      <section class={styles.elements} aria-label="Elements">
        {ELEMENT_TYPES.map((type) => (
          <button
            key={type}
            type="button"
            aria-pressed={tool === 'place' && editor.type.value === type}
            title={kindOf({ type }).purpose}
            onPointerDown={() => take(type)}
            // A finger that scrolls the palette has chosen nothing.
            onPointerCancel={() => editor.use('select')}
            onClick={({ detail }) => detail === 0 && putInMiddle(type)}
          >
            <Picture name={type} />
            {titleOfElement(type)}
          </button>
        ))}
      </section>
    </aside>
  );
}

const isSlope = (letter: string): boolean => TILES.get(letter)?.corners.length === 3;

let catalogue:
  | { readonly picture: Promise<HTMLCanvasElement | null>; readonly views: ReadonlyMap<string, Box> }
  | undefined;

/** Paints the catalogue with the game's renderer, so a new element needs no picture of its own. */
function paintCatalogue(): NonNullable<typeof catalogue> {
  const { doc, views } = makeCatalogue();
  const { level, scene } = previewOf(doc);
  const { width, height } = level.grid;
  const size = { width: (width + 2 * ROOM_MARGIN) * DENSITY, height: (height + 2 * ROOM_MARGIN) * DENSITY };
  const centre = vec(width / 2, height / 2);
  return { picture: paintStill({ level, scene, size, centre, pixelsPerMetre: DENSITY, isPlain: true }), views };
}

function Picture({ name }: { name: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    catalogue ??= paintCatalogue();
    const { left, right, top } = catalogue.views.get(name) as Box;
    void catalogue.picture.then((picture) => {
      if (picture === null) return;
      const [x, y] = [(left + ROOM_MARGIN) * DENSITY, picture.height - (top + ROOM_MARGIN) * DENSITY];
      const side = (right - left) * DENSITY;
      // Keeps this canvas in main memory, like the catalogue, which would otherwise be uploaded to the GPU for each picture.
      canvas.current
        ?.getContext('2d', { willReadFrequently: true })
        ?.drawImage(picture, x, y, side, side, 0, 0, PICTURE, PICTURE);
    });
  }, [name]);
  return <canvas ref={canvas} width={PICTURE} height={PICTURE} />;
}
