import { beforeEach, expect, test } from "vitest";
import { INVITATION_MS } from "@/lib/duel/limits";
import { deletePlayer } from "@/lib/server/delete-player";
import { acceptDuel, createDuel, withdrawDuel } from "@/lib/server/duels/invitations";
import { actInDuel } from "@/lib/server/duels/play";
import { duelTopic, invitationTopic } from "@/lib/server/duels/topics";
import { readLive } from "@/lib/server/live/topic";
import { wokenBy } from "../support/topics";
import { addPlayer, setUpWorld } from "../support/world";

const world = setUpWorld();
const change = ({ id }, data) => world.db.player.update({ where: { id }, data });

let host;
let friend;
let token;
beforeEach(async () => {
  host = await addPlayer(world, "Ada");
  friend = await addPlayer(world, "Bob");
  token = await createDuel(world, host, "classic");
});

test.each([
  ["withdrawn", () => withdrawDuel(world, host.id, token)],
  ["taken", () => acceptDuel(world, friend, token)],
  ["left by a deleted host", () => deletePlayer(world, host.id)],
  ["too old", () => (world.time = new Date(world.time.getTime() + INVITATION_MS))],
])("an invitation is gone once it is %s", async (_, end) => {
  const read = () => readLive({ ctx: world, session: null }, invitationTopic(token));
  expect(await read()).not.toBeNull();
  await end();
  expect(await read()).toBeNull();
});

test("a board hears of moves, names and deletions, and a stranger hears nothing", async () => {
  await acceptDuel(world, friend, token);
  const pages = {
    board: [host, duelTopic(token)],
    stranger: [await addPlayer(world, "Cy"), duelTopic(token)],
    revoked: [{ ...host, sessionVersion: "revoked" }, duelTopic(token)],
    visitor: [null, duelTopic(token)],
    invitee: [null, invitationTopic(token)],
  };
  for (const step of [
    () => actInDuel(world, friend, token, { kind: "turn", number: 1, seen: 0, move: "first" }),
    () => change(friend, { guest: true, nickname: "Bobby" }),
    () => change(friend, { guest: false, name: "Robert" }),
    () => deletePlayer(world, friend.id),
  ]) {
    expect(await wokenBy(world, pages, step), `${step}`).toBe("board");
  }
});
