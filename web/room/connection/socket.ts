import ReconnectingSocket from 'partysocket/ws';
import { siteConfig } from './config.ts';
import type { Socket, SocketListener } from './connection.ts';

async function socketAddress(): Promise<string> {
  return new URL((await siteConfig()).socketUrl, location.origin).href.replace(/^http/, 'ws');
}

export function openSocket(listener: SocketListener): Socket {
  const socket = new ReconnectingSocket(socketAddress, [], {
    // Spread out, so that a whole class does not come back in the same instant.
    minReconnectionDelay: 500 + Math.random() * 2000,
    maxEnqueuedMessages: 0,
  });
  socket.onopen = listener.opened;
  socket.onclose = listener.closed;
  socket.onmessage = (event: MessageEvent<string>) => listener.heard(JSON.parse(event.data));
  return {
    send: (message) => socket.send(JSON.stringify(message)),
    reconnect: () => socket.reconnect(),
    close: () => socket.close(),
  };
}
