import { readFileSync } from "node:fs";
import { Agent, request, type IncomingHttpHeaders, type OutgoingHttpHeaders } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { ROOT } from "../../cli/setup/project.mjs";
import type { TurnRequest } from "../../lib/game/turn";
import type { RankedGame } from "../../lib/ranking/ranked-game";
import type { TurnReply } from "../../lib/server/games/turn";
import type { Deal } from "../../lib/server/sprints/sprints";
import { TEST_BUILD } from "./app";
import { PASSWORD } from "./browser-play";

/** Someone talking to a server without a browser. `cutAfterMs` drops the line once a request is sent. */
export type Caller = { url: string; cookie: string; cutAfterMs?: number };

/** A whole HTTP response. */
export type Answer = { status: number; headers: IncomingHttpHeaders; body: string };

/** What a form's action answered: where it leads, or a refusal or a deal; and any cookie that it set. */
export type FormReply = Partial<Deal> & { redirect?: string; refusal?: string; cookie?: string };

/** An answer that no player should ever get. */
export class RawError extends Error {}

// React's own encoder, so that forms are sent exactly as a browser sends them.
const { encodeReply } = createRequire(import.meta.url)(
  "next/dist/compiled/react-server-dom-webpack/client.node",
) as {
  encodeReply: (args: unknown[]) => Promise<FormData>;
};

const agent: Agent = new Agent({ keepAlive: true, timeout: 4000, maxFreeSockets: 512 });
let actionIds: Map<string, string> | undefined;

/** Loads a page. */
export function getPage(caller: Caller, path: string): Promise<Answer> {
  return send(caller, path, {});
}

/** Reads a game from the data behind its board. Null if the page couldn't be made. */
export async function loadGame(caller: Caller, path: string): Promise<RankedGame | null> {
  const { body } = await getPage(caller, path);
  const json = /\\"stored\\":(\{.*?\}),\\"background\\"/.exec(body)?.[1];
  return json ? JSON.parse(json.replaceAll('\\"', '"')) : null;
}

/** Calls the move action. */
export function sendMove(caller: Caller, turn: TurnRequest): Promise<TurnReply> {
  return callAction(caller, `/play/${turn.id}`, "move", turn);
}

/** Calls an action that takes one plain value. */
export async function callAction<Result>(
  caller: Caller,
  path: string,
  action: string,
  value: unknown,
): Promise<Result> {
  const headers = { ...actionHeaders(action), "content-type": "text/plain;charset=UTF-8" };
  return resultOf(await send(caller, path, headers, Buffer.from(JSON.stringify([value]))));
}

/** Calls a form's action from a page. */
export async function sendForm(
  caller: Caller,
  path: string,
  action: string,
  fields: Record<string, string>,
): Promise<FormReply> {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  const encoded = new Response(await encodeReply([null, form]));
  const headers = {
    ...actionHeaders(action),
    "content-type": encoded.headers.get("content-type")!,
  };
  const answer = await send(caller, path, headers, Buffer.from(await encoded.arrayBuffer()));
  const redirect = (answer.headers["x-action-redirect"] as string | undefined)?.split(";")[0];
  const cookie = cookieIn(answer);
  return redirect ? { redirect, cookie } : { ...resultOf<FormReply | null>(answer), cookie };
}

/** Creates an account, and gives its cookie if that worked. */
export async function signUp(url: string, name: string): Promise<string | undefined> {
  return (await sendForm({ url, cookie: "" }, "/sign-up", "signUp", { name, password: PASSWORD }))
    .cookie;
}

/** Becomes a guest as the page for joining a class does, and gives the cookie if that worked. */
export async function becomeGuest(url: string): Promise<string | undefined> {
  return cookieIn(await send({ url, cookie: "" }, "/join/guest", {}, Buffer.alloc(0)));
}

/** Picks out the sign-in cookie that an answer sets. */
function cookieIn({ headers }: Answer): string | undefined {
  return headers["set-cookie"]?.find((line) => line.includes("session-token"))?.split(";")[0];
}

/** Gives the headers that call an action of the test build by its exported name. */
function actionHeaders(name: string): OutgoingHttpHeaders {
  actionIds ??= readActionIds();
  return { "next-action": actionIds.get(name), accept: "text/x-component" };
}

/** Reads the ids that the build gave its actions. */
function readActionIds(): Map<string, string> {
  const file = join(ROOT, TEST_BUILD, "server", "server-reference-manifest.json");
  const manifest: { node: Record<string, { exportedName: string }> } = JSON.parse(
    readFileSync(file, "utf8"),
  );
  return new Map(Object.entries(manifest.node).map(([id, { exportedName }]) => [exportedName, id]));
}

/** Picks an action's return value out of React's reply. */
function resultOf<Result>({ status, body }: Answer): Result {
  const row = /"a":"\$@(\w+)"/.exec(body)?.[1];
  const json = new RegExp(`^${row}:(\\{.*|null)$`, "m").exec(body)?.[1];
  if (status !== 200 || !json) {
    throw new RawError(`An action answered ${status}: ${body.slice(0, 200)}`);
  }
  return JSON.parse(json);
}

/** Makes one request: a POST if it has a body. */
function send(
  { url, cookie, cutAfterMs }: Caller,
  path: string,
  headers: OutgoingHttpHeaders,
  body?: Buffer,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const options = {
      agent,
      method: body ? "POST" : "GET",
      headers: { ...headers, cookie, origin: url },
    };
    const outgoing = request(url + path, options, (reply) => {
      text(reply).then(
        (all) => resolve({ status: reply.statusCode!, headers: reply.headers, body: all }),
        reject,
      );
    });
    outgoing
      .on("error", reject)
      .setTimeout(60_000, () => outgoing.destroy(new RawError(`No answer from ${path}.`)));
    outgoing.end(body, () => {
      if (cutAfterMs !== undefined) {
        setTimeout(() => outgoing.destroy(new Error("Cut on purpose.")), cutAfterMs);
      }
    });
  });
}
