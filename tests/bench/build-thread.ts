// One build's side of `inTurns`. A job is a generator, which yields when it is the other build's turn.

import { parentPort, workerData } from 'node:worker_threads';
import * as sim from '@throughline/sim';
import { Network } from '../../packages/netcode/src/testing/network.ts';
import { messageTimes } from './network/rollbacks.ts';
import { importRelease } from './release.ts';
import { stepTimes } from './simulate/steps.ts';

const JOBS = { messageTimes, stepTimes };

const { job, isRelease, given } = workerData;
const turns = JOBS[job](isRelease ? await importRelease() : { sim, Network }, given);
parentPort.on('message', () => parentPort.postMessage(turns.next()));
