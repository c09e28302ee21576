import { Pilot, seatsOf } from '@throughline/campaign';
import { AIM_STEPS, BUTTON, IDLE, MOVE_STEPS, startState, step, TICK_RATE } from '@throughline/sim';

export const inputsFile = (players) => ({ format: 1, players: players.map((steps) => ({ steps })) });

/** A chamber's solution as the steps of an inputs file, and the state that they lead to. */
export function scriptOf(chamber) {
  const pilots = seatsOf(chamber).map((seat) => new Pilot(chamber, seat));
  const players = pilots.map(() => []);
  const buttons = (bits) => Object.keys(BUTTON).filter((name) => bits & BUTTON[name]);
  let state = startState(chamber.level, seatsOf(chamber));
  let inputs = pilots.map(() => IDLE);
  // A pilot can hold a button that it never pressed. A keyboard cannot, and nor can an inputs file.
  const asKeyed = (input, seat) => ({ ...input, held: input.held & (input.pressed | inputs[seat].held) });
  while (state.solvedTick === null && state.tick < 120 * TICK_RATE) {
    inputs = pilots.map((pilot, seat) => asKeyed(pilot.next(state), seat));
    for (const [seat, { moveX, moveY, aim, held, pressed }] of inputs.entries()) {
      const [time, move] = [state.tick / TICK_RATE, [moveX / MOVE_STEPS, moveY / MOVE_STEPS]];
      players[seat].push({ time, move, aim: (aim / AIM_STEPS) * 360, hold: buttons(held), press: buttons(pressed) });
    }
    state = step(chamber.level, state, inputs);
  }
  return { players, state };
}
