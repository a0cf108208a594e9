import type { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";
import { randomBytes, timingSafeEqual } from "node:crypto";
import { on, once } from "node:events";
import { createServer, type AddressInfo, type Socket } from "node:net";

/** A running database's connection string, and the function that shuts it down. */
export type Served = { url: string; close: () => Promise<void> };

// The app uses one connection, but replaces it after a failed query. The new one would be refused
// if the server allowed only one, because the old one has not closed yet.
const MAX_CONNECTIONS: number = 8;

// The connection timeout is long because every request queues for that one connection. A long wait
// means that a whole class is pressing at once, not that the database is down.
const QUEUE_SECONDS: number = 30;

const PASSWORD_BYTES: number = 24;
const MAX_GREETING_BYTES: number = 10_000;

// Postgres's AuthenticationCleartextPassword message: its type, its length, and the method's number.
const ASK_FOR_PASSWORD: Buffer = Buffer.from([0x52, 0, 0, 0, 8, 0, 0, 0, 3]);

// A message begins with a byte for its type, except a connection's first, and then its length.
const TYPE_BYTES: number = 1;
const LENGTH_BYTES: number = 4;

/**
 * Lets drivers connect to an engine, on a loopback port. PGlite's own server takes any password, so
 * it never listens. It is handed only the connections that have given the password made here, which
 * is new at each start and is written nowhere.
 */
export async function serveEngine(db: PGlite): Promise<Served> {
  const password = randomBytes(PASSWORD_BYTES).toString("hex");
  const engineServer = new PGLiteSocketServer({ db, maxConnections: MAX_CONNECTIONS });
  // These two members are private, which is one reason why the package's version is pinned.
  engineServer["active"] = true;
  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    sockets.add(socket);
    socket.on("close", () => sockets.delete(socket));
    socket.on("error", () => socket.destroy());
    checkPassword(socket, password)
      .then(() => engineServer["handleConnection"](socket))
      .then(
        () => socket.resume(),
        () => socket.destroy(),
      );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: `postgresql://postgres:${password}@127.0.0.1:${port}/postgres?sslmode=disable&connect_timeout=${QUEUE_SECONDS}`,
    close: async () => {
      server.close();
      await engineServer.stop();
      for (const socket of sockets) socket.destroy();
      await db.close();
    },
  };
}

/**
 * Asks a new connection for the password, and throws unless it is right. The socket is left paused,
 * with its first message put back for the engine to read.
 */
async function checkPassword(socket: Socket, password: string): Promise<void> {
  const startup = await readMessage(socket, 0);
  socket.write(ASK_FOR_PASSWORD);
  const answer = await readMessage(socket, TYPE_BYTES);
  const given = answer.subarray(TYPE_BYTES + LENGTH_BYTES);
  const expected = Buffer.from(`${password}\0`);
  const isRight = given.length === expected.length && timingSafeEqual(given, expected);
  if (!isRight) throw new Error("The password is wrong.");
  socket.pause();
  socket.unshift(startup);
}

/** Reads a connection's startup or password message. `lengthAt` is its length field's offset. */
async function readMessage(socket: Socket, lengthAt: number): Promise<Buffer> {
  const signal = AbortSignal.timeout(QUEUE_SECONDS * 1000);
  let message = Buffer.alloc(0);
  for await (const [chunk] of on(socket, "data", { signal, close: ["close"] })) {
    message = Buffer.concat([message, chunk]);
    if (message.length > MAX_GREETING_BYTES) break;
    if (message.length < lengthAt + LENGTH_BYTES) continue;
    if (message.length >= lengthAt + message.readUInt32BE(lengthAt)) return message;
  }
  throw new Error("That is not how a connection to Postgres begins.");
}
