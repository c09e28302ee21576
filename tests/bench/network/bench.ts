import assert from 'node:assert';
import * as campaign from '@throughline/campaign';
import * as sim from '@throughline/sim';
import { Network } from '../../../packages/netcode/src/testing/network.ts';
import { RULE_COURSES, runCourse } from '../../../packages/netcode/src/testing/rule-courses.ts';
import { inTurns } from '../in-turns.ts';
import { sumOf } from '../measure.ts';
import { importRelease } from '../release.ts';
import { RUN_MS, start } from './halls.ts';
import { partnerLagMs, partnerOvershootM } from './partner.ts';
import { aimOnlyRollbacks } from './rollbacks.ts';
import { timingOn } from './timing.ts';
import { chamberTraffic, restlessTraffic } from './traffic.ts';

const PRESENT = { sim, campaign, Network };

function steadyCorrections(roundTrip) {
  const { network, players } = start(PRESENT, roundTrip);
  network.run(RUN_MS);
  assert(sim.bodyOf(network.authority.state, 0).crossings > 3, 'the robot must use portals');
  return sumOf(players.map(({ replica }) => replica.stats(network.now).corrections));
}

/** The figures that are taken of both builds. Less is better in each. */
function comparedFigures(build) {
  const [rough, bad] = ['rough', 'bad'].map((link) => timingOn(build, link));
  const [few, chamber] = [restlessTraffic(build, 6), chamberTraffic(build)];
  return {
    aimOnlyRollbacks: aimOnlyRollbacks(build),
    jitterLateInputPercent: rough.latePercent,
    roughQueueDelayMs: rough.queueMs,
    roughConfirmMs: rough.confirmMs,
    roughCorrections: rough.corrections,
    badLateInputPercent: bad.latePercent,
    badQueueDelayMs: bad.queueMs,
    badConfirmMs: bad.confirmMs,
    badCorrections: bad.corrections,
    partnerOvershootM: partnerOvershootM(build),
    partnerLagMs: partnerLagMs(build),
    downKbps: few.down.payload,
    upKbps: few.up.payload,
    upMessagesPerSecond: few.up.perSecond,
    chamberDownKbpsWithHeaders: chamber.down.total,
    chamberUpKbpsWithHeaders: chamber.up.total,
  };
}

/** Those that must be 0, and those that have a baseline of their own. */
function otherFigures() {
  const [some, many, chamber] = [restlessTraffic(PRESENT, 20), restlessTraffic(PRESENT, 60), chamberTraffic(PRESENT)];
  const [schema, chamberSchema] = [some.schema(), chamber.schema()];
  return {
    steadyCorrections: sumOf([0, 100, 250].map(steadyCorrections)),
    ...Object.fromEntries(
      Object.entries(RULE_COURSES).map(([rule, course]) => [
        `${rule}Corrections`,
        runCourse(course, 250, RUN_MS).corrections,
      ]),
    ),
    downKbps60Bodies: many.down.payload,
    upKbps60Bodies: many.up.payload,
    schemaSyncKbps: schema.payload,
    ratioToSchemaSync: some.down.payload / schema.payload,
    ratioToSchemaSyncWithHeaders: some.down.total / schema.total,
    chamberRatioToSchemaSync: chamber.down.payload / chamberSchema.payload,
    chamberRatioToSchemaSyncWithHeaders: chamber.down.total / chamberSchema.total,
  };
}

export async function benchNetwork() {
  const builds = [PRESENT, await importRelease()];
  const [compared, others] = [builds.map(comparedFigures), otherFigures()];
  const [present, release] = (await inTurns('messageTimes')).map((times, index) => ({ ...compared[index], ...times }));
  return {
    ...Object.fromEntries(
      Object.keys(present).flatMap((name) => [
        [name, present[name]],
        [`${name}InRelease`, release[name]],
      ]),
    ),
    rollbackRatioToRelease: present.rollbackMs / release.rollbackMs,
    ...others,
  };
}
