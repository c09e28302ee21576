export { MeshWriter, VERTEX } from './mesh.ts';
export { clip, cornersOf, type Line, pullBack, sidesOf } from './polygon.ts';
export { type RoomPiece, roomPieces, wallThickness } from './room-pieces.ts';
export { pointSeenAt } from './seen.ts';
export { acrossPortals, type Frame, type Layers, type Sprite } from './sprite.ts';
export { EYE, growSpaceTree, type SpaceNode, type View, wedgeOf } from './tree.ts';
