// Runs the parts of `npm test` or `npm run test:product` side by side. Tests in real time spend much of it waiting, so
// the work that only computes runs beside them, at a lower priority. Further arguments go to Vitest.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';

const [suite, ...extra] = process.argv.slice(2);

/**
 * @param {string[]} projects
 * @returns {string[]}
 */
function vitest(...projects) {
  // A pattern may match the files of only one project.
  const given = extra.length > 0 ? ['--passWithNoTests', ...extra] : [];
  return ['node_modules/vitest/vitest.mjs', 'run', ...projects.flatMap((name) => ['--project', name]), ...given];
}

/** @typedef {Record<string, string[]>} Parts Node's arguments, by the name of the part. */

/** @type {Record<string, { realTime: Parts, computing: Parts }>} */
const SUITES = {
  quick: {
    realTime: { journeys: vitest('journeys') },
    computing: {
      'lint and types': ['scripts/turbo.js', 'lint:code', 'lint:unused', 'typecheck', 'typecheck:tools'],
      unit: vitest('unit'),
    },
  },
  product: {
    realTime: { product: vitest('community', 'browser', 'product') },
    computing: { slow: vitest('slow') },
  },
};

/**
 * @param {[name: string, args: string[]]} part
 * @returns {Promise<string>} A line for the summary.
 */
async function run([name, args]) {
  // Given the terminal itself, each would draw its progress over the other's.
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  child.stdout.pipe(process.stdout);
  child.stderr.pipe(process.stderr);
  const [code] = await once(child, 'close');
  if (code !== 0) process.exitCode = 1;
  return `${name}: ${code === 0 ? 'passed' : 'FAILED'} after ${Math.round(process.uptime())} s`;
}

const parts = SUITES[String(suite)];
if (!parts) throw new Error(`The suite must be ${Object.keys(SUITES).join(' or ')}, but is ${suite}.`);
const running = Object.entries(parts.realTime).map(run);
// What starts from now on inherits this.
setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
running.push(...Object.entries(parts.computing).map(run));
console.log((await Promise.all(running)).join('\n'));
