import { resolve } from 'node:path';
import { readNumber } from '@throughline/fling';
import { type Command, Option } from 'commander';
import { badOption } from '../options.ts';

/** The largest TCP port. */
const MAX_PORT = 65535;

/** An hour. A held seat keeps its room running, and its robot in everyone's way. */
const MAX_REJOIN_SECONDS = 3600;

/** A terabyte. */
const MAX_REPLAY_MB = 1_000_000;

type Setting = 'port' | 'host' | 'dataDir' | 'rejoinSeconds' | 'replayMb' | 'levels';

export function addServe(program: Command): void {
  const options: Record<Setting, Option> = {
    port: new Option('--port <number>', 'to listen on; 0 picks a free one').env('PORT').default('2567', '2567'),
    host: new Option('--host <address>', 'to listen on; 0.0.0.0 lets friends in').env('HOST').default('127.0.0.1'),
    dataDir: new Option('--data-dir <folder>', 'for what the server saves')
      .env('DATA_DIR')
      .default('./throughline-data'),
    rejoinSeconds: new Option('--rejoin-seconds <number>', 'for which a dropped player’s seat is held')
      .env('REJOIN_SECONDS')
      .default('60', '60'),
    replayMb: new Option('--replay-mb <number>', 'of replays to keep; 0 records nothing')
      .env('REPLAY_MB')
      .default('1000', '1000'),
    levels: new Option('--levels <folder>', 'of level files that rooms can play').env('LEVELS_DIR'),
  };
  const command = program.command('serve').description('run the game');
  for (const option of Object.values(options)) {
    // commander takes an empty variable for a value, but a template or a compose file means by it "unset".
    if (option.envVar && process.env[option.envVar]?.trim() === '') delete process.env[option.envVar];
    command.addOption(option);
  }

  /** The flag or the variable, whichever the value came from. */
  const nameOf = (setting: Setting): string =>
    `${command.getOptionValueSource(setting) === 'env' ? options[setting].envVar : options[setting].long}`;

  command.action(async (typed: Record<Setting, string>) => {
    const settings = {
      port: wholeNumber(nameOf('port'), typed.port, MAX_PORT),
      host: filled(nameOf('host'), typed.host).trim(),
      dataDir: resolve(filled(nameOf('dataDir'), typed.dataDir)),
      rejoinSeconds: wholeNumber(nameOf('rejoinSeconds'), typed.rejoinSeconds, MAX_REJOIN_SECONDS),
      replayMb: wholeNumber(nameOf('replayMb'), typed.replayMb, MAX_REPLAY_MB),
      levelsDir: typed.levels === undefined ? null : filled(nameOf('levels'), typed.levels),
    };
    // Loaded only now, so that the other commands don't wait for the server's libraries.
    const { serve } = await import('../serving/serve.ts');
    await serve(settings);
  });
}

function wholeNumber(name: string, typed: string, most: number): number {
  const reading = readNumber(typed);
  const value = 'value' in reading ? reading.value : Number.NaN;
  if (Number.isInteger(value) && value >= 0 && value <= most) return value;
  throw badOption(
    name,
    `must be a whole number from 0 to ${most}, but is ${Number.isNaN(value) ? JSON.stringify(typed) : value}`,
  );
}

/** Node would take an empty host to mean every address. */
function filled(name: string, typed: string): string {
  if (typed.trim() === '') throw badOption(name, 'is empty; give it a value or leave it out');
  return typed;
}
