import { CODE_ALPHABET, CODE_LENGTH, type Setup } from '@tickloom/relay/protocol';

/** Four seats at 60 Hz. */
export const SETUP: Setup = { seats: 4, rate: 60, options: '{}' };

/** A distinct code for each number. */
export function roomCode(number: number): string {
  const digits = String(number).padStart(CODE_LENGTH, '0');
  return Array.from(digits, (digit) => CODE_ALPHABET[Number(digit)]).join('');
}
