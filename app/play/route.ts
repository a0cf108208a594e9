import { redirect } from "next/navigation";
import { z } from "zod";
import { readSession } from "@/lib/server/auth/session";
import { guard } from "../_actions/guard";
import { openGame } from "../_actions/open-game";
import { takePendingPlay } from "../_actions/pending-play";

/** Opens a game after a provider's sign-in that began with "Play". Anyone else goes home. */
export async function GET(): Promise<never> {
  await guard(z.literal(true), await takePendingPlay(), async () =>
    openGame(await readSession(), { mode: "classic" }),
  );
  redirect("/");
}
