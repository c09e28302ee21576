// Levels that come from the builder's disk, and go back to it.

import { LIMITS, tooLarge, writeLevel } from '@throughline/sim';
import { type Plan, Refused, readPlan } from './model/plan.ts';
import { isTold, type Workbench } from './workbench.ts';

export async function openFile(bench: Workbench, file: File): Promise<void> {
  try {
    bench.start(readPlan(await textOf(file)));
    bench.save();
  } catch (error) {
    if (!isTold(error)) throw error;
    bench.news.value = `${file.name} was not opened:\n${error.message}`;
  }
}

async function textOf(file: File): Promise<string> {
  if (file.size > LIMITS.fileBytes) throw tooLarge();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new Refused('the file could not be read as UTF-8 text.');
  }
}

export function download(plan: Plan): void {
  const href = URL.createObjectURL(new Blob([writeLevel(plan)], { type: 'application/json' }));
  const words = plan.name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['level'];
  Object.assign(document.createElement('a'), { href, download: `${words.join('-')}.json` }).click();
  URL.revokeObjectURL(href);
}
