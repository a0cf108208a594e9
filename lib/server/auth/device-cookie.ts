import { cookies } from "next/headers";
import { MAX_DEVICE_TOKENS, withDeviceToken } from "../account/devices";
import type { Session } from "../account/session";
import { context } from "../context";
import { setCookie } from "./cookie";

const NAME: string = "mark.device";
const SEPARATOR: string = ".";
const KEPT_SECONDS: number = 365 * 86_400;

/** Reads the tokens of the accounts that have signed in on this browser. */
export async function readDeviceTokens(): Promise<string[]> {
  const jar = await cookies();
  const value = jar.get(NAME)?.value;
  return value ? value.split(SEPARATOR, MAX_DEVICE_TOKENS) : [];
}

/** Adds an account's device token to this browser's device cookie, which outlasts signing out. */
export async function rememberDevice(session: Session): Promise<void> {
  if (session.kind !== "account") return;
  const tokens = withDeviceToken(context(), await readDeviceTokens(), session);
  await setCookie(NAME, tokens.join(SEPARATOR), KEPT_SECONDS);
}
