// The sound of a video: the game's own mixer and music, rendered to samples as fast as the machine can.

import { type ThemeId, TICK_RATE } from '@throughline/sim';
import type { PlaceAmbience } from '../audio/ambience.ts';
import { loadAmbience } from '../audio/ambience.ts';
import type { Cue } from '../audio/cue.ts';
import { Mixer } from '../audio/mixer.ts';
import { loadMusicPlayer } from '../music/music.ts';
import type { Piece } from '../music/piece.ts';
import { loadPiece } from '../music/piece.ts';
import { DEFAULT_SETTINGS } from '../settings/settings.ts';
import { MoodTracker } from './mood-tracker.ts';
import { type AudioInput, SoundscapeTracker } from './tracker.ts';

export const SOUNDTRACK = { numberOfChannels: 2, sampleRate: 48_000 } as const;

/** Ticks that are rendered before the start and thrown away. The compressor opens in them, and the music fades in. */
const LEAD_TICKS = TICK_RATE;

/** Ticks that are scheduled in one go, before the page and the rendering get a turn. */
const BATCH_TICKS = TICK_RATE / 2;

/** Seconds for which the end fades, so that it doesn't click. */
const FADE_SECONDS = 0.05;

/** A video is for other people, so the player's own volumes don't count. */
const VOLUMES = { ...DEFAULT_SETTINGS.volumes, master: 1 };

export interface SoundtrackTick extends AudioInput {
  /** Sounds that don't come from the simulation. */
  readonly cues: readonly Cue[];
}

interface Script {
  readonly ticks: number;
  readonly hasMusic: boolean;
  /** `tick` counts from 0. */
  heardAt(tick: number): SoundtrackTick;
  rest(): Promise<void>;
}

const samplesIn = (ticks: number): number => Math.round((ticks * SOUNDTRACK.sampleRate) / TICK_RATE);

interface Place {
  readonly id: ThemeId;
  readonly ambience: PlaceAmbience;
  readonly piece: Piece;
}

async function loadPlace(id: ThemeId): Promise<Place> {
  const [ambience, piece] = await Promise.all([loadAmbience(id), loadPiece(id)]);
  return { id, ambience, piece };
}

export async function renderSoundtrack({ ticks, hasMusic, heardAt, rest }: Script): Promise<AudioBuffer> {
  const context = new OfflineAudioContext({ ...SOUNDTRACK, length: samplesIn(LEAD_TICKS + ticks) });
  const [mixer, tracker, moods] = [new Mixer(context, VOLUMES), new SoundscapeTracker(), new MoodTracker()];
  const music = hasMusic ? new (await loadMusicPlayer()).OfflineMusicPlayer(mixer.music) : null;
  let place: Place | null = null;
  let rendering: Promise<AudioBuffer> | null = null;
  const proceed = (): Promise<AudioBuffer> => {
    if (rendering) void context.resume();
    rendering ??= context.startRendering();
    return rendering;
  };

  for (let tick = 0; tick < LEAD_TICKS + ticks; tick++) {
    const [heard, now] = [heardAt(Math.max(0, tick - LEAD_TICKS)), tick / TICK_RATE];
    const { isRunning, ...effects } = tracker.update(heard, now);
    // The first scene stands still through the lead, which must not sound like a pause.
    const mood = moods.update(heard, isRunning || tick <= LEAD_TICKS + BATCH_TICKS, now);
    if (mood === null) continue;
    if (place?.id !== mood.place) place = await loadPlace(mood.place);
    const ambience = place.ambience[mood.isNight ? 'night' : 'day'];
    mixer.follow({ ...effects, cues: [...effects.cues, ...heard.cues], ambience }, VOLUMES, now);
    music?.playAt(now, place.piece, mood);
    if (tick % BATCH_TICKS !== BATCH_TICKS - 1) continue;
    // Sounds that are waiting their turn cost time too, so a browser that can is made to keep up with the scheduling.
    const caughtUp = context.suspend?.(now);
    if (caughtUp) await Promise.race([caughtUp, proceed()]);
    await rest();
  }
  return withoutLead(await proceed());
}

function withoutLead(rendered: AudioBuffer): AudioBuffer {
  const [lead, fade] = [samplesIn(LEAD_TICKS), FADE_SECONDS * SOUNDTRACK.sampleRate];
  const kept = new AudioBuffer({ ...SOUNDTRACK, length: rendered.length - lead });
  for (let channel = 0; channel < SOUNDTRACK.numberOfChannels; channel++) {
    const samples = rendered.getChannelData(channel).subarray(lead);
    const end = samples.subarray(-fade);
    end.set(end.map((sample, index) => sample * (1 - index / end.length)));
    kept.copyToChannel(samples, channel);
  }
  return kept;
}
