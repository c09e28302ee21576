import { MECHANICS, type Mechanic } from '@throughline/netcode/community';
import type { ElementType, LevelFile } from '@throughline/sim';

/** The elements that make a level count as using a mechanic. */
const BY_ELEMENT: Partial<Record<Mechanic, readonly ElementType[]>> = {
  cubes: ['cube', 'ball', 'key', 'plank', 'mirror'],
  lasers: ['laser'],
  bridges: ['bridge'],
  wind: ['wind'],
  launchers: ['launcher'],
  platforms: ['platform'],
  frames: ['frame'],
  logic: ['all', 'any', 'one', 'not', 'latch', 'delay', 'counter'],
};

/** What a level has in it, whether or not its solution needs it. */
export function mechanicsOf({ guns, elements }: LevelFile): Mechanic[] {
  const has = (type: ElementType): boolean => elements.some((element) => element.type === type);
  const frames = elements.filter((element) => element.type === 'frame');
  const pairs = [
    ...guns,
    ...elements.filter((element) => element.type === 'pickup'),
    ...elements.flatMap((one) => (one.type === 'pair' ? { ...one, widths: [one.a.width, one.b.width] } : [])),
  ];
  const rules = [...pairs, ...frames];
  const byRule: Partial<Record<Mechanic, boolean>> = {
    size: pairs.some(({ widths: [a, b] }) => a !== b) || new Set(frames.map(({ width }) => width)).size > 1,
    gravity: pairs.some(({ turnsGravity }) => turnsGravity),
    pace: rules.some(({ pace }) => pace !== 1),
    colour: rules.some(({ filter }) => filter.length > 0),
    hours: rules.some(({ hours }) => hours !== 0),
    sandbox: !has('exit'),
  };
  return (Object.keys(MECHANICS) as Mechanic[]).filter((name) => byRule[name] ?? BY_ELEMENT[name]?.some(has));
}
