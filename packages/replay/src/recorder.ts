import type { TickInputs } from '@throughline/netcode';
import {
  type LatestInputs,
  type Level,
  RULES_VERSION,
  type State,
  sceneOf,
  untweaked,
  withLatest,
} from '@throughline/sim';
import type { MatchInfo } from './notes.ts';
import { type Write, Writer } from './writer.ts';

/** Records a game on one level as it is played, from `state` on. Its memory does not grow with the match. */
export class Recorder extends Writer {
  private latest: LatestInputs = [];

  constructor(
    private readonly level: Level,
    state: State,
    info: MatchInfo,
    write: Write,
  ) {
    super(untweaked(level), { ...info, rules: RULES_VERSION }, sceneOf(level, state), state, write);
  }

  /** Call it for every tick, in order, with the tick's inputs and the state that they led to. */
  record(tickInputs: TickInputs, state: State): void {
    this.latest = withLatest(this.latest, tickInputs.inputs);
    this.add(sceneOf(this.level, state, this.latest), { tickInputs, state });
  }
}
