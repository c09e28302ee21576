import { CloseCode } from '@colyseus/core';
import { type Authority, DISMISSAL } from '@throughline/netcode';
import { TooMuchWork } from '@throughline/sim';
import { writeFaultReport } from './fault-report.ts';
import type { RoomServices } from './parts.ts';

/** Logs an error that ends a room, and saves a report if it is a bug. Returns the code to close the room with. */
export function reportFault({ log, dataDir }: RoomServices, room: string, game: Authority, fault: Error): number {
  if (fault instanceof TooMuchWork) {
    log.warn({ room }, 'Room closed, since its level was too heavy');
    return DISMISSAL.tooHeavy;
  }
  log.error({ room, err: fault }, 'Room failed');
  writeFaultReport(dataDir, room, game, fault).then(
    (path) => log.error({ room, path }, 'Saved a report of the fault'),
    (err: unknown) => log.error({ room, err }, 'Could not save a report of the fault'),
  );
  return CloseCode.WITH_ERROR;
}
