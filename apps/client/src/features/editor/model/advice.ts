import { checkForRoom, describeProblem, type Element, kindOf, type Level } from '@throughline/sim';
import { presentationOf } from '../../../engine/elements/registry.ts';
import type { LevelDoc } from '../../../session/levels/level-doc.ts';
import { titleOfElement } from './fields.ts';
import { idsIn, referencesOf } from './wiring.ts';

export interface Advice {
  readonly text: string;
  /** The index of the element that it is about. */
  readonly index?: number;
}

/** Warnings about what is valid but probably a mistake. `level` is the valid part of the document. */
export function adviceOn({ elements }: LevelDoc, level: Level): Advice[] {
  const named = new Set(elements.flatMap((element) => referencesOf(element).flatMap((field) => idsIn(element, field))));
  const looseEnds = (element: Element): string[] => {
    const isSwitch = kindOf(element).signal !== undefined;
    // Anything else that has no inputs is always on, which is often meant.
    const lacksInputs =
      'inputs' in element && element.inputs.length === 0 && (isSwitch || presentationOf(element).editor?.needsInput);
    const lacksOutputs = isSwitch && !named.has(element.id ?? '');
    return [
      ...(lacksInputs ? ['has no switch wired to it yet.'] : []),
      ...(lacksOutputs ? ['drives nothing yet.'] : []),
    ];
  };
  return [
    ...checkForRoom(level).map((problem) => ({ text: `It can’t be hosted: ${describeProblem(problem)}` })),
    ...(elements.some((element) => kindOf(element).isGoal) ? [] : [{ text: 'With no exit, it is a sandbox.' }]),
    ...elements.flatMap((element, index) =>
      looseEnds(element).map((words) => ({ index, text: `${nameOf(element)} ${words}` })),
    ),
  ];
}

/** "All drives nothing" would not be read as a name. */
const nameOf = (element: Element): string =>
  kindOf(element).signal && 'inputs' in element ? `The “${element.type}” gate` : titleOfElement(element.type);
