import { type GameEvent, type Level, type Scene, type Vec, vec } from '@throughline/sim';
import type { SpaceNode } from '@throughline/spaces';
import type { BodyArc } from '../arcs.ts';
import { FONT } from '../art/palette.ts';
import { type Camera, chamberCamera, pointUnder, type Screen, screenOf } from './camera.ts';
import { Picture } from './picture.ts';
import { WorldMesh } from './world-mesh.ts';

/** One frame's worth of something to draw. */
interface Sight {
  readonly level: Level;
  readonly scene: Scene;
  readonly arcs: readonly BodyArc[];
  readonly events: readonly GameEvent[];
  readonly ownSeat: number | null;
  readonly covered: Screen['covered'];
}

/** The canvas. It knows levels and scenes, and nothing of where they come from. */
export class Stage {
  /** What was drawn last. */
  shown: (Pick<Sight, 'scene' | 'arcs'> & { readonly camera: Camera; readonly tree: SpaceNode }) | null = null;
  private picture: Picture | null = null;
  private screenKey = '';

  /** Null if the browser has no WebGL. */
  static async open(canvas: HTMLCanvasElement): Promise<Stage | null> {
    // Signs are painted once, so the font has to be there first.
    const [mesh] = await Promise.all([
      WorldMesh.open(canvas),
      Promise.allSettled([document.fonts.load(`1em ${FONT}`)]),
    ]);
    return mesh && new Stage(canvas, mesh);
  }

  private constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly mesh: WorldMesh,
  ) {}

  draw({ level, scene, arcs, events, ownSeat, covered }: Sight, seconds: number): void {
    const picture = this.pictureOf(level, covered);
    const { tree, layers } = picture.compose(scene, arcs, events, ownSeat, seconds);
    this.mesh.draw(tree, layers, picture.camera);
    this.shown = { scene, arcs, camera: picture.camera, tree };
  }

  /** The point of the level under a pointer event's `clientX` and `clientY`. */
  pointAt(client: Vec): Vec | null {
    const { clientWidth, clientHeight } = this.canvas;
    return this.picture && pointUnder(this.picture.camera, vec(client.x / clientWidth, client.y / clientHeight));
  }

  /** The way in the level that a direction on the screen points, with y up in both. */
  directionOf(onScreen: Vec): Vec {
    return onScreen;
  }

  private pictureOf(level: Level, covered: number): Picture {
    const screen = screenOf(this.canvas, covered);
    const screenKey = JSON.stringify(screen);
    if (this.picture?.level !== level || screenKey !== this.screenKey) {
      this.screenKey = screenKey;
      this.picture = new Picture(level, chamberCamera(level.grid, screen));
      this.mesh.resize(screen.width, screen.height);
      this.mesh.useAtlas(this.picture.atlas.canvas);
    }
    return this.picture;
  }
}
