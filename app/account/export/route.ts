import { Readable } from "node:stream";
import { unstable_rethrow } from "next/navigation";
import { exportPlayer } from "@/lib/server/export";
import { requireViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { unavailable } from "@/lib/server/errors";
import { explain } from "@/app/_words/explain";

const HEADERS: HeadersInit = {
  "Content-Type": "application/json; charset=utf-8",
  "Content-Disposition": 'attachment; filename="mark-data.json"',
  "Cache-Control": "private, no-store",
};

/** "Download my data". */
export async function GET(): Promise<Response> {
  try {
    const pieces = exportPlayer(context().db, (await requireViewer("/account")).id);
    return new Response(
      Readable.toWeb(Readable.from(pieces, { objectMode: false })) as ReadableStream,
      { headers: HEADERS },
    );
  } catch (error) {
    unstable_rethrow(error);
    return new Response(explain(unavailable(error)), { status: 503 });
  }
}
