import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { causeOf } from '../request-failure.ts';
import { print } from '../terminal/print.ts';
import { printable, printableJson } from '../terminal/printable.ts';
import { type Figures, figuresOf } from './figures.ts';
import { Pair, type Tally } from './pair.ts';
import { findingsOf, progressLine, type Result, resultTable } from './report.ts';
import { type Script, spreadOfScripts } from './script.ts';
import { checkTarget } from './target.ts';

/** Chambers that the rooms share out. Working out each one's script takes a moment. */
const CHAMBERS = 4;

/** Milliseconds between lines of progress, and between looks at whether the rooms are back. */
const [PROGRESS_MS, POLL_MS] = [2000, 100];

/** Milliseconds after the end for which rooms that are rejoining may still come back: a crash's delay, and two tries. */
const RETURN_MS = 15_000;

/** Milliseconds for which the bots wait for their goodbyes to be answered. */
const LEAVE_MS = 3000;

/** This process is the bottleneck if it is busy for this share of the time, or if 1% of its timers are this late. */
const OVERLOAD = { utilization: 0.9, delayMs: 200 };

/** The shell's code for a command that Ctrl+C has ended. */
const INTERRUPTED = 130;

export interface Plan {
  /** With no slash at its end. */
  readonly url: string;
  readonly rooms: number;
  readonly seconds: number;
}

/** Runs the test, prints its result, and ends the process. Ctrl+C cuts it short. */
export async function loadtest(plan: Plan, isJson: boolean): Promise<void> {
  await checkTarget(plan.url);
  const scripts = spreadOfScripts(CHAMBERS);
  // The SDK warns of each socket that closes while it joins, which the result counts already.
  console.warn = () => {};
  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interruption.abort());
  const say = (text: string): void => void (isJson ? process.stderr : process.stdout).write(text);
  const result = await new LoadTest(plan, interruption.signal).run(scripts, say);
  await print([isJson ? `${printableJson(result)}\n` : `\n${resultTable(result)}\n`]);
  for (const finding of findingsOf(result)) say(`${printable(finding)}\n`);
  // Sockets to a server that no longer answers would keep the process alive.
  process.stdout.write('', () => process.stderr.write('', () => process.exit(result.interrupted ? INTERRUPTED : 0)));
}

class LoadTest {
  private readonly opened: Pair[] = [];
  private readonly refusals: string[] = [];
  private readonly tally: Tally = { runs: 0, solves: 0 };

  constructor(
    private readonly plan: Plan,
    private readonly interruption: AbortSignal,
  ) {}

  async run(scripts: readonly Script[], say: (text: string) => void): Promise<Result> {
    const { url, rooms, seconds } = this.plan;
    const pairs = Array.from({ length: rooms }, (_, at) => new Pair(url, scripts[at % CHAMBERS] as Script, this.tally));
    say(`Asking ${url} for ${rooms} ${rooms === 1 ? 'room' : 'rooms'}, to play for ${seconds} s.\n`);
    let startedAt: number | null = null;
    const progress = setInterval(() => {
      const elapsed = startedAt === null ? 'opening' : `${Math.round((performance.now() - startedAt) / 1000)} s`;
      say(progressLine(this.figures, this.opened.filter(({ isPlaying }) => isPlaying).length, elapsed));
    }, PROGRESS_MS);

    for (const pair of pairs) this.open(pair);
    await this.waitFor(() => this.opened.length + this.refusals.length === rooms, Infinity);
    startedAt = performance.now();
    const isOverloaded = watchOwnLoad();
    await this.waitFor(() => this.opened.every(({ loss }) => loss !== null), 1000 * seconds);
    const generatorOverloaded = isOverloaded();
    await this.waitForReturns();
    clearInterval(progress);

    const result = { ...this.figures, generatorOverloaded, interrupted: this.interruption.aborted };
    await Promise.race([Promise.all(pairs.map((pair) => pair.leave())), sleep(LEAVE_MS)]);
    return result;
  }

  private get figures(): Figures {
    return figuresOf(this.opened, this.refusals, this.tally);
  }

  private open(pair: Pair): void {
    pair.open().then(
      () => this.opened.push(pair),
      (error: unknown) => this.refusals.push(causeOf(error)),
    );
  }

  /** A room has lasted only if both its bots hear from it after the end. */
  private async waitForReturns(): Promise<void> {
    const endedAt = performance.now();
    let away = this.opened;
    await this.waitFor(() => {
      away = away.filter(({ bots, loss }) => loss === null && bots.some(({ heardAt }) => heardAt < endedAt));
      return away.length === 0;
    }, RETURN_MS);
    if (!this.interruption.aborted) for (const pair of away) pair.lose('the server did not come back in time');
  }

  /** Also ends when the time is up, or the test is interrupted. */
  private async waitFor(isDone: () => boolean, ms: number): Promise<void> {
    const end = performance.now() + ms;
    while (!isDone() && performance.now() < end && !this.interruption.aborted) await sleep(POLL_MS);
  }
}

/** Returns a function that tells whether this process has been overloaded since. */
function watchOwnLoad(): () => boolean {
  const [start, delays] = [performance.eventLoopUtilization(), monitorEventLoopDelay()];
  delays.enable();
  return () => {
    delays.disable();
    const { utilization, idle, active } = performance.eventLoopUtilization(start);
    const isBusy = idle + active > POLL_MS && utilization > OVERLOAD.utilization;
    return isBusy || delays.percentile(99) / 1e6 > OVERLOAD.delayMs;
  };
}
