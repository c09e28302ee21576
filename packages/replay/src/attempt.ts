// Takes one attempt at a level out of a recording: the inputs since the last restart, with no state to trust.

import type { TickInputs } from '@throughline/netcode';
import type { Command } from '@throughline/sim';
import { DamageError, orDamaged, ReplayError } from './blocks.ts';
import { readInputs, withoutOrder } from './input-track.ts';
import type { Replay } from './replay.ts';
import { firstStateOf } from './start.ts';

/** What the players who finished did, to be played on a level's own first state. */
export interface Attempt {
  /** The game's tick before the first of `log`. */
  readonly tick: number;
  /** The seats that have a robot then. */
  readonly seats: readonly number[];
  readonly log: readonly TickInputs[];
  /** Whether anybody else had a robot. Whoever left or was away at the end is taken out, with all that they did. */
  readonly hadOthers: boolean;
  /** Whether any input had a sandbox command. They are taken out too. */
  readonly hadOrders: boolean;
}

interface Presence {
  /** The index in the log of the tick on which the seat's robot came, or −1 if it was there before. */
  readonly since: number;
  readonly wasAway: boolean;
  isAway: boolean;
}

/**
 * The attempt that began at the game's tick `startTick`, up to `endTick`. `replays` are consecutive recordings of one
 * game, under any rules. Throws a `ReplayError` if they don't hold every tick of it.
 */
export function attemptIn(replays: readonly Replay[], startTick: number, endTick: number): Attempt {
  try {
    return readAttempt(replays, startTick, endTick);
  } catch (error) {
    throw error instanceof DamageError ? new ReplayError("the file's inputs are damaged.") : error;
  }
}

function readAttempt(replays: readonly Replay[], startTick: number, endTick: number): Attempt {
  const present = robotsAtStartOf(replays[0] as Replay);
  let [log, tick, hadOthers]: [TickInputs[], number, boolean] = [[], startTick, false];
  for (const [now, tickInputs] of ticksOf(replays)) {
    if (now > endTick) break;
    const isRestart = now === startTick && tickInputs.commands.some(({ type }) => type === 'restart');
    const isInAttempt = now > startTick || isRestart;
    // A restart's own tick is already the first of the new attempt.
    if (isRestart && log.length === 0) tick = now - 1;
    // Two recordings may share a tick.
    if (isInAttempt && now <= tick + log.length) continue;
    if (isInAttempt && now > tick + log.length + 1) break;
    for (const command of tickInputs.commands) {
      hadOthers ||= now > startTick && command.type === 'leave' && present.has(command.seat);
      follow(present, command, now > startTick ? log.length : -1);
    }
    if (isInAttempt) log.push(tickInputs);
  }
  if (log.length === 0 || tick + log.length < endTick) throw new ReplayError('the file lacks some of the inputs.');

  const team = new Map([...present].filter(([, { isAway }]) => !isAway));
  const isPlaying = (seat: number, index: number): boolean => index >= (team.get(seat)?.since ?? Infinity);
  const first = [...team].filter(([, { since }]) => since < 0);
  const absences = first.flatMap(([seat, { wasAway }]): Command[] => (wasAway ? [{ type: 'away', seat }] : []));
  const hadOrders = log.some(({ inputs }) => inputs.some((input) => input?.order));
  log = log.map(({ inputs, commands }, index) => ({
    inputs: inputs.map((input, seat) => (isPlaying(seat, index) ? withoutOrder(input) : null)),
    commands: [
      ...(index === 0 ? absences : []),
      ...commands.filter((one) => one.type === 'restart' || (one.type !== 'leave' && isPlaying(one.seat, index))),
    ],
  }));
  const seats = first.map(([seat]) => seat).sort();
  return { tick, seats, log, hadOthers: hadOthers || team.size < present.size, hadOrders };
}

/** By seat. A robot that joined on the opening tick counts as there before it, which plays the same. */
function robotsAtStartOf(replay: Replay): Map<number, Presence> {
  const robots: readonly unknown[] = firstStateOf(replay)?.robots ?? [];
  const away = robots.filter((robot) => Object(robot).isAway).map((robot) => Object(robot).seat);
  return new Map(
    replay
      .sceneAt(0)
      .robots.map(({ seat }) => [seat, { since: -1, wasAway: away.includes(seat), isAway: away.includes(seat) }]),
  );
}

/** Notes who a command brings or takes. `index` is its tick's place in the log, or −1 before the attempt. */
function follow(present: Map<number, Presence>, command: Command, index: number): void {
  if (command.type === 'restart') return;
  const [known, isAway] = [present.get(command.seat), command.type === 'away'];
  if (command.type === 'leave') present.delete(command.seat);
  else if (known && index >= 0) known.isAway = isAway;
  else if (known || !isAway) present.set(command.seat, { since: index, wasAway: isAway, isAway });
}

/** Each tick that the files hold, with the game's own number for it. */
function* ticksOf(replays: readonly Replay[]): Generator<[number, TickInputs]> {
  for (const { firstTick, opening, inputBlocks } of replays) {
    if (opening) yield [firstTick, opening];
    for (const { note, body } of inputBlocks) {
      const { inputLog } = orDamaged(() => readInputs(body(), note.ticks));
      for (const [index, tickInputs] of inputLog.entries()) yield [firstTick + note.from + index + 1, tickInputs];
    }
  }
}
