/**
 * Goes up with any change that makes `step` give other results, or changes the shape of the state. A client must have
 * the server's version to join. The golden hash in testing/golden.ts stops matching when this is due to change.
 */
export const RULES_VERSION = 4;
