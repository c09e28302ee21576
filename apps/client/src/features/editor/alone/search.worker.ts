import '../../../lib/no-eval.ts';
import { exploreAlone } from '@throughline/campaign/lone';
import { loadLevel } from '@throughline/sim';
import type { SearchReport, SearchRequest } from './messages.ts';

const report = (message: SearchReport): void => postMessage(message);

addEventListener('message', ({ data: { file, budget } }: MessageEvent<SearchRequest>) => {
  report({ route: exploreAlone(loadLevel(file), budget, (ticks) => report({ ticks })).route });
});
