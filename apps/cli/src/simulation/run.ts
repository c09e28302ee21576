import { type Level, playScript, type Script, startState, type step } from '@throughline/sim';
import { recordTo } from './record.ts';
import { type EventReport, type Outcome, reportEvents, reportOutcome } from './report.ts';

/** How a run is written out. */
export interface OutputFormat {
  readonly opening: string;
  event(event: EventReport, isFirst: boolean): string;
  closing(outcome: Outcome, hadEvents: boolean): string;
}

/** Runs a level, giving its output as it goes. A portal loop can make millions of events, so none is kept. */
export function* run(
  level: Level,
  scripts: readonly (Script | null)[],
  ticks: number,
  format: OutputFormat,
  stepper: typeof step,
  replayPath: string | undefined,
): Generator<string> {
  const players = scripts.map((script) => script && playScript(script));
  let state = startState(
    level,
    players.flatMap((player, seat) => (player ? seat : [])),
  );
  let hadEvents = false;
  const recorder = replayPath === undefined ? null : recordTo(replayPath, level, state);
  yield format.opening;
  while (state.tick < ticks) {
    const inputs = players.map((player) => player?.next().value ?? null);
    state = stepper(level, state, inputs);
    recorder?.record({ inputs, commands: [] }, state);
    if (state.events.length === 0) continue;
    yield reportEvents(level, state)
      .map((event, index) => format.event(event, !hadEvents && index === 0))
      .join('');
    hadEvents = true;
  }
  recorder?.finish();
  yield format.closing(reportOutcome(level, state), hadEvents);
}
