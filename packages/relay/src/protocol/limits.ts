/** The version of the messages. A relay and a client of different versions refuse each other. */
export const PROTOCOL_VERSION = 1;

/** What one room may hold. Sizes are in characters. */
export const ROOM_LIMITS = {
  seats: 8,
  spectators: 32,
  name: 24,
  /** One player's actions and axes in one tick, as sent. */
  input: 256,
  /** Settings and content, as JSON. */
  setup: 512 * 1024,
  /** The recording that a late joiner starts from. */
  recording: 2 * 1024 * 1024,
  /** The inputs that the relay holds. At half of this, it asks for a recording to replace them. */
  log: 4 * 1024 * 1024,
} as const;

/** The characters of a room's code, without those that are mistaken for each other. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';

/** Gives 40 bits. */
export const CODE_LENGTH = 8;

/** Whether text is a room's code, as the path of a socket spells it. */
export function isRoomCode(text: string): boolean {
  return text.length === CODE_LENGTH && [...text].every((character) => CODE_ALPHABET.includes(character));
}
