import { setTimeout as delay } from 'node:timers/promises';
import { CHAPTERS, chamberNamed } from '@throughline/campaign';
import { expect, test } from 'vitest';
import { Player } from '../support/browser.ts';
import { serve } from '../support/throughline.ts';

const PLAY_MS = 1000 * Number(process.env.HEAP_SECONDS ?? 600);

/** The play is cut into this many spells, with a measure after each. */
const SPELLS = 5;

/** Laps before the first measure. By then every chamber has been seen, and whatever is made once has been made. */
const WARM_UP_LAPS = 3;

/**
 * Flat means that no count grows by more than this. Over ten minutes, 1 MB is under 30 bytes for each tick. Every
 * measure is of the same screen, so nodes and listeners have no reason to grow at all.
 */
const FLAT = { dataBytes: 1_000_000, nodes: 0, listeners: 0 };

/** Milliseconds. No wait is for more than a few seconds of play, so one this long is stuck, and its error says where. */
const STUCK_MS = 60_000;

/** Ticks that a lap gives the robot to start falling for ever, and the share of laps in which it must. */
const FALL = { ticks: 300, share: 0.9 };

/** Playwright's limit doesn't cover keys, scripts or the devtools, so a whole lap or measure has one too. */
function unlessStuck(name, work) {
  const stuck = delay(3 * STUCK_MS, null, { ref: false }).then(() => expect.fail(`${name} is stuck`));
  return Promise.race([work, stuck]);
}

/** Starts a chamber by `act`, and waits until it is under way. */
async function afresh(player, act) {
  const { startTick } = await player.scene();
  await act();
  // An attempt is known by the tick of its start. Paused on that very tick, it would share it with the next attempt.
  await player.until((scene, old) => scene.startTick !== old && scene.tick > scene.startTick + 1, startTick);
}

/** The chamber of the endless fall, and two to change to. */
const [TOP_SHELF, ...OTHERS] = ['top-shelf', 'long-way-down', 'after-you'].map(chamberNamed);

async function enter(player, chamber) {
  const { page } = player;
  const chapter = CHAPTERS.find(({ chambers }) => chambers.includes(chamber));
  await page.keyboard.press('Escape');
  await player.button('Chambers').click();
  await page.getByRole('tab', { name: chapter.title }).click();
  await afresh(player, () => page.getByRole('tabpanel').getByRole('button', { name: chamber.level.file.name }).click());
}

/** Shoots over and under the robot. A shot may miss, so this waits only on the clock. Returns whether it looped. */
async function fallForEver(player) {
  const { x } = (await player.scene()).bodies[0].position;
  for (const [button, y] of Object.entries({ left: 8, right: 1 })) {
    await player.page.mouse.click(...(await player.pixelOf(x, y)), { button });
    await player.ticks(15);
  }
  const end = (await player.scene()).tick + FALL.ticks;
  await player.until(({ bodies, tick }, end) => bodies[0].crossings >= 5 || tick > end, end);
  return (await player.scene()).bodies[0].crossings >= 5;
}

/** An endless fall and a restart in one chamber, then running and shooting in another, and back. */
async function playLap(player, lap) {
  const { keyboard, mouse } = player.page;
  const hasLooped = await fallForEver(player);
  await afresh(player, () => keyboard.press('KeyR'));

  await enter(player, OTHERS[lap % 2]);
  const { width, height } = player.page.viewportSize();
  for (const [turn, key] of ['KeyA', 'KeyD'].entries()) {
    await keyboard.down(key);
    for (const [shot, button] of ['left', 'right'].entries()) {
      // A different way each time, so that anything remembered for each portal would pile up.
      const angle = 4 * lap + 2 * turn + shot;
      await mouse.click(width * (0.5 + 0.3 * Math.cos(angle)), height * (0.5 + 0.3 * Math.sin(angle)), { button });
      await player.ticks(15);
    }
    for (const press of ['Space', 'KeyE', 'KeyT', 'KeyQ']) await keyboard.press(press);
    await keyboard.up(key);
  }
  await enter(player, TOP_SHELF);
  return hasLooped;
}

/** The replay store opens once, for the first game that is long enough to keep. On a fast machine no lap's game is. */
async function openReplayStore({ page }) {
  await page.keyboard.press('Space');
  const names = async () => (await page.evaluate(() => indexedDB.databases())).map(({ name }) => name);
  await expect.poll(names, { timeout: STUCK_MS }).toContain('throughline.replays');
}

/** Bytes in the heap. Compiled code is kept apart: it goes on growing for minutes, as more of the game gets hot. */
async function weighHeap(devtools) {
  const chunks = [];
  const gather = ({ chunk }) => chunks.push(chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', gather);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', gather);
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const bytes = { dataBytes: 0, codeBytes: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    bytes[types[type][nodes[at + type]] === 'code' ? 'codeBytes' : 'dataBytes'] += nodes[at + size];
  }
  return bytes;
}

async function measure(player, devtools) {
  // Sounds and sparks have to end before they can be collected.
  await player.ticks(120);
  // The first collection only lets go of what the browser's own objects held.
  for (let pass = 0; pass < 2; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return { ...(await weighHeap(devtools)), nodes, listeners: jsEventListeners };
}

test('the heap, the DOM and its listeners stay flat through a long spell of play', {
  timeout: 2 * PLAY_MS + 600_000,
}, async () => {
  const { url } = await serve();
  const player = await unlessStuck(
    'Opening the page',
    Player.open(`${url}/solo?chamber=${TOP_SHELF.id}`, undefined, { hasPixels: true }),
  );
  player.page.setDefaultTimeout(STUCK_MS);
  await player.playing();
  await openReplayStore(player);
  const devtools = await player.page.context().newCDPSession(player.page);
  let [lap, loops] = [0, 0];
  const measures = [];
  for (let spell = 0; spell <= SPELLS; spell++) {
    const end = performance.now() + PLAY_MS / SPELLS;
    while (spell === 0 ? lap < WARM_UP_LAPS : performance.now() < end) {
      loops += await unlessStuck(`Lap ${lap}`, playLap(player, lap++));
    }
    measures.push({ ...(await unlessStuck(`Measure ${spell}`, measure(player, devtools))), lap, loops });
  }
  console.table(measures);

  // A leak raises even the lesser of the last two, and a sound that is still ringing doesn't.
  for (const [count, allowed] of Object.entries(FLAT)) {
    const last = Math.min(...measures.slice(-2).map((measured) => measured[count]));
    expect.soft(last - measures[0][count], `the growth in ${count}`).toBeLessThanOrEqual(allowed);
  }
  expect(loops / lap, 'the share of laps with an endless fall').toBeGreaterThanOrEqual(FALL.share);
  player.expectNoComplaints();
});
