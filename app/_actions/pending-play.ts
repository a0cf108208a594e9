import { cookies, headers } from "next/headers";
import { NEW_GAME } from "@/lib/accounts/destination";
import { originOf } from "@/lib/server/auth/request";

// A provider's flow ends in a GET, which any site could cause. This cookie shows that the player
// really did press "Play" here first.
const COOKIE = { name: "mark.play", path: NEW_GAME, httpOnly: true, sameSite: "lax" } as const;

/** Remembers, for the length of a sign-in, that the player pressed "Play". */
export async function rememberPlay(): Promise<void> {
  const secure = originOf(await headers()).startsWith("https:");
  (await cookies()).set({ ...COOKIE, secure, value: "yes", maxAge: 900 });
}

/** Says whether the player had pressed "Play", and forgets it. */
export async function takePendingPlay(): Promise<boolean> {
  const jar = await cookies();
  const pressed = jar.has(COOKIE.name);
  jar.delete(COOKIE);
  return pressed;
}
