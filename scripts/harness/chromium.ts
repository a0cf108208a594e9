import { chromium, type Browser, type LaunchOptions } from "@playwright/test";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS: string[] = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

const ON_MACOS: string[] = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
];

/** What to tell someone who has no browser for the tests. */
export const NO_CHROMIUM: string =
  "No Chromium or Chrome was found. Install one, or set CHROMIUM_PATH.";

/** Finds a Chromium or Chrome on this machine. */
export function findChromium(): string | undefined {
  const { CHROMIUM_PATH } = process.env;
  if (!CHROMIUM_PATH) return usualPlaces().find((path) => existsSync(path));
  if (!existsSync(CHROMIUM_PATH)) throw new Error(`CHROMIUM_PATH names no file: ${CHROMIUM_PATH}`);
  return CHROMIUM_PATH;
}

/** Lists where a browser may be: on the PATH, and where macOS and Windows install it. */
function usualPlaces(): string[] {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) =>
    COMMANDS.map((name) => join(folder, name)),
  );
  const onWindows = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA].flatMap(
    (folder) => (folder ? [join(folder, "Google", "Chrome", "Application", "chrome.exe")] : []),
  );
  return [...onPath, ...ON_MACOS, ...onWindows];
}

/**
 * Gives the options that launch the browser. Every `.test` name leads to loopback, so that a test
 * can visit a site which, unlike localhost, is not a secure context.
 */
export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: ["--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server"],
  };
}

/** Starts a browser that accepts self-signed certificates, for service workers too. */
export function launchBrowser(): Promise<Browser> {
  const options = launchOptions();
  return chromium.launch({
    ...options,
    args: [...(options.args ?? []), "--ignore-certificate-errors"],
  });
}
