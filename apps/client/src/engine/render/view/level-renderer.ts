import { isOpen, type Level, type Link, type Scene } from '@throughline/sim';
import { growSpaceTree, type Layers, type SpaceNode, wallThickness } from '@throughline/spaces';
import { presentationOf } from '../../elements/registry.ts';
import { SpriteBatch } from '../art/sprite-batch.ts';
import { type Atlas, paintAtlas } from '../atlas/atlas.ts';
import type { Camera } from '../cameras/camera.ts';
import { LevelLight } from '../light/level-light.ts';
import { ViewpointTracker, viewpointBeyond, viewpointOf } from '../light/viewpoint.ts';
import { drawArcs } from '../looks/arcs.ts';
import { type Belt, beltsOf, drawBelts } from '../looks/belts.ts';
import { drawBodies } from '../looks/bodies.ts';
import { Circuit } from '../looks/circuit/circuit.ts';
import { drawRecordedPaths } from '../looks/echo.ts';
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
import type { RenderInput } from '../render-input.ts';
import { themeOf } from '../themes/registry.ts';
import { Openings } from './openings.ts';
import type { Frame, Pass } from './world-mesh.ts';

/** Space nodes on the screen at once. Two loops take about 100. */
const MAX_NODES = 256;

const decalsOf = (level: Level): string =>
  JSON.stringify(level.file.elements.filter((element) => presentationOf(element).decal));

/** How one frame is filmed. Its times are those of the match, and of the camera, which runs on in a pause. */
export interface Shot {
  readonly camera: Camera;
  readonly seconds: number;
  readonly cameraSeconds: number;
  /** Whether the camera goes through portals with the robot. Near one, `beyond` is the room that is wiped over this. */
  readonly isCarried?: boolean;
  readonly beyond?: (Pick<Pass, 'camera' | 'wipe'> & { readonly link: Link }) | undefined;
}

/** Turns the scenes of one level into a draw list, and a space tree for any camera. Times are in seconds. */
export class LevelRenderer {
  atlas: Atlas;
  private room: RoomSprites;
  private readonly circuit = new Circuit();
  private light: LevelLight;
  private viewpoints = new ViewpointTracker();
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
    private readonly isBare = false,
  ) {
    this.atlas = paintAtlas(level, themeOf(level.file.theme, isBare), pixelsPerMetre);
    this.room = new RoomSprites(level, this.atlas);
    this.light = this.lightOf(level);
    this.belts = beltsOf(level);
  }

  /**
   * Takes the level as a sandbox's players or the editor have changed it. Only a change of tiles, decals or place
   * repaints the atlas.
   */
  follow(level: Level): void {
    const isEdited = level.file.elements !== this.level.file.elements;
    const theme = themeOf(level.file.theme, this.isBare);
    const { sky, dark } = this.level.file;
    const isMoved = theme !== this.atlas.room.theme || level.file.sky !== sky || level.file.dark !== dark;
    const isPainted =
      isMoved || level.grid !== this.level.grid || (isEdited && decalsOf(level) !== decalsOf(this.level));
    // An edit can change a pair's tint or width, and leave its ends where they were.
    if (isEdited) this.grown = null;
    if (level.file.hour !== this.level.file.hour)
      [this.light, this.viewpoints] = [this.lightOf(level), new ViewpointTracker()];
    this.level = level;
    if (!isPainted) return;
    this.atlas = paintAtlas(level, theme, this.pixelsPerMetre);
    this.room = new RoomSprites(level, this.atlas);
    this.light = this.lightOf(level);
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
    this.viewpoints = new ViewpointTracker();
  }

  /** One whole lit picture, for `WorldMesh` to draw. A still needs no earlier frame, if its motion is reduced. */
  frameOf(renderInput: RenderInput, { camera, seconds, cameraSeconds, isCarried, beyond }: Shot): Frame {
    const { level, scene, seats, settings } = renderInput;
    const drawn = this.layersOf(renderInput, camera, seconds);
    const target = viewpointOf(level, scene, seats);
    const eased = this.viewpoints.follow(target, cameraSeconds);
    // The carried camera has already wiped the far side over this one, so a crossing must change nothing more.
    const viewpoint = isCarried ? target : eased;
    const views = [
      { camera, viewpoint, labels: drawn.labels, wipe: undefined },
      ...(beyond ? [{ ...beyond, viewpoint: viewpointBeyond(viewpoint, beyond.link), labels: [] }] : []),
    ].map((view) => ({ ...view, tree: this.treeOf(scene, view.camera, settings.viewDepth) }));

    const dust = new SpriteBatch(this.atlas.rectOf).lit('emissive');
    const lightMap =
      settings.quality === 'off'
        ? null
        : this.light.mapOf({
            ...{ level, scene, hour: eased.hour, opening: this.openings.rim },
            trees: views.map(({ tree }) => tree),
            quality: settings.quality === 'low' ? 'low' : 'high',
            motes: settings.reducedMotion ? null : { batch: dust, seconds },
          });
    const things = [...dust.sprites, ...drawn.things];
    const passes = views.map(({ camera, tree, viewpoint, labels, wipe }) => ({
      ...{ camera, tree, wipe },
      layers: this.finish({ ...drawn, things, labels }, tree),
      illumination: this.light.illuminationOf(camera, viewpoint, lightMap),
    }));
    return { passes: passes as [Pass, ...Pass[]], lightMap };
  }

  private lightOf(level: Level): LevelLight {
    return new LevelLight(level, this.atlas.room, () => new SpriteBatch(this.atlas.rectOf));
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
    animator.update(renderInput, now);
    effects.follow(renderInput, now);
    for (const event of events) effects.add(event, renderInput, now, settings.reducedMotion);

    // Decorative animation follows this clock, which reduced motion stops.
    const idleSeconds = settings.reducedMotion ? 0 : now;
    this.room.weatherSeconds = settings.reducedMotion ? null : now;
    const things = new SpriteBatch(this.atlas.rectOf);
    const [platforms, front, edges, labels] = [things.blank(), things.blank(), things.blank(), things.blank()];
    drawBelts(things, this.belts, idleSeconds);
    // On the lowest layer of the two, so that a platform of panel hides them too.
    this.circuit.drawWires(platforms, renderInput, now);
    drawElements({ platforms, things, front }, this.level, scene, idleSeconds, renderInput.showsCircuit);
    this.circuit.drawPips(things, renderInput);
    for (const portal of scene.portals) {
      if (!isDrawnByElement(this.level, portal))
        drawPortal(things.lit('emissive'), this.level, portal, openings.rim(portal), idleSeconds);
    }
    if (renderInput.rival) {
      this.rivalAnimator.update({ level: this.level, scene: renderInput.rival, events: [], settings }, now);
      drawRival(things, this.level, renderInput.rival, this.rivalAnimator);
    }
    drawRecordedPaths(things.lit('emissive'), renderInput);
    effects.drawBehind(things, now);
    drawBodies(things, renderInput, animator, now);
    for (const sprite of front.sprites) things.sprites.push(sprite);
    effects.draw(things.lit('emissive'), now);
    drawTethers(things, scene, camera);
    if (renderInput.toolPreview) drawToolPreview(things, renderInput.toolPreview, idleSeconds);
    for (const ping of renderInput.pings ?? []) drawPing(things, labels, ping, camera, now, settings.reducedMotion);
    const open = scene.portals.filter(isOpen);
    // A large level has more facings than one call can take as arguments.
    for (const facing of this.room.facingsClearOf(open)) edges.sprites.push(facing);
    for (const portal of open.filter(({ slab }) => !slab)) {
      drawWedgeEdges(edges.lit('emissive'), portal, openings.view(portal), wallThickness(this.level.grid, portal));
    }
    drawArcs(labels, renderInput.arcs, camera);
    if (seats.length > 0) drawLabels(labels, renderInput, camera);
    return {
      ...this.room.layers,
      platforms: platforms.sprites,
      things: things.sprites,
      overWedges: edges.sprites,
      labels: labels.sprites,
    };
  }

  treeOf({ portals }: Scene, { outline, clear, pixelsPerMetre, toScreen }: Camera, maxDepth: number): SpaceNode {
    const rules = portals.map(({ link }) => [link?.filter.takes, link?.filter.gives, link?.hours]);
    const signature = `${this.openings.signature} ${rules} ${Object.values(toScreen)} ${maxDepth}`;
    if (this.grown?.signature !== signature) {
      const view = { outline, clear, pixelsPerMetre, maxNodes: MAX_NODES, maxDepth, opening: this.openings.view };
      this.grown = { signature, tree: growSpaceTree(this.level.grid, portals.filter(isOpen), view) };
    }
    return this.grown.tree;
  }

  /** Adds the scenery and the mist, which depend on one camera's space tree. */
  finish(layers: Layers, tree: SpaceNode): Layers {
    const mist = new SpriteBatch(this.atlas.rectOf);
    drawMist(mist.lit('emissive'), tree);
    return { ...layers, ...this.room.seenIn(tree.outline), overWedges: [...mist.sprites, ...layers.overWedges] };
  }
}
