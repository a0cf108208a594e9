import { redirect } from "next/navigation";

/** Sign-in links from version 0.1 lead here. Only a press starts a game, so they go on to "Play". */
export function GET(): never {
  redirect("/");
}
