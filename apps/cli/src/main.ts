#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addAdmin } from './commands/admin.ts';
import { addCheck } from './commands/check.ts';
import { addFling } from './commands/fling.ts';
import { addLoadtest } from './commands/loadtest.ts';
import { addPublish } from './commands/publish.ts';
import { addReplay } from './commands/replay.ts';
import { addServe } from './commands/serve.ts';
import { addSimulate } from './commands/simulate.ts';
import { printable } from './terminal/printable.ts';
import { withoutSecrets } from './terminal/secrets.ts';
import { UserError } from './user-error.ts';

function reportFailure(error: unknown): void {
  const sentences = error instanceof UserError ? error.sentences : [`Throughline hit a fault of its own (${error}).`];
  for (const sentence of sentences) process.stderr.write(`error: ${printable(withoutSecrets(sentence))}\n`);
  process.exitCode = 1;
}

/** commander repeats what was typed as it is, and puts its suggestion on a second line. */
function reportMisuse(message: string, write: (text: string) => void): void {
  write(`${printable(withoutSecrets(message).trimEnd().replace('\n(Did you mean', ' (did you mean'))}\n`);
}

// With no listener, a reader that leaves early would crash the process. `print` deals with its own failures.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

const program = new Command('throughline')
  .description(manifest.description)
  .version(manifest.version)
  .configureOutput({ outputError: reportMisuse });
addServe(program);
addFling(program);
addSimulate(program);
addCheck(program);
addReplay(program);
addLoadtest(program);
addPublish(program);
addAdmin(program);

// Not awaited: a chunk that is loaded later may import this one, and would wait for it for ever.
program.parseAsync().catch(reportFailure);
