import type { Piscina } from 'piscina';
import { workerUrl } from '../infra/worker-url.ts';
import type { Jobs } from './jobs.ts';
import { type CheckedLevel, type HostedRun, type Outcome, Refusal, TOO_HEAVY, type VerifiedSolve } from './results.ts';

/** Jobs that may be running or waiting. Each holds a few megabytes at most. */
export const MAX_JOBS = 16;

/** Milliseconds after which a job's worker is ended. It bounds what `step` can't count, such as reading a file. */
const JOB_MS = 90_000;

const STOPPING = 'This server is stopping; try again in a moment.';

const POOL = {
  // One thread leaves the other cores to the rooms, and on Linux it gives way to them on its own core too.
  minThreads: 0,
  maxThreads: 1,
  niceIncrement: 5,
  /** Milliseconds. An idle worker holds about 40 MB, and takes half a second to start again. */
  idleTimeout: 60_000,
  resourceLimits: { maxOldGenerationSizeMb: 256 },
};

const WORKER = workerUrl('verifier', import.meta.url).href;

/**
 * Reads strangers' levels and simulates solves in a worker thread, so that no room waits for them. The worker starts with
 * the first job. Every method may reject with a `Refusal`.
 */
export class Verifier {
  private pool: Promise<Piscina<unknown, Outcome>> | null = null;
  private jobs = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private isStopped = false;

  constructor(private readonly jobMs = JOB_MS) {}

  /** Checks the text of a level file, and that a replay proves it. A sandbox needs no proof. */
  checkLevel(text: string, proof: Uint8Array | null): Promise<CheckedLevel> {
    return this.run('checkLevel', text, proof);
  }

  /** Makes a replay of one run alone. Gives null unless its players' inputs solve the level on the same tick. */
  clipRun(run: HostedRun): Promise<VerifiedSolve | null> {
    return this.run('clipRun', run);
  }

  /** Plays the `replay` of an earlier `VerifiedSolve` on a level, under today's rules. Gives null if it no longer solves it. */
  recheck(text: string, replay: Uint8Array): Promise<VerifiedSolve | null> {
    return this.run('recheck', text, replay);
  }

  /** Whether a level's recorded solution solves it under today's rules. A sandbox needs none. */
  isSolvedBySolution(text: string): Promise<boolean> {
    return this.run('isSolvedBySolution', text);
  }

  /** Jobs that have not finished are rejected. */
  async stop(): Promise<void> {
    this.isStopped = true;
    await (await this.pool)?.destroy();
  }

  private async run<Name extends keyof Jobs>(
    name: Name,
    ...given: Parameters<Jobs[Name]>
  ): Promise<ReturnType<Jobs[Name]>> {
    if (this.jobs >= MAX_JOBS)
      throw new Refusal('busy', 'The server is busy checking other solves; try again in a minute.');
    this.jobs++;
    try {
      const outcome = await this.inTurn({ name, given });
      if ('refusal' in outcome) throw new Refusal(outcome.refusal.cause, outcome.refusal.message);
      return outcome.result as ReturnType<Jobs[Name]>;
    } catch (error) {
      if (this.isStopped) throw new Refusal('busy', STOPPING);
      const { code, name } = error as NodeJS.ErrnoException;
      const isOverBudget = code === 'ERR_WORKER_OUT_OF_MEMORY' || name === 'AbortError';
      throw isOverBudget ? new Refusal(TOO_HEAVY.cause, TOO_HEAVY.message) : error;
    } finally {
      this.jobs--;
    }
  }

  /** Jobs wait here, because piscina would leave its own queue with no thread once a worker had run out of memory. */
  private inTurn(job: unknown): Promise<Outcome> {
    const outcome = this.queue.then(async () => {
      if (this.isStopped) throw new Refusal('busy', STOPPING);
      this.pool ??= import('piscina').then(({ Piscina }) => new Piscina({ ...POOL, filename: WORKER, name: 'run' }));
      return (await this.pool).run(job, { signal: AbortSignal.timeout(this.jobMs) });
    });
    this.queue = outcome.catch(() => undefined);
    return outcome;
  }
}
