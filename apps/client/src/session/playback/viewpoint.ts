import { signal } from '@preact/signals';
import type { PanZoom } from '../../engine/render/cameras/free.ts';
import type { PlaybackView } from '../../engine/render/render-input.ts';
import { settings } from '../../engine/settings/settings.ts';

/** Which player a viewer follows, and through which camera. */
export class Viewpoint {
  readonly seat = signal(0);
  readonly camera = signal<PlaybackView['camera']>(settings.peek().camera);
  private readonly panZooms: PanZoom[] = [];

  /** Picking a player means wanting to see them, which a free camera might not. Picking them again moves in close. */
  follow(seat: number): void {
    const camera = this.camera.value;
    if (camera === 'free' || (seat === this.seat.value && camera !== 'carried')) this.camera.value = 'follow';
    this.seat.value = seat;
  }

  /** Moving the camera by hand frees it. */
  panZoom(panZoom: PanZoom): void {
    this.camera.value = 'free';
    this.panZooms.push(panZoom);
  }

  takePanZooms(): PanZoom[] {
    return this.panZooms.splice(0);
  }
}
