// Node 20 has no WebSocket. The imports of package.json choose this file in Node, so a bundle for a browser never sees it.
import NodeSocket from "ws";

export function openSocket(url: string): WebSocket {
  return new NodeSocket(url) as unknown as WebSocket;
}
