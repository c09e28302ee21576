import { isOpen, type Level, type Scene, wiringOf } from '@throughline/sim';
import { growSpaceTree, type Layers, type SpaceNode, wallThickness } from '@throughline/spaces';
import { presentationOf } from '../../elements/registry.ts';
import { SpriteBatch } from '../art/sprite-batch.ts';
import { type Atlas, paintAtlas } from '../atlas/atlas.ts';
import type { Camera } from '../cameras/camera.ts';
import { drawArcs } from '../looks/arcs.ts';
import { type Belt, beltsOf, drawBelts } from '../looks/belts.ts';
import { drawBodies } from '../looks/bodies.ts';
import { Effects } from '../looks/effects.ts';
import { drawElements, isDrawnByElement } from '../looks/elements.ts';
import { chosenNames, drawLabels } from '../looks/labels.ts';
import { drawMist } from '../looks/mist.ts';
import { drawPing } from '../looks/pings.ts';
import { drawPortal, drawWedgeEdges } from '../looks/portal.ts';
import { drawRival } from '../looks/rival.ts';
import { RobotAnimator } from '../looks/robot-animator.ts';
import { RoomSprites } from '../looks/room.ts';
import { drawTethers, drawToolPreview } from '../looks/tools.ts';
import { layWires, type Wire } from '../looks/wire-routes.ts';
import { drawWires } from '../looks/wires.ts';
import type { RenderInput } from '../render-input.ts';
import { Openings } from './openings.ts';

/** Space nodes on the screen at once. Two loops take about 100. */
const MAX_NODES = 256;

const decalsOf = ({ file }: Level): string =>
  JSON.stringify(file.elements.filter((element) => presentationOf(element).decal));

/** Turns the scenes of one level into a draw list, and a space tree for any camera. Times are in seconds. */
export class LevelRenderer {
  atlas: Atlas;
  private room: RoomSprites;
  private wires: readonly Wire[];
  private belts: readonly Belt[];
  private effects = new Effects();
  private animator = new RobotAnimator();
  private readonly rivalAnimator = new RobotAnimator();
  private openings = new Openings();
  private labelsKey: string | null = null;
  private grown: { readonly signature: string; readonly tree: SpaceNode } | null = null;

  constructor(
    private level: Level,
    private readonly pixelsPerMetre: number,
  ) {
    this.atlas = paintAtlas(level, pixelsPerMetre);
    this.room = new RoomSprites(level, this.atlas);
    this.wires = layWires(level);
    this.belts = beltsOf(level);
  }

  /**
   * Takes the level as a sandbox's players or the editor have changed it. Only a change of tiles or decals repaints the
   * atlas.
   */
  follow(level: Level): void {
    const isEdited = level.file.elements !== this.level.file.elements;
    const isPainted = level.grid !== this.level.grid || (isEdited && decalsOf(level) !== decalsOf(this.level));
    // An edit can change a pair's tint or width, and leave its ends where they were.
    if (isEdited) [this.wires, this.grown] = [layWires(level), null];
    this.level = level;
    if (!isPainted) return;
    this.atlas = paintAtlas(level, this.pixelsPerMetre);
    this.room = new RoomSprites(level, this.atlas);
    this.belts = beltsOf(level);
    // The new atlas has no labels yet, and the space tree depends on the tiles, since glass lets views through.
    this.labelsKey = null;
    this.grown = null;
  }

  /** Paints the players' names and the grab key into the atlas. Returns whether the atlas must be uploaded again. */
  paintLabels(renderInput: RenderInput): boolean {
    const names = chosenNames(renderInput);
    const labelsKey = [renderInput.grabLabel, ...names].join('\n');
    if (labelsKey === this.labelsKey) return false;
    this.labelsKey = labelsKey;
    this.atlas.paintLabels(renderInput.grabLabel, names);
    return true;
  }

  /** Drops every running animation, for when time has jumped. */
  resetAnimations(): void {
    [this.effects, this.animator, this.openings] = [new Effects(), new RobotAnimator(), new Openings()];
  }

  /** Call it once for each frame, before `treeOf`. */
  layersOf(renderInput: RenderInput, camera: Camera, now: number): Layers {
    const { scene, events, seats, settings } = renderInput;
    const { openings, effects, animator } = this;
    // A playback may be paused, and the portals in its first frame would then never finish opening.
    openings.update(
      scene.portals,
      now,
      settings.reducedMotion || (renderInput.playbackView !== undefined && openings.isNew),
    );
    animator.update(scene, events, now);
    for (const event of events) effects.add(event, renderInput, now, settings.reducedMotion);

    // Decorative animation follows this clock, which reduced motion stops.
    const idleSeconds = settings.reducedMotion ? 0 : now;
    const things = new SpriteBatch(this.atlas.rectOf);
    const [front, edges, labels] = [things.blank(), things.blank(), things.blank()];
    drawBelts(things, this.belts, idleSeconds);
    drawWires(things, this.wires, wiringOf(this.level, scene.statuses).signals, idleSeconds);
    drawElements(things, front, this.level, scene, idleSeconds);
    for (const portal of scene.portals) {
      if (!isDrawnByElement(this.level, portal))
        drawPortal(things, this.level, portal, openings.rim(portal), idleSeconds);
    }
    if (renderInput.rival) {
      this.rivalAnimator.update(renderInput.rival, [], now);
      drawRival(things, this.level, renderInput.rival, this.rivalAnimator);
    }
    drawBodies(things, renderInput, animator);
    for (const sprite of front.sprites) things.sprites.push(sprite);
    effects.draw(things, now);
    drawTethers(things, scene, camera);
    if (renderInput.toolPreview) drawToolPreview(things, renderInput.toolPreview, idleSeconds);
    for (const ping of renderInput.pings ?? []) drawPing(things, labels, ping, camera, now, settings.reducedMotion);
    const open = scene.portals.filter(isOpen);
    // A large level has more facings than one call can take as arguments.
    for (const facing of this.room.facingsClearOf(open)) edges.sprites.push(facing);
    for (const portal of open) {
      drawWedgeEdges(edges, portal, openings.view(portal), wallThickness(this.level.grid, portal));
    }
    drawArcs(labels, renderInput.arcs, camera);
    if (seats.length > 0) drawLabels(labels, renderInput, camera);
    return { ...this.room.layers, things: things.sprites, overWedges: edges.sprites, labels: labels.sprites };
  }

  treeOf({ portals }: Scene, { outline, clear, pixelsPerMetre, toScreen }: Camera, maxDepth: number): SpaceNode {
    const signature = `${this.openings.signature} ${Object.values(toScreen)} ${maxDepth}`;
    if (this.grown?.signature !== signature) {
      const view = { outline, clear, pixelsPerMetre, maxNodes: MAX_NODES, maxDepth, opening: this.openings.view };
      this.grown = { signature, tree: growSpaceTree(this.level.grid, portals.filter(isOpen), view) };
    }
    return this.grown.tree;
  }

  /** Adds the mist, which depends on one camera's space tree. */
  finish(layers: Layers, tree: SpaceNode): Layers {
    const mist = new SpriteBatch(this.atlas.rectOf);
    drawMist(mist, tree);
    return { ...layers, overWedges: [...mist.sprites, ...layers.overWedges] };
  }
}
