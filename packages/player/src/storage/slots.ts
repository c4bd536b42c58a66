import { promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';
import { Database } from './database.ts';

/** What is known of a save without reading it. */
export interface Slot {
  readonly id: string;
  readonly name: string;
  readonly isAutosave: boolean;
  /** Counts the writes. 0 for a slot that has not been written yet. */
  readonly revision: number;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly tick: number;
  readonly isFinished: boolean;
}

const entry = v.object({
  version: v.fallback(v.number(), 1),
  name: v.fallback(v.string(), 'Unnamed save'),
  isAutosave: v.fallback(v.boolean(), false),
  revision: v.fallback(v.pipe(v.number(), v.safeInteger(), v.minValue(1)), 1),
  savedAt: v.fallback(v.number(), 0),
  tick: v.fallback(v.number(), 0),
  isFinished: v.fallback(v.boolean(), false),
});

/** A damaged entry still lists, since its texts may be sound. */
function toSlot(id: string, stored: unknown): Slot {
  return { ...v.parse(entry, typeof stored === 'object' && stored !== null ? stored : {}), id };
}

export function newSlot(name: string, isAutosave = false): Slot {
  // `randomUUID` is missing from pages that are not served securely.
  const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
  return { id, name, isAutosave, revision: 0, savedAt: 0, tick: 0, isFinished: false };
}

/** One game's saves. Writes alternate between two texts, so a slot always holds its previous save too. */
export class Slots {
  readonly #database: Database;
  readonly #game: string;

  constructor(database: Database, gameId: string) {
    this.#database = database;
    this.#game = gameId;
  }

  /** Newest first. */
  async list(): Promise<Slot[]> {
    const entries = await this.#database.list(`slot/${this.#game}`);
    return entries.map(([id, stored]) => toSlot(id, stored)).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** The slot as it is now, with its latest text and the one before. */
  read(id: string): Promise<{ slot: Slot; texts: string[] }> {
    return this.#database.transact('readonly', async (store) => {
      const slot = toSlot(id, await promisifyRequest(store.get(this.#slotKey(id))));
      const keys = [slot.revision, slot.revision + 1].map((revision) => this.#textKey(id, revision));
      const texts: unknown[] = await Promise.all(keys.map((key) => promisifyRequest(store.get(key))));
      return { slot, texts: texts.filter((text) => text !== undefined).map(String) };
    });
  }

  /** Writes over a slot if nobody else has since this revision, and otherwise into a copy. Returns the slot written. */
  write(known: Slot, text: string, progress: Pick<Slot, 'tick' | 'isFinished'>): Promise<Slot> {
    return this.#database.transact('readwrite', async (store) => {
      const stored: unknown = await promisifyRequest(store.get(this.#slotKey(known.id)));
      const isConflict = stored !== undefined && toSlot(known.id, stored).revision !== known.revision;
      const target = isConflict ? newSlot(`${known.name.replace(/ \(copy\)$/, '')} (copy)`, known.isAutosave) : known;
      const { id, ...written } = { ...target, ...progress, revision: target.revision + 1, savedAt: Date.now() };
      store.put(text, this.#textKey(id, written.revision));
      store.put({ version: 1, ...written }, this.#slotKey(id));
      return { id, ...written };
    });
  }

  remove(id: string): Promise<void> {
    return this.#database.transact('readwrite', async (store) => {
      for (const key of [this.#slotKey(id), this.#textKey(id, 0), this.#textKey(id, 1)]) store.delete(key);
    });
  }

  #slotKey(id: string): string {
    return `slot/${this.#game}/${id}`;
  }

  #textKey(id: string, revision: number): string {
    return `text/${this.#game}/${id}/${revision % 2}`;
  }
}

/** The save that Continue opens: the newest one, unless its game is over. */
export function slotToContinue(slots: readonly Slot[]): Slot | undefined {
  return slots.at(0)?.isFinished ? undefined : slots.at(0);
}

/** Whether a game has a save to continue. False where storage is blocked. */
export async function canContinue(gameId: string): Promise<boolean> {
  const database = new Database();
  const slots = await new Slots(database, gameId).list().catch(() => []);
  database.close();
  return slotToContinue(slots) !== undefined;
}
