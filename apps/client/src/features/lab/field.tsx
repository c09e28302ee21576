import { type Field, readNumber } from '@throughline/fling';
import type { JSX } from 'preact';
import styles from './form.module.css';
import { CAPTIONS, type Form } from './model/form.ts';
import type { Prediction } from './model/prediction.ts';

/** What a field needs from the form: its values, its errors, and a way to change it. */
export interface FormBinding {
  readonly form: Form;
  readonly problems: Prediction['problems'];
  change(changes: Partial<Form>): void;
}

interface Props {
  readonly binding: FormBinding;
  readonly field: Field;
  readonly hint?: string;
}

/** A text box, because a number box would hide "9,81" from the page in some languages. */
export function NumberField({ binding, field, hint }: Props): JSX.Element {
  const [{ label, symbol, unit }, problem] = [CAPTIONS[field], binding.problems[field]];
  return (
    <div class={styles.field}>
      <label for={field}>{label}</label>
      <var>{symbol}</var>
      <input
        id={field}
        value={binding.form[field]}
        // A phone's decimal pad has no minus.
        inputMode={field === 'velocity' || field === 'portalVelocity' ? 'text' : 'decimal'}
        autocomplete="off"
        spellcheck={false}
        aria-invalid={problem !== undefined}
        aria-describedby={`${field}-unit ${field}-note`}
        onInput={({ currentTarget }) => binding.change({ [field]: currentTarget.value })}
      />
      <span id={`${field}-unit`}>{unit}</span>
      <p id={`${field}-note`} class={problem ? styles.problem : undefined} aria-live="polite">
        {problem ?? hint}
      </p>
    </div>
  );
}

interface PresetProps {
  readonly name: string;
  readonly form: Form;
  readonly field: Field;
  readonly values: Readonly<Record<string, number>>;
  pick(value: number): void;
}

export function Presets({ name, form, field, values, pick }: PresetProps): JSX.Element {
  const reading = readNumber(form[field], CAPTIONS[field].unit);
  return (
    <fieldset class={styles.presets} aria-label={name}>
      {Object.entries(values).map(([label, value]) => (
        <button
          key={label}
          type="button"
          aria-pressed={'value' in reading && reading.value === value}
          onClick={() => pick(value)}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}
