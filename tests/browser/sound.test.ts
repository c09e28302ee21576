import { expect, test } from 'vitest';
import { Player } from '../support/browser.ts';
import { openRenderer } from '../support/sound.ts';
import { sharedServer } from '../support/throughline.ts';

test('rendered offline, every sound is in balance and has no click, and a pile of them does not clip', async () => {
  const page = await openRenderer('render.ts');
  const measure = (what) => page.evaluate((what) => window.sound.measure(what), what);
  const lengths = await page.evaluate(() => window.sound.LENGTHS);

  for (const [name, length] of Object.entries(lengths)) {
    const { peak, left, seconds, edge } = await measure({ cues: [{ name }], seconds: length + 0.2 });
    expect(peak, name).toBeLessThan(0.7);
    expect(left, name).toBeLessThan(-13);
    expect(left, name).toBeGreaterThan(['step', 'click', 'tick'].includes(name) ? -35 : -25);
    expect(seconds, name).toBeCloseTo(length, 1);
    expect(edge / peak, name).toBeLessThan(0.02);
  }

  for (const rate of [0.5, 2]) {
    const { peak, seconds, edge } = await measure({ cues: [{ name: 'dispense', rate }], seconds: 1.2 });
    expect(seconds).toBeCloseTo(lengths.dispense / rate, 1);
    expect(edge / peak).toBeLessThan(0.02);
  }

  for (const name of await page.evaluate(() => window.sound.HUMS)) {
    const { left } = await measure({ hums: { [name]: 1 }, seconds: 1 });
    expect(left, name).toBeLessThan(-30);
    expect(left, name).toBeGreaterThan(-50);
  }

  const everything = {
    cues: Object.keys(lengths).map((name) => ({ name, pan: -0.7 })),
    frames: 140,
    wind: 1,
  };
  const pile = await measure(everything);
  expect(pile.peak).toBeLessThan(0.95);
  expect(pile.left - pile.right).toBeGreaterThan(3);
  expect((await measure({ ...everything, volumes: { master: 0 } })).peak).toBe(0);
  expect((await measure({ ...everything, volumes: { effects: 0 } })).peak).toBe(0);
});

/** Runs in the page, and notes each audio context and counts the sounds that have started and been freed, and the notes. */
function watchAudio() {
  window.audio = { contexts: [], started: 0, freed: 0, notes: 0 };
  // Only the music's library makes its sources this way.
  const { createBufferSource } = AudioContext.prototype;
  AudioContext.prototype.createBufferSource = function () {
    window.audio.notes++;
    return createBufferSource.call(this);
  };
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

const MUSIC_FILES = /\/assets\/music-player-/;

/** Turns the music up, which a test's player starts without. */
async function turnMusicOn(player) {
  await player.button('Settings').click();
  await player.page.getByLabel('Music').press('End');
  await player.page.keyboard.press('Escape');
}

test('music loads only once it can be heard, and plays with no word to the console and no second context', async () => {
  const player = await playWith(watchAudio);
  const [{ page }, said] = [player, []];
  // The browser's own warnings about software WebGL come from no script.
  page.on('console', (message) => message.location().url.includes('/assets/') && said.push(message.text()));
  const isLoaded = async () => {
    const names = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    return names.some((name) => MUSIC_FILES.test(name));
  };
  await page.keyboard.press('ArrowDown');
  await page.waitForFunction(() => window.audio.contexts[0]?.currentTime > 0.3);
  expect(await isLoaded()).toBe(false);
  await turnMusicOn(player);
  await page.waitForFunction(() => window.audio.notes > 3);
  expect(await page.evaluate(() => window.audio.contexts.length)).toBe(1);
  expect([await isLoaded(), said]).toEqual([true, []]);
  player.expectNoComplaints();
});

test('the game plays on if its music cannot be loaded, and asks for it only once', async () => {
  const player = await playWith(watchAudio);
  await player.page.route(MUSIC_FILES, (route) => route.abort());
  await Promise.all([player.page.waitForEvent('requestfailed'), turnMusicOn(player)]);
  await startAndRun(player);
  expect(player.complaints).toEqual(['Failed to load resource: net::ERR_FAILED']);
});

test('the game plays in a browser that has no audio', async () => {
  const player = await playWith(() => delete window.AudioContext);
  await startAndRun(player);
  player.expectNoComplaints();
});
