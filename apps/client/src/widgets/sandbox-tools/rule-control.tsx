import type { TuneControl } from '@throughline/sim';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { Choice, Choices, Slider, Toggle } from '../../kit/fields.tsx';
import kit from '../../kit/kit.module.css';
import { Emblem } from '../hud/emblem.tsx';
import styles from './tuning.module.css';

interface Props {
  readonly tune: TuneControl;
  /** The rule's value on the player's gun. Its type is the one that `tune.control` edits. */
  readonly value: unknown;
  set(value: unknown): void;
}

/** The control that a pair rule declares for the Tune dialog. */
export function RuleControl({ tune, value, set }: Props): JSX.Element {
  const { label } = tune;
  switch (tune.control) {
    case 'slider': {
      const { min, max, step, unit } = tune;
      const sign = min < 0 && (value as number) > 0 ? '+' : '';
      return <Slider {...{ label, min, max, step, set }} value={value as number} text={`${sign}${value}${unit}`} />;
    }
    case 'steps': {
      const { values, unit } = tune;
      // A level may give a gun a value that lies between two steps.
      const gaps = values.map((step) => Math.abs(step - (value as number)));
      const range = { min: 0, max: values.length - 1, step: 1, value: gaps.indexOf(Math.min(...gaps)) };
      return <Slider label={label} {...range} text={`${value}${unit}`} set={(index) => set(values[index])} />;
    }
    case 'toggle':
      return <Toggle label={label} isOn={value === true} set={set} />;
    case 'oneOf':
      return (
        <div class={classes(kit.row, styles.oneOf)}>
          {label}
          <Choice label={label} names={tune.names} value={value as string} set={set} />
        </div>
      );
    case 'anyOf': {
      const names = Object.entries(tune.names).map(([option, name]) => [
        option,
        <>
          <Emblem name={option} /> {name}
        </>,
      ]);
      return (
        <div class={classes(kit.row, styles.oneOf)}>
          {label}
          <Choices {...{ label, set }} names={Object.fromEntries(names)} chosen={value as readonly string[]} />
        </div>
      );
    }
  }
}
