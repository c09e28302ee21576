import { signal } from '@preact/signals';
import { isChamber, type Playable } from '@throughline/campaign';
import { isOpenToAll, type Lobby, type Replica } from '@throughline/netcode';
import { type State, TICK_RATE } from '@throughline/sim';
import type { Controls } from '../../engine/input/controls.ts';
import type { RoomMatch } from './room-match.ts';
import type { SeatConnection } from './seat-connection.ts';
import { WaitingGame } from './waiting-game.ts';

type Prediction = NonNullable<Replica['prediction']>;

/** Ticks by which the lobby's news of a departure may trail the robot's own going. */
const DEPARTURE_TICKS = TICK_RATE;

/** Gives a player who is alone in a public room a game of their own, until someone joins. */
export class Waiting {
  /** Null while the room's own game is on the screen. */
  readonly game = signal<WaitingGame | null>(null);
  /** Who ended the wait, until the player has been told. */
  readonly newcomer = signal<{ readonly name: string } | null>(null);
  /** Of the room's own game on the screen: its level, and its last state with a partner's robot in it. */
  private shown: { readonly playing: Playable; readonly together: State | null } | null = null;
  /** The lobby that a request has been sent to correct. */
  private corrected: Lobby | null = null;

  constructor(
    private readonly connection: SeatConnection,
    private readonly match: RoomMatch,
    private readonly controls: Controls,
  ) {}

  update(now: number): void {
    const { connection } = this;
    const { prediction } = connection.replica;
    if (connection.connectionError.value) this.close();
    else if (prediction && connection.ownPlayer) this.follow(prediction);
    this.game.value?.update(now);
  }

  close(): void {
    this.game.value?.close();
    this.game.value = null;
  }

  private follow(prediction: Prediction): void {
    const { confirmed, seat } = prediction;
    const [{ connection }, { playing, score }, game] = [this, this.match, this.game.value];
    const partner = connection.players.value.find((player) => player.seat !== seat);
    // Once it has begun, locking the room doesn't take the game away.
    const isPublic = game !== null || isOpenToAll(connection.lobby.value);
    if (partner || !isPublic || !isChamber(playing) || score !== null) {
      if (game && partner) this.newcomer.value = { name: partner.name };
      this.close();
      this.shown = { playing, together: confirmed.robots.length > 1 ? confirmed : (this.shown?.together ?? null) };
    } else if (game?.playing !== playing) {
      this.begin(playing, prediction);
    }
    this.tellRoom();
  }

  private begin(playing: Playable, { level, confirmed, seat }: Prediction): void {
    const { connection, shown } = this;
    const game = new WaitingGame(playing, this.controls, ({ id }) => connection.send({ type: 'pick', id }));
    // Nothing that the player had on the screen is lost, even where their partner stood.
    if (shown?.playing === playing && level.file.name === playing.level.file.name && confirmed.solvedTick === null) {
      const { together } = shown;
      const isRecent = together?.startTick === confirmed.startTick && confirmed.tick - together.tick < DEPARTURE_TICKS;
      game.takeOver(isRecent && together.robots.some((robot) => robot.seat === seat) ? together : confirmed, seat);
    }
    this.game.value?.close();
    [this.game.value, this.shown, this.newcomer.value] = [game, null, null];
  }

  /** The room restarts for a newcomer only if it knows that nobody is playing its own game. */
  private tellRoom(): void {
    const [{ connection }, isWaiting] = [this, this.game.value !== null];
    const lobby = connection.lobby.value;
    if (connection.ownPlayer?.isWaiting === isWaiting || lobby === this.corrected) return;
    if (connection.send({ type: 'waiting', isWaiting })) this.corrected = lobby;
  }
}
