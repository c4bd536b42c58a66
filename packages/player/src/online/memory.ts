import * as v from 'valibot';
import { LocalRecord } from '../storage/local.ts';

const schema = v.looseObject({ name: v.fallback(v.string(), '') });

/** The name that the user plays under, in every game of the site. */
export function openOnlineProfile(): LocalRecord<{ readonly name: string }> {
  return new LocalRecord('online', schema);
}

/** The secret that brings this tab back to its seat after a reload. Another tab is another person. */
export function storedToken(code: string): string | undefined {
  try {
    return sessionStorage.getItem(keyOf(code)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function storeToken(code: string, token: string | undefined): void {
  try {
    if (token) sessionStorage.setItem(keyOf(code), token);
    else sessionStorage.removeItem(keyOf(code));
  } catch {
    // Where storage is blocked, a reload comes in as someone new.
  }
}

function keyOf(code: string): string {
  return `tickloom/room/${code.replace(/[^\p{L}\d]/gu, '').toUpperCase()}`;
}
