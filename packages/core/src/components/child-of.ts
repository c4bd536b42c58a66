import { defineComponent } from '../state/declarations.ts';
import { field } from '../state/fields.ts';

/** Ties an entity's life to another's: despawning the parent despawns the child, and the child's children. */
export const ChildOf = defineComponent('ChildOf', { parent: field.entity() });

/** Where `followParents` keeps a `ChildOf`, from its parent's `Position`. */
export const Offset = defineComponent('Offset', { x: 0, y: 0 });
