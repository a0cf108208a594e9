import { expect, test } from "vitest";
import { parseName } from "@/lib/account/name";
import { findByName } from "@/lib/server/account/players";
import { renewGreekKeys } from "@/lib/server/account/renew-keys";
import { createAccount } from "@/lib/server/account/sign-in";
import { inTransaction } from "@/lib/server/database/bulk";
import { addPlayer, setUpWorld } from "../support/world";

const world = setUpWorld();

/** Stores an account under the key that an earlier version gave its name. */
async function addOldAccount(name, nameKey) {
  const { id } = await addPlayer(world, "Old");
  await world.db.player.update({ where: { id }, data: { ...parseName(name), nameKey } });
}

const found = async (typed) => (await findByName(world.db, typed))?.name;

test("a name stored with one middle dot is found by any, and not by a look-alike", async () => {
  await addOldAccount("Ian・Li", "ian・li");
  for (const typed of ["Ian・Li", "ian·li", "IAN‧LI"]) expect(await found(typed)).toBe("Ian・Li");
  expect(await found("I\u0430n・Li")).toBeUndefined();
});

test("two stored Greek names that now share a key each find their own account", async () => {
  await addOldAccount("Μάιρα", "μαιρα");
  await addOldAccount("Μαΐρα", "μαϊρα");
  expect([await found("Μάιρα"), await found("Μαΐρα")]).toEqual(["Μάιρα", "Μαΐρα"]);
});

test("a stored name is found in capitals that gain a mark", async () => {
  await addOldAccount("Μάιρα", "μαιρα");
  expect(await found("ΜΑΪΡΑ")).toBe("Μάιρα");
});

test("a name stored under an older key can't be taken again under the new one", async () => {
  await addOldAccount("Ἀθηνᾶ", "ἀθηνᾶ");
  const applicant = { name: "ἀθηνᾶ", password: "a long enough password", address: "here" };
  expect(await createAccount(world, applicant)).toMatchObject({ refusal: "name-taken" });
  expect(await found("Ἀθηνᾶ")).toBe("Ἀθηνᾶ");
});

test("after an upgrade a stored Greek name is found in bare capitals, and no other is lost", async () => {
  await addOldAccount("Ἑλένη", "ἑλενη");
  await addOldAccount("Μάιρα", "μαιρα");
  await addOldAccount("Μαΐρα", "μαϊρα");
  await inTransaction(world, renewGreekKeys);
  const typed = ["ΕΛΕΝΗ", "Ἑλένη", "Μάιρα", "Μαΐρα"];
  expect(await Promise.all(typed.map(found))).toEqual(["Ἑλένη", "Ἑλένη", "Μάιρα", "Μαΐρα"]);
});
