import type { Field, Schema, Values } from './fields.ts';

/** A kind of data that entities may have. */
export interface Component<Fields extends Schema = Schema> {
  readonly kind: 'component';
  /** Names it in saves, so it must be unique in a game, and renaming it takes a migration. */
  readonly name: string;
  readonly fields: Fields;
  /** The component with some first values, to pass to `spawn` or `add`. The other fields take their defaults. */
  with(values: Partial<Values<Fields>>): Part;
}

/** A component to put on an entity, bare or with first values. */
export type Part =
  | Component
  | { readonly kind: 'part'; readonly component: Component; readonly values: Readonly<Record<string, unknown>> };

/** Data that a world has exactly once. */
export interface Resource<Fields extends Schema = Schema> {
  readonly kind: 'resource';
  /** Names it in saves, so it must be unique in a game, and renaming it takes a migration. */
  readonly name: string;
  readonly fields: Fields;
}

/** A piece of declared state. */
export type Declaration = Component | Resource;

/** A condition of a query: a component that entities must have, or `without(component)`. */
export type Term = Component | { readonly kind: 'without'; readonly component: Component };

/** A kind of happening that a view may answer with a sound, an effect or an announcement. */
export interface EventType<Payload extends object = object> {
  readonly name: string;
  /** Never set: it only carries the payload's type. */
  readonly payload?: Payload;
}

/** Declares a component. One without fields is a tag. */
export function defineComponent<Fields extends Readonly<Record<string, Field>>>(
  name: string,
  fields: Fields,
): Component<Fields> {
  const component: Component<Fields> = {
    kind: 'component',
    name,
    fields,
    with: (values) => ({ kind: 'part', component, values }),
  };
  return component;
}

/** Declares a resource. */
export function defineResource<Fields extends Schema>(name: string, fields: Fields): Resource<Fields> {
  return { kind: 'resource', name, fields };
}

/** Declares an event. Events last one tick and are no part of the state. */
export function defineEvent<Payload extends object = Record<never, never>>(name: string): EventType<Payload> {
  return { name };
}

/** A query term for entities that lack a component. */
export function without(component: Component): Term {
  return { kind: 'without', component };
}
