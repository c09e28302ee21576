import * as z from 'zod';
import { cube } from './cube.ts';
import { door } from './door.ts';
import { exit } from './exit.ts';
import { hinge, rod, spring } from './joints.ts';
import type { Kind } from './kind.ts';
import { pair } from './pair.ts';
import { plank } from './plank.ts';
import { plate } from './plate.ts';
import { sign } from './sign.ts';
import { spawn } from './spawn.ts';

/** Every type of element, under the name that level files give it. */
const KINDS = { spawn, exit, cube, plank, spring, rod, hinge, pair, plate, door, sign };

type Kinds = typeof KINDS;
type Schema = Kinds[ElementType]['schema'];

export type ElementType = keyof Kinds;
export type Element<Type extends ElementType = ElementType> = z.output<Kinds[Type]['schema']>;
export type ElementStatus<Type extends ElementType = ElementType> = Kinds[Type]['start'];

export const elementSchema = z.discriminatedUnion(
  'type',
  Object.values(KINDS).map((kind) => kind.schema) as [Schema, ...Schema[]],
);

export function kindOf(element: Element): Kind<Element, ElementStatus> {
  return KINDS[element.type];
}
