import dns from "node:dns";
import { once } from "node:events";
import { createServer } from "node:net";
import { TLSSocket } from "node:tls";
import { expect, onTestFinished, test, vi } from "vitest";
import { tryConnection } from "@/lib/server/database/bulk";
import { loopbackCertificate } from "@/scripts/harness/tls";

// Postgres's AuthenticationOk and ReadyForQuery.
const WELCOME = Buffer.from("R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I");
const TLS_REQUEST_BYTES = 8;
const own = await loopbackCertificate("db.test");

/** Stands in for a remote Postgres, on loopback. `greetings` says how each client's first words came. */
async function remoteServer(certificate) {
  const greetings = [];
  const greet = (socket, how) => {
    greetings.push(how);
    socket.write(WELCOME);
    socket.on("data", () => socket.end());
  };
  const server = createServer(async (socket) => {
    socket.on("error", () => {});
    const [first] = await once(socket, "data");
    if (first.length > TLS_REQUEST_BYTES) return greet(socket, "in the clear");
    if (!certificate) return socket.end("N");
    socket.write("S");
    const secure = new TLSSocket(socket, { isServer: true, ...certificate });
    secure.on("error", () => {}).once("data", () => greet(secure, "encrypted"));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { lookup } = dns;
  const spy = vi
    .spyOn(dns, "lookup")
    .mockImplementation((_, ...rest) => lookup("127.0.0.1", ...rest));
  onTestFinished(() => {
    spy.mockRestore();
    server.close();
  });
  return { greetings, url: `postgresql://mark:pw@db.test:${server.address().port}/mark` };
}

test("a remote server without TLS is told nothing, until sslmode=disable", async () => {
  const { url, greetings } = await remoteServer(null);
  await expect(tryConnection({ url })).rejects.toThrow(/does not support SSL.*add sslmode=disable/);
  await tryConnection({ url: `${url}?sslmode=disable` });
  expect(greetings).toEqual(["in the clear"]);
});

test("a server with a private certificate is told nothing, until DATABASE_CA_CERT vouches for it", async () => {
  const { url, greetings } = await remoteServer(own);
  for (const query of ["", "?sslmode=require", "?sslmode=prefer&uselibpqcompat=true"]) {
    await expect(tryConnection({ url: url + query })).rejects.toThrow(/DATABASE_CA_CERT/);
  }
  await tryConnection({ url, ca: own.cert });
  expect(greetings).toEqual(["encrypted"]);
});

test("another server's certificate is refused, though its authority is trusted", async () => {
  const other = await loopbackCertificate("other.test");
  const { url, greetings } = await remoteServer(other);
  await expect(tryConnection({ url, ca: other.cert })).rejects.toThrow(
    "the name that is on its certificate",
  );
  expect(greetings).toEqual([]);
});
