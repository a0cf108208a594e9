import { once } from "node:events";
import type { IncomingMessage, RequestListener, Server, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { itemAt } from "../lib/lists";
import { MAX_BODY_BYTES, TOO_LARGE } from "../lib/request-size.mjs";
import { causeOf } from "../lib/server/errors";
import { OperatorError } from "../lib/server/operator-error";

const EVERY_INTERFACE: readonly string[] = ["0.0.0.0", "::"];

/** Starts listening, and gives the port. */
export async function listen(server: Server, host: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") {
      throw new OperatorError(
        `Port ${port} is in use. Stop what is using it, or choose another with --port or PORT.`,
      );
    }
    throw new OperatorError(
      `Can't listen on ${host}, port ${port} (${causeOf(error)}). Check --host and --port.`,
    );
  }
}

/**
 * Does for the app what a reverse proxy would: refuses a request that is too large or can't be read,
 * and sets the header that gives the client's address. Requests wait until the app is ready.
 */
export function withProxyChecks(
  app: Promise<RequestListener>,
  behindProxy: boolean,
): RequestListener {
  return async (request: IncomingMessage, response: ServerResponse) => {
    if (Number(request.headers["content-length"]) > MAX_BODY_BYTES) {
      return response.writeHead(413).end(TOO_LARGE);
    }
    if (isBrokenFileAddress(request.url ?? "")) return response.writeHead(400).end();
    if (!behindProxy) request.headers["x-forwarded-for"] = request.socket.remoteAddress;
    keepFirstValue(request, "x-forwarded-proto");
    keepFirstValue(request, "x-forwarded-host");
    const handle = await app;
    handle(request, response);
  };
}

/**
 * Says whether an address among Next's own files has a broken percent-escape, on which Next would
 * fail. A redirect mends any other such address, but Next applies no redirect to these.
 */
function isBrokenFileAddress(address: string): boolean {
  if (!address.startsWith("/_next")) return false;
  try {
    decodeURIComponent(address);
    return false;
  } catch {
    return true;
  }
}

/** Cuts a header to its first value. A chain of proxies lists several, which breaks next-auth. */
function keepFirstValue({ headers }: IncomingMessage, name: string): void {
  if (!headers[name]) return;
  const values = String(headers[name]).split(",");
  headers[name] = itemAt(values, 0).trim();
}

/** Gives the host at which this machine reaches its own server: loopback for a wildcard address. */
export function ownHost(host: string): string {
  return EVERY_INTERFACE.includes(host) ? "127.0.0.1" : host;
}

/** Gives the start-up message: the site's URL, and how other devices can reach it. */
export function describeAddresses(host: string, port: number): string[] {
  const ready = `MARK is ready at ${urlOf(ownHost(host), port)}`;
  if (/^(127\.|localhost$|::1$)/.test(host)) {
    const command = process.env.npm_lifecycle_event === "start" ? "npm start -- " : "";
    return [
      ready,
      `Only this machine can reach it. To let other devices in: ${command}--host 0.0.0.0`,
    ];
  }
  const outside = EVERY_INTERFACE.includes(host) ? networkAddresses() : [host];
  return [
    ready,
    ...outside.map((address) => `Other devices on this network: ${urlOf(address, port)}`),
  ];
}

/** Lists this machine's IPv4 addresses on its networks. */
function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

/** Writes a host and port as a URL. */
export function urlOf(host: string, port: number): string {
  const isIpv6 = host.includes(":");
  return isIpv6 ? `http://[${host}]:${port}` : `http://${host}:${port}`;
}
