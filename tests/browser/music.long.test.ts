// Renders every place's music and ambience, and prints the figures in docs/music.md. With SOUND_DIR set, it also leaves
// each rendering in that folder as a WAV file.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { THEME_IDS } from '@throughline/sim';
import { expect, test } from 'vitest';
import { openRenderer } from '../support/sound.ts';

async function openStudio(options) {
  const page = await openRenderer('render-places.ts', options);
  return async (measure, name, what) => {
    const figures = await page.evaluate(([measure, what]) => window.sound[measure](what), [measure, what]);
    console.log(`${name}: ${figures.lufs.toFixed(1)} LUFS, peak ${figures.peak.toFixed(2)}`);
    const folder = process.env.SOUND_DIR;
    if (folder) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `${name}.wav`), await page.evaluate(() => window.sound.latestWav()), 'base64');
    }
    return figures;
  };
}

const spreadOf = (values) => Math.max(...values) - Math.min(...values);

test.each([
  ['calm', 0],
  ['full', 1],
])('the places are equally loud when %s, and well under the effects', async (name, progress) => {
  const render = await openStudio();
  const loudnesses = [];
  for (const place of THEME_IDS) {
    const what = { script: [{ place, progress }], seconds: 40 };
    const { lufs, loudest, peak, levels } = await render('measureMusic', `${place}-${name}`, what);
    loudnesses.push(lufs);
    expect.soft(lufs, place).toBeLessThan(-25);
    expect.soft(loudest, place).toBeLessThan(-20);
    expect.soft(peak, place).toBeLessThan(0.3);
    expect.soft(Math.min(...levels), place).toBeGreaterThan(-45);
  }
  expect(spreadOf(loudnesses)).toBeLessThan(2);
});

test('a rush is louder than day, night is softer, and a pause softer still', async () => {
  const [render, loudnesses] = [await openStudio(), []];
  const moods = { rush: { rush: 1 }, day: {}, night: { isNight: true }, pause: { isPaused: true } };
  for (const [name, mood] of Object.entries(moods)) {
    const what = { script: [{ place: 'greenhouse', ...mood }], seconds: 8 };
    loudnesses.push((await render('measureMusic', name, what)).lufs);
  }
  for (const [index, lufs] of loudnesses.slice(1).entries()) expect(lufs).toBeLessThan(loudnesses[index] - 2);
});

test('one place fades into the next with no gap, and the last fades to silence', async () => {
  const script = [{ place: 'foundry' }, { at: 5, place: 'glacier' }, { at: 10, place: null }];
  const { levels } = await (await openStudio())('measureMusic', 'cross-fade', { script, seconds: 16 });
  expect(spreadOf(levels.slice(1, 10))).toBeLessThan(9);
  expect(levels.at(-1)).toBeLessThan(-90);
});

test('every ambience is heard, under the music', async () => {
  const render = await openStudio();
  for (const place of THEME_IDS) {
    for (const time of ['day', 'night']) {
      const { lufs, loudest } = await render('measureAmbience', `${place}-${time}`, { place, time, seconds: 24 });
      expect.soft(loudest, `${place} by ${time}`).toBeLessThan(-30);
      expect.soft(lufs, `${place} by ${time}`).toBeGreaterThan(-45);
    }
  }
});

test('ten minutes of music that keeps changing leave no nodes behind, and no memory', async () => {
  const render = await openStudio({ flags: ['--js-flags=--expose-gc', '--enable-precise-memory-info'] });
  // Seven minutes in one place, and then a new place every ten seconds.
  const script = Array.from({ length: 59 }, (_, index) => ({
    at: 10 * index,
    place: THEME_IDS[index < 42 ? 0 : index % THEME_IDS.length],
    progress: 1,
    rush: index % 2,
    pace: [1, 0.25, 4][index % 3],
    isSolved: index % 6 === 3,
  }));
  script.push({ at: 590, place: null });
  const { nodes, heaps } = await render('measureMusic', 'soak', { script, seconds: 600, rate: 12_000 });
  console.log(`Nodes: at most ${Math.max(...nodes)}, and ${nodes.at(-1)} at the end. Heap: ${heaps.join(', ')} bytes.`);
  expect(Math.max(...nodes)).toBeLessThan(160);
  expect(nodes.at(-1)).toBeLessThan(nodes[0]);
  expect(heaps.at(-1) - heaps[1]).toBeLessThan(1_000_000);
});
