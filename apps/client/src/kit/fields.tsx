import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import styles from './fields.module.css';

/** A control, with a note under it. */
export function Setting({ note, children }: { note: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class={styles.setting}>
      {children}
      <small>{note}</small>
    </div>
  );
}

interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  /** The value, in words. */
  readonly text: string;
  set(value: number): void;
}

export function Slider({ label, value, min, max, step, text, set }: SliderProps): JSX.Element {
  const id = useId();
  return (
    <div class={styles.setting}>
      <label for={id}>{label}</label>
      <span aria-hidden="true">{text}</span>
      <input
        id={id}
        type="range"
        {...{ min, max, step, value }}
        aria-valuetext={text}
        style={{ '--filled': (value - min) / (max - min) }}
        onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly names: Readonly<Record<Value, string>>;
  /** Null if no option is chosen. */
  readonly value: Value | null;
  set(value: Value): void;
}

/** One choice of several. It uses buttons, because arrow keys that pass over radios would change the choice. */
export function Choice<Value extends string>({ label, names, value, set }: ChoiceProps<Value>): JSX.Element {
  return (
    <fieldset class={styles.choice} aria-label={label}>
      {(Object.keys(names) as Value[]).map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => set(option)}>
          {names[option]}
        </button>
      ))}
    </fieldset>
  );
}

interface ChoicesProps {
  readonly label: string;
  readonly names: Readonly<Record<string, ComponentChildren>>;
  readonly chosen: readonly string[];
  /** It is given the chosen options in the order of `names`. */
  set(chosen: string[]): void;
}

/** Any number of choices, which look like `Choice`'s one. */
export function Choices({ label, names, chosen, set }: ChoicesProps): JSX.Element {
  const options = Object.keys(names);
  const toggle = (option: string): void =>
    set(options.filter((other) => chosen.includes(other) !== (other === option)));
  return (
    <fieldset class={styles.choice} aria-label={label}>
      {options.map((option) => (
        <button key={option} type="button" aria-pressed={chosen.includes(option)} onClick={() => toggle(option)}>
          {names[option]}
        </button>
      ))}
    </fieldset>
  );
}

interface ToggleProps {
  readonly label: string;
  readonly isOn: boolean;
  set(isOn: boolean): void;
}

export function Toggle({ label, isOn, set }: ToggleProps): JSX.Element {
  return (
    <button type="button" class={styles.toggle} role="switch" aria-checked={isOn} onClick={() => set(!isOn)}>
      {label}
      <span aria-hidden="true">{isOn ? 'On' : 'Off'}</span>
    </button>
  );
}
