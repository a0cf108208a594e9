import type { Browser, Page } from "@playwright/test";
import assert from "node:assert/strict";
import type { Environment } from "../../lib/server/settings";
import { checkNoFaults, whenReady, type App } from "../harness/app";
import { freePort, scratchFolder } from "../harness/processes";
import type { Version } from "./versions";

/** A port and a database that different versions of MARK serve in turn. */
export type Site = {
  dataDir: string;
  visit: () => Promise<Page>;
  serve: (version: Version) => Promise<void>;
  /** Stops serving, and checks that the server logged no fault. */
  stop: () => Promise<void>;
  command: (version: Version, ...args: string[]) => Promise<void>;
};

/** Makes a site on a Postgres database or, with none, on the embedded one. */
export async function createSite(browser: Browser, DATABASE_URL?: string): Promise<Site> {
  const PORT = String(await freePort());
  const dataDir = scratchFolder();
  const settings: Environment = {
    PORT,
    DATABASE_URL,
    MARK_DATA_DIR: dataDir,
    MARK_ADMIN_KEY: "the admin key of this test run, long enough",
  };
  let app: App | undefined;

  /** Stops whichever version is serving. */
  async function stop(): Promise<void> {
    if (!app) return;
    await app.stop();
    checkNoFaults(app);
    app = undefined;
  }

  return {
    dataDir,
    stop,
    visit: () => browser.newPage({ baseURL: app?.url }),
    serve: async (version) => {
      await stop();
      app = await whenReady(version(["start"], settings));
    },
    command: async (version, ...args) => {
      await stop();
      const program = version(args, settings);
      assert.equal(await program.exited, 0, program.output());
    },
  };
}
