import { WebSocket } from 'ws';
import type { StandardSocket } from './web-socket.ts';

/** Node 20 has no WebSocket of its own. */
export function openWebSocket(url: string): StandardSocket {
  return new WebSocket(url);
}
