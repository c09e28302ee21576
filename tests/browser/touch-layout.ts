// Checks one state of the HUD on every touch screen, and against every chamber. The page is measured once for each size,
// and each chamber is then framed by the game's own camera, without being drawn.

import { CHAMBERS } from '@throughline/campaign';
import { addTimes, facingVector, mapPoint } from '@throughline/sim';
import { chamberCamera } from '../../apps/client/src/engine/render/cameras/camera.ts';
import { findFaults } from './layout.ts';

/** With the fewest pixels to the metre at which the largest chamber may be drawn whole, as it is when it opens. */
const SCREENS = [
  { width: 1024, height: 768, leastScale: 17 },
  { width: 768, height: 1024, leastScale: 17 },
  { width: 844, height: 390, leastScale: 10 },
  { width: 667, height: 375, leastScale: 10 },
  { width: 640, height: 360, leastScale: 9 },
  { width: 568, height: 320, leastScale: 8 },
];

/** Pixels on a side: the least that WCAG 2.2 allows a target. */
const LEAST_TARGET = 24;

/** Points along every portal wall of a level, every half metre, on its face and at the back of its painted panel. */
export function portalWalls({ faces }) {
  return faces.all.flatMap(({ from: start, tangent, facing, surfaces }) =>
    surfaces
      .filter(({ material }) => material === 'panel')
      .flatMap(({ from, to }) => Array.from({ length: 2 * (to - from) + 1 }, (_, step) => from + step / 2))
      .flatMap((along) => [0, -0.4].map((out) => addTimes(addTimes(start, tangent, along), facingVector(facing), out))),
  );
}

const WALLS = new Map(CHAMBERS.map((chamber) => [chamber, portalWalls(chamber.level)]));

/** Runs in the page, before the game. It lets a test stop the drawing, and holds back what would come or go by itself. */
export function holdTime() {
  const [nextFrame, later] = [requestAnimationFrame, setTimeout];
  const [frames, timers] = [[], []];
  let isHeld = false;
  window.requestAnimationFrame = (draw) => nextFrame((now) => (isHeld ? frames.push(draw) : draw(now)));
  window.setTimeout = (run, ms, ...rest) => (ms >= 10_000 ? -timers.push({ run, ms }) : later(run, ms, ...rest));
  window.time = {
    laidOut: () => new Promise((done) => nextFrame(() => nextFrame(done))),
    holdFrames(hold) {
      isHeld = hold;
      for (const draw of frames.splice(0)) nextFrame(draw);
    },
    passMinutes() {
      for (const { run } of timers.splice(0).filter(({ ms }) => ms > 60_000)) run();
    },
  };
}

/** Runs in the page. The playfield, and all in the HUD that takes a touch or has words, from the bottom left. */
function measure() {
  const boxOf = (part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    return { left, right, bottom: innerHeight - bottom, top: innerHeight - top };
  };
  const hasWords = (part) => [...part.childNodes].some((node) => node instanceof Text && node.data.trim());
  const parts = [...document.querySelectorAll('[data-hud] *')]
    .filter((part) => part.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
    // The player has opened these, and they close again. A log's earlier lines are scrolled out of it.
    .filter((part) => !part.closest('dialog, form:focus-within, [aria-label=Connection], [role=log] *'))
    .filter((part) => getComputedStyle(part).pointerEvents !== 'none' || hasWords(part) || part.role === 'log')
    .map((part) => ({ name: part.ariaLabel ?? part.textContent, isButton: part.matches('button'), ...boxOf(part) }));
  const field = document.querySelector('[data-playfield]');
  return { playfield: boxOf(field), parts };
}

function faultsOfChambers({ width, height, leastScale }, { playfield, parts }) {
  const screen = { width, height, ratio: 1, covered: 0, playfield };
  return CHAMBERS.flatMap((chamber) => {
    const { id, level } = chamber;
    const { toScreen, pixelsPerMetre } = chamberCamera(level.grid, screen);
    const walls = WALLS.get(chamber).map((point) => mapPoint(toScreen, point));
    const isIn = (box) => (at) => at.x > box.left && at.x < box.right && at.y > box.bottom && at.y < box.top;
    return [
      ...(pixelsPerMetre >= leastScale ? [] : [`${id} is too small, at ${pixelsPerMetre} px/m`]),
      ...(walls.every(isIn({ left: 0, bottom: 0, right: width, top: height })) ? [] : [`${id} is off the screen`]),
      ...parts.filter((part) => walls.some(isIn(part))).map(({ name }) => `${name} lies on a portal wall of ${id}`),
    ];
  });
}

/** A camera that moves can bring a wall to any part of the playfield. */
function faultsOfParts({ playfield, parts }) {
  const shared = (part, from, to) => Math.min(part[to], playfield[to]) - Math.max(part[from], playfield[from]);
  return parts.flatMap((part) => [
    ...(shared(part, 'left', 'right') > 1 && shared(part, 'bottom', 'top') > 1
      ? [`${part.name} is in the playfield`]
      : []),
    ...(part.isButton && Math.min(part.right - part.left, part.top - part.bottom) < LEAST_TARGET
      ? [`${part.name} is too small to touch`]
      : []),
  ]);
}

/** For a page that has run `holdTime`. A sandbox's HUD is never over a chamber. It leaves the page at the smallest size. */
export async function faultsOnTouchScreens({ page }, { isSandbox = false } = {}) {
  const faults = [];
  await page.evaluate(() => window.time.holdFrames(true));
  for (const screen of SCREENS) {
    const { width, height } = screen;
    await page.setViewportSize({ width, height });
    await page.evaluate(() => window.time.laidOut());
    const layout = await page.evaluate(measure);
    const found = [
      ...(await page.evaluate(findFaults)),
      ...faultsOfParts(layout),
      ...(isSandbox ? [] : faultsOfChambers(screen, layout)),
    ];
    faults.push(...found.map((fault) => `${width}×${height}: ${fault}`));
  }
  await page.evaluate(() => window.time.holdFrames(false));
  return faults;
}
