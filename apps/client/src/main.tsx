import '@fontsource-variable/outfit';
import './ui/base.css';
import { render } from 'preact';
import { currentPath, hrefOf } from './base.ts';
import { Controls } from './controls/controls.ts';
import { runLoop } from './loop.ts';
import { Navigator } from './navigator.ts';
import { keepProgress } from './progress/progress.ts';
import { listenForReplays } from './replays/drops.ts';
import { keepSettings } from './settings/storage.ts';
import { App } from './ui/app.tsx';
import { Notice } from './ui/notice.tsx';
import { Stage } from './view/stage.ts';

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
  const navigator = new Navigator(controls, stage);
  listenForReplays((path) => navigator.askThenGo(path));
  const glance = runLoop(stage, navigator, controls);
  // Browser tests wait on what has been drawn.
  Object.assign(window, { throughline: { shown: () => stage.shown } });
  render(<App navigator={navigator} controls={controls} glance={glance} />, ui);
}

/** The lab is a page to itself, with its own canvas. It needs no game running, and no WebGL. */
async function startLab(canvas: HTMLCanvasElement, ui: HTMLElement): Promise<void> {
  canvas.remove();
  listenForReplays((path) => location.assign(hrefOf(path)));
  document.title = 'Fling lab · Throughline';
  const page = await import('./lab/ui/lab.tsx').catch(() => null);
  render(page ? <page.Lab /> : <Notice text="The lab could not be loaded; check the connection, and reload." />, ui);
}

keepSettings();
keepProgress();
const begin = /^\/lab\/?$/.test(currentPath()) ? startLab : start;
void begin(document.getElementById('world') as HTMLCanvasElement, document.getElementById('ui') as HTMLElement);
