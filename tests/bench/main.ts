import assert from 'node:assert';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

// Each is loaded alone. Playwright, which only one needs, would slow planck in all the others: see `vecSchema`.
const BENCHMARKS = {
  step: async () => (await import('./step/bench.ts')).benchStep(),
  simulate: async () => (await import('./simulate/bench.ts')).benchSimulate(),
  rooms: async () => (await import('./rooms/bench.ts')).benchRooms(),
  network: async () => (await import('./network/bench.ts')).benchNetwork(),
  render: async () => (await import('./render/bench.ts')).benchRender(),
  replay: async () => (await import('./replay/bench.ts')).benchReplay(),
  worst: async () => (await import('./worst/bench.ts')).benchWorst(),
  workshop: async () => (await import('./workshop/bench.ts')).benchWorkshop(),
};

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
const [name] = positionals;
if (positionals.length !== 1 || !Object.hasOwn(BENCHMARKS, name)) {
  console.error(`Name one benchmark: ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(1);
}

const figures = await BENCHMARKS[name]();
for (const [figure, value] of Object.entries(figures)) assert(Number.isFinite(value), `${figure} is ${value}`);
console.log(`${name}, on Node ${process.versions.node} and ${cpus()[0]?.model}`);
console.table(
  Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, { value: Number(value.toPrecision(3)) }])),
);
if (values.json) console.log(JSON.stringify(figures));
