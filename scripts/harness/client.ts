import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  Agent,
  request,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type OutgoingHttpHeaders,
} from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { ROOT } from "../../cli/setup/project.mjs";
import type { TurnRequest } from "../../lib/game/turn";
import type { RankedGame } from "../../lib/modes/ranked-game";
import type { TeacherInvitation } from "../../lib/server/classes/teachers";
import type { TurnReply } from "../../lib/server/ranked/turn";
import type { Deal } from "../../lib/server/sprint/sprints";
import { TEST_BUILD } from "./app";
import { PASSWORD } from "./browser-play";

/** Someone who talks to a server without a browser. */
export type Caller = {
  url: string;
  cookie: string;
  /** If set, the connection is dropped this long after each request has been sent. */
  cutAfterMs?: number;
  /** Drops the connection when it aborts. */
  signal?: AbortSignal;
};

/** A whole HTTP response. */
export type Answer = { status: number; headers: IncomingHttpHeaders; body: string };

/**
 * A form's reply: a redirect, a refusal, an invitation or a sprint's numbers, and any cookie that
 * it set.
 */
export type FormReply = Partial<Deal> & {
  redirect?: string;
  refusal?: string;
  invitation?: TeacherInvitation;
  cookie?: string;
};

/** The part of React's client that encodes an action's arguments. */
type ReactClient = { encodeReply: (args: unknown[]) => Promise<FormData> };

/** Thrown for a response that the server should never give a player, even during a fault. */
export class RawError extends Error {}

// React's own encoder, so that forms are sent exactly as a browser sends them.
const { encodeReply }: ReactClient = createRequire(import.meta.url)(
  "next/dist/compiled/react-server-dom-webpack/client.node",
);

const ANSWER_TIMEOUT_MS: number = 60_000;

const agent: Agent = new Agent({ keepAlive: true, timeout: 4000, maxFreeSockets: 512 });
let actionIds: Map<string, string> | undefined;

/** Loads a page. */
export function getPage(caller: Caller, path: string): Promise<Answer> {
  return send(caller, path, {});
}

/**
 * Loads a page that must succeed, and gives its HTML without scripts, since those hold messages
 * that the page may not show.
 */
export async function getShown(caller: Caller, path: string): Promise<string> {
  const { status, body } = await getPage(caller, path);
  assert.equal(status, 200, path);
  return body.replace(/<script[^]*?<\/script>/g, "");
}

/** Reads a game's state from the data of its page. Null if the page failed. */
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
  const body = Buffer.from(JSON.stringify([value]));
  const answer = await send(caller, path, headers, body);
  return resultOf(answer);
}

/**
 * Submits a form to its server action. The tests' password is always included, since some actions
 * ask for it.
 */
export async function sendForm(
  caller: Caller,
  path: string,
  action: string,
  fields: Record<string, string>,
): Promise<FormReply> {
  const { contentType, body } = await encodeForm({ proof: PASSWORD, ...fields });
  const headers = { ...actionHeaders(action), "content-type": contentType };
  const answer = await send(caller, path, headers, body);
  const redirect = (answer.headers["x-action-redirect"] as string | undefined)?.split(";")[0];
  const cookie = cookieIn(answer);
  if (redirect) return { redirect, cookie };
  return { ...resultOf<FormReply | null>(answer), cookie };
}

/** Creates an account, and gives its cookie if that worked. */
export async function signUp(url: string, name: string): Promise<string | undefined> {
  const fields = { name, password: PASSWORD };
  const { cookie } = await sendForm({ url, cookie: "" }, "/sign-up", "signUp", fields);
  return cookie;
}

/** Creates an account, and gives a caller who is signed in to it. Throws if that is refused. */
export async function newAccount(url: string, name: string): Promise<Caller> {
  const cookie = await signUp(url, name);
  assert.ok(cookie, `${name} could not sign up.`);
  return { url, cookie };
}

/** Picks the id or token out of a path such as `/play/12`. */
export function idIn(path: string): string {
  const [, , id] = path.split("/");
  assert.ok(id, `There is no id in the path "${path}".`);
  return id;
}

/** Encodes a form's fields as the arguments of its action: no earlier state, and then the form. */
async function encodeForm(
  fields: Record<string, string>,
): Promise<{ contentType: string; body: Buffer }> {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  const encoded = new Response(await encodeReply([null, form]));
  const contentType = encoded.headers.get("content-type");
  assert.ok(contentType, "An encoded form has no content type.");
  return { contentType, body: Buffer.from(await encoded.arrayBuffer()) };
}

/** Picks out the sign-in cookie that an answer sets. */
function cookieIn({ headers }: Answer): string | undefined {
  const header = headers["set-cookie"]?.find((line) => line.includes("session-token"));
  return header?.split(";")[0];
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
  // The reply is numbered rows, of which the first names the row that holds the return value.
  const row = /"a":"\$@(\w+)"/.exec(body)?.[1];
  const json = new RegExp(`^${row}:(\\{.*|null)$`, "m").exec(body)?.[1];
  if (status !== 200 || !json) {
    throw new RawError(`An action answered ${status}: ${body.slice(0, 200)}`);
  }
  return JSON.parse(json);
}

/** Makes one request: a POST if it has a body. */
function send(
  { url, cookie, cutAfterMs, signal }: Caller,
  path: string,
  headers: OutgoingHttpHeaders,
  body?: Buffer,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const options = {
      agent,
      signal,
      method: body ? "POST" : "GET",
      headers: { ...headers, cookie, origin: url },
    };
    const outgoing = request(url + path, options, (response) => {
      readAnswer(response).then(resolve, reject);
    });
    outgoing.on("error", reject);
    outgoing.setTimeout(ANSWER_TIMEOUT_MS, () => {
      outgoing.destroy(new RawError(`No answer from ${path}.`));
    });
    outgoing.end(body, () => {
      if (cutAfterMs === undefined) return;
      setTimeout(() => outgoing.destroy(new Error("Cut on purpose.")), cutAfterMs);
    });
  });
}

/** Reads a response to its end. */
async function readAnswer(response: IncomingMessage): Promise<Answer> {
  const { statusCode: status, headers } = response;
  assert.ok(status, "A response has no status.");
  return { status, headers, body: await text(response) };
}
