// ../../packages/netcode/src/server-header.ts
/** On every HTTP answer of the server, with its version. A proxy's own answers have the same statuses, but not this. */
var SERVER_HEADER = "throughline-version";
export { SERVER_HEADER as t };
