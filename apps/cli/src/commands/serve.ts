import { type Command, Option } from 'commander';
import { FLAGS, type Flag, type Settings } from '../serving/flags.ts';

export function addServe(program: Command): void {
  const command = program.command('serve').description('run the game');
  const readers = Object.entries<Flag<unknown>>(FLAGS).map(([name, { usage, help, variable, fallback, read }]) => {
    // commander takes an empty variable for a value, but a template or a compose file means by it "unset".
    if (process.env[variable]?.trim() === '') delete process.env[variable];
    const option = new Option(usage, help).env(variable);
    if (option.optional) option.preset('on');
    command.addOption(fallback === null ? option : option.default(fallback, fallback));
    return (): [string, unknown] => {
      const typed: string | undefined = command.getOptionValue(name);
      const source = command.getOptionValueSource(name) === 'env' ? variable : `${option.long}`;
      return [name, typed === undefined ? null : read(source, typed)];
    };
  });

  command.action(async () => {
    const settings = Object.fromEntries(readers.map((read) => read())) as Settings;
    // With this set as they load, ioredis prints its password, and Colyseus every player's join options.
    delete process.env.DEBUG;
    // Loaded only now, so that the other commands don't wait for the server's libraries.
    const { serve } = await import('../serving/serve.ts');
    await serve(settings);
  });
}
