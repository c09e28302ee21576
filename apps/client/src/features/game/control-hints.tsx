import { type Level, tweaked } from '@throughline/sim';
import type { JSX } from 'preact';
import type { Controls } from '../../engine/input/controls.ts';
import { device } from '../../engine/input/device.ts';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import type { Game } from '../../session/game.ts';
import type { HudState } from '../../session/hud-state.ts';
import styles from './control-hints.module.css';
import { KeyLegend } from './key-legend.tsx';
import { TouchControls } from './touch/touch-controls.tsx';

interface Props {
  readonly level: Level;
  readonly controls: Controls;
  readonly hudState: HudState;
  readonly seat: number;
  readonly game: Game['kind'];
  readonly canSwap: boolean;
  /** Whether the level has been on the screen for a while. */
  readonly hasBegun: boolean;
}

/** The controls of each person at this machine, for the device that they hold. */
export function ControlHints(props: Props): JSX.Element {
  const { level: original, controls, hudState, seat, game, canSwap, hasBegun } = props;
  const shows = controls.isIdle.value ? 'all' : hasBegun ? 'needed' : 'untried';
  const level = tweaked(original, hudState.tweaks);
  const [on, showsArcs] = [device.value, controls.showsArcs.value];
  return (
    <div class={styles.hints}>
      {on === 'touch' ? (
        <TouchControls
          level={level}
          controls={controls}
          grip={hudState.grip}
          hasPortal={hudState.hasPortal}
          isCloseUp={hudState.isCloseUp}
          seat={seat}
          canSwap={canSwap}
        />
      ) : (
        <KeyLegend
          {...{ level, on, seat, game, canSwap, showsArcs, shows }}
          tried={controls.tried[0].on(on)}
          grip={hudState.grip}
        />
      )}
      {game === 'duo' && controls.padCount.value === 0 && (
        <p class={classes(kit.card, kit.prompt, styles.connect)} role="status">
          <b>Player 2:</b> connect a gamepad, and press any of its buttons.
        </p>
      )}
      {game === 'duo' && controls.padCount.value > 0 && on !== 'touch' && (
        <KeyLegend
          {...{ level, game, canSwap, showsArcs, shows }}
          on="pad"
          seat={seat + 1}
          tried={controls.tried[1].on('pad')}
          grip={hudState.nextGrip}
        />
      )}
    </div>
  );
}
