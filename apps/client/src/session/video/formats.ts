import { type AudioCodec, getFirstEncodableAudioCodec, getFirstEncodableVideoCodec, type VideoCodec } from 'mediabunny';
import { SOUNDTRACK } from '../../engine/soundscape/soundtrack.ts';

type Container = 'mp4' | 'webm';
export type Shape = 'wide' | 'upright';
export type SizeName = 'small' | 'medium' | 'large';

/** A kind of file that this browser can write. */
export type Format =
  | { readonly extension: Container; readonly video: VideoCodec; readonly audio: AudioCodec | null }
  | { readonly extension: 'gif' };

/** In pixels. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly framesPerSecond: number;
}

/** Pixels along the shorter side, frames a second and bits a second. Medium keeps 15 s under the 10 MB that chats take. */
export const VIDEO_SIZES = {
  small: { pixels: 360, framesPerSecond: 30, bitrate: 1_200_000 },
  medium: { pixels: 720, framesPerSecond: 30, bitrate: 4_000_000 },
  large: { pixels: 1080, framesPerSecond: 60, bitrate: 8_000_000 },
} as const;

/** A GIF counts in hundredths of a second, so it can't have 30 frames a second. */
const GIF_SIZES = {
  small: { pixels: 180, framesPerSecond: 25 },
  medium: { pixels: 270, framesPerSecond: 25 },
  large: { pixels: 450, framesPerSecond: 25 },
} as const;

/** A file is made in memory, and these keep the largest to about 120 MB. */
export const maxSecondsOf = ({ extension }: Format): number => (extension === 'gif' ? 15 : 120);

export function pictureOf({ extension }: Pick<Format, 'extension'>, shape: Shape, size: SizeName): Picture {
  const { pixels, framesPerSecond } = (extension === 'gif' ? GIF_SIZES : VIDEO_SIZES)[size];
  const longer = (pixels * 16) / 9;
  return shape === 'wide'
    ? { width: longer, height: pixels, framesPerSecond }
    : { width: pixels, height: longer, framesPerSecond };
}

/** Best first. */
const CODECS: Readonly<Record<Container, { video: VideoCodec[]; audio: AudioCodec[] }>> = {
  mp4: { video: ['avc'], audio: ['aac', 'opus'] },
  webm: { video: ['vp9', 'vp8'], audio: ['opus'] },
};

/** What this browser can write, with the one that plays in most places first. A GIF needs no encoder of the browser's. */
export async function availableFormats(shape: Shape, size: SizeName): Promise<Format[]> {
  const find = async (extension: Container): Promise<Format[]> => {
    const { width, height } = pictureOf({ extension }, shape, size);
    const [video, audio] = await Promise.all([
      getFirstEncodableVideoCodec(CODECS[extension].video, { width, height }),
      getFirstEncodableAudioCodec(CODECS[extension].audio, SOUNDTRACK),
    ]);
    return video ? [{ extension, video, audio }] : [];
  };
  const [mp4, webm] = await Promise.all([find('mp4'), find('webm')]);
  // Many players can't read Opus in an MP4.
  const isMp4Usual = mp4.some((format) => 'audio' in format && format.audio !== 'opus');
  const videos = isMp4Usual ? [...mp4, ...webm] : [...webm, ...mp4];
  return [...videos, { extension: 'gif' }];
}
