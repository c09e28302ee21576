export { type Deflate, REPLAY_LIMITS, ReplayError, startsLikeReplay } from './blocks.ts';
export { clip } from './clip.ts';
export { type Marker, type MatchInfo, markOf } from './notes.ts';
export { Recorder } from './recorder.ts';
export { Replay } from './replay.ts';
export type { Player } from './roster.ts';
export { seal } from './seal.ts';
export { stateAt, type Verification, verify, whyNotSimulable } from './simulate.ts';
