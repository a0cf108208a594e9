import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { withPort } from "./proxy";

/** Whether a relay passes data on, refuses connections, or takes data and never answers. */
export type RelayState = "up" | "down" | "hanging";

/** A relay: the address to use in place of the server's, and a function that sets its state. */
export type Relay = { url: string; set: (state: RelayState) => void };

/**
 * Starts a relay in front of a server on loopback, be it Postgres or the app, to imitate outages.
 */
export async function startRelay(url: string): Promise<Relay> {
  const serverPort = Number(new URL(url).port);
  const sockets = new Set<Socket>();
  let state: RelayState = "up";

  /** Passes data one way while the relay is up. */
  function pass(from: Socket, to: Socket): void {
    sockets.add(from);
    from.on("data", (data) => {
      if (state === "up") to.write(data);
    });
    from.on("error", () => {}); // "close" follows every error.
    from.on("close", () => to.destroy());
  }

  /** Sets the relay's state. Open connections are dropped, unless the new state is "hanging". */
  function set(next: RelayState): void {
    state = next;
    if (next === "hanging") return;
    for (const socket of sockets) socket.destroy();
  }

  const server = createServer((client) => {
    if (state === "down") {
      client.destroy();
      return;
    }
    const onward = connect(serverPort, "127.0.0.1");
    pass(client, onward);
    pass(onward, client);
  });
  server.listen(0, "127.0.0.1").unref();
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  return { url: withPort(url, port), set };
}
