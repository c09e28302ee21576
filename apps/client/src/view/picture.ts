import { type ElementStatus, isOpen, type Level, pointOf, type Scene, wiringOf } from '@throughline/sim';
import { growSpaceTree, type Layers, type SpaceNode, wallThickness } from '@throughline/spaces';
import { type Atlas, paintAtlas } from '../art/atlas.ts';
import type { Camera } from '../cameras/camera.ts';
import { drawArcs } from '../looks/arcs.ts';
import { drawBodies } from '../looks/bodies.ts';
import { Effects } from '../looks/effects.ts';
import { LOOKS, type Look, signalColour } from '../looks/elements.ts';
import { drawLabels } from '../looks/labels.ts';
import { drawMist } from '../looks/mist.ts';
import { Moods } from '../looks/moods.ts';
import { Pen } from '../looks/pen.ts';
import { drawPing } from '../looks/pings.ts';
import { drawPortal, drawWedgeEdges } from '../looks/portal.ts';
import { RoomSprites } from '../looks/room.ts';
import { layWires, type Wire } from '../looks/wires.ts';
import { Openings } from './openings.ts';
import type { Sight } from './sight.ts';

/** Space nodes on the screen at once. Two loops take about 100. */
const MAX_NODES = 256;

/** Turns the scenes of one level into a draw list, and a space tree for any camera. Times are in seconds. */
export class Picture {
  readonly atlas: Atlas;
  private readonly room: RoomSprites;
  private readonly wires: readonly Wire[];
  private readonly effects = new Effects();
  private readonly moods = new Moods();
  private readonly openings = new Openings();
  private grabLabel: string | null = null;
  private grown: { readonly signature: string; readonly tree: SpaceNode } | null = null;

  constructor(
    private readonly level: Level,
    pixelsPerMetre: number,
  ) {
    this.atlas = paintAtlas(level, pixelsPerMetre);
    this.room = new RoomSprites(level, this.atlas);
    this.wires = layWires(level);
  }

  /** Finishes the atlas with the name of the key that grabs. Returns whether it now needs sending to the GPU. */
  letter(grabLabel: string): boolean {
    if (grabLabel === this.grabLabel) return false;
    this.grabLabel = grabLabel;
    this.atlas.letter(grabLabel);
    return true;
  }

  /** Call it once for each frame, before `treeOf`. */
  layersOf(sight: Sight, camera: Camera, now: number): Layers {
    const { scene, events, seats, settings } = sight;
    const { openings, effects, moods } = this;
    openings.see(scene.portals, now, settings.reducedMotion);
    moods.see(scene, events, now);
    for (const event of events) effects.note(event, sight, now, settings.reducedMotion);

    // Whatever moves only for show follows this clock, which reduced motion stops.
    const idleSeconds = settings.reducedMotion ? 0 : now;
    const things = new Pen(this.atlas.frames);
    const [front, edges, labels] = [things.blank(), things.blank(), things.blank()];
    this.drawElements(things, front, scene, idleSeconds);
    for (const portal of scene.portals) drawPortal(things, portal, openings.rim(portal), idleSeconds);
    drawBodies(things, sight, moods);
    things.sprites.push(...front.sprites);
    effects.draw(things, now);
    for (const ping of sight.pings ?? []) drawPing(things, labels, ping, camera, now, settings.reducedMotion);
    const open = scene.portals.filter(isOpen);
    edges.sprites.push(...this.room.facingsClearOf(open));
    for (const portal of open) {
      drawWedgeEdges(edges, portal, openings.view(portal), wallThickness(this.level.grid, portal));
    }
    drawArcs(labels, sight.arcs, camera);
    if (seats.length > 0) drawLabels(labels, this.level, scene, seats, camera);
    return { ...this.room.layers, things: things.sprites, overWedges: edges.sprites, labels: labels.sprites };
  }

  treeOf({ portals }: Scene, { outline, pixelsPerMetre, toScreen }: Camera, maxDepth: number): SpaceNode {
    const signature = `${this.openings.signature} ${Object.values(toScreen)} ${maxDepth}`;
    if (this.grown?.signature !== signature) {
      const view = { outline, pixelsPerMetre, maxNodes: MAX_NODES, maxDepth, opening: this.openings.view };
      this.grown = { signature, tree: growSpaceTree(this.level.grid, portals.filter(isOpen), view) };
    }
    return this.grown.tree;
  }

  /** Adds what depends on one camera's tree. */
  finish(layers: Layers, tree: SpaceNode): Layers {
    const mist = new Pen(this.atlas.frames);
    drawMist(mist, tree);
    return { ...layers, overWedges: [...mist.sprites, ...layers.overWedges] };
  }

  /** Joints go on `front`, to be drawn over the bodies that they hold. */
  private drawElements(pen: Pen, front: Pen, scene: Scene, seconds: number): void {
    const { signals, powered } = wiringOf(this.level, scene.statuses);
    for (const { source, dots } of this.wires) {
      const isOn = signals[source] === true;
      for (const at of dots) pen.stamp('capA', { at, size: isOn ? 0.3 : 0.22, tint: signalColour(isOn) });
    }
    for (const [index, element] of this.level.file.elements.entries()) {
      const anchors = this.level.joints.find((joint) => joint.element === index)?.anchors;
      const ends = anchors?.map((anchor) => pointOf(anchor, scene.bodies)) ?? [];
      const setting = { scene, seconds, powered: powered[index] === true, ends };
      (LOOKS[element.type] as Look | null)?.(
        anchors ? front : pen,
        element,
        scene.statuses[index] as ElementStatus,
        setting,
      );
    }
  }
}
