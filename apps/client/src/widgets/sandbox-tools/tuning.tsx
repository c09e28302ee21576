import { MAX_EFFICIENCY } from '@throughline/fling';
import { type End, MAX_SANDBOX_GRAVITY } from '@throughline/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Controls } from '../../engine/input/controls.ts';
import { keysOf } from '../../engine/input/sandbox/choices.ts';
import type { CommandQueue } from '../../engine/input/sandbox/command-queue.ts';
import { classes } from '../../kit/classes.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Choice, Slider, Toggle } from '../../kit/fields.tsx';
import kit from '../../kit/kit.module.css';
import { EndMark } from '../hud/end-mark.tsx';
import styles from './tuning.module.css';

/** Gravity presets, in m/s². The game's default is twice the Earth's, which makes a jump feel brisk. */
const GRAVITIES = { None: 0, Moon: 1.6, Earth: 9.8, Usual: 20, Heavy: 45 } as const;
type Preset = keyof typeof GRAVITIES;
const PRESETS = Object.fromEntries(Object.keys(GRAVITIES).map((name) => [name, name])) as Record<Preset, string>;

/** Metres. A wider portal would fit on few walls. */
const WIDTHS = { min: 0.5, max: 8, step: 0.5 };

const HANDEDNESS = { auto: 'Auto', keep: 'Never', flip: 'Always' } as const;

interface Props {
  readonly controls: Controls;
  readonly commands: CommandQueue;
  readonly seat: number;
  /** A room's vote, which the dialog would otherwise cover. */
  readonly vote: ComponentChildren;
  close(): void;
}

/** The player's pair, and the room's gravity. The game plays on beside it, so that each change can be watched. */
export function Tuning({ controls, commands, seat, vote, close }: Props): JSX.Element {
  useLayoutEffect(() => controls.release(), []);
  const [{ widths, efficiency, turnsGravity, handedness }, gravity] = [commands.pair.value, commands.gravity.value];
  const widthOf = (end: End, label: string): JSX.Element => (
    <div class={styles.width}>
      <EndMark seat={seat} end={end} />
      <Slider
        {...{ label, ...WIDTHS }}
        value={widths[end]}
        text={`${widths[end]} m`}
        set={(width) => commands.setPair({ widths: end === 0 ? [width, widths[1]] : [widths[0], width] })}
      />
    </div>
  );
  return (
    <Dialog frameClass={styles.frame} class={styles.tuning} title="Tune" close={close}>
      <div data-column>
        <h3>Your pair</h3>
        <Slider
          label="Efficiency"
          value={efficiency}
          min={0}
          max={MAX_EFFICIENCY}
          step={5}
          text={`${efficiency}%`}
          set={(value) => commands.setPair({ efficiency: value })}
        />
        {widthOf(0, 'First portal')}
        {widthOf(1, 'Second portal')}
        <Toggle label="Turns gravity" isOn={turnsGravity} set={(isOn) => commands.setPair({ turnsGravity: isOn })} />
        <div class={classes(kit.row, styles.mirrors)}>
          Mirrors
          <Choice
            label="Mirrors"
            names={HANDEDNESS}
            value={handedness}
            set={(value) => commands.setPair({ handedness: value })}
          />
        </div>
      </div>
      <div data-column>
        <h3>The whole room</h3>
        <Slider
          label="Gravity"
          value={gravity}
          min={0}
          max={MAX_SANDBOX_GRAVITY}
          step={1}
          text={`${gravity} m/s²`}
          set={(value) => commands.setGravity(value)}
        />
        <Choice
          label="Gravity presets"
          names={PRESETS}
          value={keysOf(PRESETS).find((name) => GRAVITIES[name] === gravity) ?? null}
          set={(name) => commands.setGravity(GRAVITIES[name])}
        />
        <button type="button" class={classes(kit.primary, styles.done)} onClick={close}>
          Done
        </button>
        {vote}
      </div>
    </Dialog>
  );
}
