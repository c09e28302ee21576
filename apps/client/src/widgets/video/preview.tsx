import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Footage } from '../../session/video/footage.ts';
import { pictureOf, type Shape } from '../../session/video/formats.ts';
import { FrameRenderer } from '../../session/video/frame-renderer.ts';
import styles from './video.module.css';

/** One frame of the video, to show how the camera fills its shape. */
export function Preview({ footage, time, shape }: { footage: Footage; time: number; shape: Shape }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = pictureOf({ extension: 'mp4' }, shape, 'small');
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    const paint = async (): Promise<void> => {
      const renderer = await FrameRenderer.open(footage, { width, height });
      try {
        renderer.drawStill(time);
        context?.drawImage(renderer.canvas, 0, 0);
      } finally {
        renderer.close();
      }
    };
    // Saving would meet the same fault, and says what it is.
    paint().catch(() => undefined);
  }, [shape]);
  return (
    <div class={styles.preview}>
      <canvas key={shape} ref={canvas} width={width} height={height} role="img" aria-label="A frame of the video" />
    </div>
  );
}
