import type { Command } from 'commander';
import { jsonOption, readServerUrl } from '../options.ts';
import { wholeNumber } from '../serving/readers.ts';

/** Each room takes two of this machine's ports, and one process can't play nearly so many. */
const MAX_ROOMS = 10_000;

/** A day. */
const MAX_SECONDS = 86_400;

interface Options {
  readonly rooms: string;
  readonly seconds: string;
  readonly json?: true;
}

export function addLoadtest(program: Command): void {
  program
    .command('loadtest')
    .description('have pairs of bots play on a server of yours, and say how it coped')
    .argument('<url>', 'the address at which players open the game')
    .requiredOption('--rooms <n>', 'to ask for at once, with two bots in each')
    .requiredOption('--seconds <s>', 'for which the bots play, once the rooms are open')
    .addOption(jsonOption())
    .action(async (typed: string, { rooms, seconds, json }: Options) => {
      const plan = {
        url: readServerUrl(typed),
        rooms: wholeNumber(1, MAX_ROOMS)('--rooms', rooms),
        seconds: wholeNumber(1, MAX_SECONDS)('--seconds', seconds),
      };
      // Loaded only now, so that the other commands don't wait for the chambers and the client library.
      const { loadtest } = await import('../loadtest/loadtest.ts');
      await loadtest(plan, json === true);
    });
}
