import {
  arcOf,
  type Drop,
  DropError,
  type Exit,
  exitAt,
  FIGURES,
  type Figure,
  fling,
  formatFigure,
  gravityBeyond,
  heightForExitSpeed,
  heightForGap,
  MAX_EFFICIENCY,
  MAX_PACE,
  MIN_PACE,
} from '@throughline/fling';
import type { Command } from 'commander';
import { badOption, jsonOption, numberOption } from '../options.ts';
import { print } from '../terminal/print.ts';
import { printableJson } from '../terminal/printable.ts';
import { table } from '../terminal/table.ts';
import { UserError } from '../user-error.ts';

interface Flags extends Omit<Drop, 'height'> {
  readonly height?: number;
  readonly exitSpeed?: number;
  readonly gap?: number;
  readonly angle?: number;
  readonly exitHeight?: number;
  readonly json?: true;
}

/** The arc is there if an angle was given, and the height if it had to be found. */
type Answer = Partial<Record<Figure | 'height', number>>;

export function addFling(program: Command): void {
  program
    .command('fling')
    .description('work out a fall into a floor portal, or the height that one needs, in closed form')
    .addOption(numberOption('--height <m>', "from the body's centre down to the portal"))
    .addOption(numberOption('--exit-speed <m/s>', 'instead of --height: find the height that gives this speed'))
    .addOption(numberOption('--gap <m>', 'instead of --height: find the least height that clears this; needs --angle'))
    .addOption(numberOption('--velocity <m/s>', 'at the start, downward; a negative one is a jump').default(0))
    .addOption(numberOption('--gravity <m/s²>', 'downward').default(9.81))
    .addOption(numberOption('--efficiency <%>', `of speed that gets through, 0 to ${MAX_EFFICIENCY}`).default(100))
    .addOption(numberOption('--pace <×>', `that the pair gives the body, ${MIN_PACE} to ${MAX_PACE}`).default(1))
    .addOption(numberOption('--portal-velocity <m/s>', 'of the entry, upward; a negative one sinks').default(0))
    .addOption(numberOption('--mass <kg>', 'of the body').default(70))
    .addOption(numberOption('--angle <degrees>', 'of the exit above the horizontal, 0 to 90; adds the arc'))
    .addOption(numberOption('--exit-height <m>', 'of the exit above the landing level (default: 0); needs --angle'))
    .addOption(jsonOption())
    .action((flags: Flags) => {
      const answer = solve(flags);
      return print([flags.json ? `${printableJson(answer)}\n` : flingTable(answer)]);
    });
}

const flagOf = (field: string): string => `--${field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

function solve(flags: Flags): Answer {
  const given = (['height', 'exitSpeed', 'gap'] as const).filter((field) => flags[field] !== undefined).map(flagOf);
  if (given.length > 1) throw new UserError([`${given.join(' and ')} each decide the height; give only one.`]);
  try {
    const exit = flags.angle === undefined ? null : exitAt(flags.angle, flags.exitHeight ?? 0, Math.sin);
    if (exit === null && flags.exitHeight !== undefined) throw needsAngle('--exit-height');
    const height = heightFor(flags, exit);
    const result = fling({ ...flags, height });
    return {
      ...result,
      ...(exit && arcOf({ exit, speed: result.exitVelocity, gravity: gravityBeyond(flags) })),
      ...(flags.height === undefined && { height }),
    };
  } catch (error) {
    throw error instanceof DropError ? badOption(flagOf(error.field), error.message) : error;
  }
}

function heightFor(flags: Flags, exit: Exit | null): number {
  if (flags.height !== undefined) return flags.height;
  if (flags.exitSpeed !== undefined) return heightForExitSpeed(flags, flags.exitSpeed);
  if (flags.gap === undefined) throw new UserError(['give --height, or find one with --exit-speed or --gap.']);
  if (exit === null) throw needsAngle('--gap');
  return heightForGap(flags, exit, flags.gap);
}

function needsAngle(flag: string): UserError {
  return badOption(flag, 'needs --angle, the degrees above the horizontal that the exit faces');
}

function flingTable(answer: Answer): string {
  const rows = Object.entries({ height: { label: 'Height', unit: 'm' }, ...FIGURES }).flatMap(
    ([key, { label, unit }]) => {
      const value = answer[key as keyof Answer];
      return value === undefined ? [] : [[label, formatFigure(value), unit]];
    },
  );
  return table(rows, (column) => column === 1);
}
