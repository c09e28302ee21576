import { type End, MAX_SANDBOX_GRAVITY, TUNE_CONTROLS, type TuneControl } from '@throughline/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Controls } from '../../engine/input/controls.ts';
import { keysOf } from '../../engine/input/sandbox/choices.ts';
import type { CommandQueue } from '../../engine/input/sandbox/command-queue.ts';
import { classes } from '../../kit/classes.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Choice, Slider } from '../../kit/fields.tsx';
import kit from '../../kit/kit.module.css';
import { EndMark } from '../hud/end-mark.tsx';
import { RuleControl } from './rule-control.tsx';
import styles from './tuning.module.css';

/** Gravity presets, in m/s². The game's default is twice the Earth's, which makes a jump feel brisk. */
const GRAVITIES = { None: 0, Moon: 1.6, Earth: 9.8, Usual: 20, Heavy: 45 } as const;
type Preset = keyof typeof GRAVITIES;
const PRESETS = Object.fromEntries(Object.keys(GRAVITIES).map((name) => [name, name])) as Record<Preset, string>;

/** Metres. A wider portal would fit on few walls. */
const WIDTHS = { min: 0.5, max: 8, step: 0.5 };

const isSlider = ({ control }: TuneControl): boolean => control === 'slider' || control === 'steps';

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
  const [pair, gravity] = [commands.pair.value, commands.gravity.value];
  const { widths } = pair;
  const controlOf = (tune: TuneControl): JSX.Element => (
    <RuleControl
      key={tune.name}
      tune={tune}
      value={pair[tune.name]}
      set={(value) => commands.setPair({ [tune.name]: value })}
    />
  );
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
      <div class={styles.sliders} data-column>
        <h3>Your pair</h3>
        {TUNE_CONTROLS.filter(isSlider).map(controlOf)}
        {widthOf(0, 'First portal')}
        {widthOf(1, 'Second portal')}
      </div>
      <div data-column>{TUNE_CONTROLS.filter((tune) => !isSlider(tune)).map(controlOf)}</div>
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
