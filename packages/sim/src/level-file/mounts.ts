import { wrongReference } from '../elements/references.ts';
import { kindOf } from '../elements/registry.ts';
import type { Problem } from '../files/problems.ts';
import type { Face, Faces, Slab } from '../level/faces.ts';
import { type Mount, spanOfMount, spanOnPlatform, type WallSpan } from '../level/mount.ts';
import { facesOfSlab } from '../level/slab.ts';
import type { Element } from '../model/element.ts';

const slabOf = (element: Element | undefined): Slab | undefined =>
  element && kindOf(element).slab?.(element, kindOf(element).start);

/** The faces of a platform, where it starts. Any other element has none. */
export function startingFaces(elements: readonly Element[], index: number): Face[] {
  const slab = slabOf(elements[index]);
  return slab ? facesOfSlab(slab, index) : [];
}

/** Finds the face under a mount, on the tiles or on the platform that it names, or says why there is none. */
export function spanInLevel(elements: readonly Element[], faces: Faces, mount: Mount): WallSpan | Problem {
  if (mount.on === undefined) return spanOfMount(faces, mount);
  const sides = startingFaces(
    elements,
    elements.findIndex(({ id }) => id === mount.on),
  );
  if (sides.length > 0) return spanOnPlatform(sides, mount);
  return wrongReference(elements, [...mount.path, 'on'], mount.on, 'a platform', (other) => !!slabOf(other));
}

/** The indices of the platforms that can have a portal on them: those of panel, and those that a mount names. */
export function portalPlatformsOf(elements: readonly Element[]): number[] {
  const named = new Set(
    elements.flatMap(
      (element) =>
        kindOf(element)
          .mounts?.(element)
          .flatMap(({ on }) => on ?? []) ?? [],
    ),
  );
  return elements.flatMap((element, index) => {
    const slab = slabOf(element);
    return slab && (slab.material === 'panel' || named.has(element.id ?? '')) ? index : [];
  });
}
