import { clamp } from '@throughline/sim';
import type { Replay } from './replay.ts';
import { simulate, stateAt, whyNotSimulable } from './simulate.ts';
import { type PlayedTick, Writer } from './writer.ts';

/** The chunks of a new file that has only the ticks from `start` to `end`. Under other rules it has scenes but no inputs. */
export function clip(replay: Replay, start: number, end: number): Uint8Array[] {
  const from = clamp(Math.floor(start), 0, replay.ticks);
  const to = clamp(Math.ceil(end), from, replay.ticks);
  const pieces: Uint8Array[] = [];
  const state = whyNotSimulable(replay) === null ? stateAt(replay, from) : null;
  const head = { ...replay.info, rules: replay.rules, isClip: true, opening: from === 0 ? replay.opening : undefined };
  const writer = new Writer(replay.level, head, replay.sceneAt(from), state, (bytes) => pieces.push(bytes));
  const seatPlayers = (tick: number): void => {
    for (const { seat, name } of replay.playersAt(tick)) writer.join(seat, name);
  };
  const add = (tick: number, played: PlayedTick | null): void => {
    seatPlayers(tick);
    writer.add(replay.sceneAt(tick), played);
  };
  seatPlayers(from);
  if (state === null) {
    for (let tick = from + 1; tick <= to; tick++) add(tick, null);
  } else {
    for (const { tick, tickInputs, state } of simulate(replay, from)) {
      if (tick > to) break;
      if (tickInputs && tick > from) add(tick, { tickInputs, state });
    }
  }
  writer.finish();
  return pieces;
}
