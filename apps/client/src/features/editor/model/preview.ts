// Builds the level and the scene that the editor draws for a document.

import {
  type Draft,
  draftOf,
  type ElementStatus,
  kindOf,
  MAX_SEATS,
  type Scene,
  sceneOf,
  startState,
  step,
} from '@throughline/sim';
import { type LevelDoc, terrainIn } from '../../../session/levels/level-doc.ts';

export interface Preview extends Draft {
  readonly scene: Scene;
}

/** Everything where it starts, with a robot on each spawn. */
export function previewOf(doc: LevelDoc): Preview {
  const { level, problems } = draftOf(doc, terrainIn(doc));
  const spawns = level.file.elements.filter((element) => kindOf(element).startPoint);
  const start = startState(level, [...spawns.keys()].slice(0, MAX_SEATS));
  // Beams, bridges and wind are traced in the first tick. A platform's portals must stay where they are picked up.
  const statuses = step(level, start, []).statuses.map((status, index) =>
    level.portalPlatforms.includes(index) ? (start.statuses[index] as ElementStatus) : status,
  );
  return { level, problems, scene: sceneOf(level, { ...start, statuses }) };
}
