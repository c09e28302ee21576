import type { TuneControl } from '@throughline/sim';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { Choice, Slider, Toggle } from '../../kit/fields.tsx';
import kit from '../../kit/kit.module.css';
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
      return <Slider {...{ label, min, max, step, set }} value={value as number} text={`${value}${unit}`} />;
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
      const [options, chosen] = [Object.keys(tune.names), value as readonly string[]];
      return (
        <>
          {options.map((option) => (
            <Toggle
              key={option}
              label={`${label} ${tune.names[option]}`}
              isOn={chosen.includes(option)}
              set={(isOn) => set(options.filter((other) => (other === option ? isOn : chosen.includes(other))))}
            />
          ))}
        </>
      );
    }
  }
}
