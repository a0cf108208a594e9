import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import type { Environment } from "../../lib/server/settings";
import { playDuel, playJourney } from "../harness/journey";
import { startPgBouncer, startPostgres } from "../harness/postgres";
import { exitOnSignal, scratchFolder } from "../harness/processes";
import { listenOnLoopback } from "../harness/proxy";
import { loopbackCertificate } from "../harness/tls";
import { extractFunction, runFunction, sourceOf, type Bundle, type Running } from "./functions";
import { copyProject, expectFailedBuild, vercelBuild } from "./real-build";
import { createRouter } from "./router";

/** One instance of the deployment: a process for each function. */
type Instance = Running[];

/** `npm run test:vercel`: builds as Vercel does, then plays a game on the functions that it made. */
export async function main(): Promise<void> {
  exitOnSignal();
  const postgres = await startPostgres();
  const settings = {
    AUTH_SECRET: "the secret of this test run",
    DATABASE_URL: await startPgBouncer(postgres.url),
    DATABASE_URL_UNPOOLED: postgres.url,
  };
  const project = await buildProject(settings);
  const bundles = ["/index", "/api/health"].map((route) => extractFunction(project, route));
  rmSync(join(project, "node_modules"), { recursive: true });
  for (const { files } of bundles) {
    assert.deepEqual(
      files.filter((file) => /pglite/i.test(file)),
      [],
    );
  }
  console.log(
    `Function sizes, pages and API: ${bundles.map(({ bytes }) => `${(bytes / 1e6).toFixed(1)} MB`).join(", ")}`,
  );
  console.log(
    `Cold start to the home page, median of 5: ${await timeColdStart(bundles[0]!, settings)} ms`,
  );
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

/** Times a new process from its start to the end of its first answer. */
async function timeColdStart(pages: Bundle, settings: Environment): Promise<number> {
  const times: number[] = [];
  while (times.length < 5) {
    const began = performance.now();
    const running = await runFunction(pages, settings);
    const response = await fetch(`http://127.0.0.1:${running.port}/`, {
      headers: { "x-matched-path": "/" },
    });
    assert.ok((await response.text()).includes("Top players"), running.output());
    times.push(Math.round(performance.now() - began));
    await running.stop("SIGKILL");
  }
  return times.sort((a, b) => a - b)[2]!;
}

/** Plays over HTTPS through a router that alternates between two instances, killing both halfway; then a duel. */
async function playAcrossInstances(
  project: string,
  bundles: Bundle[],
  settings: Environment,
): Promise<void> {
  const tls = await loopbackCertificate();
  // After a redirect, a function fetches the next page through the router.
  const env = { ...settings, NODE_EXTRA_CA_CERTS: join(scratchFolder(), "router.pem") };
  writeFileSync(env.NODE_EXTRA_CA_CERTS, tls.cert);
  let instances = await startInstances(bundles, env);
  let requests = 0;
  const router = createRouter(project, (route) => {
    const bundle = bundles.findIndex(({ source }) => source === sourceOf(project, route));
    return instances[requests++ % 2]![bundle]!.port;
  });
  const { port } = await listenOnLoopback(createServer(tls, router));
  await playJourney(`https://localhost:${port}`, async () => {
    await killInstances(instances);
    instances = await startInstances(bundles, env);
  });
  await playDuel(`https://localhost:${port}`);
  const health = await fetch(`http://127.0.0.1:${instances[0]![1]!.port}/api/health`, {
    headers: { "x-matched-path": "/api/health" },
  });
  assert.deepEqual([health.status, await health.json()], [200, { status: "ok" }]);
  await killInstances(instances);
}

/** Starts two instances. */
function startInstances(bundles: Bundle[], settings: Environment): Promise<Instance[]> {
  return Promise.all(
    [1, 2].map(() => Promise.all(bundles.map((bundle) => runFunction(bundle, settings)))),
  );
}

/** Kills every process of the instances, and checks that none had logged a fault. */
async function killInstances(instances: Instance[]): Promise<void> {
  for (const running of instances.flat()) {
    await running.stop("SIGKILL");
    assert.doesNotMatch(running.output(), /error/i);
  }
}
