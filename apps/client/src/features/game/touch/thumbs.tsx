// The touch controls: a stick, a button, and a portal button that can also be dragged to aim.

import { type End, limitLength, type Vec, ZERO } from '@throughline/sim';
import type { ComponentChildren, CSSProperties, JSX } from 'preact';
import type { Controls } from '../../../engine/input/controls.ts';
import { isFirm, pushOf } from '../../../engine/input/stick.ts';
import { ACTION_NAMES, type Action } from '../../../engine/settings/actions.ts';
import { EndMark } from '../../../widgets/hud/end-mark.tsx';
import styles from './touch.module.css';
import { useFinger } from './use-finger.ts';

/** Moves a knob with the thumb, no further than its control's rim. */
function knobAt(tilt: Vec | null): CSSProperties {
  const { x, y } = limitLength(tilt ?? ZERO, 1);
  return { '--x': x, '--y': -y };
}

/** The stick's centre is wherever the thumb comes down, since players don't look at it. */
export function Stick({ controls }: { controls: Controls }): JSX.Element {
  const [playerInput] = controls.players;
  const [tilt, handlers] = useFinger({
    move(tilt) {
      playerInput.steer('touch', pushOf(tilt));
      if (!isFirm(tilt)) return;
      controls.noteTried('right', 0);
      if (controls.zoom.value === 'opening') controls.zoom.value = 'close';
    },
    up: () => playerInput.steer('touch', ZERO),
  });
  return (
    <div class={styles.stick} role="img" aria-label="Stick" data-held={tilt !== null} {...handlers}>
      <span style={knobAt(tilt)} />
    </div>
  );
}

interface ButtonProps {
  readonly controls: Controls;
  readonly action: Action;
  readonly isDue?: boolean;
  /** For a button that shows no words. */
  readonly label?: string;
  readonly children: ComponentChildren;
}

export function ThumbButton({ controls, action, isDue = false, label, children }: ButtonProps): JSX.Element {
  const code = `Touch:${action}`;
  const [tilt, handlers] = useFinger({
    down: () => controls.press(code, action),
    up: () => controls.players[0].releaseCode(code),
  });
  return (
    <button
      type="button"
      aria-label={label}
      data-action={action}
      data-held={tilt !== null}
      data-due={isDue}
      {...handlers}
    >
      {children}
    </button>
  );
}

/** Shoots when the thumb lifts. A tap keeps the aim, and a drag aims first. */
export function PortalButton({ controls, seat, end }: { controls: Controls; seat: number; end: End }): JSX.Element {
  const [[playerInput], action] = [controls.players, end === 0 ? 'fireA' : 'fireB'] as const;
  const [tilt, handlers] = useFinger({
    move(along) {
      if (isFirm(along)) playerInput.aim = { along };
    },
    up(isReleased) {
      if (isReleased) controls.press('Touch:portal', action);
      playerInput.releaseCode('Touch:portal');
    },
  });
  return (
    <button
      type="button"
      data-action={action}
      aria-label={ACTION_NAMES[action]}
      data-held={tilt !== null}
      {...handlers}
    >
      <span style={knobAt(tilt)}>
        <EndMark seat={seat} end={end} />
      </span>
    </button>
  );
}
