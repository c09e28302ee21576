import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Dialog } from '../../../kit/dialog.tsx';
import type { OnlineSeat } from '../../../session/online/online-seat.ts';

const chunk = signal<typeof import('./room-dialog.tsx') | 'failed' | null>(null);

/** Loads the room's dialog on demand, because it imports the QR library and isn't needed to play. */
export function LazyRoomDialog(props: { game: OnlineSeat; close(): void }): JSX.Element {
  const loaded = chunk.value;
  if (loaded !== null && loaded !== 'failed') return <loaded.RoomDialog {...props} />;
  if (loaded === null) void load();
  return (
    <Dialog title="Room options" close={props.close}>
      <p role="status">{loaded === null ? 'Loading…' : 'They could not be loaded. Reload: your seat is kept.'}</p>
    </Dialog>
  );
}

async function load(): Promise<void> {
  chunk.value = await import('./room-dialog.tsx').catch(() => 'failed' as const);
}
