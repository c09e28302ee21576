import type { End, Level } from '@throughline/sim';
import type { JSX } from 'preact';
import { labelOf } from '../../engine/input/device.ts';
import { isUsable } from '../../engine/input/usable.ts';
import { css, familyOf } from '../../engine/render/art/palette.ts';
import type { Action } from '../../engine/settings/actions.ts';
import type { BindableDevice } from '../../engine/settings/bindings.ts';
import { settings } from '../../engine/settings/settings.ts';
import type { Game } from '../../session/game.ts';
import type { Grip } from '../../session/hud-state.ts';
import { EndMark } from '../../widgets/hud/end-mark.tsx';
import styles from './keys.module.css';
import { Tip } from './tip.tsx';

interface Lesson {
  /** Left out, it is the first action's key. */
  readonly keys?: readonly string[];
  readonly does: string;
  /** Any one of these shows that the player has got it. */
  readonly actions: readonly [Action, ...Action[]];
  /** Whether it could be tried now. */
  readonly isDue?: boolean;
  /** The end of the pair that it shoots. */
  readonly end?: End;
}

interface Props {
  readonly level: Level;
  readonly on: BindableDevice;
  readonly tried: ReadonlySet<Action>;
  readonly grip: Grip;
  readonly seat: number;
  readonly game: Game['kind'];
  readonly canSwap: boolean;
  readonly showsArcs: boolean;
}

/** Every control of one player's that does something in this level. The first that they have yet to try is lit. */
export function Keys({ level, on, tried, grip, seat, game, canSwap, showsArcs }: Props): JSX.Element {
  const run = on === 'pad' ? ['Left stick'] : [labelOf('left', on), labelOf('right', on)];
  const all: Lesson[] = [
    { keys: run, does: 'Run', actions: ['left', 'right'], isDue: true },
    { does: 'Jump', actions: ['jump', 'up'] },
    { does: 'Portal', actions: ['fireA'], isDue: true, end: 0 },
    { does: 'Portal', actions: ['fireB'], isDue: true, end: 1 },
    { does: grip === 'holding' ? 'Drop' : 'Grab', actions: ['grab'], isDue: grip === 'in reach' },
    { does: 'Throw', actions: ['throw'] },
    { does: showsArcs ? 'Hide arc' : 'Show arc', actions: ['arcs'] },
    ...(canSwap ? [{ does: 'Swap robot', actions: ['swap'], isDue: true } as const] : []),
    ...(on === 'pad' || settings.value.keys.respawn.length > 0
      ? [{ does: 'Respawn', actions: ['respawn'] } as const]
      : []),
    { does: 'Restart', actions: ['restart'] },
    { does: game === 'room' ? 'Menu' : 'Pause', actions: ['menu'] },
  ];
  const lessons = all.filter(({ actions }) => isUsable(actions[0], level, seat));
  const untried = lessons.filter(({ actions, isDue }) => isDue && !actions.some((action) => tried.has(action)));
  // Grabbing is due only while something is in reach, so it can't wait its turn.
  const next = untried.find(({ actions }) => actions.includes('grab')) ?? untried[0];
  return (
    <section class={styles.keys} aria-label={game === 'duo' && seat > 0 ? `Gamepad of player ${seat + 1}` : 'Controls'}>
      {game === 'duo' && <b style={{ color: css(familyOf(seat).robot) }}>Player {seat + 1}</b>}
      {lessons.map((lesson) => (
        <p key={lesson.actions[0]} aria-current={lesson === next ? 'step' : undefined}>
          {(lesson.keys ?? [labelOf(lesson.actions[0], on)]).map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}
          {lesson.does}
          {lesson.end !== undefined && <EndMark seat={seat} end={lesson.end} />}
          {lesson === next && lesson.end !== undefined && (
            <Tip>Aim with the {on === 'pad' ? 'right stick' : 'mouse'} at a white wall</Tip>
          )}
        </p>
      ))}
    </section>
  );
}
