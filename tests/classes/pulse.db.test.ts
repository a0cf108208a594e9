import pg from "pg";
import { expect, test, vi } from "vitest";
import { findPulse, pulseAddress } from "@/lib/server/classes/pulse";
import { addClass, addPlayer, asTeacher, setUpWorld } from "../support/world";

const world = setUpWorld();

test("a full class that polls its pulse at once costs one statement", async () => {
  const teacher = await addPlayer(world, "Ms Khan");
  await addClass(world, teacher);
  const key = pulseAddress(world, await asTeacher(world, teacher, 1))
    .split("/")
    .at(-1);
  const sent = vi.spyOn(pg.Client.prototype, "query");
  const pulses = await Promise.all(Array.from({ length: 200 }, () => findPulse(world, key)));
  const statements = sent.mock.calls.length;
  sent.mockRestore();
  expect(pulses).not.toContain(null);
  expect(statements).toBe(1);
});
