import type { NextRequest } from "next/server";
import { token, type DuelProps } from "@/app/duel/token";
import { readSession } from "@/lib/server/auth/session";
import { context } from "@/lib/server/context";
import { findOwnDuel } from "@/lib/server/duels/store";
import { logFault } from "@/lib/server/errors";

const headers: HeadersInit = { "Cache-Control": "no-store" };

/** Answers a waiting player's poll: 204 unless the duel has gone beyond the version in `v`. */
export async function GET({ nextUrl }: NextRequest, { params }: DuelProps): Promise<Response> {
  try {
    const [session, wanted] = [await readSession(), token.safeParse((await params).token).data];
    const own =
      session && wanted && (await findOwnDuel(context().db, session, wanted, context().now()));
    if (!own) return new Response(null, { status: 404, headers });
    const known = own.version <= Number(nextUrl.searchParams.get("v") ?? -1);
    return known ? new Response(null, { status: 204, headers }) : Response.json(own, { headers });
  } catch (error) {
    logFault(error);
    return new Response(null, { status: 503, headers });
  }
}
