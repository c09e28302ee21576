import { type Command, Option } from 'commander';
import { jsonOption, readServerUrl } from '../options.ts';
import type { PublishOptions } from '../publishing/publish.ts';

export function addPublish(program: Command): void {
  program
    .command('publish')
    .description('publish a level to a server’s workshop')
    .argument('<level>', 'a level file')
    .requiredOption('--server <url>', 'the address at which players open the game')
    .option('--proof <replay>', 'a replay in which it is solved; by default, the level’s recorded solution is played')
    .option('--update <id>', 'one of your published levels, of which this is the next version')
    .option('--based-on <id>', 'the published level that this is a copy of, to credit')
    .option('--name <name>', 'for your profile; by default, a new profile takes the level’s author')
    .addOption(
      new Option('--profile <file>', 'that is your profile (default: ~/.config/throughline/profile.json)').env(
        'THROUGHLINE_PROFILE',
      ),
    )
    .addOption(jsonOption())
    .action(async (path: string, options: PublishOptions) => {
      const server = readServerUrl(options.server);
      // Loaded only now, so that the other commands don't wait for it.
      const { publish } = await import('../publishing/publish.ts');
      await publish(path, { ...options, server });
    });
}
