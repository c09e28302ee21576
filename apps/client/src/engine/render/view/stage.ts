import {
  invert,
  kindOf,
  type Level,
  mapPoint,
  mapVector,
  surfacesOf,
  times,
  untweaked,
  type Vec,
  vec,
} from '@throughline/sim';
import { pointSeenAt, pullBack, type SpaceNode, wedgeOf } from '@throughline/spaces';
import { touchTarget } from '../../input/touch-aim.ts';
import { FONT } from '../art/palette.ts';
import {
  type Camera,
  type CameraController,
  cameraAt,
  chamberCamera,
  type Screen,
  screenOf,
} from '../cameras/camera.ts';
import { poseThrough } from '../cameras/carried.ts';
import { FreeController, poseLike } from '../cameras/free.ts';
import { type CameraMode, cameraModeFor, makeController } from '../cameras/modes.ts';
import { type PortalWipe, portalWipeOf } from '../cameras/portal-wipe.ts';
import type { RenderInput } from '../render-input.ts';
import { isThemeReady } from '../themes/registry.ts';
import { LevelRenderer, type Shot } from './level-renderer.ts';
import { WorldMesh } from './world-mesh.ts';

/** Pixels of the page by which a finger may miss a wall. */
const TOUCH_REACH = 12;

/** What stays the same until the level, the window or the choice of camera changes. */
interface Setup {
  /** The level as its file has it. The renderer follows the changes that a sandbox's players make. */
  readonly level: Level;
  readonly key: string;
  readonly screen: Screen;
  readonly cameraMode: CameraMode | 'free';
  readonly controller: CameraController;
  readonly renderer: LevelRenderer;
}

function roomBeyond({ portal, eye, opacity }: PortalWipe, camera: Camera, screen: Screen): Shot['beyond'] {
  const { link } = portal;
  const sides = wedgeOf(portal, eye).map((side) => pullBack(side, invert(link.transform)));
  return { link, camera: cameraAt(poseThrough(camera, link), screen), wipe: { sides, opacity } };
}

/** Draws the game on the canvas. It knows levels and scenes, and nothing of where they come from. */
export class Stage {
  /** What was drawn last. Null while a level waits for its place. */
  shown:
    | (Pick<RenderInput, 'scene' | 'arcs' | 'pings' | 'gestures' | 'rival'> & {
        readonly camera: Camera;
        readonly tree: SpaceNode;
      })
    | null = null;
  private setup: Setup | null = null;
  /** The level that was drawn last, with what a sandbox's players have painted. */
  private level: Level | null = null;
  private still: { readonly key: string; readonly renderer: LevelRenderer } | null = null;

  /** Null if the browser has no WebGL. A canvas that is not on the page needs a `fixedScreen`. */
  static async open(canvas: HTMLCanvasElement, fixedScreen?: Screen): Promise<Stage | null> {
    // Signs are painted once, so the font has to be there first.
    const [mesh] = await Promise.all([
      WorldMesh.open(canvas),
      Promise.allSettled([document.fonts.load(`1em ${FONT}`)]),
    ]);
    return mesh && new Stage(canvas, mesh, fixedScreen);
  }

  private constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly mesh: WorldMesh,
    private readonly fixedScreen: Screen | undefined,
  ) {}

  /** Whether the browser has taken the graphics context away, so that nothing is drawn. */
  get isLost(): boolean {
    return this.mesh.isLost;
  }

  close(): void {
    this.mesh.close();
  }

  draw(renderInput: RenderInput, seconds: number): Camera {
    // The last picture stays up until the level's place has loaded.
    if (!isThemeReady(renderInput.level.file.theme)) {
      // It is another level's picture, so a pointer must not aim by it.
      this.shown = null;
      return chamberCamera(renderInput.level.grid, screenOf(this.canvas, 0));
    }
    const { scene, arcs, seats, playbackView } = renderInput;
    const { controller, cameraMode, renderer, screen } = this.setupFor(renderInput);
    this.level = renderInput.level;
    renderer.follow(renderInput.level);
    if (renderer.paintLabels(renderInput)) this.mesh.useAtlas(renderer.atlas.canvas);
    if (controller instanceof FreeController)
      for (const panZoom of playbackView?.panZooms ?? []) controller.move(panZoom);
    const camera = controller.update(scene, seats, playbackView?.cameraSeconds ?? seconds, {
      isPointing: Boolean(renderInput.toolPreview),
      showsWhole: renderInput.showsWhole,
    });
    const carrier = scene.bodies.find(({ id }) => cameraMode === 'carried' && id === seats[0]);
    const portalWipe = carrier && portalWipeOf(scene, carrier);
    const frame = renderer.frameOf(renderInput, {
      camera,
      seconds: playbackView?.seconds ?? seconds,
      cameraSeconds: playbackView?.cameraSeconds ?? seconds,
      isCarried: carrier !== undefined,
      beyond: portalWipe ? roomBeyond(portalWipe, camera, screen) : undefined,
    });
    this.mesh.draw(frame);
    const { tree } = frame.passes[0];
    this.shown = {
      scene,
      arcs,
      pings: renderInput.pings,
      gestures: renderInput.gestures,
      rival: renderInput.rival,
      camera,
      tree,
    };
    return camera;
  }

  /**
   * Draws a level that may change at any moment, round `centre`, at `scale` pixels of the page to the metre.
   * Its art is painted to be sharp at `artScale`.
   */
  drawStill(renderInput: RenderInput, centre: Vec, scale: number, artScale: number): void {
    if (!isThemeReady(renderInput.level.file.theme)) return;
    const screen = screenOf(this.canvas, 0);
    const pose = { centre, pixelsPerMetre: scale * screen.ratio, roll: 0, mirrored: false };
    // The art is painted again only at every half doubling of the zoom.
    const density = 2 ** (Math.ceil(2 * Math.log2(artScale * screen.ratio)) / 2);
    const key = JSON.stringify([screen, density]);
    if (this.setup !== null || this.still?.key !== key) {
      this.mesh.resize(screen.width, screen.height);
      [this.setup, this.still] = [null, { key, renderer: new LevelRenderer(renderInput.level, density) }];
    }
    const [{ renderer }, { scene, arcs, settings }, camera] = [this.still, renderInput, cameraAt(pose, screen)];
    renderer.follow(renderInput.level);
    if (renderer.paintLabels(renderInput)) this.mesh.useAtlas(renderer.atlas.canvas);
    const stillInput = { ...renderInput, settings: { ...settings, reducedMotion: true } };
    const frame = renderer.frameOf(stillInput, { camera, seconds: 0, cameraSeconds: 0 });
    this.mesh.draw(frame);
    this.shown = { scene, arcs, camera, tree: frame.passes[0].tree };
  }

  get isCloseUp(): boolean {
    return this.setup !== null && this.setup.cameraMode !== 'chamber';
  }

  /** The point of the level under a pointer event's `clientX` and `clientY`. */
  pointAt(client: Vec): Vec | null {
    const { left, bottom, width, height } = this.canvas.getBoundingClientRect();
    const pixel = vec(
      ((client.x - left) / width) * this.canvas.width,
      ((bottom - client.y) / height) * this.canvas.height,
    );
    return this.shown && mapPoint(invert(this.shown.camera.toScreen), pixel);
  }

  seenAt(point: Vec): Vec {
    return this.shown && this.setup ? pointSeenAt(this.shown.tree, this.setup.level.grid, point) : point;
  }

  aimedAt(touched: Vec, from: Vec): Vec {
    if (!this.shown || !this.setup || !this.level) return touched;
    const reach = (TOUCH_REACH * this.setup.screen.ratio) / this.shown.camera.pixelsPerMetre;
    const walls = { level: this.level, statuses: this.shown.scene.statuses, kindOf };
    return touchTarget(this.level, from, touched, reach, (face) => surfacesOf(walls, face));
  }

  /** Converts a direction on the screen to one in the level, with y up in both. */
  directionOf(onScreen: Vec): Vec {
    if (this.shown === null) return onScreen;
    const { toScreen, pixelsPerMetre } = this.shown.camera;
    return times(mapVector(invert(toScreen), onScreen), pixelsPerMetre);
  }

  private setupFor({ level, covered, playfield, seats, settings, playbackView, isBare }: RenderInput): Setup {
    const screen = this.fixedScreen ?? screenOf(this.canvas, covered, playfield);
    const cameraMode =
      playbackView?.camera === 'free' ? 'free' : cameraModeFor(settings, level.grid, screen, seats.length);
    const key = JSON.stringify([screen, cameraMode, settings.reducedMotion, playbackView === undefined]);
    const old = this.setup?.level === untweaked(level) ? this.setup : null;
    if (old?.key === key && !playbackView?.isCut) return old;
    // A new camera starts on its target, with no smoothing. A free one starts wherever the last camera stood.
    const start = playbackView?.freeView && poseLike(playbackView.freeView, screen);
    const controller =
      cameraMode === 'free'
        ? new FreeController(level.grid, screen, start ?? (old ? this.shown?.camera : undefined))
        : makeController(cameraMode, level.grid, screen, !settings.reducedMotion, level.isSandbox);
    if (old?.key === key) {
      old.renderer.resetAnimations();
      this.setup = { ...old, controller };
      return this.setup;
    }
    // The playfield changes whenever the HUD shows a notice, which is seldom a reason to paint the room again.
    const isPainted =
      old?.controller.pixelsPerMetre === controller.pixelsPerMetre &&
      old.screen.width === screen.width &&
      old.screen.height === screen.height;
    if (old && isPainted && screen.playfield) {
      this.setup = { ...old, key, screen, cameraMode, controller };
      return this.setup;
    }
    this.mesh.resize(screen.width, screen.height);
    this.still = null;
    this.setup = {
      level: untweaked(level),
      key,
      screen,
      cameraMode,
      controller,
      renderer: new LevelRenderer(level, controller.pixelsPerMetre, isBare),
    };
    return this.setup;
  }
}
