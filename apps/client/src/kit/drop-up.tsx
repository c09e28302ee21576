import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { classes } from './classes.ts';
import styles from './drop-up.module.css';
import kit from './kit.module.css';

interface Props<Value> {
  readonly label: string;
  readonly options: readonly (readonly [value: Value, name: string])[];
  readonly value: Value;
  /** What its button shows. */
  readonly children: ComponentChildren;
  set(value: Value): void;
}

/** A button that opens a list above itself. A gamepad could not work the browser's own `select`. */
export function DropUp<Value>({ label, options, value, children, set }: Props<Value>): JSX.Element {
  const [isOpen, whole, opener] = [useSignal(false), useRef<HTMLDivElement>(null), useRef<HTMLButtonElement>(null)];
  const show = (next: boolean): void => {
    isOpen.value = next;
  };
  const close = (): void => {
    show(false);
    opener.current?.focus();
  };
  useEffect(() => {
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event): void => void (whole.current?.contains(target as Node) || show(false));
    for (const type of ['pointerdown', 'focusin']) addEventListener(type, closeIfOutside, listening);
    addEventListener('keydown', ({ code }) => code === 'Escape' && isOpen.value && close(), listening);
    return () => listening.abort();
  }, []);
  useEffect(() => whole.current?.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus(), [isOpen.value]);
  const pick = (option: Value): void => {
    set(option);
    close();
  };
  return (
    <div class={styles.dropUp} data-drop-up ref={whole}>
      <button
        type="button"
        class={kit.plain}
        ref={opener}
        title={label}
        aria-label={label}
        aria-expanded={isOpen.value}
        onClick={() => show(!isOpen.value)}
      >
        {children}
      </button>
      {isOpen.value && (
        <div class={classes(kit.card, styles.list)}>
          {options.map(([option, name]) => (
            <button
              type="button"
              class={kit.plain}
              key={name}
              aria-pressed={option === value}
              onClick={() => pick(option)}
            >
              {name}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
