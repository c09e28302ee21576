import { FIRST_CO_OP_CHAMBER } from '@throughline/campaign';
import { readNumber } from '@throughline/fling';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import { type FormBinding, NumberField, Presets } from './field.tsx';
import styles from './form.module.css';
import { CAPTIONS } from './model/form.ts';

/** m/s². */
const GRAVITIES = { Earth: 9.81, Moon: 1.62, Mars: 3.71, Game: FIRST_CO_OP_CHAMBER.level.file.gravity };

/** Degrees: the ways that the game's portals can throw. */
const ANGLES = { Wall: 0, Ramp: 45, Floor: 90 };

/** Metres to which a wall exit is lifted when it is picked, since it has no arc from the landing level itself. */
const WALL_EXIT_HEIGHT = '10';

export function Inputs({ binding }: { binding: FormBinding }): JSX.Element {
  const { form, change } = binding;
  const pickAngle = (angle: number): void => {
    const height = readNumber(form.exitHeight, CAPTIONS.exitHeight.unit);
    const isGrounded = angle === ANGLES.Wall && 'value' in height && height.value === 0;
    change({ angle: String(angle), ...(isGrounded && { exitHeight: WALL_EXIT_HEIGHT }) });
  };
  return (
    <section class={classes(kit.card, styles.inputs)} aria-label="Inputs">
      <h2>The drop</h2>
      <NumberField binding={binding} field="height" />
      <NumberField binding={binding} field="velocity" hint="Downward. A negative one is a jump." />
      <NumberField binding={binding} field="mass" />
      <NumberField binding={binding} field="gravity" />
      <Presets
        name="Gravity presets"
        form={form}
        field="gravity"
        values={GRAVITIES}
        pick={(gravity) => change({ gravity: String(gravity) })}
      />
      <h2>The portals</h2>
      <NumberField binding={binding} field="efficiency" hint="The share of speed that gets through." />
      <NumberField binding={binding} field="pace" hint="Of the cube, once it is through." />
      <NumberField binding={binding} field="portalVelocity" hint="The entry’s, upward. A negative one sinks." />
      <NumberField binding={binding} field="angle" />
      <Presets name="Exit presets" form={form} field="angle" values={ANGLES} pick={pickAngle} />
      <NumberField binding={binding} field="exitHeight" hint="Above the landing level." />
      <label class={styles.switch}>
        Air drag
        <input
          type="checkbox"
          checked={form.hasDrag}
          onChange={({ currentTarget }) => change({ hasDrag: currentTarget.checked })}
        />
      </label>
      {form.hasDrag && (
        <>
          <NumberField binding={binding} field="linearDrag" />
          <NumberField binding={binding} field="quadraticDrag" hint="F = d₁v + d₂v², in the simulation only." />
        </>
      )}
    </section>
  );
}
