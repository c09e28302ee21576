import { chamberNamed, type Playable } from '@throughline/campaign';
import type { TickInputs } from '@throughline/netcode';
import { type Replay, ReplayError, stateAt } from '@throughline/replay';
import { clamp, playedTextOf, robotAt, type Scene, type State, sceneAt, startState } from '@throughline/sim';
import type { Controls } from '../../engine/input/controls.ts';
import { Solo } from '../../session/local/solo.ts';
import { type Run, runToRace } from '../../session/playback/run.ts';

/**
 * A takeover starts at this share of full speed and reaches it after these ticks, so the player has time to find the
 * keys.
 */
const SLOW_START = { speed: 0.15, ticks: 20 };

/** The start of the error message for each way of playing from a replay. */
export const ERROR_PREFIX = { over: 'This replay can’t be taken over', race: 'This replay can’t be raced' } as const;
export const NO_PLAYERS = 'nobody is playing at that moment.';

/** A replay's level never counts as a campaign chamber, whatever its file says, so solving it saves no progress. */
const levelOf = ({ level }: Replay): Playable => ({ id: 'replay', level });

/** Called with each level that the player moves on to. */
type OnMoveOn = (playing: Playable) => void;

/** A solo game that began from a replay. Once its player picks another level, it is like any other. */
abstract class ReplayGame extends Solo {
  constructor(
    private readonly first: Playable,
    controls: Controls,
    onMoveOn: OnMoveOn = () => {},
  ) {
    super(first, controls, (playing) => playing !== first && onMoveOn(playing));
  }

  get isOn(): boolean {
    return this.playing === this.first;
  }

  /** A replay's robots can be in any seats. */
  protected override resume(state: State): void {
    if (state.robots.length === 0) throw new ReplayError(NO_PLAYERS);
    super.resume(state);
    if (!robotAt(state, this.seat)) this.swap();
  }
}

/** Carries on from one moment of a replay. Restarting comes back to that moment. */
export class Takeover extends ReplayGame {
  private readonly start: State;

  /** Throws a `ReplayError` if the state at `tick` can't be simulated, or has no robots. */
  constructor(
    replay: Replay,
    readonly tick: number,
    seat: number,
    controls: Controls,
    onMoveOn: OnMoveOn = () => {},
  ) {
    super(levelOf(replay), controls, onMoveOn);
    this.start = stateAt(replay, tick);
    this.seat = seat;
    this.restart();
  }

  override restart(): void {
    if (this.isOn) this.resume(this.start);
    else super.restart();
  }

  protected override get speed(): number {
    const share = this.isOn ? (this.state.tick - this.start.tick) / SLOW_START.ticks : 1;
    return super.speed * clamp(share, SLOW_START.speed, 1);
  }

  protected override onStep(previous: State, inputs: TickInputs): void {
    if (!this.isOn) super.onStep(previous, inputs);
  }
}

/** Plays from the start, beside a replay's ghost. It counts as progress if the campaign's chamber is unchanged. */
export class Race extends ReplayGame {
  readonly run: Run;

  constructor(
    private readonly replay: Replay,
    controls: Controls,
    onMoveOn: OnMoveOn = () => {},
  ) {
    const chamber = chamberNamed(replay.info.chamber ?? '');
    const isSame = chamber && playedTextOf(chamber.level.file) === playedTextOf(replay.level.file);
    super(isSame ? chamber : levelOf(replay), controls, onMoveOn);
    this.run = runToRace(replay);
    const finishers = replay.playersAt(this.run.to);
    const seats = [...new Set((finishers.length > 0 ? finishers : replay.players).map(({ seat }) => seat))];
    if (!isSame) this.resume(startState(replay.level, seats));
  }

  rival(): Scene | null {
    if (!this.isOn) return null;
    const [{ before, after, share }, { from, to }] = [this.moment(), this.run];
    const ticks = Math.max(0, before.tick + share - after.startTick);
    // A clip's ghost appears when the clock reaches the clip.
    return from + ticks < 0 ? null : sceneAt(this.replay.momentAt(Math.min(from + ticks, to)));
  }
}
