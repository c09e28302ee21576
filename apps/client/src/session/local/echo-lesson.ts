import { isChamber, type Playable } from '@throughline/campaign';
import { type Box, boxAround, encloses, type State } from '@throughline/sim';
import type { TimelineView } from './timeline-view.ts';

/** A step of the lesson in rewind and echo. The HUD words those that name a control. */
export type EchoPrompt = 'begin' | 'rewind' | 'help' | 'retry';

/** What to tell one person who has both robots. Null in a chamber that has no lesson, and once the lesson is over. */
export function echoPromptOf(playing: Playable, state: State, view: TimelineView | null): EchoPrompt | null {
  const lesson = isChamber(playing) ? playing.echoLesson : undefined;
  if (lesson === undefined || (view !== null && view.flow !== 'running')) return null;
  const isAnyoneIn = (area: Box): boolean =>
    state.bodies.some(
      ({ build, position }) => build.kind === 'robot' && encloses(area, boxAround(position, position, 0)),
    );
  if (state.solvedTick !== null || isAnyoneIn(lesson.goal)) return null;
  if (isAnyoneIn(lesson.miss)) return view ? 'retry' : 'rewind';
  return view ? 'help' : 'begin';
}
