import { onDemand } from '../audio/on-demand.ts';
import type { Mood } from './mood.ts';
import type { MusicPlayer } from './music-player.ts';
import { loadPiece } from './piece.ts';

export function loadMusicPlayer(): Promise<typeof import('./music-player.ts')> {
  // Tone logs a banner as it loads, unless it finds this.
  Object.assign(globalThis, { TONE_SILENCE_LOGGING: true });
  return import('./music-player.ts');
}

/** Loads the library and each place's piece when they are first needed, and plays them into `output`. */
export class Music {
  private readonly pieceOf = onDemand(loadPiece);
  private readonly playerInto = onDemand(
    async (output: AudioNode) => new (await loadMusicPlayer()).MusicPlayer(output),
  );
  private player: MusicPlayer | null = null;

  constructor(private readonly output: AudioNode) {}

  /** Call it in every frame, with null for silence. Until a place's piece has arrived, the last one plays on. */
  follow(mood: Mood | null): void {
    if (mood === null) {
      this.player?.stop();
      return;
    }
    const piece = this.pieceOf(mood.place);
    this.player = this.playerInto(this.output);
    if (piece) this.player?.play(piece, mood);
  }
}
