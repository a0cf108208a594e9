import { redirect, unstable_rethrow } from "next/navigation";
import type { NextRequest } from "next/server";
import { getTranslations } from "next-intl/server";
import { Readable } from "node:stream";
import { explain } from "@/app/_ui/words/explain";
import { requireViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { unavailable } from "@/lib/server/errors";
import { exportPlayer } from "@/lib/server/export";

const HEADERS: HeadersInit = {
  "Content-Type": "application/json; charset=utf-8",
  "Content-Disposition": 'attachment; filename="mark-data.json"',
  "Cache-Control": "private, no-store",
};

/** Streams everything that is stored about the player as a JSON file, for "Download my data". */
export async function GET(request: NextRequest): Promise<Response> {
  const t = await getTranslations();
  try {
    const { id } = await requireViewer("/account");
    // The link was rendered for another player, so go to the account page, which shows who is
    // signed in now.
    if (Number(request.nextUrl.searchParams.get("viewer") ?? id) !== id) redirect("/account");
    const pieces = exportPlayer(context().db, id);
    return new Response(
      Readable.toWeb(Readable.from(pieces, { objectMode: false })) as ReadableStream,
      { headers: HEADERS },
    );
  } catch (error) {
    unstable_rethrow(error);
    return new Response(explain(t, unavailable(error)), { status: 503 });
  }
}
