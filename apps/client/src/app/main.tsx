import '../lib/no-eval.ts';
import '@fontsource-variable/outfit';
import '../kit/tokens.css';
import '../kit/base.css';
import { effect } from '@preact/signals';
import { pageAt } from '@throughline/netcode';
import { render } from 'preact';
import { Controls } from '../engine/input/controls.ts';
import { Stage } from '../engine/render/view/stage.ts';
import { settings } from '../engine/settings/settings.ts';
import { persistSettings } from '../engine/settings/storage.ts';
import { Notice } from '../kit/notice.tsx';
import { currentPath, hrefOf } from '../lib/base-path.ts';
import { persistProgress } from '../session/progress/progress.ts';
import { App } from './app.tsx';
import { BrowserRouter } from './browser-router.ts';
import { listenForReplays } from './file-drops.ts';
import { runLoop } from './game-loop.ts';
import { setAddress } from './history.ts';
import { keepForOffline, updateAtHome } from './updates.ts';

const NO_WEBGL =
  'Throughline needs WebGL 2, which this browser has not got or has turned off; turn on hardware acceleration, or try another browser.';

async function start(canvas: HTMLCanvasElement, ui: HTMLElement): Promise<void> {
  const stage = await Stage.open(canvas);
  if (stage === null) {
    render(
      <Notice text={NO_WEBGL}>
        <a href={hrefOf('/lab')}>The fling lab works without it</a>
      </Notice>,
      ui,
    );
    return;
  }
  const controls = new Controls(canvas, stage);
  const router = new BrowserRouter(controls, stage);
  listenForReplays((path) => router.askThenGo(path));
  updateAtHome(router.screen);
  const hudState = runLoop(stage, router, controls);
  // Browser tests wait on what has been drawn.
  Object.assign(window, { throughline: { shown: () => stage.shown } });
  render(<App router={router} controls={controls} hudState={hudState} />, ui);
}

/** The lab is a page to itself, with its own canvas. It needs no game running, and no WebGL. */
async function startLab(canvas: HTMLCanvasElement, ui: HTMLElement): Promise<void> {
  canvas.remove();
  listenForReplays((path) => location.assign(hrefOf(path)));
  document.title = 'Fling lab · Throughline';
  const page = await import('../features/lab/lab.tsx').catch(() => null);
  render(
    page ? (
      <page.Lab setAddress={setAddress} />
    ) : (
      <Notice text="The lab could not be loaded; check the connection, and reload." />
    ),
    ui,
  );
}

persistSettings();
// For the style sheets, which can't read the settings.
effect(() => void document.documentElement.toggleAttribute('data-reduced-motion', settings.value.reducedMotion));
persistProgress();
// The service worker's scope ends in a slash, and a reload must fall within it.
if (location.pathname === hrefOf('')) setAddress(`/${location.search}${location.hash}`);
const begin = pageAt(currentPath()) === 'lab' ? startLab : start;
const [canvas, ui] = ['world', 'ui'].map((id) => document.getElementById(id));
void begin(canvas as HTMLCanvasElement, ui as HTMLElement).then(keepForOffline);
