import { Pilot, seatsOf } from '@throughline/campaign';
import { Recorder } from '@throughline/replay';
import { startState, step } from '@throughline/sim';

/** The file of a chamber's own solution, played by people with these names, and the state that it ends on. */
export function recordSolution(chamber, names = ['Ada', '<b>Bo</b>']) {
  const [pieces, pilots] = [[], seatsOf(chamber).map((seat) => new Pilot(chamber, seat))];
  let state = startState(chamber.level, seatsOf(chamber));
  const info = { date: '2026-12-26T12:00:00.000Z', chamber: chamber.id };
  const recorder = new Recorder(chamber.level, state, info, (bytes) => pieces.push(bytes));
  for (const seat of seatsOf(chamber)) recorder.name(seat, names[seat]);
  while (state.solvedTick === null) {
    const inputs = pilots.map((pilot) => pilot.next(state));
    state = step(chamber.level, state, inputs);
    recorder.record({ inputs, commands: [] }, state);
  }
  recorder.finish();
  return { bytes: Buffer.concat(pieces), state };
}
