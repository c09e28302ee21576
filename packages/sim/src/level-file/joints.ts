import { wrongReference } from '../elements/references.ts';
import { kindOf } from '../elements/registry.ts';
import { type Problem, quote } from '../files/problems.ts';
import { toVec } from '../level/fields.ts';
import { direction } from '../maths/exact.ts';
import { cross, distance, dot, sub, type Vec, vec } from '../maths/vec.ts';
import type { Element } from '../model/element.ts';
import type { Anchor, Joint, JointEnd } from '../model/joint.ts';

/** Metres. A shorter rod has no clear direction to push in, and should be a hinge. */
const SHORTEST_ROD = 0.1;

/** Metres from a body's centre within which it can be fastened. The longest plank reaches 8. */
const LONGEST_ARM = 32;

/** Finds what an element's joint is fastened to. Returns null if it is no joint, and a problem if it can't be made. */
export function jointOf(elements: readonly Element[], index: number): Joint | Problem | null {
  const element = elements[index] as Element;
  const { jointEnds, joint } = kindOf(element);
  if (!jointEnds || !joint) return null;
  const [first, second] = jointEnds(element);
  const [a, b] = [anchorOf(elements, first), anchorOf(elements, second)];
  if ('cause' in a) return a;
  if ('cause' in b) return b;
  if (a.anchor.body === b.anchor.body) {
    return {
      path: [],
      cause: a.anchor.body === null ? 'needs a "body" at one end at least' : 'joins a body to itself',
    };
  }
  const rule = joint(element, { length: distance(a.point, b.point), angle: b.angle - a.angle });
  if (rule.type === 'rod' && rule.length < SHORTEST_ROD) {
    return { path: [], cause: `is shorter than ${SHORTEST_ROD} m; use a hinge to pin things at one point` };
  }
  return { element: index, anchors: [a.anchor, b.anchor], rule };
}

function anchorOf(
  elements: readonly Element[],
  { path, body: name, at }: JointEnd,
): { anchor: Anchor; point: Vec; angle: number } | Problem {
  if (name === undefined) {
    if (at === undefined) return { path, cause: 'needs a "body", an "at" or both' };
    return { anchor: { body: null, at: toVec(at) }, point: toVec(at), angle: 0 };
  }
  const index = elements.findIndex(({ id }) => id === name);
  const named = elements[index];
  const body = named && kindOf(named).body?.(named, index);
  if (body === undefined)
    return wrongReference(elements, path, name, 'a body', (other) => kindOf(other).body !== undefined);
  const point = at ? toVec(at) : body.position;
  if (distance(point, body.position) > LONGEST_ARM) {
    return { path, cause: `is fastened more than ${LONGEST_ARM} m from the centre of ${quote(name)}` };
  }
  const [across, arm] = [direction(body.angle), sub(point, body.position)];
  return { anchor: { body: body.id, at: vec(dot(across, arm), cross(across, arm)) }, point, angle: body.angle };
}
