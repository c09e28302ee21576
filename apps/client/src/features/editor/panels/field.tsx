import { readNumber } from '@throughline/fling';
import type { Path } from '@throughline/sim';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { type LevelDoc, valueAt } from '../../../session/levels/level-doc.ts';
import { Emblem } from '../../../widgets/hud/emblem.tsx';
import { type Field, type Range, titleOf } from '../model/fields.ts';
import { setField } from '../model/setting.ts';
import type { EditorState } from '../state/editor-state.ts';
import { BareIconButton } from './bare-button.tsx';
import styles from './field.module.css';
import { TextBox } from './text-box.tsx';
import { References } from './wires.tsx';

/** What a colour that is not set shows, and so where its picker starts. */
const NO_TINT = '#ffffff';

/** Names for the multiples of 45°. An angle that allows only those is picked from a list. */
const DIRECTION_NAMES = ['right', 'up-right', 'up', 'up-left', 'left', 'down-left', 'down', 'down-right'];

/** Characters past which a text gets the panel's whole width. */
const LONG = 80;

const isLong = (field: Field): boolean => field.form === 'text' && field.maxLength > LONG;

interface Props {
  readonly editor: EditorState;
  /** The path of the element, gun or level that has the field. */
  readonly owner: Path;
  readonly field: Field;
}

const rangeWords = ({ min, max }: Range): string => `${min.toLocaleString('en')} to ${max.toLocaleString('en')}`;

/** One row of a form, made from what a schema says of the field. */
export function FieldRow({ editor, owner, field }: Props): JSX.Element {
  if (field.form === 'group') {
    return (
      <fieldset>
        <legend>End {field.key}</legend>
        {field.fields.map((inner) => (
          <FieldRow key={inner.key} {...{ editor, owner }} field={inner} />
        ))}
      </fieldset>
    );
  }
  const about = [field.description, field.form === 'number' && field.role !== 'angle' && rangeWords(field)]
    .filter(Boolean)
    .join('. ');
  return (
    <div class={styles.property} data-is-long={isLong(field)} title={about}>
      <span>{titleOf(field.key)}</span>
      <div>
        {field.form === 'reference' ? (
          <References {...{ editor, field }} index={owner[1] as number} />
        ) : (
          <Control {...{ editor, owner, field }} />
        )}
      </div>
      {about && <small>{about}</small>}
    </div>
  );
}

function Control({ editor, owner, field }: Props): JSX.Element {
  const path = [...owner, ...field.path];
  const [value, label] = [valueAt(editor.doc.value, path), field.path.map((key) => titleOf(String(key))).join(' ')];
  // An emptied field goes back to its default.
  const withNext = (doc: LevelDoc, next: unknown): LevelDoc => setField(doc, path, next ?? field.defaultValue);
  const set = (next: unknown): boolean => editor.edit((doc) => withNext(doc, next));
  /** With `part`, it is the box for one of several numbers. */
  const text = (read: (typed: string | undefined) => unknown, part?: number): JSX.Element => (
    <TextBox
      key={part}
      editor={editor}
      path={part === undefined ? path : [...path, part]}
      label={part === undefined ? label : `${label} ${part + 1}`}
      isLong={isLong(field)}
      change={(doc, typed) => withNext(doc, read(typed))}
    />
  );
  const wordsFor = (option: string): string =>
    field.role === 'angle' ? `${option}°, ${DIRECTION_NAMES[Number(option) / 45]}` : option;
  const list = (options: readonly string[], shown: unknown, read: (picked: string) => unknown): JSX.Element => (
    <select
      aria-label={label}
      value={String(shown ?? '')}
      onChange={({ currentTarget }) => {
        if (!set(currentTarget.value ? read(currentTarget.value) : undefined))
          currentTarget.value = String(shown ?? '');
      }}
    >
      {field.isOptional && <option value="">not set</option>}
      {options.map((option) => (
        <option key={option} value={option}>
          {wordsFor(option)}
        </option>
      ))}
    </select>
  );

  if (field.form === 'flag') {
    return (
      <input
        type="checkbox"
        aria-label={label}
        checked={value === true}
        onChange={({ currentTarget }) => set(currentTarget.checked)}
      />
    );
  }
  if (field.form === 'choice') {
    return (
      <>
        <Emblem name={String(value)} />
        {list(field.options, value, String)}
      </>
    );
  }
  if (field.form === 'choices') {
    const chosen = (value ?? []) as readonly string[];
    const toggle = (option: string, box: HTMLInputElement): void => {
      const next = field.options.filter((other) => (other === option ? box.checked : chosen.includes(other)));
      if (!set(field.isOptional && next.length === 0 ? undefined : next)) box.checked = !box.checked;
    };
    return (
      <div class={styles.choices}>
        {field.options.map((option) => (
          <label key={option}>
            <input
              type="checkbox"
              aria-label={`${label} ${option}`}
              checked={chosen.includes(option)}
              onChange={({ currentTarget }) => toggle(option, currentTarget)}
            />
            <Emblem name={option} />
            {option}
          </label>
        ))}
      </div>
    );
  }
  if (field.form === 'number') {
    const { step = 1, role } = field;
    if (role !== 'angle' || 360 / step > DIRECTION_NAMES.length) return text(numberIn);
    const angles = Array.from({ length: 360 / step }, (_, index) => String(index * step));
    return list(angles, ((value as number) + 360) % 360, Number);
  }
  if (field.form === 'numbers') {
    const all = value as unknown[] | undefined;
    const read = (index: number, typed: string | undefined): unknown =>
      typed && field.parts.map((_, other) => (other === index ? numberIn(typed) : (all?.[other] ?? 0)));
    return <>{field.parts.map((_, index) => text((typed) => read(index, typed), index))}</>;
  }
  if (field.role !== 'colour') return text((typed) => typed);
  return (
    <>
      <input
        type="color"
        aria-label={label}
        data-is-set={value !== undefined}
        value={String(value ?? NO_TINT)}
        onChange={({ currentTarget }) => set(currentTarget.value)}
      />
      {value === undefined ? (
        <i>not set</i>
      ) : (
        <BareIconButton icon={X} label={`No ${field.key}`} onClick={() => set(undefined)} />
      )}
    </>
  );
}

/** Text that is not a number is passed on as typed, so that the error can quote it. */
export function numberIn(typed: string | undefined): number | string | undefined {
  const reading = readNumber(typed ?? '');
  return 'value' in reading ? reading.value + 0 : typed;
}
