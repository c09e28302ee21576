import { kindOf } from '../elements/registry.ts';
import { checkShape } from '../files/check-shape.ts';
import { FileError, type Problem } from '../files/problems.ts';
import { readJson } from '../files/read-json.ts';
import { checkSolution } from '../inputs-file/solution.ts';
import type { WallSpan } from '../level/mount.ts';
import { LEVEL_FORMAT } from '../level/settings.ts';
import { type Terrain, terrainOf } from '../level/terrain.ts';
import type { Joint } from '../model/joint.ts';
import type { Level, LevelFile } from '../model/level.ts';
import { checkElements, checkRows } from './checks.ts';
import { jointOf } from './joints.ts';
import { portalPlatformsOf, spanInLevel } from './mounts.ts';
import { levelSchema } from './schema.ts';

/** Reads the text of a level file. Throws a `FileError` that gives the line, column and cause of each fault. */
export function readLevel(text: string): Level {
  return readJson(text, loadLevel);
}

/** Loads a level from plain data. Throws a `FileError` that gives the field and cause of each fault. */
export function loadLevel(data: unknown): Level {
  const file = checkForm(data);
  const terrain = terrainOf(file.rows);
  refuse(checkElements(file.elements, terrain.grid, terrain.faces));
  return assemble(file, terrain);
}

/** The first half of loading: checks every field and row, but not how the elements fit the walls or each other. */
export function checkForm(data: unknown): LevelFile {
  const file = checkShape(levelSchema, LEVEL_FORMAT, data);
  refuse([...checkRows(file.rows), ...(file.solution ? checkSolution(file.solution) : [])]);
  return file;
}

/** Expects elements that have been checked. */
export function assemble(file: LevelFile, { grid, faces, hasSurfaces }: Terrain): Level {
  const indexOf = (id: string): number => file.elements.findIndex((element) => element.id === id);
  return {
    file,
    grid,
    faces,
    wallSpans: file.elements.map((element) =>
      (kindOf(element).mounts?.(element) ?? []).map((mount) => spanInLevel(file.elements, faces, mount) as WallSpan),
    ),
    portalPlatforms: portalPlatformsOf(file.elements),
    wires: file.elements.map((element) => ('inputs' in element ? element.inputs.map(indexOf) : [])),
    resets: file.elements.map((element) => ('resets' in element ? element.resets.map(indexOf) : [])),
    joints: file.elements.flatMap((_, index) => (jointOf(file.elements, index) as Joint | null) ?? []),
    veils: file.elements.flatMap((element, index) => kindOf(element).veil?.(element, index) ?? []),
    hasSurfaces,
    isSandbox: file.elements.every((element) => !kindOf(element).isGoal),
  };
}

function refuse(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new FileError(problems);
}
