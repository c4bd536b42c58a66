// For code that runs games, such as a page, a network client or a test tool. A game's rules need none of it.

export { checkCommands, fitInOneTick } from './commands/check-commands.ts';
export { Birthmark } from './commands/handles.ts';
export { pinCommands, resolveInput } from './commands/name-entities.ts';
export { randomCommand } from './commands/random-command.ts';
export { type InputParts, partsOf } from './game/input.ts';
export { inputsOf, joinInputs } from './recording/played.ts';
export type { Played, RecordedCommand } from './recording/recording.ts';
export { recordedCommandSchema } from './recording/schema.ts';
