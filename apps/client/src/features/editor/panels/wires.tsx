// An element's wires, as rows of its form.

import type { Element } from '@throughline/sim';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { elementAt, valueAt } from '../../../session/levels/level-doc.ts';
import { type Field, titleOf } from '../model/fields.ts';
import { accepts, idsIn, refer, unrefer, wiresTo } from '../model/wiring.ts';
import { goTo } from '../state/commands.ts';
import type { EditorState } from '../state/editor-state.ts';
import { BareButton, BareIconButton } from './bare-button.tsx';
import styles from './field.module.css';

interface Props {
  readonly editor: EditorState;
  readonly index: number;
}

const labelOf = (element: Element): string =>
  element.id ?? `${element.type} at ${String(valueAt(element, ['at'])).replace(',', ', ')}`;

/** The elements that one field refers to, and a list for adding another. */
export function References({ editor, index, field }: Props & { field: Field }): JSX.Element {
  const doc = editor.doc.value;
  const ids = idsIn(elementAt(doc, index), field);
  const choices = [...doc.elements.entries()].filter(
    ([other, element]) => other !== index && accepts(field, element) && !ids.includes(element.id ?? ''),
  );
  return (
    <div class={styles.wired}>
      {ids.map((id) => (
        <Chip
          key={id}
          name={id}
          editor={editor}
          index={doc.elements.findIndex((other) => other.id === id)}
          unwire={() => editor.edit((old) => unrefer(old, index, field, id))}
        />
      ))}
      {choices.length === 0 && ids.length === 0 && <i>no {field.role} to wire yet</i>}
      {(choices.length > 0 || ids.length > 0) && (
        <select
          data-is-empty={choices.length === 0}
          aria-label={titleOf(field.key)}
          value=""
          onChange={({ currentTarget }) => editor.edit((old) => refer(old, index, field, Number(currentTarget.value)))}
        >
          <option value="">Wire a {field.role}…</option>
          {choices.map(([other, element]) => (
            <option key={other} value={other}>
              {labelOf(element)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

/** The elements that refer to this one. The file stores a wire at one end only, but the form shows it at both. */
export function WiredTo({ editor, index }: Props): JSX.Element | null {
  const doc = editor.doc.value;
  const wires = wiresTo(doc, index);
  if (wires.length === 0) return null;
  const id = elementAt(doc, index).id as string;
  return (
    <div class={styles.property}>
      <span>Wired to</span>
      <div class={styles.wired}>
        {wires.map((wire) => (
          <Chip
            key={`${wire.index} ${wire.field.path}`}
            editor={editor}
            index={wire.index}
            name={labelOf(elementAt(doc, wire.index))}
            unwire={() => editor.edit((old) => unrefer(old, wire.index, wire.field, id))}
          />
        ))}
      </div>
    </div>
  );
}

/** The far end of a wire. `index` is -1 if it leads to nothing. */
function Chip({ editor, index, name, unwire }: Props & { name: string; unwire(): void }): JSX.Element {
  return (
    <span class={styles.chip}>
      <BareButton title={`Go to ${name}`} disabled={index < 0} onClick={() => goTo(editor, index)}>
        {name}
      </BareButton>
      <BareIconButton icon={X} label={`Unwire ${name}`} onClick={unwire} />
    </span>
  );
}
