import type { JSX } from 'preact';
import { css, portalColour } from '../art/palette.ts';
import type { Action } from '../controls/bindings.ts';
import type { Glance } from '../glance.ts';

interface Lesson {
  readonly keys: readonly string[];
  readonly does: string;
  /** Any one of these shows that the player has got it. */
  readonly actions: readonly Action[];
  /** Whether it could be tried now. */
  readonly isDue: boolean;
  /** The end of the pair that it shoots. */
  readonly end?: 0 | 1;
}

interface Props {
  readonly tried: ReadonlySet<Action>;
  readonly glance: Glance;
  readonly seat: number;
  readonly isSolo: boolean;
  readonly showsArcs: boolean;
}

/** Every control, always in view. The first that the player has yet to try is lit. */
export function Keys({ tried, glance, seat, isSolo, showsArcs }: Props): JSX.Element {
  const lessons: Lesson[] = [
    { keys: ['A', 'D'], does: 'Run', actions: ['left', 'right'], isDue: true },
    { keys: ['Space'], does: 'Jump', actions: ['jump', 'up'], isDue: false },
    { keys: ['Left click'], does: 'Portal', actions: ['fireA'], isDue: true, end: 0 },
    { keys: ['Right click'], does: 'Portal', actions: ['fireB'], isDue: true, end: 1 },
    { keys: ['E'], does: glance.isHolding ? 'Drop' : 'Grab', actions: ['grab'], isDue: glance.canGrab },
    { keys: ['F'], does: 'Throw', actions: ['throw'], isDue: false },
    { keys: ['T'], does: showsArcs ? 'Hide arc' : 'Show arc', actions: ['arcs'], isDue: false },
    ...(isSolo ? [{ keys: ['Q'], does: 'Swap robot', actions: ['swap'], isDue: true } as const] : []),
    { keys: ['R'], does: 'Restart', actions: ['restart'], isDue: false },
    { keys: ['Esc'], does: isSolo ? 'Pause' : 'Menu', actions: ['menu'], isDue: false },
  ];
  const untried = lessons.filter(({ actions, isDue }) => isDue && !actions.some((action) => tried.has(action)));
  // Grabbing is due only while a cube is in reach, so it can't wait its turn.
  const next = untried.find(({ actions }) => actions.includes('grab')) ?? untried[0];
  return (
    <section class="keys" aria-label="Controls">
      {lessons.map((lesson) => (
        <p key={lesson.actions[0]} aria-current={lesson === next ? 'step' : undefined}>
          {lesson.keys.map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}
          {lesson.does}
          {lesson.end !== undefined && (
            <i class={`end-${lesson.end}`} style={{ background: css(portalColour(seat, lesson.end)) }} />
          )}
          {lesson === next && lesson.end !== undefined && <span class="tip">Aim with the mouse at a white wall</span>}
        </p>
      ))}
    </section>
  );
}
