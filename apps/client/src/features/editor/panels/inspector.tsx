import { kindOf, MAX_SEATS, type Path } from '@throughline/sim';
import { Copy, RotateCcw, Trash2, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { elementAt, type LevelDoc, sizeOf } from '../../../session/levels/level-doc.ts';
import { type Field, fieldsFor, fieldsOf, GUN_FIELDS, LEVEL_FIELDS, titleOfElement } from '../model/fields.ts';
import { deleteSelected, duplicateSelected, turnSelected } from '../state/commands.ts';
import type { EditorState } from '../state/editor-state.ts';
import { BareIconButton } from './bare-button.tsx';
import { FieldRow } from './field.tsx';
import { HelpForm } from './help-form.tsx';
import styles from './inspector.module.css';
import { WiredTo } from './wires.tsx';

type Props = { readonly editor: EditorState };

/** The fields of what is selected, or with nothing selected the level's. */
export function Inspector({ editor }: Props): JSX.Element {
  const [selection, doc] = [editor.selection.value, editor.doc.value];
  const [index] = selection;
  if (editor.tool.value === 'place') {
    return (
      <section class={styles.inspector} aria-label="In hand">
        <div class={styles.heading}>
          <h3>{titleOfElement(editor.type.value)}</h3>
        </div>
        <p>{kindOf({ type: editor.type.value }).purpose}</p>
      </section>
    );
  }
  if (index === undefined) return <LevelForm editor={editor} />;
  const { type } = elementAt(doc, index);
  const canTurn = selection.some((one) => fieldsFor(elementAt(doc, one).type, 'angle').length > 0);
  return (
    <section class={styles.inspector} aria-label="Selection">
      <div class={styles.heading}>
        <h3>{selection.length > 1 ? `${selection.length} elements` : titleOfElement(type)}</h3>
        <BareIconButton
          icon={RotateCcw}
          label="Turn"
          keys="R"
          disabled={!canTurn}
          onClick={() => turnSelected(editor, 1)}
        />
        <BareIconButton icon={Copy} label="Duplicate" keys="Ctrl+D" onClick={() => duplicateSelected(editor)} />
        <BareIconButton icon={Trash2} label="Delete" keys="Del" onClick={() => deleteSelected(editor)} />
      </div>
      {selection.length > 1 ? (
        <p>Drag one to move them all. Ctrl+C copies them with their wires, and Ctrl+V pastes at the pointer.</p>
      ) : (
        <>
          <p>{kindOf({ type }).purpose}</p>
          <Form
            key={editor.revision.value.keys[index]}
            editor={editor}
            owner={['elements', index]}
            fields={fieldsOf(type)}
          />
          <WiredTo editor={editor} index={index} />
        </>
      )}
    </section>
  );
}

function Form({ editor, owner, fields }: Props & { owner: Path; fields: readonly Field[] }): JSX.Element {
  return (
    <>
      {fields.map((field) => (
        <FieldRow key={field.key} {...{ editor, owner, field }} />
      ))}
    </>
  );
}

function LevelForm({ editor }: Props): JSX.Element {
  const doc = editor.doc.value;
  const [{ guns }, size] = [doc, sizeOf(doc)];
  const setGuns = (next: LevelDoc['guns']) => (): void => void editor.edit((old) => ({ ...old, guns: next }));
  return (
    <section class={styles.inspector} aria-label="Level settings">
      <div class={styles.heading}>
        <h3>Level</h3>
        <i>
          {size.x} × {size.y} m
        </i>
      </div>
      <Form editor={editor} owner={[]} fields={LEVEL_FIELDS} />
      <HelpForm editor={editor} />
      {[...guns.keys()].map((seat) => (
        <fieldset key={seat}>
          <legend>
            {guns.length > 1 ? `Gun ${seat + 1}` : 'Every gun'}
            {guns.length > 1 && (
              <BareIconButton icon={X} label={`Remove gun ${seat + 1}`} onClick={setGuns(guns.toSpliced(seat, 1))} />
            )}
          </legend>
          <Form editor={editor} owner={['guns', seat]} fields={GUN_FIELDS} />
        </fieldset>
      ))}
      {guns.length < MAX_SEATS && (
        <button type="button" onClick={setGuns([...guns, ...guns.slice(-1)])}>
          Give robot {guns.length + 1} its own gun
        </button>
      )}
    </section>
  );
}
