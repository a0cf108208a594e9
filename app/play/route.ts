import { redirect } from "next/navigation";
import { z } from "zod";
import { readPass } from "@/lib/server/auth/cookie";
import { guard } from "../_actions/guard";
import { openGame } from "../_actions/open-game";
import { takeWish } from "../_actions/wish";

/** Ends a provider's sign-in that began with "Play" on a board. Anyone else goes home. */
export async function GET(): Promise<never> {
  await guard(z.literal(true), await takeWish(), async () =>
    openGame(await readPass(), { mode: "classic" }),
  );
  redirect("/");
}
