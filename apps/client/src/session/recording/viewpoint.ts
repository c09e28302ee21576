import { signal } from '@preact/signals';
import type { Nudge } from '../../engine/render/cameras/free.ts';
import type { Watching } from '../../engine/render/render-input.ts';
import { settings } from '../../engine/settings/settings.ts';

/** Whom a watcher follows, and through which camera. */
export class Viewpoint {
  readonly seat = signal(0);
  readonly camera = signal<Watching['camera']>(settings.peek().camera);
  private readonly nudges: Nudge[] = [];

  /** Picking a player means wanting to see them, which a free camera might not. Picking them again moves in close. */
  follow(seat: number): void {
    const camera = this.camera.value;
    if (camera === 'free' || (seat === this.seat.value && camera !== 'carried')) this.camera.value = 'follow';
    this.seat.value = seat;
  }

  /** Moving the camera by hand frees it. */
  nudge(nudge: Nudge): void {
    this.camera.value = 'free';
    this.nudges.push(nudge);
  }

  takeNudges(): Nudge[] {
    return this.nudges.splice(0);
  }
}
