import { chamberNamed } from '@throughline/campaign';
import { type Authority, RateLimit, type RoomRequest, type RunStatus, tidyName } from '@throughline/netcode';
import { BOARD_LIMITS } from '@throughline/netcode/community';
import { TICK_RATE, withoutSolution } from '@throughline/sim';
import { hasBoards } from '../community/boards/board.ts';
import type { Consent, RunPoster } from '../community/boards/poster.ts';
import type { Recording } from '../replays/recording.ts';
import type { VerifiedSolve } from '../verifier/results.ts';
import type { LobbyState } from './lobby-state.ts';
import type { Seat } from './seats/seat.ts';
import type { Seats } from './seats/seats.ts';

/** The rate limit on one room's posts, failed ones included. No level is solved and restarted faster by hand. */
const POST_RATE = { count: 10, seconds: 20 };

const WHY_UNRANKED = {
  left: 'Someone left during this run. Play again for one that can be ranked.',
  away: 'Someone was away at the finish. Play again for a run that can be ranked.',
  long: `Only runs of up to ${BOARD_LIMITS.runMinutes} minutes are ranked.`,
  unrecorded:
    'The server has no recording of all of this run, perhaps because it restarted. Play again for one that can be ranked.',
  unanswered: 'A player left without saying yes, so this run stays private.',
};

interface Offer {
  /** The level's id. */
  readonly level: string;
  readonly playedAt: number;
  /** For each robot's seat, whoever steered it. A later player in the same seat is another `Seat`. */
  readonly steerers: ReadonlyMap<number, Seat>;
  readonly consents: Map<Seat, Consent>;
  solve(): Promise<VerifiedSolve>;
}

/** Asks the players of a solve whether to put it on the boards, and posts it once every one of them has said yes. */
export class RunOffer {
  private offer: Offer | null = null;
  private solvedTick: number | null = null;
  /** The game's tick at which a seat was last freed. */
  private leftTick = -1;
  private readonly posts = new RateLimit(POST_RATE);

  constructor(
    private readonly game: Authority,
    private readonly lobby: LobbyState,
    private readonly seats: Seats,
    private readonly recording: Recording,
    private readonly poster: RunPoster,
  ) {
    seats.onFree = (seat) => this.noteLeaving(seat);
  }

  /** Call it after each tick has been recorded. An offer lasts until the room restarts or changes level. */
  afterTick(): void {
    if (this.game.state.solvedTick === this.solvedTick) return;
    this.solvedTick = this.game.state.solvedTick;
    this.offer = null;
    this.show('');
    for (const player of this.lobby.players.values()) player.consent = '';
    if (this.solvedTick !== null && this.poster.isOn && hasBoards(this.lobby.chamber)) this.open(this.solvedTick);
  }

  /** A player may change their answer until the run is being posted. Another yes tries again after a failure. */
  answer(seat: Seat, { secret, name }: Extract<RoomRequest, { type: 'post' }>): void {
    const { offer } = this;
    if (offer === null || seat.player.consent === '' || !['asking', 'failed'].includes(this.lobby.runStatus)) return;
    seat.player.consent = secret === null ? 'no' : 'yes';
    if (secret === null) offer.consents.delete(seat);
    else offer.consents.set(seat, { secret, name: tidyName(name), address: seat.address });
    if (offer.consents.size < new Set(offer.steerers.values()).size) this.show('asking');
    else if (this.posts.take(this.game.state.tick)) void this.post(offer);
    else this.show('failed', 'This room has posted too often; wait a few seconds.');
  }

  private open(solvedTick: number): void {
    const [{ level, state }, { chamber }] = [this.game, this.lobby];
    const { startTick, robots } = state;
    this.lobby.runPlayers = robots.length;
    const readRecordings = this.recording.since(startTick);
    const why = this.whyUnranked(solvedTick);
    if (why !== null || readRecordings === null) {
      this.show('unranked', why ?? WHY_UNRANKED.unrecorded);
      return;
    }

    const playedAt = Date.now();
    const info = { date: new Date(playedAt).toISOString(), chamber: chamberNamed(chamber)?.id ?? null };
    let verified: VerifiedSolve | undefined;
    const solve = async (): Promise<VerifiedSolve> => {
      const text = JSON.stringify(withoutSolution(level.file));
      verified ??= await this.poster.verify({
        level: text,
        recordings: await readRecordings(),
        startTick,
        solvedTick,
        info,
      });
      return verified;
    };
    const steerers = new Map(robots.map(({ seat }) => [seat, this.seats.steererOf(seat)]));
    for (const { player } of steerers.values()) player.consent = 'asked';
    this.offer = { level: chamber, playedAt, steerers, consents: new Map(), solve };
    this.show('asking');
  }

  private whyUnranked(solvedTick: number): string | null {
    const { startTick, robots } = this.game.state;
    if (this.leftTick >= startTick) return WHY_UNRANKED.left;
    if (robots.some(({ isAway }) => isAway)) return WHY_UNRANKED.away;
    return solvedTick - startTick > BOARD_LIMITS.runMinutes * 60 * TICK_RATE ? WHY_UNRANKED.long : null;
  }

  /** It goes on even if the room moves on or closes. */
  private async post(offer: Offer): Promise<void> {
    this.show('posting');
    const consents = new Map(
      [...offer.steerers].map(([seat, steerer]) => [seat, offer.consents.get(steerer) as Consent]),
    );
    const result = await this.poster.post({ ...offer, consents });
    if (offer !== this.offer) return;
    if ('id' in result) this.show('posted', '', result.id);
    else this.show('failed', result.failure);
  }

  /** A yes outlasts its player's stay. Nobody else can answer for one who has gone without giving it. */
  private noteLeaving(seat: Seat): void {
    this.leftTick = this.game.state.tick;
    if (this.offer === null || seat.player.consent === '' || this.offer.consents.has(seat)) return;
    this.offer = null;
    this.show('unranked', WHY_UNRANKED.unanswered);
  }

  private show(runStatus: RunStatus, runNote = '', runId = ''): void {
    Object.assign(this.lobby, { runStatus, runNote, runId });
  }
}
