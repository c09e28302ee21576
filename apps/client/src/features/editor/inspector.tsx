import './inspector.css';
import { kindOf, MAX_SEATS, type Path } from '@throughline/sim';
import type { JSX } from 'preact';
import { elementAt, type Plan, sizeOf } from '../../session/levels/plan.ts';
import { deleteSelected, duplicateSelected, turnSelected } from './commands.ts';
import { FieldRow } from './field.tsx';
import { IconButton } from './icons.tsx';
import { type Field, fieldsFor, fieldsOf, GUN_FIELDS, LEVEL_FIELDS, titleOf } from './model/fields.ts';
import { WiredTo } from './wires.tsx';
import type { Workbench } from './workbench.ts';

type Props = { readonly bench: Workbench };

/** The fields of what is selected, or with nothing selected the level's. */
export function Inspector({ bench }: Props): JSX.Element {
  const [selection, plan] = [bench.selection.value, bench.plan.value];
  const [index] = selection;
  if (bench.tool.value === 'place') {
    return (
      <section class="inspector" aria-label="In hand">
        <div class="heading">
          <h3>{titleOf(bench.type.value)}</h3>
        </div>
        <p>{kindOf({ type: bench.type.value }).purpose}</p>
      </section>
    );
  }
  if (index === undefined) return <LevelForm bench={bench} />;
  const { type } = elementAt(plan, index);
  const canTurn = selection.some((one) => fieldsFor(elementAt(plan, one).type, 'angle').length > 0);
  return (
    <section class="inspector" aria-label="Selection">
      <div class="heading">
        <h3>{selection.length > 1 ? `${selection.length} elements` : titleOf(type)}</h3>
        <IconButton icon="turn" label="Turn" keys="R" disabled={!canTurn} onClick={() => turnSelected(bench, 1)} />
        <IconButton icon="duplicate" label="Duplicate" keys="Ctrl+D" onClick={() => duplicateSelected(bench)} />
        <IconButton icon="bin" label="Delete" keys="Del" onClick={() => deleteSelected(bench)} />
      </div>
      {selection.length > 1 ? (
        <p>Drag one to move them all. Ctrl+C copies them with their wires, and Ctrl+V pastes at the pointer.</p>
      ) : (
        <>
          <p>{kindOf({ type }).purpose}</p>
          <Form key={index} bench={bench} owner={['elements', index]} fields={fieldsOf(type)} />
          <WiredTo bench={bench} index={index} />
        </>
      )}
    </section>
  );
}

function Form({ bench, owner, fields }: Props & { owner: Path; fields: readonly Field[] }): JSX.Element {
  return (
    <>
      {fields.map((field) => (
        <FieldRow key={field.key} {...{ bench, owner, field }} />
      ))}
    </>
  );
}

function LevelForm({ bench }: Props): JSX.Element {
  const plan = bench.plan.value;
  const [{ guns }, size] = [plan, sizeOf(plan)];
  const arm = (next: Plan['guns']) => (): void => void bench.edit((old) => ({ ...old, guns: next }));
  return (
    <section class="inspector" aria-label="Level settings">
      <div class="heading">
        <h3>Level</h3>
        <i>
          {size.x} × {size.y} m
        </i>
      </div>
      <Form bench={bench} owner={[]} fields={LEVEL_FIELDS} />
      {[...guns.keys()].map((seat) => (
        <fieldset key={seat}>
          <legend>
            {guns.length > 1 ? `Gun ${seat + 1}` : 'Every gun'}
            {guns.length > 1 && (
              <IconButton icon="close" label={`Remove gun ${seat + 1}`} onClick={arm(guns.toSpliced(seat, 1))} />
            )}
          </legend>
          <Form bench={bench} owner={['guns', seat]} fields={GUN_FIELDS} />
        </fieldset>
      ))}
      {guns.length < MAX_SEATS && (
        <button type="button" onClick={arm([...guns, ...guns.slice(-1)])}>
          Give robot {guns.length + 1} its own gun
        </button>
      )}
    </section>
  );
}
