import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { createServer } from "node:https";
import { join } from "node:path";
import { itemAt } from "../../lib/lists";
import type { Environment } from "../../lib/server/settings";
import { playDuel, playJourney, playLesson } from "../harness/journey";
import { startPgBouncer, startPostgres } from "../harness/postgres";
import { exitOnSignal, scratchFolder } from "../harness/processes";
import { listenOnLoopback } from "../harness/proxy";
import { startRelay } from "../harness/relay";
import { loopbackCertificate } from "../harness/tls";
import { extractFunction, runFunction, sourceOf, type Bundle, type Running } from "./functions";
import { copyProject, expectFailedBuild, vercelBuild } from "./real-build";
import { createRouter } from "./router";

/**
 * The functions that the build makes: for the pages, for the API's routes, and for listening, which
 * is apart because it has a time limit of its own.
 */
type Bundles = { pages: Bundle; api: Bundle; listen: Bundle };

/** One instance of the deployment: a process for each function. */
type Instance = Record<keyof Bundles, Running>;

const COLD_STARTS: number = 5;

/** `npm run test:vercel`: builds as Vercel does, then plays on the functions that it made. */
export async function main(): Promise<void> {
  exitOnSignal();
  const postgres = await startPostgres();
  const settings = {
    AUTH_SECRET: "the secret of this test run",
    DATABASE_URL: await startPgBouncer(postgres.url),
    DATABASE_URL_UNPOOLED: postgres.url,
  };
  const project = await buildProject(settings);
  const pages = extractFunction(project, "/index");
  const api = extractFunction(project, "/api/health");
  const listen = extractFunction(project, "/api/listen");
  const bundles = { pages, api, listen };
  // From here on, a function can run only if the files traced for it are enough.
  rmSync(join(project, "node_modules"), { recursive: true });
  Object.values(bundles).forEach(checkNoEmbeddedDatabase);
  const sizes = Object.values(bundles).map(describeSize);
  console.log(`Function sizes, for pages, API and listening: ${sizes.join(", ")}`);
  const coldStart = await medianColdStart(pages, settings);
  console.log(`Cold start to the home page, median of ${COLD_STARTS}: ${coldStart} ms`);
  await checkPreview(bundles, settings);
  await playAcrossInstances(project, bundles, settings);
  await postgres.stop();
  console.log("Vercel's build passed.");
  process.exit(0);
}

/** Builds a copy of the project, and checks that a missing setting would have stopped it. */
async function buildProject(settings: Environment): Promise<string> {
  console.log("Running vercel build against an empty Postgres (about two minutes)…");
  const project = await copyProject();
  await vercelBuild(project, settings);
  await expectFailedBuild(
    project,
    { ...settings, DATABASE_URL: "" },
    /DATABASE_URL is not set.*Storage/,
  );
  await expectFailedBuild(
    project,
    { ...settings, AUTH_SECRET: "" },
    /AUTH_SECRET is not set.*openssl/,
  );
  return project;
}

/** Checks that a function doesn't carry the embedded database's engine, which is large. */
function checkNoEmbeddedDatabase({ files }: Bundle): void {
  const engineFiles = files.filter((file) => /pglite/i.test(file));
  assert.deepEqual(engineFiles, []);
}

/** Writes a function's size in megabytes. */
function describeSize({ bytes }: Bundle): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

/** Times several new processes, each from its start to the end of its first answer. */
async function medianColdStart(pages: Bundle, settings: Environment): Promise<number> {
  const times: number[] = [];
  while (times.length < COLD_STARTS) {
    const began = performance.now();
    const running = await runFunction(pages, settings);
    const response = await callFunction(running, "/");
    const body = await response.text();
    assert.ok(body.includes("Top players"), running.output());
    times.push(Math.round(performance.now() - began));
    await running.stop("SIGKILL");
  }
  times.sort((a, b) => a - b);
  return itemAt(times, Math.floor(COLD_STARTS / 2));
}

/**
 * Plays a game, a duel and a lesson over HTTPS, through a router that alternates between two instances.
 * Both instances are killed and replaced in the middle of the game.
 */
async function playAcrossInstances(
  project: string,
  bundles: Bundles,
  settings: Environment,
): Promise<void> {
  const tls = await loopbackCertificate();
  // After a redirect, a function fetches the next page through the router, so it must trust the
  // router's certificate.
  const env = { ...settings, NODE_EXTRA_CA_CERTS: join(scratchFolder(), "router.pem") };
  writeFileSync(env.NODE_EXTRA_CA_CERTS, tls.cert);
  let instances = await startInstances(bundles, env);
  let requests = 0;
  const router = createRouter(project, (route) => {
    const instance = itemAt(instances, requests % instances.length);
    requests++;
    const source = sourceOf(project, route);
    if (source === bundles.pages.source) return instance.pages.port;
    if (source === bundles.listen.source) return instance.listen.port;
    assert.equal(source, bundles.api.source, `${route} belongs to a fourth function.`);
    return instance.api.port;
  });
  const network = await startRelay((await listenOnLoopback(createServer(tls, router))).url);
  const site = `https://localhost:${new URL(network.url).port}`;
  await playJourney(site, {
    stop: () => {
      network.set("down");
      return killInstances(instances);
    },
    start: async () => {
      instances = await startInstances(bundles, env);
      network.set("up");
    },
  });
  await playDuel(site);
  await playLesson(site);
  await checkHealth(itemAt(instances, 0));
  await killInstances(instances);
}

/**
 * Checks that a preview says why it serves nothing, and never connects to the database that it is
 * given.
 */
async function checkPreview(bundles: Bundles, settings: Environment): Promise<void> {
  const connections: unknown[] = [];
  const database = await listenOnLoopback(
    createHttpServer().on("connection", (socket) => connections.push(socket)),
  );
  const DATABASE_URL = `postgresql://postgres@127.0.0.1:${database.port}/postgres`;
  const { pages, api, listen } = await startInstance(bundles, {
    ...settings,
    DATABASE_URL,
    VERCEL_ENV: "preview",
  });
  for (const path of ["/", "/leaderboard", "/sign-up"]) {
    const page = await callFunction(pages, path);
    assert.match(
      await page.text(),
      /<p [^>]*>This preview touches no data.*MARK_MIGRATE_PREVIEW/,
      path,
    );
  }
  const health = await callFunction(api, "/api/health");
  assert.deepEqual(await health.json(), { status: "preview-has-no-database" });
  assert.equal(connections.length, 0);
  await Promise.all([pages, api, listen].map((running) => running.stop("SIGKILL")));
}

/** Checks that an instance says that it is healthy. */
async function checkHealth({ api }: Instance): Promise<void> {
  const response = await callFunction(api, "/api/health");
  assert.equal(response.status, 200);
  assert.deepEqual(await response.json(), { status: "ok" });
}

/** Asks a function for a path, without going through the router. */
function callFunction({ port }: Running, path: string): Promise<Response> {
  return fetch(`http://127.0.0.1:${port}${path}`, { headers: { "x-matched-path": path } });
}

/** Starts two instances. */
function startInstances(bundles: Bundles, settings: Environment): Promise<Instance[]> {
  return Promise.all([startInstance(bundles, settings), startInstance(bundles, settings)]);
}

/** Starts a process for each function. */
async function startInstance(bundles: Bundles, settings: Environment): Promise<Instance> {
  const [pages, api, listen] = await Promise.all([
    runFunction(bundles.pages, settings),
    runFunction(bundles.api, settings),
    runFunction(bundles.listen, settings),
  ]);
  return { pages, api, listen };
}

/** Kills every process of the instances, and checks that none had logged a fault. */
async function killInstances(instances: Instance[]): Promise<void> {
  for (const running of instances.flatMap((instance) => Object.values(instance))) {
    await running.stop("SIGKILL");
    assert.doesNotMatch(running.output(), /error/i);
  }
}
