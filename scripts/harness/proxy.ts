import assert from "node:assert/strict";
import { once } from "node:events";
import {
  createServer,
  request,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type Server,
  type ServerResponse,
} from "node:http";
import { connect, createServer as createTcpServer, type AddressInfo } from "node:net";

/** A server on loopback, and how to stop it. */
export type Listening = { port: number; url: string; close: () => void };

/** Starts a server on a free loopback port. */
export async function listenOnLoopback(server: Server): Promise<Listening> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Passes a request on to a loopback port, as a reverse proxy does. */
export function forward(
  from: IncomingMessage,
  to: ServerResponse,
  port: number,
  extra: OutgoingHttpHeaders = {},
): void {
  const options = { host: "127.0.0.1", port, path: from.url, method: from.method, agent: false };
  const headers = { ...from.headers, ...extra };
  const onward = request({ ...options, headers }, (reply) => {
    assert.ok(reply.statusCode, "A response has no status.");
    to.writeHead(reply.statusCode, reply.headers);
    reply.on("error", () => to.destroy());
    reply.pipe(to);
  });
  onward.on("error", () => {
    if (to.headersSent) to.destroy();
    else to.writeHead(502).end();
  });
  from.pipe(onward);
}

/** Opens another port that leads to whichever port `target` names at the time. */
export function forwardPort(target: () => number): Promise<Listening> {
  return listenOnLoopback(createServer((from, to) => forward(from, to, target())));
}

/** Relays a server on loopback, adding a delay to each round trip. Gives the relay's address. */
export async function withDelay(
  serverUrl: string,
  delayMs: number,
): Promise<{ url: string; close: () => void }> {
  const serverPort = Number(new URL(serverUrl).port);
  const server = createTcpServer({ noDelay: true }, (client) => {
    const onward = connect({ host: "127.0.0.1", port: serverPort, noDelay: true });
    client.on("data", (chunk) => setTimeout(() => onward.write(chunk), delayMs));
    client.on("error", () => {}); // "close" follows every error.
    client.on("close", () => onward.destroy());
    onward.on("error", () => client.destroy());
    onward.pipe(client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return { url: withPort(serverUrl, port), close: () => server.close() };
}

/** Gives the same address with another port. */
export function withPort(address: string, port: number): string {
  const url = new URL(address);
  url.port = String(port);
  return url.href;
}
