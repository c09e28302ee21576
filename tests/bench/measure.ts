export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
export const sumOf = (values) => values.reduce((sum, value) => sum + value, 0);
export const meanOf = (values) => sumOf(values) / values.length;

/**
 * Times each job in turn, round after round, so that whatever else the machine does falls on all of them alike. A job
 * sets itself up, untimed, and returns the work to time. The first `warmUp` rounds are for the compiler.
 */
export function interleave(jobs, { rounds, warmUp }) {
  const times = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let round = -warmUp; round < rounds; round++) {
    for (const [name, setUp] of Object.entries(jobs)) {
      const work = setUp();
      const start = performance.now();
      work();
      if (round >= 0) times[name].push(performance.now() - start);
    }
  }
  return {
    ms: (name) => median(times[name]),
    ratio: (name, baseline) => median(times[name].map((ms, round) => ms / times[baseline][round])),
  };
}
