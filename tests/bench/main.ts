import assert from 'node:assert';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchNetwork } from './network/bench.ts';
import { benchRender } from './render/bench.ts';
import { benchReplay } from './replay/bench.ts';
import { benchRooms } from './rooms/bench.ts';
import { benchSimulate } from './simulate/bench.ts';
import { benchStep } from './step/bench.ts';
import { benchWorst } from './worst/bench.ts';

const BENCHMARKS = {
  step: benchStep,
  simulate: benchSimulate,
  rooms: benchRooms,
  network: benchNetwork,
  render: benchRender,
  replay: benchReplay,
  worst: benchWorst,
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
