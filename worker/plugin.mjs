// The webpack plugin that bundles the service worker. Next does that itself only under Turbopack.

import { build } from "esbuild";
import { fileURLToPath } from "node:url";
import { workerFileOf } from "../lib/offline.mjs";

/** The entries whose scripts the offline page loads. Next adds the home page's to every route. */
const SHELL_ENTRIES = [
  "app/layout",
  "app/error",
  "app/not-found",
  "app/(play)/page",
  "app/offline/layout",
  "app/offline/page",
];

/**
 * Adds the worker to a production build, and writes the build's id into `lib/build.ts`.
 * @type {NonNullable<import("next").NextConfig["webpack"]>}
 */
export function addWorker(webpackConfig, { isServer, dev, buildId, webpack }) {
  if (dev) return webpackConfig;
  const named = new webpack.DefinePlugin({ "process.env.MARK_BUILD_ID": JSON.stringify(buildId) });
  webpackConfig.plugins.push(named);
  if (isServer) return webpackConfig;
  webpackConfig.plugins.push({
    /** @param {any} compiler */
    apply: (compiler) =>
      compiler.hooks.emit.tapPromise("worker", async (/** @type {any} */ compilation) => {
        const script = await bundleWorker(buildId, filesOfShell(compilation));
        compilation.emitAsset(workerFileOf(buildId), new webpack.sources.RawSource(script));
      }),
  });
  return webpackConfig;
}

/**
 * Lists the addresses of the scripts and styles that the offline page may load, and of every font.
 * @param {any} compilation Next doesn't publish webpack's types.
 * @returns {string[]}
 */
function filesOfShell(compilation) {
  // Every route's entry is a child of the framework's entry, so take only the framework's own
  // chunks, not all that it refers to.
  const framework = compilation.entrypoints.get("main-app").chunks;
  const pages = SHELL_ENTRIES.flatMap((name) => [
    ...compilation.entrypoints.get(name).getEntrypointChunk().getAllReferencedChunks(),
  ]);
  const chunks = [...framework, ...pages];
  const code = chunks.flatMap((chunk) => [...chunk.files]);
  const fonts = Object.keys(compilation.assets).filter((file) => file.endsWith(".woff2"));
  return [...new Set([...code, ...fonts])].map((file) => `/_next/${file}`);
}

/**
 * Bundles the worker, with its build's id and files written into it.
 * @param {string} buildId
 * @param {string[]} files
 * @returns {Promise<string>}
 */
async function bundleWorker(buildId, files) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("worker.ts", import.meta.url))],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    define: { BUILD_ID: JSON.stringify(buildId), SHELL_FILES: JSON.stringify(files) },
  });
  return outputFiles.map(({ text }) => text).join("");
}
