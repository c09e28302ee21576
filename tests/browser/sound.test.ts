import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { newContext, Player } from '../support/browser.ts';
import { ROOT, sharedServer } from '../support/throughline.ts';

test('rendered offline, every sound is in balance and has no click, and a pile of them does not clip', async () => {
  const lib = {
    entry: join(ROOT, 'apps/client/src/engine/soundscape/testing/render.ts'),
    formats: ['iife'],
    name: 'sound',
  };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { lib, write: false } });
  const page = await (await newContext()).newPage();
  await page.addScriptTag({ content: output[0].code });
  const measure = (what) => page.evaluate((what) => window.sound.measure(what), what);
  const lengths = await page.evaluate(() => window.sound.LENGTHS);

  for (const [name, length] of Object.entries(lengths)) {
    const { peak, left, seconds, edge } = await measure({ cues: [{ name }] });
    expect(peak, name).toBeLessThan(0.7);
    expect(left, name).toBeLessThan(-13);
    expect(left, name).toBeGreaterThan(['step', 'click', 'tick'].includes(name) ? -35 : -25);
    expect(seconds, name).toBeCloseTo(length, 1);
    expect(edge / peak, name).toBeLessThan(0.02);
  }

  const everything = {
    cues: Object.keys(lengths).map((name) => ({ name, pan: -0.7 })),
    frames: 140,
    wind: 1,
    hasAmbience: true,
  };
  const pile = await measure(everything);
  expect(pile.peak).toBeLessThan(0.95);
  expect(pile.left - pile.right).toBeGreaterThan(3);
  expect((await measure({ ...everything, volumes: { master: 0 } })).peak).toBe(0);
  expect((await measure({ ...everything, volumes: { effects: 0 } })).left).toBeLessThan(-30);
});

/** Runs in the page, and notes each audio context and counts the sounds that have started and been freed. */
function watchAudio() {
  window.audio = { contexts: [], started: 0, freed: 0 };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio.contexts.push(this);
    }
  };
  window.StereoPannerNode = class extends StereoPannerNode {
    number = ++window.audio.started;
    disconnect() {
      super.disconnect();
      window.audio.freed++;
    }
  };
}

async function playWith(script) {
  const url = sharedServer();
  const player = await Player.open('about:blank');
  await player.page.addInitScript(script);
  await player.page.goto(url);
  await player.button('Play solo').waitFor();
  return player;
}

async function startAndRun(player) {
  await player.button('Play solo').click();
  await player.playing();
  await player.hold('KeyA', ({ bodies }) => bodies[0].position.x < 6);
}

test('the game starts its audio at a gesture, frees each sound, and stops while its tab is hidden', async () => {
  const player = await playWith(watchAudio);
  const { page } = player;
  expect(await page.evaluate(() => window.audio.contexts.length)).toBe(0);
  await startAndRun(player);
  await page.waitForFunction(() => window.audio.started > 1 && window.audio.freed === window.audio.started);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await page.waitForFunction(() => window.audio.contexts[0].state === 'suspended');
  player.expectNoComplaints();
});

test('the game plays in a browser that has no audio', async () => {
  const player = await playWith(() => delete window.AudioContext);
  await startAndRun(player);
  player.expectNoComplaints();
});
