// Two restless players in the chambers of release 0.1.0, under that release and under the present code.

import assert from 'node:assert';
import { execSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as sim from '@throughline/sim';
import { inTurns } from '../in-turns.ts';
import { meanOf, sumOf } from '../measure.ts';
import { activePlayer } from '../network/halls.ts';
import { importRelease, releasedCommand } from '../release.ts';

/** Of play in one run of the command: the most that it takes. */
const COMMAND_SECONDS = 3600;

/** The command plays one in this many of the chambers in which nothing can be destroyed, which crashes the release's. */
const COMMAND_SAMPLE = 4;

const DESTROYERS = ['acid', 'fizzler', 'dispenser'];

/** Ticks between a player's steps in an inputs file. One for each tick would pass the limit on a file's size. */
const TICKS_PER_STEP = 30;

/** Makes a process write its own processor time, of all its threads, as it ends. */
const REPORT_CPU = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.cpuUsage())))`;

const msOf = ({ user, system }) => (user + system) / 1000;

async function stepFigures(files) {
  const [now, then] = await inTurns('stepTimes', files);
  return {
    stepRatioToRelease: sumOf(now) / sumOf(then),
    worstStepRatioToRelease: Math.max(...now.map((time, index) => time / then[index])),
    stepMicroseconds: meanOf(now),
    releaseStepMicroseconds: meanOf(then),
  };
}

function stepsOf(seed) {
  const play = activePlayer(seed);
  return Array.from({ length: (COMMAND_SECONDS * sim.TICK_RATE) / TICKS_PER_STEP }, (_, index) => {
    const inputs = Array.from({ length: TICKS_PER_STEP }, play);
    return {
      time: (index * TICKS_PER_STEP) / sim.TICK_RATE,
      move: [inputs[0].moveX / sim.MOVE_STEPS, 0],
      aim: Math.round((360 * inputs[0].aim) / sim.AIM_STEPS),
      hold: Object.keys(sim.BUTTON).filter((button) => inputs.some(({ pressed }) => pressed & sim.BUTTON[button])),
    };
  });
}

function commandFigures(commands, files, folder) {
  const [level, inputs] = ['level', 'inputs'].map((name) => join(folder, `${name}.json`));
  writeFileSync(inputs, JSON.stringify({ format: 1, players: [1, 2].map((seed) => ({ steps: stepsOf(seed) })) }));
  const flags = ['--inputs', inputs, '--seconds', String(COMMAND_SECONDS), '--json'];
  const times = files.map((file) => {
    writeFileSync(level, JSON.stringify(file));
    return commands.map((command) => {
      const { stdout, stderr } = spawnSync(
        process.execPath,
        ['--import', REPORT_CPU, command, 'simulate', level, ...flags],
        {
          maxBuffer: Infinity,
          env: {},
        },
      );
      assert(stdout.length > 0, String(stderr));
      assert(JSON.parse(stdout).events.length > COMMAND_SECONDS, 'the players must keep jumping and shooting');
      return msOf(JSON.parse(stderr));
    });
  });
  const [now, then] = [0, 1].map((side) => sumOf(times.map((pair) => pair[side])));
  return { cpuRatioToRelease: now / then, commandMs: now / files.length, releaseCommandMs: then / files.length };
}

export async function benchSimulate() {
  execSync('npm run --silent build', { stdio: ['ignore', 'ignore', 'inherit'] });
  const release = await importRelease();
  const files = release.campaign.CO_OP_CHAMBERS.map(({ level }) => level.file);
  const commands = ['apps/cli/dist/throughline.js', await releasedCommand()];
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  try {
    const sample = files
      .filter(({ elements }) => !elements.some(({ type }) => DESTROYERS.includes(type)))
      .filter((_, index) => index % COMMAND_SAMPLE === 0);
    return { ...commandFigures(commands, sample, folder), ...(await stepFigures(files)) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
