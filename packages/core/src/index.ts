export { type Autoplayer, autoplay, autoplaySeat } from './autoplay.ts';
export { ChildOf, Offset } from './components/child-of.ts';
export { Health, heal, hurt } from './components/health.ts';
export { defineGoods, type Goods, Inventory, type Item } from './components/inventory.ts';
export { Collider, Direction, Intent, Position, Speed } from './components/motion.ts';
export type { Dialog, DialogChoice } from './dialogue/dialog.ts';
export { type Dialogue, type DialogueAnswer, defineDialogue } from './dialogue/dialogue.ts';
export { type DialogueAction, withDialogueInput } from './dialogue/dialogue-input.ts';
export type { Topic, TopicChoice, TopicOutcome, TopicSource } from './dialogue/topic.ts';
export { createDice, type Dice, MAX_SEED } from './dice.ts';
export { InputError, messageOf, SystemError } from './errors.ts';
export { type Carried, carriedFrom, type FittedCarried, fitCarried } from './game/carry.ts';
export { type Content, defineContent } from './game/content.ts';
export { extendGame, type GameChanges } from './game/extend-game.ts';
export {
  type Bot,
  defineGame,
  type Game,
  type GameDefinition,
  type Invariants,
  type MapOptions,
  type Stats,
} from './game/game.ts';
export { type AxisRange, defineInput, type Input, type InputState, type PlayerInput } from './game/input.ts';
export { defineKit } from './game/kit.ts';
export {
  type BooleanSetting,
  type ChoiceSetting,
  type NumberSetting,
  type Setting,
  type SettingBase,
  type SettingValue,
  setting,
  type TextSetting,
} from './game/setting.ts';
export {
  type ChosenFor,
  defineSettings,
  type Preset,
  parseSettings,
  resolveSettings,
  type Settings,
  type SettingValues,
} from './game/settings.ts';
export { defineSystem, type EntityStorage, type Kit, type KitOptions, type System } from './game/system.ts';
export {
  Body,
  BodyHit,
  Crushed,
  Platform,
  Sensor,
  SensorEntered,
  SensorLeft,
  Velocity,
} from './kits/platformer/components.ts';
export { Controller, Jumped, PlayerControlled } from './kits/platformer/controller.ts';
export type { PhysicsOptions } from './kits/platformer/physics.ts';
export { type Platformer, type PlatformerOptions, platformer } from './kits/platformer/platformer.ts';
export type { TerrainOptions } from './kits/platformer/terrain.ts';
export type { TileShape } from './kits/platformer/tile-shapes.ts';
export { Track } from './kits/platformer/tracks.ts';
export { Door, RoomEntered, Traveller } from './kits/rooms/components.ts';
export { levelContent } from './kits/rooms/level-content.ts';
export type { TileTable } from './kits/rooms/level-tiles.ts';
export { dropLevel, renameLevel } from './kits/rooms/migrations.ts';
export type { ObjectTable, PlacedObject } from './kits/rooms/placed-object.ts';
export { isRooms, type Rooms, type RoomsOptions, rooms } from './kits/rooms/rooms.ts';
export { atan2, cos, exp, log, pow, sin, tan } from './maths/index.ts';
export { checkRecordingSize, readRecording, writeRecording } from './recording/file.ts';
export { createJournal, type Journal, type JournalWrite } from './recording/journal.ts';
export { mergeCarried, type StoredAt } from './recording/merge-carried.ts';
export { openJournal, readJournal, type StoredJournal } from './recording/open-journal.ts';
export {
  type Channels,
  type Checkpoint,
  type Divergence,
  type Failure,
  RECORDING_LIMITS,
  type Recording,
  type Segment,
} from './recording/recording.ts';
export type { Run } from './recording/run.ts';
export { openRun, type RunOptions, startRun } from './recording/start-run.ts';
export { type Verdict, verifyRecording } from './recording/verify.ts';
export { createSimulation, type Simulation, type SimulationOptions, type SystemWatcher } from './simulation.ts';
export { drawText } from './space/draw-text.ts';
export { type BodyAheadOptions, bodyAhead, cellAhead } from './space/facing.ts';
export { locate, type Whereabouts } from './space/locate.ts';
export { type Occupancy, occupancy } from './space/occupancy.ts';
export { centreOf, placeOf, tileOf } from './space/tiles.ts';
export {
  anyOf,
  type Component,
  type Declaration,
  defineComponent,
  defineEvent,
  defineResource,
  type EventType,
  type MergeRule,
  type Part,
  type Resource,
  type Term,
  without,
} from './state/declarations.ts';
export { type Difference, findDifference } from './state/difference.ts';
export type { Entity } from './state/entities.ts';
export {
  type EntityField,
  type EnumField,
  type Field,
  field,
  type GridField,
  type JsonField,
  type NumberArrays,
  type NumberField,
  type References,
  type Schema,
  type Store,
  type ValueOf,
  type Values,
} from './state/fields.ts';
export type { Json } from './state/json.ts';
export type { EntityList } from './state/membership.ts';
export type { SavedState } from './state/rollback.ts';
export type { SavedComponent, Snapshot } from './state/snapshot.ts';
export type { Status } from './state/state.ts';
export type { Blockers, BlockingRule } from './systems/collision/body-index.ts';
export { cells } from './systems/collision/cells.ts';
export {
  type CollisionOptions,
  collide,
  collision,
} from './systems/collision/collision.ts';
export type { Attempt, CollisionShape } from './systems/collision/shape.ts';
export { type SweptOptions, swept } from './systems/collision/swept.ts';
export { followParents } from './systems/follow-parents.ts';
export { alongLanes } from './systems/lanes/along-lanes.ts';
export { BufferedTurn, bufferTurn, laneSteering } from './systems/lanes/lane-steering.ts';
export { lanes } from './systems/lanes/lanes.ts';
export {
  isLightSystem,
  type LightLevels,
  type LightOptions,
  LightSource,
  type LightSystem,
  Lit,
  light,
} from './systems/light/light.ts';
export { flood, type Spread, shadows } from './systems/light/spreads.ts';
export { move, movement } from './systems/movement.ts';
export { cellSteps } from './systems/pathfind/cell-steps.ts';
export { type Distances, type DistancesOptions, distancesTo } from './systems/pathfind/distances.ts';
export { freeStrides } from './systems/pathfind/free-strides.ts';
export type { Gait } from './systems/pathfind/gait.ts';
export {
  followPath,
  goalOf,
  PathFollower,
  type PathfindOptions,
  pathfind,
} from './systems/pathfind/pathfind.ts';
export type { PauseOptions } from './systems/pausing.ts';
export { anyWay } from './systems/random-walk/any-way.ts';
export { anyFreeCell } from './systems/random-walk/free-cell.ts';
export { anyHeading, straightLines } from './systems/random-walk/headings.ts';
export { Leg, type LegsOptions, legs } from './systems/random-walk/legs.ts';
export { type RandomGoalsOptions, randomGoals, Trip } from './systems/random-walk/random-goals.ts';
export { type RandomWalkOptions, randomWalk, type Walk, Walker } from './systems/random-walk/random-walk.ts';
export type { SystemOptions } from './systems/selection.ts';
export { face, intendStep } from './systems/step.ts';
export { stepper, takeStep } from './systems/take-step.ts';
export { Lifetime, lifetimes, timers } from './systems/timers.ts';
export { convertState, dropState, renameState } from './update/migrations.ts';
export { MigrationError, type Save } from './update/save.ts';
export type { RulesStamp } from './update/stamp.ts';
export type { ReadonlyWorld, Records, World } from './world/world.ts';
