import { useSignal, useSignalEffect } from '@preact/signals';
import { MAX_NAME_LENGTH, tidyName } from '@throughline/netcode';
import type { JSX } from 'preact';
import { changeSettings, settings } from '../../engine/settings/settings.ts';
import styles from './name-field.module.css';

/** The player's name, saved as it is typed. On losing the focus, it shows the tidied name that others see. */
export function NameField({ placeholder }: { placeholder: string }): JSX.Element {
  const typed = useSignal('');
  useSignalEffect(() => {
    const { name } = settings.value;
    if (name !== tidyName(typed.peek())) typed.value = name;
  });
  return (
    <label class={styles.nameField} title={`Up to ${MAX_NAME_LENGTH} characters, kept in this browser`}>
      <span>Your name</span>
      <input
        value={typed.value}
        placeholder={placeholder}
        autocomplete="nickname"
        spellcheck={false}
        dir="auto"
        onInput={({ currentTarget: { value } }) => {
          typed.value = value;
          changeSettings({ name: tidyName(value) });
        }}
        onChange={() => {
          typed.value = settings.value.name;
        }}
      />
    </label>
  );
}
