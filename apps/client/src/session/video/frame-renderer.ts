import { sceneAt, TICK_RATE, tweaked, type Vec } from '@throughline/sim';
import { loadTheme } from '../../engine/render/themes/registry.ts';
import { Stage } from '../../engine/render/view/stage.ts';
import { settings, suitedTo } from '../../engine/settings/settings.ts';
import type { Footage } from './footage.ts';
import type { Picture } from './formats.ts';

/** Pixels of the page along the shorter side of the window that a video stands for, so every size is framed alike. */
const WINDOW_PIXELS = 720;

const NO_GRAPHICS = 'the browser ran out of graphics memory; try a smaller size.';

/** Draws footage on a canvas of its own, with the game's renderer, at whatever pace the machine allows. */
export class FrameRenderer {
  private last: number | null = null;

  static async open(footage: Footage, { width, height }: Pick<Picture, 'width' | 'height'>): Promise<FrameRenderer> {
    const canvas = document.createElement('canvas');
    const screen = { width, height, ratio: Math.min(width, height) / WINDOW_PIXELS, covered: 0 };
    const { level } = footage.frameAt(footage.from, footage.from).moment;
    const [stage] = await Promise.all([Stage.open(canvas, screen), loadTheme(level.file.theme)]);
    if (stage === null) throw new Error(NO_GRAPHICS);
    return new FrameRenderer(footage, canvas, stage);
  }

  private constructor(
    private readonly footage: Footage,
    /** Read it in the same task as `draw`, since WebGL then clears it. */
    readonly canvas: HTMLCanvasElement,
    private readonly stage: Stage,
  ) {}

  /** `time` is in ticks. Returns the corners of what the camera shows. */
  draw(time: number): readonly Vec[] {
    const { camera, freeView } = this.footage;
    const { moment, overlays, events, isCut } = this.footage.frameAt(time, this.last ?? time);
    const [level, seconds] = [tweaked(moment.level, moment.after.tweaks), time / TICK_RATE];
    const playbackView = { camera, freeView, panZooms: [], isAudible: false, seconds, cameraSeconds: seconds };
    const { outline } = this.stage.draw(
      {
        ...{ ...overlays, level, events },
        scene: sceneAt(moment),
        playbackView: { ...playbackView, isCut: isCut || this.last === null },
        // A slow machine only takes longer, so it gets the best light too.
        settings: { ...suitedTo(level, settings.peek(), camera), quality: 'high' },
        covered: 0,
        grabLabel: '',
      },
      seconds,
    );
    if (this.stage.isLost) throw new Error(NO_GRAPHICS);
    this.last = time;
    return outline;
  }

  /** Draws a time that doesn't follow from the last, and starts the next frame afresh too. */
  drawStill(time: number): void {
    this.last = null;
    this.draw(time);
    this.last = null;
  }

  close(): void {
    this.stage.close();
  }
}
