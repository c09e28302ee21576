import { existsSync, readFileSync } from 'node:fs';

/** Linux's account of the calling thread. */
const STAT = '/proc/thread-self/stat';

/** Milliseconds in the unit of its times, which is the same on every Linux. */
const JIFFY_MS = 10;

function fromStat(): number {
  const stat = readFileSync(STAT, 'latin1');
  // The thread's name, in brackets, may hold spaces. User and system time are the 12th and 13th fields after it.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return JIFFY_MS * (Number(fields[11]) + Number(fields[12]));
}

/** Node counts by the thread from 22.19 on. Before that, and off Linux, there is only the whole process's time. */
const { threadCpuUsage } = process as { threadCpuUsage?: () => NodeJS.CpuUsage };

function fromNode(): number {
  const { user, system } = threadCpuUsage?.call(process) ?? process.cpuUsage();
  return (user + system) / 1000;
}

/** Milliseconds of processor time that this thread has used. Compression, hashing and the compiler run on others. */
export const threadCpuMs: () => number = threadCpuUsage === undefined && existsSync(STAT) ? fromStat : fromNode;
