export type { Dialog, DialogChoice } from './dialog.ts';
export { type Dialogue, type DialogueAnswer, defineDialogue } from './dialogue.ts';
export { type DialogueAction, withDialogueInput } from './dialogue-input.ts';
export type { Topic, TopicChoice, TopicOutcome, TopicSource } from './topic.ts';
