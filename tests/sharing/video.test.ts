import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chamberNamed } from '@throughline/campaign';
import { Replay } from '@throughline/replay';
import { PNG } from 'pngjs';
import { expect, inject, test } from 'vitest';
import { Player } from '../support/browser.ts';
import { recordSolution } from '../support/recorded.ts';
import { scratchFolder, serve, sharedServer } from '../support/throughline.ts';

const programs = inject('programs');
const [WIDTH, HEIGHT, SAMPLE_RATE] = [640, 360, 8000];

const run = (name, ...args) =>
  execFileSync(programs.paths[name], ['-v', 'error', ...args], {
    env: { ...process.env, ...programs.env },
    maxBuffer: 1e8,
  });

function probe(path) {
  const { streams, format } = JSON.parse(
    run('ffprobe', '-count_frames', '-show_streams', '-show_format', '-of', 'json', path),
  );
  const [video, audio] = ['video', 'audio'].map((type) => streams.find(({ codec_type }) => codec_type === type));
  const { width, height, nb_read_frames } = video;
  return { width, height, frames: Number(nb_read_frames), seconds: Number(format.duration), channels: audio?.channels };
}

function frameOf(path, frame) {
  const pixels = run('ffmpeg', '-i', path, '-vsync', 'passthrough', '-f', 'rawvideo', '-pix_fmt', 'rgba', '-');
  return pixels.subarray(4 * WIDTH * HEIGHT * frame, 4 * WIDTH * HEIGHT * (frame + 1));
}

function samplesOf(path) {
  const bytes = run('ffmpeg', '-i', path, '-f', 'f32le', '-ac', '1', '-ar', String(SAMPLE_RATE), '-');
  return new Float32Array(Uint8Array.from(bytes).buffer);
}

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** The mean difference of two pictures' bytes, over those in `places`. */
const difference = (one, other, places = [...one.keys()]) =>
  places.reduce((sum, place) => sum + Math.abs(one[place] - other[place]), 0) / places.length;

async function saved({ page }, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return { name: download.suggestedFilename(), path: await download.path() };
}

test.skipIf(!programs)(
  'a clip is saved with its length, size and frames, the viewer’s picture, and sound in step',
  async () => {
    const { bytes } = recordSolution(chamberNamed('top-shelf'));
    const replay = new Replay(bytes);
    const shot = Array.from({ length: replay.ticks }, (_, tick) => tick).findLast(
      (tick) =>
        replay.eventsBetween(tick - 1, tick).some(({ type }) => type === 'shot') &&
        replay.eventsBetween(tick - 11, tick - 1).length === 0,
    );
    const [from, to] = [shot - 10, shot + 14];
    const [folder, id] = [scratchFolder(), '0'.repeat(29)];
    mkdirSync(join(folder, 'replays'));
    writeFileSync(join(folder, 'replays', `${id}.tlreplay`), bytes);
    const { url } = await serve(['--port', '0', '--data-dir', folder]);
    const prepare = () => {
      localStorage['throughline.settings'] = '{"format":1,"camera":"chamber","quality":"high","volumes":{"music":0}}';
      // The viewer's screen is drawn only while the test looks. Its light map always is, since that is kept between frames.
      const { getContext } = HTMLCanvasElement.prototype;
      const { clear, drawArrays, drawElements } = WebGL2RenderingContext.prototype;
      HTMLCanvasElement.prototype.getContext = function (type, options) {
        const context = getContext.call(this, type, options);
        const isWanted = () =>
          !this.isConnected || window.wantsPixels || context.getParameter(context.FRAMEBUFFER_BINDING);
        for (const [name, draw] of Object.entries(type === 'webgl2' ? { clear, drawArrays, drawElements } : {}))
          context[name] = (...given) => isWanted() && draw.apply(context, given);
        return context;
      };
    };
    const player = await Player.open(
      `${url}/replay/${id}?t=${from / 60}`,
      { width: WIDTH, height: HEIGHT },
      { prepare },
    );
    const { page } = player;
    // An animation begins in the frame that first shows its cause, so each tick must be drawn.
    const stepTo = async (last) => {
      for (let tick = (await player.scene()).tick + 1; tick <= last; tick++) {
        await page.keyboard.press('Period');
        await player.until((scene, tick) => scene.tick === tick, tick);
      }
    };
    const seen = async () => {
      await page.evaluate(() => Object.assign(window, { wantsPixels: true }).ui.toggleAttribute('hidden', true));
      await player.frames(2);
      const { data } = PNG.sync.read(await page.screenshot());
      await page.evaluate(() => Object.assign(window, { wantsPixels: false }).ui.toggleAttribute('hidden', false));
      return data;
    };
    await player.button('Play').waitFor();
    await player.shown('camera');
    await page.keyboard.press('KeyI');
    const first = await seen();
    await stepTo(to - 2);
    const last = await seen();
    await stepTo(to);
    await page.keyboard.press('KeyO');
    await player.button('Video').click();
    await player.button('Small').click();
    await player.button('WebM').click();
    const video = await saved(player, () => player.button('Save').dblclick());
    await page.getByRole('status').getByText(video.name).waitFor();

    expect(video.name).toBe(`top-shelf-2026-12-26-clip-${from}-${to}.webm`);
    const seconds = expect.closeTo(0.4, 1);
    expect(probe(video.path)).toEqual({ width: WIDTH, height: HEIGHT, frames: 12, seconds, channels: 2 });
    // Most of the picture stands still, so what has moved is compared by itself too.
    const moved = [...first.keys()].filter((place) => Math.abs(first[place] - last[place]) > 40);
    for (const [frame, same, other] of [
      [frameOf(video.path, 0), first, last],
      [frameOf(video.path, 11), last, first],
    ]) {
      expect(difference(frame, same)).toBeLessThan(3);
      expect(difference(frame, same, moved)).toBeLessThan(difference(frame, other, moved) / 2);
    }
    const samples = samplesOf(video.path);
    const onset = samples.findIndex((sample) => Math.abs(sample) > peakOf(samples) / 2) / SAMPLE_RATE;
    expect(peakOf(samples)).toBeGreaterThan(0.05);
    expect(onset - (shot - from) / 60).toSatisfy((late) => late >= 0 && late < 0.06);

    await player.button('GIF').click();
    await player.button('Upright').click();
    await player.button('Small').click();
    const gif = await saved(player, () => player.button('Save').click());
    expect(probe(gif.path)).toEqual({ width: 180, height: 320, frames: 10, seconds, channels: undefined });
    // Each export has closed a renderer, which must leave the viewer's own alone.
    await player.button('Close').last().click();
    expect(difference(await seen(), last)).toBeLessThan(3);
    player.expectNoComplaints();
  },
);

test.skipIf(!programs)('one key saves the last of a room’s play, with music, while the match goes on', async () => {
  const prepare = () => localStorage.setItem('throughline.settings', '{"format":1}');
  const player = await Player.open(sharedServer(), undefined, { prepare });
  await player.button('Create room').click();
  await player.playing();
  await player.ticks(40);
  const clip = await saved(player, () => player.page.keyboard.press('KeyK'));
  const { frames, seconds, ...rest } = probe(clip.path);
  expect(rest).toEqual({ width: 1280, height: 720, channels: 2 });
  expect(frames).toBeGreaterThan(10);
  expect(seconds).toBeCloseTo(frames / 30, 1);
  expect(peakOf(samplesOf(clip.path))).toBeGreaterThan(0.02);
  await player.page.getByRole('region', { name: 'Clip' }).getByText(clip.name).waitFor();
  await player.ticks(5);
  expect(await player.page.getByRole('dialog').count()).toBe(0);
  player.expectNoComplaints();
});
