import { TICK_RATE, tweaked, type Vec } from '@throughline/sim';
import {
  AudioBufferSource,
  BufferTarget,
  CanvasSource,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from 'mediabunny';
import { panned } from '../../engine/audio/cue.ts';
import { renderSoundtrack, type SoundtrackTick } from '../../engine/soundscape/soundtrack.ts';
import type { Encoding } from './encoder.ts';
import type { Footage } from './footage.ts';
import type { Format } from './formats.ts';

/** Bits a second. */
const AUDIO_BITRATE = 128_000;

interface VideoOptions {
  readonly format: Exclude<Format, { extension: 'gif' }>;
  /** Bits a second. */
  readonly bitrate: number;
  readonly hasMusic: boolean;
}

/** An MP4 or a WebM, through the browser's encoders. */
export async function encodeVideo(encoding: Encoding, { format, bitrate, hasMusic }: VideoOptions): Promise<Blob> {
  const { footage, picture, renderer, eachFrame, rest } = encoding;
  const { framesPerSecond } = picture;
  const container = format.extension === 'mp4' ? new Mp4OutputFormat() : new WebMOutputFormat();
  const output = new Output({ format: container, target: new BufferTarget() });
  const video = new CanvasSource(renderer.canvas, { codec: format.video, quality: new Quality({ bitrate }) });
  const audio =
    format.audio && new AudioBufferSource({ codec: format.audio, quality: new Quality({ bitrate: AUDIO_BITRATE }) });
  output.addVideoTrack(video, { frameRate: framesPerSecond });
  if (audio) output.addAudioTrack(audio);
  try {
    await output.start();
    const outlines = await eachFrame((frame) => video.add(frame / framesPerSecond, 1 / framesPerSecond));
    // The sound comes second, because each is panned by where the camera shows it.
    const outlineAt = (tick: number): readonly Vec[] =>
      outlines[Math.floor((tick * framesPerSecond) / TICK_RATE)] ?? [];
    const ticks = (outlines.length * TICK_RATE) / framesPerSecond;
    const heardAt = (tick: number): SoundtrackTick => heardIn(footage, tick, outlineAt(tick));
    await audio?.add(await renderSoundtrack({ ticks, heardAt, hasMusic, rest }));
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return new Blob([output.target.buffer as ArrayBuffer], { type: container.mimeType });
}

function heardIn(footage: Footage, tick: number, outline: readonly Vec[]): SoundtrackTick {
  const time = footage.from + tick;
  const { moment, overlays, events, cues } = footage.frameAt(time, tick === 0 ? time : time - 1);
  const [scene, seat] = [moment.before, overlays.seats[0] ?? null];
  const level = tweaked(moment.level, scene.tweaks);
  return { level, scene, events, seat, outline, cues: cues.map((cue) => panned(cue, outline)) };
}
