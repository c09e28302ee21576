import { resolve } from 'node:path';
import { readNumber } from '@throughline/fling';
import { type Command, Option } from 'commander';
import { badOption } from '../options.ts';

/** The largest TCP port. */
const MAX_PORT = 65535;

type Setting = 'port' | 'host' | 'dataDir';

export function addServe(program: Command): void {
  const options: Record<Setting, Option> = {
    port: new Option('--port <number>', 'to listen on; 0 picks a free one').env('PORT').default('2567', '2567'),
    host: new Option('--host <address>', 'to listen on; 0.0.0.0 lets friends in').env('HOST').default('127.0.0.1'),
    dataDir: new Option('--data-dir <folder>', 'for what the server saves')
      .env('DATA_DIR')
      .default('./throughline-data'),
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
      port: portFrom(nameOf('port'), typed.port),
      host: filled(nameOf('host'), typed.host).trim(),
      dataDir: resolve(filled(nameOf('dataDir'), typed.dataDir)),
    };
    // Loaded only now, so that the other commands don't wait for the server's libraries.
    const { serve } = await import('../serving/serve.ts');
    await serve(settings);
  });
}

function portFrom(name: string, typed: string): number {
  const reading = readNumber(typed);
  const port = 'value' in reading ? reading.value : Number.NaN;
  if (Number.isInteger(port) && port >= 0 && port <= MAX_PORT) return port;
  throw badOption(
    name,
    `must be a whole number from 0 to ${MAX_PORT}, but is ${Number.isNaN(port) ? JSON.stringify(typed) : port}`,
  );
}

/** Node would take an empty host to mean every address. */
function filled(name: string, typed: string): string {
  if (typed.trim() === '') throw badOption(name, 'is empty; give it a value or leave it out');
  return typed;
}
