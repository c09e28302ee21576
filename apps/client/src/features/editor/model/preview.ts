// Builds the level and the scene that the editor draws for a document.

import { type Draft, draftOf, kindOf, MAX_SEATS, type Scene, sceneOf, startState, step } from '@throughline/sim';
import { type LevelDoc, terrainIn } from '../../../session/levels/level-doc.ts';

export interface Preview extends Draft {
  readonly scene: Scene;
}

/** Everything where it starts, with a robot on each spawn. */
export function previewOf(doc: LevelDoc): Preview {
  const { level, problems } = draftOf(doc, terrainIn(doc));
  const spawns = level.file.elements.filter((element) => kindOf(element).startPoint);
  const start = startState(level, [...spawns.keys()].slice(0, MAX_SEATS));
  // Beams, bridges and wind are traced in the first tick.
  const { statuses } = step(level, start, []);
  return { level, problems, scene: sceneOf(level, { ...start, statuses }) };
}
