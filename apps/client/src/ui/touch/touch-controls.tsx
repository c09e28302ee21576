import './touch.css';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Action } from '../../controls/actions.ts';
import type { Controls } from '../../controls/controls.ts';
import type { Grip } from '../../glance.ts';
import { PortalButton, Stick, ThumbButton } from './thumbs.tsx';

/** A phone held upright has no room for two thumbs beside the chamber. A tablet has. */
const narrow = matchMedia('(orientation: portrait) and (width < 600px)');
const isNarrow = signal(narrow.matches);
narrow.addEventListener('change', ({ matches }) => {
  isNarrow.value = matches;
});

interface Props {
  readonly controls: Controls;
  readonly grip: Grip;
  readonly seat: number;
  readonly canSwap: boolean;
}

export function TouchControls({ controls, grip, seat, canSwap }: Props): JSX.Element {
  if (isNarrow.value) {
    return (
      <section class="card turn" aria-label="Controls">
        <i />
        <p role="status">
          <b>Turn your phone on its side to play.</b> You can watch like this.
        </p>
      </section>
    );
  }
  const tip = tipFor(controls.tried[0].value);
  return (
    <section class="touch" aria-label="Controls">
      <Stick controls={controls} />
      <div class="extras">
        {canSwap && (
          <ThumbButton controls={controls} action="swap">
            Swap
          </ThumbButton>
        )}
        <ThumbButton controls={controls} action="arcs">
          {controls.showsArcs.value ? 'No arc' : 'Arc'}
        </ThumbButton>
        <ThumbButton controls={controls} action="respawn">
          Respawn
        </ThumbButton>
      </div>
      {tip && <p class="tip">{tip}</p>}
      <div class="cluster">
        {grip === 'holding' && (
          <ThumbButton controls={controls} action="throw">
            Throw
          </ThumbButton>
        )}
        <PortalButton controls={controls} seat={seat} end={0} />
        <PortalButton controls={controls} seat={seat} end={1} />
        <ThumbButton controls={controls} action="grab" isDue={grip === 'in reach'}>
          {grip === 'holding' ? 'Drop' : 'Grab'}
        </ThumbButton>
        <ThumbButton controls={controls} action="jump">
          Jump
        </ThumbButton>
      </div>
    </section>
  );
}

function tipFor(tried: ReadonlySet<Action>): string | null {
  if (!tried.has('left') && !tried.has('right')) return 'Drag the stick to run';
  const shots = Number(tried.has('fireA')) + Number(tried.has('fireB'));
  if (shots === 0) return 'Touch a white wall, then tap the disc or the diamond';
  return shots === 1 ? 'Now the other. You can also drag from it to aim' : null;
}
