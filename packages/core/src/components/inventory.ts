import { defineComponent } from '../state/declarations.ts';
import type { Entity } from '../state/entities.ts';
import { field } from '../state/fields.ts';
import type { ReadonlyWorld, World } from '../world/world.ts';

/** A single thing with figures of its own, such as `{ kind: 'sword', state: { wear: 35 } }`. */
export interface Item {
  readonly kind: string;
  readonly state: Readonly<Record<string, number>>;
}

/** What an entity carries: counted stacks, and single items with state. `defineGoods` gives typed access. */
export const Inventory = defineComponent('Inventory', {
  stacks: field.json<Readonly<Record<string, number>>>({}),
  items: field.json<readonly Item[]>([]),
});

/** One kind of thing that goes into an `Inventory`. Single items are used before the stack, oldest first. */
export interface Goods {
  readonly kind: string;
  /** How many an entity carries, in the stack and as single items. */
  count(world: ReadonlyWorld, holder: Entity): number;
  /** Adds to the stack. */
  give(world: World, holder: Entity, amount?: number): void;
  /** Adds a single item. */
  giveItem(world: World, holder: Entity, state: Item['state']): void;
  /** Removes one, and says whether there was one. */
  take(world: World, holder: Entity): boolean;
  /** The state of the single item that is used next. */
  peek(world: ReadonlyWorld, holder: Entity): Item['state'] | undefined;
  /** Changes figures of the one that is used next, if there is one. One from the stack becomes a single item. */
  update(world: World, holder: Entity, changes: Item['state']): void;
}

/** Declares a kind of thing to carry: `const Water = defineGoods('water')`, then `Water.take(world, hero)`. */
export function defineGoods(kind: string): Goods {
  const matches = (item: Item): boolean => item.kind === kind;
  const stacked = (world: ReadonlyWorld, holder: Entity): number => world.get(holder, Inventory).stacks[kind] ?? 0;

  function give(world: World, holder: Entity, amount = 1): void {
    const inventory = world.get(holder, Inventory);
    inventory.stacks = { ...inventory.stacks, [kind]: stacked(world, holder) + amount };
  }

  return {
    kind,
    give,
    count: (world, holder) => stacked(world, holder) + world.get(holder, Inventory).items.filter(matches).length,
    peek: (world, holder) => world.get(holder, Inventory).items.find(matches)?.state,
    giveItem(world, holder, state): void {
      const inventory = world.get(holder, Inventory);
      inventory.items = [...inventory.items, { kind, state }];
    },
    take(world, holder): boolean {
      const inventory = world.get(holder, Inventory);
      const index = inventory.items.findIndex(matches);
      if (index >= 0) inventory.items = inventory.items.filter((_, at) => at !== index);
      else if (stacked(world, holder) > 0) give(world, holder, -1);
      else return false;
      return true;
    },
    update(world, holder, changes): void {
      const inventory = world.get(holder, Inventory);
      if (!inventory.items.some(matches) && stacked(world, holder) > 0) {
        give(world, holder, -1);
        inventory.items = [...inventory.items, { kind, state: {} }];
      }
      const next = inventory.items.findIndex(matches);
      inventory.items = inventory.items.map((item, at) =>
        at === next ? { kind, state: { ...item.state, ...changes } } : item,
      );
    },
  };
}
