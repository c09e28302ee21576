// Levels that come from the builder's disk, and go back to it.

import { FileError, LIMITS, tooLarge, writeLevel } from '@throughline/sim';
import { saveFile } from '../../lib/save-file.ts';
import { type Plan, Refused, readPlan } from '../../session/levels/plan.ts';
import { isTold, type Workbench } from './workbench.ts';

/** Each becomes one of the builder's levels, and the last stays open. Any that can't is named, with its faults. */
export async function openFiles(bench: Workbench, files: readonly File[]): Promise<void> {
  const news: string[] = [];
  for (const file of files) {
    try {
      bench.adopt(readPlan(await textOf(file)));
    } catch (error) {
      if (!isTold(error)) throw error;
      news.push(`${file.name} was not opened:\n${error.message}`);
    }
  }
  const opened = files.length - news.length;
  if (opened > 1) news.unshift(`${opened} levels were added to My levels.`);
  bench.news.value = news.join('\n') || null;
}

async function textOf(file: File): Promise<string> {
  if (file.size > LIMITS.fileBytes) throw tooLarge();
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refused('it could not be read; it may be a folder.');
  });
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new FileError([{ path: [], cause: 'must be saved as UTF-8' }]);
  }
}

export function saveText(name: string, text: string): void {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['level'];
  saveFile(`${words.join('-')}.json`, [new TextEncoder().encode(text)]);
}

export const download = (plan: Plan): void => saveText(plan.name, writeLevel(plan));
