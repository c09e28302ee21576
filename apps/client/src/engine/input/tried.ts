// The actions that a player has used. The HUD teaches each control until then, so they are kept from visit to visit.

import { signal } from '@preact/signals';
import * as z from 'zod';
import { type Format, StoredItem } from '../../lib/storage.ts';
import { ACTIONS, type Action } from '../settings/actions.ts';
import type { Device } from './device.ts';

type Tried = Readonly<Record<Device, readonly Action[]>>;

const actions = z.array(z.enum(ACTIONS)).catch([]);
const schema = z.object({ keys: actions, pad: actions, touch: actions });
const FORMAT: Format<Tried> = { version: 1, parse: (fields) => schema.parse(fields) };

/** What one player has tried on each device, since knowing a key doesn't teach the gamepad's button. */
export class TriedActions {
  private readonly stored: StoredItem<Tried> | null;
  private readonly tried;

  /** A guest at this machine is taught afresh on each visit. */
  constructor({ isGuest }: { isGuest: boolean }) {
    this.stored = isGuest ? null : new StoredItem('throughline.tried', FORMAT);
    this.tried = signal(this.stored?.read() ?? FORMAT.parse({}));
  }

  on(device: Device): ReadonlySet<Action> {
    return new Set(this.tried.value[device]);
  }

  note(device: Device, action: Action): void {
    const before = this.tried.peek();
    if (before[device].includes(action)) return;
    this.tried.value = { ...before, [device]: [...before[device], action] };
    this.stored?.write(this.tried.peek());
  }
}
