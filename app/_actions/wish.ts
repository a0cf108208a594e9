import { cookies } from "next/headers";
import { NEW_GAME } from "@/lib/accounts/destination";
import { cookieOptions } from "@/lib/server/auth/cookie";

// A provider's flow ends in a GET, which any site could cause. This cookie shows that the player
// really did press "Play" here first.
const WISH: string = "mark.play";

/** Remembers, for the length of a sign-in, that the player wants a game. */
export async function wishForGame(): Promise<void> {
  (await cookies()).set(WISH, "yes", { ...(await cookieOptions()), path: NEW_GAME, maxAge: 900 });
}

/** Says whether the player wanted a game, and forgets it. */
export async function takeWish(): Promise<boolean> {
  const jar = await cookies();
  const wished = jar.has(WISH);
  if (wished) jar.set(WISH, "", { ...(await cookieOptions()), path: NEW_GAME, maxAge: 0 });
  return wished;
}
