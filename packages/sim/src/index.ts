export { type Command, commandSchema, startOver, startState } from './commands.ts';
export type { BeamSegment } from './elements/beam.ts';
export { DISPENSE_TICKS } from './elements/dispenser.ts';
export { DOOR_THICKNESS, doorTrack } from './elements/door.ts';
export { EXIT_SIZE } from './elements/exit.ts';
export { lineOf } from './elements/line.ts';
export { EMITTER_WIDTH, outOfWall, PLATE_HEIGHT } from './elements/mounted.ts';
export { gunOfPickup, PICKUP_RADIUS } from './elements/pickup.ts';
export { platformCentre } from './elements/platform.ts';
export { plugOf, towardLintel } from './elements/portal-frame.ts';
export { elementSchema, kindOf } from './elements/registry.ts';
export { wiringOf } from './elements/wiring.ts';
export { checkShape } from './files/check-shape.ts';
export { describeProblem, FileError, type Path, type Problem } from './files/problems.ts';
export { readJson, tooLarge } from './files/read-json.ts';
export { ROLES, type Role } from './files/roles.ts';
export { type Forecast, forecast } from './forecast.ts';
export { formatHash, hashState } from './hash.ts';
export { playScript } from './inputs-file/play.ts';
export { type InputsFile, readInputs, type Script, scriptsOf } from './inputs-file/read.ts';
export { checkSolution, type Solution } from './inputs-file/solution.ts';
export { inputsFileOf } from './inputs-file/write.ts';
export { type Face, type Faces, facesNear, traceFaces } from './level/faces.ts';
export { MAX_COORDINATE, toVec, vecSchema } from './level/fields.ts';
export { type Mount, spanOfMount, spansOverlap, type WallSpan } from './level/mount.ts';
export { castRay } from './level/ray.ts';
export { LEVEL_FORMAT, tweaksSchema } from './level/settings.ts';
export { facesOfSlab } from './level/slab.ts';
export { SURFACES } from './level/surfaces.ts';
export { type Terrain, terrainOf } from './level/terrain.ts';
export { THEME_IDS, type ThemeId } from './level/themes.ts';
export {
  type Grid,
  isAirtight,
  isSeeThrough,
  isSolidAt,
  type Material,
  TILES,
  type Tile,
  tileAt,
} from './level/tiles.ts';
export { type ColourAndHour, colourAndHourBeyond, isStoppedBy, type VeilKind } from './level/veil.ts';
export { elementOfKey } from './level/wall.ts';
export { type Draft, draftOf } from './level-file/draft.ts';
export { checkForRoom } from './level-file/hosting.ts';
export { checkForm, loadLevel, readLevel } from './level-file/load.ts';
export { spanInLevel, startingFaces } from './level-file/mounts.ts';
export { withoutSolution } from './level-file/parts.ts';
export { playedTextOf } from './level-file/played-text.ts';
export { levelSchema } from './level-file/schema.ts';
export { writeLevel } from './level-file/write.ts';
export { LIMITS, MAX_SEATS } from './limits.ts';
export * from './maths/box.ts';
export { direction, toDegrees, toRadians, wrapAngle } from './maths/exact.ts';
export * from './maths/facing.ts';
export * from './maths/transform.ts';
export * from './maths/vec.ts';
export { BODY_KINDS, type Body, gravityOn, inertialMassOf, isAsleep, massOf } from './model/body.ts';
export type { Element, ElementStatus, ElementType } from './model/element.ts';
export { type Denial, type GameEvent, LOSS_CAUSES, type LossCause, type ShotRefusal } from './model/events.ts';
export { pointOf } from './model/joint.ts';
export { gunOf, isFaceOf, slabOf, wallsOf } from './model/layout.ts';
export type { Level, LevelFile } from './model/level.ts';
export { surfacesOf } from './model/portal-walls.ts';
export type { Robot } from './model/robot.ts';
export {
  MAX_SANDBOX_GRAVITY,
  type SandboxCommand,
  SPAWNABLES,
  type Spawnable,
  sandboxCommandSchema,
} from './model/sandbox-command.ts';
export { bodyOf, robotAt, type State } from './model/state.ts';
export { tweaked, untweaked } from './model/tweaks.ts';
export { type CrossingRecord, linksBetween, type Moment, portalsOnPlatforms, sceneAt } from './moment.ts';
export {
  CHANNELS,
  type Channel,
  type Colour,
  channelsOf,
  colourOf,
  filtered,
  hasChannel,
  WHITE,
} from './pair-rules/colour.ts';
export { copyCarried, copyEffects, copyTunableRules, haveSameEffects, pairEffects } from './pair-rules/effects.ts';
export {
  BADGES,
  type BadgeName,
  carriedFields,
  effectFields,
  type LinkEffects,
  RULE_LIST,
} from './pair-rules/fields.ts';
export { addHours, HOURS_IN_A_DAY, hourOf, isDay } from './pair-rules/hour.ts';
export { TUNE_CONTROLS, type TuneControl } from './pair-rules/tune-controls.ts';
export { describeFailure, solutionInputs, solutionStates } from './play-solution.ts';
export { aimShot, type End } from './player/gun.ts';
export {
  AIM_STEPS,
  aimDirection,
  BUTTON,
  type Button,
  IDLE,
  type Input,
  type Intent,
  inputFrom,
  MOVE_STEPS,
} from './player/input.ts';
export { platformFaces, type ShotContext, type ShotResult, shotObstacles, traceShot } from './player/shot.ts';
export { STANCES } from './player/throw.ts';
export { aimOf, type LatestInputs, usedInput, withLatest } from './player/used-input.ts';
export { platformDepthOf } from './portals/moving.ts';
export {
  heightOver,
  isOpen,
  isOver,
  type Link,
  linkBetween,
  type Mouth,
  mapAngle,
  mapDirection,
  type OpenPortal,
  offsetAlong,
  type Portal,
  partnerId,
} from './portals/portal.ts';
export { mouthIn, previewShots } from './preview-shots.ts';
export { RollbackError, withRollback } from './rollback.ts';
export { RULES_VERSION } from './rules-version.ts';
export { PAINT_COOLDOWN_TICKS, spawnableBody } from './sandbox/apply.ts';
export { type Scene, type SceneBody, type SceneRobot, sceneOf } from './scene.ts';
export { step } from './step.ts';
export { TICK_RATE, TICK_SECONDS } from './time.ts';
export { TooMuchWork, withinWork } from './work.ts';
export { worldOf } from './world.ts';
