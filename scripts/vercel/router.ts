import assert from "node:assert/strict";
import { createReadStream, existsSync, readFileSync, statSync } from "node:fs";
import type { RequestListener, ServerResponse } from "node:http";
import { extname, join } from "node:path";
import { itemAt } from "../../lib/lists";
import { forward } from "../harness/proxy";

/** One of the routing rules that the build wrote. */
type Rule = { src?: string; dest?: string };

/** The route that a path belongs to, and the values of its dynamic parts. */
type Match = { route: string; params: Record<string, string> };

const TYPES: Record<string, string> = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Stands in for Vercel's edge: serves static files, and hands the rest to `portFor`'s function. */
export function createRouter(project: string, portFor: (route: string) => number): RequestListener {
  const output = join(project, ".vercel", "output");
  const { routes }: { routes: Rule[] } = JSON.parse(
    readFileSync(join(output, "config.json"), "utf8"),
  );
  return (request, response) => {
    assert.ok(request.url, "A request has no address.");
    const url = new URL(request.url, "https://localhost");
    const file = join(output, "static", decodeURIComponent(url.pathname));
    if (existsSync(file) && statSync(file).isFile()) return serveFile(file, response);
    const { route, params } = matchRoute(output, routes, url.pathname);
    for (const [name, value] of Object.entries(params)) url.searchParams.set(name, value);
    request.url = url.pathname + url.search;
    forward(request, response, portFor(route), {
      "x-matched-path": route === "/index" ? "/" : route,
      "x-forwarded-host": request.headers.host,
      "x-forwarded-proto": "https",
      "x-forwarded-for": request.socket.remoteAddress,
    });
  };
}

/** Answers with a static file. */
function serveFile(file: string, response: ServerResponse): void {
  response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
  createReadStream(file).pipe(response);
}

/**
 * Finds a path's route: the function with exactly that name, or else the first dynamic route that
 * matches.
 */
function matchRoute(output: string, rules: Rule[], path: string): Match {
  const route = path === "/" ? "/index" : path;
  if (existsSync(join(output, "functions", `${route}.func`))) return { route, params: {} };
  for (const { src = "", dest = "" } of rules) {
    const isDynamic = dest.includes("[");
    if (!isDynamic) continue;
    const params = new RegExp(src).exec(path)?.groups;
    if (params) return { route: itemAt(dest.split("?"), 0), params };
  }
  return { route: "/_not-found", params: {} };
}
