export { type Revised, TooFar } from './document/difference.ts';
export type { Snapshot } from './document/merge.ts';
export { SharedLevel } from './document/shared-level.ts';
export { EditorLink } from './sync/editor-link.ts';
export { type EditEvent, RefusedUpdate, readEditEvent, writeEditEvent } from './sync/messages.ts';
export { RoomCopy } from './sync/room-copy.ts';
export { Upload } from './sync/upload.ts';
