// Simulates a replay's recorded inputs again, to verify the replay or to take over from it.

import { distance, formatHash, hashState, RULES_VERSION, type Scene, type State, step } from '@throughline/sim';
import { DamageError, orDamaged, ReplayError } from './blocks.ts';
import { readInputs } from './input-track.ts';
import { STEPS } from './motion.ts';
import type { Replay } from './replay.ts';
import type { PlayedTick } from './writer.ts';

export interface Verification {
  readonly verified: boolean;
  /** The ticks for which the simulation agreed with the file. */
  readonly ticks: number;
  /** The hash of the state at that tick, or null if no state was reached. */
  readonly hash: string | null;
  /** Why it is not verified. */
  readonly reason: string | null;
}

/** Why a replay can be neither verified nor taken over, or null if it can. */
export function whyNotSimulable({ rules, inputBlocks }: Replay): string | null {
  if (rules !== RULES_VERSION) {
    return `the match was played under version ${rules} of the rules, and this is version ${RULES_VERSION}; it can be watched, but not simulated.`;
  }
  return inputBlocks.length > 0 ? null : 'the file holds only scenes, and no inputs to simulate.';
}

/**
 * Every tick from the last snapshot at or before `from`, starting with the snapshot itself, which has no inputs. Throws a
 * `ReplayError` where the simulation differs from the file.
 */
export function* simulate(
  replay: Replay,
  from: number,
): Generator<{ tick: number; tickInputs: PlayedTick['tickInputs'] | null; state: State }> {
  const why = whyNotSimulable(replay);
  if (why) throw new ReplayError(why);
  const first = replay.inputBlocks.findLastIndex(({ note }) => note.hasState && note.from <= from);
  let [state, tick]: [State | null, number] = [null, 0];
  try {
    for (const { note, body } of replay.inputBlocks.slice(Math.max(0, first))) {
      tick = note.from;
      const { state: saved, inputLog } = orDamaged(() => readInputs(body(), note.ticks));
      if (state && saved && orDamaged(() => hashState(saved)) !== hashState(state)) throw desyncError(tick);
      if (state === null) {
        if (saved === null) throw new DamageError('is damaged');
        state = saved;
        yield { tick, tickInputs: null, state };
      }
      for (const tickInputs of inputLog) {
        const previous: State = state;
        state = orDamaged(() => step(replay.level, previous, tickInputs.inputs, tickInputs.commands));
        yield { tick: ++tick, tickInputs, state };
      }
      const last = state;
      if (orDamaged(() => hashState(last)) !== note.hash) throw desyncError(tick);
    }
  } catch (error) {
    throw error instanceof DamageError ? new ReplayError(`the file's inputs are damaged at tick ${tick}.`) : error;
  }
}

const desyncError = (tick: number): ReplayError =>
  new ReplayError(`the inputs do not give the recorded game, by tick ${tick}.`);

/** The game's state at a tick, to take over from. Throws a `ReplayError` if it can't be simulated. */
export function stateAt(replay: Replay, wanted: number): State {
  for (const { tick, state } of simulate(replay, wanted)) {
    if (tick < wanted) continue;
    if (matchesScene(state, replay.sceneAt(tick))) return state;
    throw desyncError(tick);
  }
  throw new ReplayError(`the file has no inputs for tick ${wanted}.`);
}

/** Simulates the whole match again, and compares it with the hashes and with every scene. */
export function verify(replay: Replay): Verification {
  let last: { tick: number; state: State } | null = null;
  let reason: string | null = null;
  try {
    for (const now of simulate(replay, 0)) {
      const scene = replay.sceneAt(now.tick);
      if (now.tick > replay.ticks) break;
      if (!matchesScene(now.state, scene)) throw desyncError(now.tick);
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

function matchesScene(state: State, scene: Scene): boolean {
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
