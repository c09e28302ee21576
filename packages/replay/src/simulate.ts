// Playing a replay's frames through the rules again: to prove it, or to carry on from it.

import { distance, formatHash, hashState, RULES_VERSION, type Scene, type State, step } from '@throughline/sim';
import { Damage, orDamaged, ReplayError } from './blocks.ts';
import { readFrames } from './frame-track.ts';
import type { Replay } from './replay.ts';
import { STEPS } from './scene-track.ts';
import type { Played } from './writer.ts';

export interface Verdict {
  readonly verified: boolean;
  /** How far the simulation agreed with the file. */
  readonly ticks: number;
  /** Of the state there, or null if none was reached. */
  readonly hash: string | null;
  /** Why it is not verified. */
  readonly reason: string | null;
}

/** Why a replay can be neither verified nor taken over, or null if it can. */
export function whyNotSimulable({ rules, frameBlocks }: Replay): string | null {
  if (rules !== RULES_VERSION) {
    return `the match was played under version ${rules} of the rules, and this is version ${RULES_VERSION}; it can be watched, but not simulated.`;
  }
  return frameBlocks.length > 0 ? null : 'the file holds only scenes, and no inputs to simulate.';
}

/**
 * Every tick from the last full state at or before `from`, starting with that state itself, which has no frame. Throws a
 * `ReplayError` where the simulation parts from the file.
 */
export function* simulate(
  replay: Replay,
  from: number,
): Generator<{ tick: number; frame: Played['frame'] | null; state: State }> {
  const why = whyNotSimulable(replay);
  if (why) throw new ReplayError(why);
  const first = replay.frameBlocks.findLastIndex(({ note }) => note.hasState && note.from <= from);
  let [state, tick]: [State | null, number] = [null, 0];
  try {
    for (const { note, body } of replay.frameBlocks.slice(Math.max(0, first))) {
      tick = note.from;
      const { state: saved, frames } = orDamaged(() => readFrames(body(), note.ticks));
      if (state && saved && orDamaged(() => hashState(saved)) !== hashState(state)) throw parted(tick);
      if (state === null) {
        if (saved === null) throw new Damage('is damaged');
        state = saved;
        yield { tick, frame: null, state };
      }
      for (const frame of frames) {
        const previous: State = state;
        state = orDamaged(() => step(replay.level, previous, frame.inputs, frame.commands));
        yield { tick: ++tick, frame, state };
      }
      const last = state;
      if (orDamaged(() => hashState(last)) !== note.hash) throw parted(tick);
    }
  } catch (error) {
    throw error instanceof Damage ? new ReplayError(`the file's inputs are damaged at tick ${tick}.`) : error;
  }
}

const parted = (tick: number): ReplayError =>
  new ReplayError(`the inputs do not give the recorded game, by tick ${tick}.`);

/** The game as it was at a tick, to carry on from. Throws a `ReplayError` if it can't be had. */
export function stateAt(replay: Replay, wanted: number): State {
  for (const { tick, state } of simulate(replay, wanted)) {
    if (tick < wanted) continue;
    if (isSeenAs(state, replay.sceneAt(tick))) return state;
    throw parted(tick);
  }
  throw new ReplayError(`the file has no inputs for tick ${wanted}.`);
}

/** Simulates the whole match again, and compares it with the hashes and with every scene. */
export function verify(replay: Replay): Verdict {
  let last: { tick: number; state: State } | null = null;
  let reason: string | null = null;
  try {
    for (const now of simulate(replay, 0)) {
      const scene = replay.sceneAt(now.tick);
      if (now.tick > replay.ticks) break;
      if (!isSeenAs(now.state, scene)) throw parted(now.tick);
      last = now;
    }
    reason =
      replay.warning ?? (last?.tick === replay.ticks ? null : `the file has no inputs after tick ${last?.tick}.`);
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    reason = error.message;
  }
  return { verified: reason === null, ticks: last?.tick ?? 0, hash: last && formatHash(hashState(last.state)), reason };
}

function isSeenAs(state: State, scene: Scene): boolean {
  return (
    state.tick === scene.tick &&
    state.solvedTick === scene.solvedTick &&
    state.shots === scene.shots &&
    state.bodies.length === scene.bodies.length &&
    scene.bodies.every(({ id, position }, index) => {
      const body = state.bodies[index];
      return body?.id === id && distance(body.position, position) < 1 / STEPS.metre;
    })
  );
}
