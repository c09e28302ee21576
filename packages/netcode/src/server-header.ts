/** On every HTTP answer of the server, with its version. A proxy's own answers have the same statuses, but not this. */
export const SERVER_HEADER = 'throughline-version';
