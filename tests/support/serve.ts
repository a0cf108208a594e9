import { buildForTests, startApp } from "../../scripts/harness/app";
import { scratchDatabase } from "../../scripts/harness/scratch-database";

import { startProviders } from "./providers";

export const AUTH_SECRET = "the secret of the browser tests";

/** Serves the production build for the browser tests. */
export default async function serve() {
  await buildForTests();
  const serverUrl = process.env.TEST_DATABASE_URL;
  const database = serverUrl ? await scratchDatabase(serverUrl) : undefined;
  const providers = await startProviders();
  const app = await startApp({
    ...providers.settings,
    AUTH_SECRET,
    DATABASE_URL: database?.url,
    MARK_CONTACT: "host@example.org",
    MARK_ADMIN_KEY: "the admin key of these tests",
  });
  process.env.TEST_APP_URL = app.url;
  return async () => {
    await app.stop();
    await providers.close();
    await database?.close();
  };
}
