import { type Level, untweaked } from '@throughline/sim';
import { Rewind } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Controls } from '../../../engine/input/controls.ts';
import { canRewind } from '../../../engine/input/device.ts';
import { isUsable } from '../../../engine/input/usable.ts';
import type { Action } from '../../../engine/settings/actions.ts';
import { classes } from '../../../kit/classes.ts';
import { Icon } from '../../../kit/icon.tsx';
import kit from '../../../kit/kit.module.css';
import type { Grip } from '../../../session/hud-state.ts';
import { hudLayout } from '../layout.ts';
import { Tip } from '../tip.tsx';
import { PortalButton, Stick, ThumbButton } from './thumbs.tsx';
import styles from './touch.module.css';
import { ZoomButton } from './zoom-button.tsx';

const SHOTS = ['fireA', 'fireB'] as const;

interface Props {
  readonly level: Level;
  readonly controls: Controls;
  readonly grip: Grip;
  readonly hasPortal: boolean;
  readonly seat: number;
  readonly canSwap: boolean;
  /** Whether the camera shows only a part of the level. */
  readonly isCloseUp: boolean;
}

export function TouchControls({ level, controls, grip, hasPortal, seat, canSwap, isCloseUp }: Props): JSX.Element {
  if (hudLayout.value === 'upright') {
    return (
      <section class={classes(kit.card, styles.turn)} aria-label="Controls">
        <i />
        <p role="status">
          <b>Turn your phone on its side to play.</b> You can watch like this.
        </p>
      </section>
    );
  }
  const can = (action: Action): boolean => isUsable(action, level, seat);
  const tip = tipFor(controls.tried[0].on('touch'), SHOTS.filter(can));
  return (
    <>
      {tip && <Tip>{tip}</Tip>}
      <section class={styles.touch} aria-label="Controls">
        <Stick controls={controls} />
        <div class={styles.extras}>
          {(canSwap || canRewind.value) && (
            <div class={styles.pair}>
              {canRewind.value && (
                <ThumbButton controls={controls} action="rewind" label="Rewind">
                  <Icon icon={Rewind} />
                </ThumbButton>
              )}
              {canSwap && (
                <ThumbButton controls={controls} action="swap">
                  Swap
                </ThumbButton>
              )}
            </div>
          )}
          <div class={styles.pair}>
            <ThumbButton controls={controls} action="arcs">
              {controls.showsArcs.value ? 'No arc' : 'Arc'}
            </ThumbButton>
            {isCloseUp && <ZoomButton controls={controls} level={untweaked(level)} />}
          </div>
          <ThumbButton controls={controls} action="respawn">
            Respawn
          </ThumbButton>
        </div>
        <div class={styles.cluster}>
          {hasPortal && (
            <ThumbButton controls={controls} action="close">
              Close
            </ThumbButton>
          )}
          {grip === 'holding' && (
            <ThumbButton controls={controls} action="throw">
              Throw
            </ThumbButton>
          )}
          {can('fireA') && <PortalButton controls={controls} seat={seat} end={0} />}
          {can('fireB') && <PortalButton controls={controls} seat={seat} end={1} />}
          {can('grab') && (
            <ThumbButton controls={controls} action="grab" isDue={grip === 'in reach'}>
              {grip === 'holding' ? 'Drop' : 'Grab'}
            </ThumbButton>
          )}
          <ThumbButton controls={controls} action="jump">
            Jump
          </ThumbButton>
        </div>
      </section>
    </>
  );
}

function tipFor(tried: ReadonlySet<Action>, shots: readonly Action[]): string | null {
  if (!tried.has('left') && !tried.has('right')) return 'Drag the stick to run';
  if (shots.every((shot) => tried.has(shot))) return null;
  if (shots.some((shot) => tried.has(shot))) return 'Now the other. You can also drag from it to aim';
  return `Touch a white wall, then tap ${shots.map((shot) => (shot === 'fireA' ? 'the disc' : 'the diamond')).join(' or ')}`;
}
