export { MeshWriter, VERTEX } from './mesh.ts';
export { pointSeenAt } from './picking.ts';
export { clip, cornersOf, type HalfPlane, pullBack, sidesOf } from './polygon.ts';
export { type RoomPiece, roomPieces, wallThickness } from './room-pieces.ts';
export { type AtlasRect, acrossPortals, type Layers, type Sprite } from './sprite.ts';
export { EYE, growSpaceTree, type SpaceNode, type View, wedgeOf } from './tree.ts';
