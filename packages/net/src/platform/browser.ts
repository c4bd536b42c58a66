import type { StandardSocket } from './web-socket.ts';

declare const WebSocket: new (url: string) => StandardSocket;

export function openWebSocket(url: string): StandardSocket {
  return new WebSocket(url);
}
