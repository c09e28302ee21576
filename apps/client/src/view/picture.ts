import {
  type ElementStatus,
  type GameEvent,
  isOpen,
  type Level,
  pointOf,
  type Scene,
  wiringOf,
} from '@throughline/sim';
import { growSpaceTree, type Layers, type SpaceNode, wallThickness } from '@throughline/spaces';
import type { BodyArc } from '../arcs.ts';
import { type Atlas, paintAtlas } from '../art/atlas.ts';
import { drawArcs } from '../looks/arcs.ts';
import { drawBodies, drawLabels } from '../looks/bodies.ts';
import { Effects } from '../looks/effects.ts';
import { LOOKS, type Look, signalColour } from '../looks/elements.ts';
import { Pen } from '../looks/pen.ts';
import { drawPortal, drawWedgeEdges } from '../looks/portal.ts';
import { RoomSprites } from '../looks/room.ts';
import { layWires, type Wire } from '../looks/wires.ts';
import type { Camera } from './camera.ts';
import { Openings } from './openings.ts';

/** Space nodes on the screen at once. Two loops take about 100. */
const MAX_NODES = 128;

/** Turns the scenes of one level, seen by one camera, into a space tree and a draw list. Times are in seconds. */
export class Picture {
  readonly atlas: Atlas;
  private readonly room: RoomSprites;
  private readonly wires: readonly Wire[];
  private readonly effects = new Effects();
  private readonly openings = new Openings();
  private grown: { readonly signature: string; readonly tree: SpaceNode } | null = null;

  constructor(
    readonly level: Level,
    readonly camera: Camera,
  ) {
    this.atlas = paintAtlas(level, camera.pixelsPerMetre);
    this.room = new RoomSprites(level, this.atlas);
    this.wires = layWires(level);
  }

  /** `ownSeat` is null for someone who only watches. */
  compose(
    scene: Scene,
    arcs: readonly BodyArc[],
    events: readonly GameEvent[],
    ownSeat: number | null,
    now: number,
  ): { tree: SpaceNode; layers: Layers } {
    const { openings, effects } = this;
    openings.see(scene.portals, now);
    for (const event of events) effects.note(event, scene, now);

    const things = new Pen(this.atlas.frames);
    const [front, edges, labels] = [things.blank(), things.blank(), things.blank()];
    this.drawElements(things, front, scene, now);
    for (const portal of scene.portals) drawPortal(things, portal, openings.rim(portal), now);
    drawBodies(things, scene, ownSeat, effects, now);
    things.sprites.push(...front.sprites);
    effects.draw(things, now);
    const open = scene.portals.filter(isOpen);
    edges.sprites.push(...this.room.facingsClearOf(open));
    for (const portal of open) {
      drawWedgeEdges(edges, portal, openings.view(portal), wallThickness(this.level.grid, portal));
    }
    drawArcs(labels, arcs);
    if (ownSeat !== null) drawLabels(labels, scene, ownSeat);
    const layers = { ...this.room.layers, things: things.sprites, overWedges: edges.sprites, labels: labels.sprites };
    return { tree: this.treeFor(scene), layers };
  }

  private treeFor({ portals }: Scene): SpaceNode {
    const { signature, view: opening } = this.openings;
    if (this.grown?.signature !== signature) {
      const view = { ...this.camera, maxNodes: MAX_NODES, opening };
      this.grown = { signature, tree: growSpaceTree(this.level.grid, portals.filter(isOpen), view) };
    }
    return this.grown.tree;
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
