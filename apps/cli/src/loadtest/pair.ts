import type { StateMessage, TicksMessage } from '@throughline/netcode';
import { IDLE, type Input, TICK_RATE } from '@throughline/sim';
import { Bot } from './bot.ts';
import type { Script } from './script.ts';

/** Milliseconds between a bot's updates, as between a page's frames. */
const UPDATE_MS = 1000 / TICK_RATE;

/** Ticks after which a vote that has had no effect is cast again. A player who drops clears the votes. */
const VOTE_AGAIN_TICKS = 2 * TICK_RATE;

/** Ticks within which a change of level may be undone by a crash, since saving it takes a moment. */
const UNSAVED_TICKS = TICK_RATE;

/** Attempts at a chamber that were played to their script's end, and those that solved it. */
export interface Tally {
  runs: number;
  solves: number;
}

type Phase =
  | { readonly name: 'voting'; readonly tick: number }
  /** `tick` is that of the restart. While `checking`, the script is over, and the state will tell whether it worked. */
  | { readonly name: 'playing' | 'checking'; readonly tick: number };

/** Two bots in a room of their own, who solve one chamber again and again. */
export class Pair {
  readonly bots: readonly [Bot, Bot];
  /** Why the room didn't last, or null while it does. */
  loss: string | null = null;
  /** Called at each restart of the chamber. */
  onStart = (): void => {};
  private phase: Phase = { name: 'voting', tick: -Infinity };
  /** The tick at which the room was first seen in the script's chamber. */
  private loadedTick = Infinity;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    url: string,
    private readonly script: Script,
    private readonly tally: Tally,
    guestUrl = url,
  ) {
    const onLoss = (cause: string): void => this.lose(cause);
    this.bots = [
      new Bot(url, 'Host bot', { onLoss, onState: this.onState.bind(this), onTicks: this.onTicks.bind(this) }),
      new Bot(guestUrl, 'Guest bot', { onLoss, onState() {}, onTicks() {} }),
    ];
  }

  get isPlaying(): boolean {
    return this.bots.every(({ isPlaying }) => isPlaying);
  }

  /** Resolves once both bots have a seat. Throws if either is refused. */
  async open(): Promise<void> {
    const [host, guest] = this.bots;
    const inputAt = this.inputAt.bind(this);
    this.timer = setInterval(() => {
      for (const bot of this.bots) bot.update(performance.now(), inputAt);
    }, UPDATE_MS);
    try {
      await host.join(null);
      await guest.join(host.code);
    } catch (error) {
      void this.leave();
      throw error;
    }
  }

  async leave(): Promise<void> {
    clearInterval(this.timer);
    await Promise.all(this.bots.map((bot) => bot.leave()));
  }

  lose(cause: string): void {
    this.loss ??= cause;
    void this.leave();
  }

  private inputAt(tick: number, seat: number): Input {
    return (this.phase.name === 'playing' && this.script.ticks[tick - this.phase.tick - 1]?.[seat]) || IDLE;
  }

  private onState({ state }: StateMessage, isFirstOnSocket: boolean): void {
    const { phase, tally } = this;
    if (isFirstOnSocket && state.tick > this.loadedTick + UNSAVED_TICKS && this.bots[0].chamber !== this.script.id) {
      this.lose('the room came back in another chamber');
    } else if (isFirstOnSocket && phase.name !== 'voting' && state.startTick > phase.tick) {
      this.lose('the chamber started over');
    } else if (phase.name === 'checking' && !isFirstOnSocket) {
      tally.runs++;
      tally.solves += Number(state.solvedTick !== null);
    }
    // A run goes on through a resync. After a rejoin its robots have missed inputs, so it begins again.
    if (phase.name !== 'playing' || isFirstOnSocket) this.phase = { name: 'voting', tick: -Infinity };
  }

  private onTicks({ tick, tickInputs }: TicksMessage): void {
    const { phase, script, bots } = this;
    const restart = tickInputs.findLastIndex(({ commands }) => commands.some(({ type }) => type === 'restart'));
    const isLoaded = bots[0].chamber === script.id;
    if (isLoaded) this.loadedTick = Math.min(this.loadedTick, tick);
    if (restart >= 0 && isLoaded) {
      this.phase = { name: 'playing', tick: tick - (tickInputs.length - 1 - restart) };
      this.onStart();
    } else if (phase.name === 'playing' && tick > phase.tick + script.ticks.length) {
      this.phase = { ...phase, name: 'checking' };
      bots[0].askForState();
    } else if (phase.name === 'voting' && tick > phase.tick + VOTE_AGAIN_TICKS && this.isPlaying) {
      // One vote loads the chamber, and the next restarts it.
      this.phase = { name: 'voting', tick };
      for (const bot of bots) bot.vote(script.id);
    }
  }
}
