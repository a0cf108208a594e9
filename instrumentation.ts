/** Runs once as a server starts. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === "nodejs" && process.env.NODE_ENV === "production") {
    const { captureConsoleErrors } = await import("./lib/server/errors");
    captureConsoleErrors();
  }
}
