import { playSolution } from '../play.ts';

/** Every state of a solution's run. */
export function play(chamber, options = {}) {
  const states = [];
  playSolution(chamber, { ...options, watch: (state) => states.push(state) });
  return states;
}

/** Play options that show each seat its own robot as it is, and everything else as it was `ticks` ago. */
export function lateBy(ticks) {
  const states = [];
  return {
    watch: (state) => states.push(state),
    see(now, seat) {
      const then = states.at(-1 - ticks) ?? states[0];
      // A client predicts what its own robot holds as promptly as the robot itself.
      const isOwn = ({ id }) => id === seat || id === now.robots[seat].hold?.body;
      // It also predicts the buttons and plugs that its robot works.
      const isOwnWork = ({ type, body }) => body === seat && ['press', 'link', 'unlink'].includes(type);
      const hasWorked = states.slice(-1 - ticks).some(({ events }) => events.some(isOwnWork));
      return {
        ...now,
        robots: now.robots.map((robot, index) => (robot.seat === seat ? robot : then.robots[index])),
        bodies: now.bodies.map((body) => (isOwn(body) ? body : (then.bodies.find(({ id }) => id === body.id) ?? body))),
        statuses: hasWorked ? now.statuses : then.statuses,
      };
    },
  };
}

export const eventsOf = (states, type) => states.flatMap(({ events }) => events.filter((event) => event.type === type));
