import { addTimes, facingVector, type Level, type Segment, SURFACES } from '@throughline/sim';
import type { SpriteBatch } from '../art/sprite-batch.ts';
import { BELT } from '../art/surfaces.ts';

/** A stretch of belt, which runs toward `to` at `speed` m/s. */
export interface Belt extends Segment {
  readonly speed: number;
}

export function beltsOf({ faces }: Level): Belt[] {
  return faces.all.flatMap((face) =>
    face.surfaces.flatMap(({ material, from, to }) => {
      const drift = SURFACES[material]?.drift ?? 0;
      if (drift === 0) return [];
      const start = addTimes(face.from, facingVector(face.facing), -BELT.height / 2);
      // A floor's tangent points left, and a drift is to the right.
      const [tail, head] = drift > 0 ? [to, from] : [from, to];
      return {
        from: addTimes(start, face.tangent, tail),
        to: addTimes(start, face.tangent, head),
        speed: Math.abs(drift),
      };
    }),
  );
}

export function drawBelts(batch: SpriteBatch, belts: readonly Belt[], seconds: number): void {
  for (const { from, to, speed } of belts) batch.repeat('belt', from, to, { shift: speed * seconds });
}
