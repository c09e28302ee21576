// Everything that a chamber's file needs to write its solution.

export { loadLevel, vec } from '@throughline/sim';
export type { Chamber } from './chamber.ts';
export {
  after,
  all,
  any,
  bodyIs,
  falls,
  hasCrossed,
  hasPortal,
  hasScale,
  isFasterThan,
  isHeld,
  isIn,
  isLeftIn,
  isLinked,
  isMirrored,
  isOn,
  isPowered,
  isStanding,
  isStill,
  leadsTo,
  not,
  partnerHasPair,
  partnerIsIn,
  statusIs,
} from './conditions.ts';
export { carryTo, drop, grab, throwToward } from './goals/carrying.ts';
export { briskly, pause, until, waitUntil } from './goals/goal.ts';
export { aim, fireAt, fireWhenClear } from './goals/gun.ts';
export { link, press } from './goals/interaction.ts';
export { dropAt, holdKeys, jumpAcross, jumpOnto, respawn, walkThrough, walkTo } from './goals/movement.ts';
export { area, centreOf, topOf } from './view.ts';
