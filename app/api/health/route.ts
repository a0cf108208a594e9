import { connection } from "next/server";
import { context } from "@/lib/server/context";
import { checkHealth } from "@/lib/server/database/health";
import { isPreviewWithoutDatabase } from "@/lib/server/preview";

/** Answers 200 when the database answers and its schema is current, and otherwise 503. */
export async function GET(): Promise<Response> {
  await connection();
  const status = isPreviewWithoutDatabase(process.env)
    ? "preview-has-no-database"
    : await checkHealth(context().db);
  return Response.json(
    { status },
    { status: status === "ok" ? 200 : 503, headers: { "Cache-Control": "no-store" } },
  );
}
