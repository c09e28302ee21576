import { useSignal } from '@preact/signals';
import type { JSX, TargetedMouseEvent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Controls } from '../../engine/input/controls.ts';
import { codeName } from '../../engine/input/device.ts';
import { ACTION_NAMES, ACTIONS, type Action } from '../../engine/settings/actions.ts';
import { actionOf, type BindableDevice, canBind, MENU_CODE, rebind, SLOTS } from '../../engine/settings/bindings.ts';
import { changeSettings, settings } from '../../engine/settings/settings.ts';
import { classes } from '../../kit/classes.ts';
import styles from './settings.module.css';

interface Props {
  readonly on: BindableDevice;
  readonly controls: Controls;
  /** Tells the player what to do, or what has been done. */
  setStatus(text: string): void;
}

interface Slot {
  readonly action: Action;
  readonly slot: number;
}

/** Rows in a column. Two equal columns let a desktop screen show every row. */
const HALF = Math.ceil(ACTIONS.length / 2);
const COLUMNS = [ACTIONS.slice(0, HALF), ACTIONS.slice(HALF)];

export function BindingsPage({ on, controls, setStatus }: Props): JSX.Element {
  const waiting = useSignal<Slot | null>(null);
  const take = (code: string): void => {
    if (waiting.value) setStatus(bind(on, waiting.value, code));
    waiting.value = null;
  };
  useLayoutEffect(() => {
    controls.capture = waiting.value && take;
    return () => {
      controls.capture = null;
    };
  }, [waiting.value]);

  const slotButton = (action: Action, slot: number): JSX.Element => {
    const code = settings.value[on][action][slot];
    const isWaiting = waiting.value?.action === action && waiting.value.slot === slot;
    const onClick = ({ detail, currentTarget }: TargetedMouseEvent<HTMLElement>): void => {
      if (isWaiting) {
        // The second click of a double click must not bind the mouse button.
        if (detail === 1) take('Mouse0');
        return;
      }
      // Safari gives a clicked button no focus, and so would send no blur.
      currentTarget.focus();
      waiting.value = { action, slot };
      const asked = on === 'keys' ? 'a key, or click again' : 'a button';
      setStatus(`${ACTION_NAMES[action]}: press ${asked}. ${codeName(MENU_CODE[on])} cancels, and Delete clears.`);
    };
    return (
      <button
        key={slot}
        type="button"
        class={classes(styles.slot, !code && styles.empty)}
        aria-label={`${ACTION_NAMES[action]}${slot > 0 ? ', also' : ''}: ${code ? codeName(code) : 'none'}`}
        aria-pressed={isWaiting}
        onClick={onClick}
        onMouseUp={({ button }) => isWaiting && button > 0 && take(`Mouse${button}`)}
        onContextMenu={(event) => event.preventDefault()}
        onBlur={() => isWaiting && take(MENU_CODE[on])}
      >
        {isWaiting ? 'Press…' : code ? codeName(code) : '+'}
      </button>
    );
  };
  return (
    <>
      {COLUMNS.map((actions) => (
        <section key={actions[0]} class={styles.bindings} data-column>
          {actions.map((action) => (
            <div key={action}>
              {ACTION_NAMES[action]}
              {action === 'menu' && <span class={styles.slot}>{codeName(MENU_CODE[on])}</span>}
              {Array.from({ length: action === 'menu' ? 1 : SLOTS }, (_, slot) => slotButton(action, slot))}
            </div>
          ))}
        </section>
      ))}
    </>
  );
}

/** Acts on what was pressed while a slot waited, and returns a sentence about it, unless it cancels. */
function bind(on: BindableDevice, { action, slot }: Slot, code: string): string {
  const isClearing = code === 'Delete' || code === 'Backspace';
  const isOtherDevice = code.startsWith('Pad') !== (on === 'pad');
  if (!isClearing && (code === MENU_CODE[on] || isOtherDevice)) return '';
  if (!isClearing && !canBind(on, code)) return `${codeName(code)} is kept for the browser; choose another.`;

  const bindings = settings.value[on];
  const owner = actionOf(bindings, code) ?? action;
  const next = rebind(bindings, action, slot, isClearing ? null : code);
  if (next === null)
    return `${ACTION_NAMES[isClearing ? action : owner]} would be left with nothing; give it another first.`;
  changeSettings({ [on]: next });
  const describe = (changed: Action): string => {
    const codes = [...(changed === 'menu' ? [MENU_CODE[on]] : []), ...next[changed]];
    return `${ACTION_NAMES[changed]} is now ${codes.map(codeName).join(' or ') || 'unbound'}.`;
  };
  return [...new Set([action, owner])].map(describe).join(' ');
}
