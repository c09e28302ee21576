// What each machine waits for, worked out through the gates that players don't see.

import type { Element, Level } from '@throughline/sim';
import { isHidden } from '../../../elements/registry.ts';

/** Elements are named by their index in the level. */
export type Condition =
  /** A switch that players can see must be on, or off if it is inverted. */
  | { readonly kind: 'switch'; readonly source: number; readonly isInverted: boolean }
  /** Any of these signals, which have no cause to show: a hidden zone, a loop of gates, or more than fits in a row. */
  | { readonly kind: 'unseen'; readonly sources: readonly number[]; readonly isInverted: boolean }
  | { readonly kind: 'all' | 'any' | 'one'; readonly of: readonly Condition[] }
  | { readonly kind: 'not'; readonly of: Condition }
  /** A gate with a memory. What it shows is its own status, since its inputs no longer tell. */
  | {
      readonly kind: 'latch' | 'delay' | 'counter';
      readonly gate: number;
      readonly of: Condition;
      readonly reset: Condition | null;
    };

const GATES = ['all', 'any', 'one', 'not', 'latch', 'delay', 'counter'] as const;

const isGate = (element: Element): element is Element<(typeof GATES)[number]> =>
  GATES.some((type) => type === element.type);

/** The most pips in one condition that can be taken in at a glance, and the most gates that are followed for them. */
const MOST = { pips: 8, gates: 32 };

/** The condition under which any of `sources` is on. */
function conditionOf({ file, wires, resets }: Level, sources: readonly number[]): Condition {
  let [pips, gates] = [0, 0];
  const join = (kind: 'all' | 'any', from: readonly number[], isInverted: boolean, path: number[]): Condition => {
    // De Morgan's laws take an inversion down to the switches, where it is easiest to read.
    const joint = isInverted ? (kind === 'all' ? 'any' : 'all') : kind;
    const of = [...new Set(from)]
      .map((source) => trace(source, isInverted, path))
      .flatMap((part) => (part.kind === joint ? part.of : part));
    return of.length === 1 ? (of[0] as Condition) : { kind: joint, of };
  };
  const trace = (source: number, isInverted: boolean, path: number[]): Condition => {
    const [element, inputs, onward] = [file.elements[source] as Element, wires[source] ?? [], [...path, source]];
    if (!isGate(element) || inputs.length === 0 || path.includes(source) || ++gates > MOST.gates) {
      pips++;
      return isHidden(element)
        ? { kind: 'unseen', sources: [source], isInverted }
        : { kind: 'switch', source, isInverted };
    }
    const { type } = element;
    if (type === 'all' || type === 'any') return join(type, inputs, isInverted, onward);
    if (type === 'not') return join('any', inputs, !isInverted, onward);
    const resetters = resets[source] ?? [];
    const whole: Condition =
      type === 'one'
        ? { kind: type, of: inputs.map((input) => trace(input, false, onward)) }
        : {
            kind: type,
            gate: source,
            of: join('any', inputs, false, onward),
            reset: resetters.length > 0 ? join('any', resetters, false, onward) : null,
          };
    return isInverted ? { kind: 'not', of: whole } : whole;
  };
  const condition = join('any', sources, false, []);
  return pips > MOST.pips ? { kind: 'unseen', sources, isInverted: false } : condition;
}

export function isMet(condition: Condition, signals: readonly boolean[]): boolean {
  const holds = (part: Condition): boolean => isMet(part, signals);
  switch (condition.kind) {
    case 'switch':
      return signals[condition.source] !== condition.isInverted;
    case 'unseen':
      return condition.sources.some((source) => signals[source]) !== condition.isInverted;
    case 'all':
      return condition.of.every(holds);
    case 'any':
      return condition.of.some(holds);
    case 'one':
      return condition.of.filter(holds).length === 1;
    case 'not':
      return !holds(condition.of);
    default:
      return signals[condition.gate] === true;
  }
}

/** A wire's two ends. */
export interface Connection {
  readonly source: number;
  readonly target: number;
  /** Whether the source only ever works against the target, by an inversion or a reset. */
  readonly opposes: boolean;
}

/** The switches in sight that reach an element through any gates. */
function connectionsTo({ file, wires, resets }: Level, target: number): Connection[] {
  const [helping, opposing] = [new Set<number>(), new Set<number>()];
  const queue = [{ index: target, opposes: false }];
  const reach = (sources: readonly number[] = [], opposes = false): void => {
    const reached = opposes ? opposing : helping;
    for (const index of sources) {
      if (!reached.has(index) && isGate(file.elements[index] as Element)) queue.push({ index, opposes });
      reached.add(index);
    }
  };
  for (const { index, opposes } of queue) {
    reach(wires[index], opposes !== (file.elements[index]?.type === 'not'));
    reach(resets[index], !opposes);
  }
  return [...new Set([...helping, ...opposing])]
    .filter((source) => !isHidden(file.elements[source] as Element))
    .map((source) => ({ source, target, opposes: !helping.has(source) }));
}

/** Something that shows what it waits for. */
export interface Waiter {
  readonly index: number;
  readonly condition: Condition;
  readonly connections: readonly Connection[];
}

/** Every machine that a switch in sight drives, and every counter that no machine shows, since it is keeping a score. */
export function waitersOf(level: Level): Waiter[] {
  const { elements } = level.file;
  const inputsOf = (index: number): readonly number[] => [
    ...(level.wires[index] ?? []),
    ...(level.resets[index] ?? []),
  ];
  const machines = [...elements.keys()].filter((index) => !isHidden(elements[index] as Element));
  const used = new Set(machines.flatMap(inputsOf));
  for (const index of used) for (const input of inputsOf(index)) used.add(input);
  const scores = [...elements.keys()].filter((index) => elements[index]?.type === 'counter' && !used.has(index));
  const waiter = (index: number, sources: readonly number[]): Waiter => ({
    index,
    condition: conditionOf(level, sources),
    connections: connectionsTo(level, index),
  });
  return [
    ...machines.map((index) => waiter(index, inputsOf(index))).filter(({ connections }) => connections.length > 0),
    ...scores.map((index) => waiter(index, [index])),
  ];
}

/** The wires as the level's file has them, gates and all. */
export const directConnectionsOf = ({ file, wires, resets }: Level): Connection[] =>
  file.elements.flatMap((_, target) => [
    ...(wires[target] ?? []).map((source) => ({ source, target, opposes: false })),
    ...(resets[target] ?? []).map((source) => ({ source, target, opposes: true })),
  ]);
