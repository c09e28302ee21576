import type { Patch } from '@throughline/spaces';

/** Traces that are kept, at most. A light that moves would otherwise leave one behind in every frame. */
const MOST = 512;

/** Keeps the traces that bodies don't affect, for as long as no door, platform or portal changes. */
export class StillTraces {
  private fixtures = '';
  private readonly known = new Map<string, readonly Patch[]>();

  /** Call it at the start of each frame, with the signature of its occluders. */
  begin(fixtures: string): void {
    if (fixtures !== this.fixtures || this.known.size > MOST) this.known.clear();
    this.fixtures = fixtures;
  }

  /** `key` must hold all else that the trace depends on. */
  of(key: string, trace: () => readonly Patch[]): readonly Patch[] {
    const patches = this.known.get(key) ?? trace();
    this.known.set(key, patches);
    return patches;
  }
}
