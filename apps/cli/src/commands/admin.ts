import { Argument, type Command, Option } from 'commander';
import type { AdminOptions } from '../admin/session.ts';
import { jsonOption } from '../options.ts';
import { FLAGS } from '../serving/flags.ts';

type Actions = typeof import('../admin/actions.ts');

/** What a subcommand does, given its arguments and options. */
// biome-ignore lint/suspicious/noExplicitAny: Each subcommand declares its own options to commander, which doesn't type them.
type Act = (actions: Actions, args: [string, string], options: AdminOptions & any) => Promise<void>;

/** Adds a subcommand with the options that say which database, and `--json`. */
function add(parent: Command, usage: string, description: string, act: Act): Command {
  const command = parent.command(usage).description(description);
  for (const { usage, help, variable, fallback } of [FLAGS.dataDir, FLAGS.database]) {
    const option = new Option(usage, `${help}, as given to serve`).env(variable).helpGroup('Which database:');
    command.addOption(fallback === null ? option : option.default(fallback, fallback));
  }
  return command.addOption(jsonOption()).action(async () => {
    // Loaded only now, so that the other commands don't wait for it.
    await act(await import('../admin/actions.ts'), command.processedArgs as [string, string], command.opts());
  });
}

const noteOption = (): Option => new Option('--note <text>', 'why, for the log');

const kindArgument = (kinds: object): Argument => new Argument('<kind>').choices(Object.keys(kinds));

const HIDING = { level: 'hideLevel', pack: 'hidePack', name: 'hideName' } as const;
const FEATURING = { level: 'featureLevel', pack: 'featurePack' } as const;
const REPORTED = { level: 0, pack: 0, name: 0, run: 0, room: 0 };

export function addAdmin(program: Command): void {
  const admin = program
    .command('admin')
    .description('moderate, run contests and back up, on this server’s own database')
    .addHelpText('after', '\nTo use the page instead, open /admin in the game: it shows the command that lets you in.');
  addLooking(admin.commandsGroup('Look:'));
  addSwitches(admin.commandsGroup('Act (an id may be given as its link):'));
  addContests(admin.commandsGroup('Contests:').command('contest').description('set and follow contests'));

  admin.commandsGroup('Backups:');
  add(admin, 'backup <file>', 'write the whole database to a file; the server may be running', (a, [file], options) =>
    a.backup(file, options),
  ).option('--replace', 'overwrite the file if it exists');
  add(admin, 'restore <file>', 'fill a new database, of either kind, from a backup', (a, [file], options) =>
    a.restoreFrom(file, options),
  )
    .option('--replace', 'discard all that the database holds now')
    .option('--check', 'only read the file, and say whether it is whole');
}

function addLooking(admin: Command): void {
  add(admin, 'reports', 'list what players have reported', (a, _, options) => a.reports(options))
    .option('--closed', 'those that have been dealt with')
    .option('--skip <count>', 'for the next page');
  add(admin, 'find [text]', 'find ids, by a link, part of a name or a maker’s id', (a, [text], options) =>
    a.find(text, options),
  ).addOption(new Option('--only <which>').choices(['featured', 'removed', 'banned', 'admins']));
  add(admin, 'log', 'list what has been done, from the latest', (a, _, options) => a.log(options)).option(
    '--before <entry>',
    'for the next page',
  );
}

function addSwitches(admin: Command): void {
  for (const [name, isOn, kinds, description] of [
    ['hide', true, HIDING, 'hide a level, a pack or a profile’s name'],
    ['unhide', false, HIDING, 'show it again'],
    ['feature', true, FEATURING, 'feature a level or a pack'],
    ['unfeature', false, FEATURING, 'stop featuring it'],
  ] as const) {
    add(admin, name, description, (a, [kind, id], options) => a.change(Reflect.get(kinds, kind), [id], isOn, options))
      .addArgument(kindArgument(kinds))
      .argument('<id>')
      .addOption(noteOption());
  }
  for (const [usage, action, isOn, description] of [
    ['strike <run>', 'strikeRun', true, 'take a run off the boards'],
    ['unstrike <run>', 'strikeRun', false, 'put it back'],
    ['ban <profile>', 'ban', true, 'stop a profile from publishing, posting, voting and reporting'],
    ['unban <profile>', 'ban', false, 'lift a ban, and put back what it took down'],
    ['close-room <code>', 'closeRoom', true, 'send everyone out of a room, on any process, and keep it closed'],
    ['reopen-room <code>', 'closeRoom', false, 'bring it back, if it was closed in the last few minutes'],
    ['grant <profile>', 'grant', true, 'make a profile an admin, who can use the page /admin'],
    ['revoke <profile>', 'grant', false, 'take that away'],
  ] as const) {
    const command = add(admin, usage, description, (a, [id], options) => a.change(action, [id], isOn, options));
    if (action === 'ban' && isOn)
      command.option('--take-down', 'also hide its name, levels and packs, and strike its runs');
    command.addOption(noteOption());
  }
  add(admin, 'dismiss', 'close a thing’s reports, and leave it as it is', (a, args, options) =>
    a.change('dismiss', args, true, options),
  )
    .addArgument(kindArgument(REPORTED))
    .argument('<id>')
    .addOption(noteOption());
  add(admin, 'undo <entry>', 'take back an entry of the log, by its number', (a, [entry], options) =>
    a.undoEntry(entry, options),
  );
}

function addContests(contest: Command): void {
  const withTerms = (command: Command): Command =>
    command
      .option('--brief <text>', 'what to build, or the rules; it is shown once the contest opens')
      .option('--opens <time>', 'with its offset, such as 2030-05-17T18:00Z or 2030-05-17T20:00+02:00')
      .option('--closes <time>', 'in the same form')
      .addOption(new Option('--days <number>', 'for which it is open, in place of --closes').conflicts('closes'))
      .option('--race <level...>', 'chambers or workshop levels to race on, in place of entries')
      .addOption(new Option('--by <measure>', 'what a race is won by').choices(['time', 'portals']));
  withTerms(
    add(contest, 'create <name>', 'set a contest; by default it opens now, for 7 days', (a, [name], options) =>
      a.contestCreate(name, options),
    ),
  );
  withTerms(add(contest, 'edit <id>', 'change what is given', (a, [id], options) => a.contestEdit(id, options))).option(
    '--name <name>',
  );
  add(contest, 'list', 'list the contests', (a, _, options) => a.contestList(options)).option(
    '--skip <count>',
    'for the next page',
  );
  add(contest, 'show <id>', 'print a contest’s standings', (a, [id], options) => a.contestShow(id, options));
  add(contest, 'close <id>', 'close it now, and fix its results', (a, [id], options) => a.contestClose(id, options));
  add(contest, 'recount <id>', 'fix its results again, after you have removed a cheat', (a, [id], options) =>
    a.contestRecount(id, options),
  );
  for (const [usage, action, isOn, description] of [
    ['cancel <id>', 'cancelContest', true, 'take it off the workshop'],
    ['uncancel <id>', 'cancelContest', false, 'put it back'],
    ['disqualify <id> <level>', 'disqualify', true, 'take an entry out, and leave its level public'],
    ['reinstate <id> <level>', 'disqualify', false, 'put the entry back, with its votes'],
  ] as const) {
    add(contest, usage, description, (a, ids, options) => a.change(action, ids, isOn, options)).addOption(noteOption());
  }
}
