// The ground that a level is dug into, out to the edges of the screen, with its skyline and what stands on it.

import { addTimes, type Box, boundsOf, type Level, sub, tileAt, unit, type Vec, vec } from '@throughline/sim';
import { cornersOf, type Sprite, sidesOf } from '@throughline/spaces';
import { SpriteBatch } from '../art/sprite-batch.ts';
import type { Atlas } from '../atlas/atlas.ts';
import { strew } from '../atlas/dressing.ts';
import { isRock, STRETCH } from '../atlas/outdoors.ts';
import { steps } from '../themes/shared/random.ts';
import { grown } from './distance.ts';

/** Metres round the level that a view through a portal can reach. */
const REACH = 32;

/** Metres by which the camera moves before the land is laid out again. */
const STRIDE = 8;

/** Metres across the screen past which the things in the rock are too small to be worth drawing. */
const WIDEST_WITH_DETAIL = 200;

/** Metres by which one block of ground laps over the next, so that no seam shows. */
const LAP = 0.1;

/** Metres that a column reaches into the ground below it: over a thumbnail's pixel, or the sky shows at the join. */
const FOOTING = 1;

interface Layout {
  readonly sprites: readonly Sprite[];
  /** The box outside which there is only ground. */
  readonly open: Box;
}

/** Reflects a sprite in the middle of a level of this height. */
const turnedOver = ({ place, cuts, ...rest }: Sprite, height: number): Sprite => ({
  ...rest,
  place: { ...place, b: -place.b, d: -place.d, f: height - place.f },
  cuts: cuts.map(({ x, y, offset }) => ({ x, y: -y, offset: offset + y * height })),
});

export class Land {
  /** The last two, since a crossing draws with two cameras. */
  private layouts: (Layout & { readonly key: string })[] = [];

  /** The lower half of land that floats. It is laid out as if the level were upside down, and then turned over. */
  private readonly underside: Land | null;
  private readonly seed: number;

  constructor(
    private readonly level: Level,
    private readonly atlas: Atlas,
    private readonly isUpright = true,
  ) {
    this.underside = isUpright && atlas.room.skyline.depthAt ? new Land(level, atlas, false) : null;
    this.seed = atlas.room.seed + (isUpright ? 0 : 9);
  }

  seenIn(view: Box): Layout {
    const down = (at: number): number => STRIDE * Math.floor(at / STRIDE);
    const up = (at: number): number => down(at) + STRIDE;
    const box = { left: down(view.left), bottom: down(view.bottom), right: up(view.right), top: up(view.top) };
    const key = Object.values(box).join();
    const known = this.layouts.find((layout) => layout.key === key);
    if (known) return known;
    const layout = { ...this.layOut(grown(box, STRIDE)), key };
    this.layouts = [layout, ...this.layouts.slice(0, 1)];
    return layout;
  }

  isInOpenAir(x: number, y: number): boolean {
    return y > this.heightAt(x) || (this.underside?.isInOpenAir(x, this.level.grid.height - y) ?? false);
  }

  private heightAt(x: number): number {
    const [from, to] = this.lineAt(x);
    return from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x);
  }

  private layOut(view: Box): Layout {
    const upper = this.layOutSide(view);
    if (!this.underside) return upper;
    const { height } = this.level.grid;
    const lower = this.underside.layOutSide({ ...view, bottom: height - view.top, top: height - view.bottom });
    return {
      sprites: [...lower.sprites.map((sprite) => turnedOver(sprite, height)), ...upper.sprites],
      open: { ...upper.open, bottom: height - lower.open.top },
    };
  }

  private layOutSide(view: Box): Layout {
    const { grid } = this.level;
    const { theme } = this.atlas.room;
    const stretch = STRETCH[theme.land.shape];
    const [left, right] = [Math.min(view.left, -REACH), Math.max(view.right, grid.width + REACH)];
    const bottom = theme.land.floats ? grid.height / 2 - LAP : Math.min(view.bottom, -REACH);
    const top = Math.max(view.top, grid.height + REACH);
    const lines = steps(left, right, stretch).map((x) => this.lineAt(x));
    const lowest = lines.reduce((least, [from, to]) => Math.min(least, from.y, to.y), this.heightAt(0));

    const batch = new SpriteBatch(this.atlas.rectOf).lit('outdoors');
    const block = (box: Box): void => {
      const [width, height] = [box.right - box.left, box.top - box.bottom];
      const at = vec(box.left + width / 2, box.bottom + height / 2);
      batch.draw('block', { at, width, height, tint: theme.colours.rock });
    };
    this.drawSkyline(batch, view);
    block({ left, bottom, right, top: lowest });
    for (const [from, to] of lines) {
      block({ left: from.x - LAP, bottom: lowest - FOOTING, right: to.x + LAP, top: Math.max(from.y, to.y) });
      const column = batch.sprites.pop() as Sprite;
      const slope = (to.y - from.y) / stretch;
      batch.sprites.push({ ...column, cuts: [{ x: slope, y: -1, offset: from.y - slope * from.x }] });
    }
    const seen = lines.filter(([from, to]) => to.x > view.left && from.x < view.right);
    if (view.right - view.left < WIDEST_WITH_DETAIL) {
      const foot = lowest - LAP;
      this.drawStrata(batch, view, cornersOf({ left, bottom, right, top: foot }));
      for (const [from, to] of seen) this.drawStrata(batch, view, [vec(from.x, foot), vec(to.x, foot), to, from]);
      this.drawBuried(batch, { ...view, bottom: Math.max(view.bottom, bottom) });
    }
    for (const [from, to] of seen) this.drawEdge(batch, from, to);
    return { sprites: batch.sprites, open: { left, bottom: lowest - LAP, right, top } };
  }

  /** The ends of the stretch of skyline over `x`. */
  private lineAt(x: number): [Vec, Vec] {
    const { theme, skyline } = this.atlas.room;
    const stretch = STRETCH[theme.land.shape];
    const left = stretch * Math.floor(x / stretch);
    const outline = (!this.isUpright && skyline.depthAt) || skyline.heightAt;
    const heightAt = (end: number): number => outline(theme.land.shape === 'steps' ? left + stretch / 2 : end);
    return [vec(left, heightAt(left)), vec(left + stretch, heightAt(left + stretch))];
  }

  /** The lowest that the skyline comes within `half` of `x`. */
  private lowestNear(x: number, half: number): number {
    return Math.min(this.heightAt(x - half), this.heightAt(x), this.heightAt(x + half));
  }

  /** The edge stops at a skylight, and where the level is open to the sky. */
  private drawEdge(batch: SpriteBatch, from: Vec, to: Vec): void {
    const { grid, file } = this.level;
    const isOpen = (x: number): boolean => this.isUpright && file.sky && !isRock(tileAt(grid, x, grid.height - 1));
    const [columns, way] = [steps(from.x, to.x - 1), unit(sub(to, from))];
    const parts: [Vec, Vec][] = columns.some(isOpen)
      ? columns.filter((x) => !isOpen(x)).map((x) => [vec(x, from.y), vec(x + 1, from.y)])
      : [[addTimes(from, way, -LAP), addTimes(to, way, LAP)]];
    for (const [start, end] of parts) batch.repeat(this.atlas.room.theme.land.edge, start, end, { shift: -start.x });
  }

  private drawSkyline(batch: SpriteBatch, view: Box): void {
    const { theme, outdoors } = this.atlas.room;
    for (const prop of theme.props.filter(({ on }) => on === 'skyline')) {
      for (const { x, drawing, way } of strew(prop, view.left, view.right, 0, this.seed)) {
        const half = drawing.width / 2;
        if (this.isUpright && outdoors.some(({ box }) => box.left < x + half && box.right > x - half)) continue;
        // A low building rests on its whole width, and a tree or a mast on its middle.
        const footing = drawing.width > 1.5 * drawing.height ? half : 0.3;
        const at = vec(x, this.lowestNear(x, footing) + drawing.height / 2 - LAP);
        batch.lit(prop.glows ? 'nightGlow' : 'outdoors').draw(drawing, { at, width: way * drawing.width });
      }
    }
  }

  /** Covers what is in view of a convex part of the ground. */
  private drawStrata(batch: SpriteBatch, view: Box, outline: readonly Vec[]): void {
    const { strata, lights } = this.atlas.room.theme.land;
    if (!strata) return;
    const [box, cuts] = [boundsOf(outline), sidesOf(outline)];
    const middles = (from: number, to: number, pitch: number): number[] =>
      steps(Math.floor(from / pitch), Math.ceil(to / pitch) - 1).map((index) => (index + 0.5) * pitch);
    for (const x of middles(Math.max(box.left, view.left), Math.min(box.right, view.right), strata.width)) {
      for (const y of middles(Math.max(box.bottom, view.bottom), Math.min(box.top, view.top), strata.height)) {
        batch.draw(strata, { at: vec(x, y) });
        const sprite = { ...(batch.sprites.pop() as Sprite), cuts };
        batch.sprites.push(sprite);
        if (lights) batch.sprites.push({ ...sprite, frame: this.atlas.rectOf(lights), lighting: 'nightGlow' });
      }
    }
  }

  private drawBuried(batch: SpriteBatch, view: Box): void {
    const [{ theme }, { grid }] = [this.atlas.room, this.level];
    for (const prop of theme.props.filter(({ on }) => on === 'rock')) {
      for (const row of steps(Math.floor(view.bottom / prop.pitch), Math.floor(view.top / prop.pitch))) {
        for (const { x, drawing, way } of strew(prop, view.left, view.right, row, this.seed)) {
          const y = (row + 0.3 * Math.sin(7 * x)) * prop.pitch;
          const isCovered = y + drawing.height / 2 + 0.5 < this.lowestNear(x, drawing.width / 2);
          const isInOwnHalf = !theme.land.floats || y - drawing.height / 2 > grid.height / 2;
          const tile = tileAt(grid, Math.floor(x), Math.floor(this.isUpright ? y : grid.height - y));
          if (isCovered && isInOwnHalf && isRock(tile))
            batch.draw(drawing, { at: vec(x, y), width: way * drawing.width });
        }
      }
    }
  }
}
