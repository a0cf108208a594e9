import type { LaunchOptions } from "@playwright/test";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS: string[] = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

/** What to tell someone who has no browser for the tests. */
export const NO_CHROMIUM: string =
  "No Chromium or Chrome was found. Install one, or set CHROMIUM_PATH.";

/** Finds a Chromium or Chrome on this machine. */
export function findChromium(): string | undefined {
  const { CHROMIUM_PATH, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROMIUM_PATH && !existsSync(CHROMIUM_PATH)) {
    throw new Error(`CHROMIUM_PATH names no file: ${CHROMIUM_PATH}`);
  }
  return [
    CHROMIUM_PATH,
    ...PATH.split(delimiter).flatMap((folder) => COMMANDS.map((name) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...[PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA].map(
      (folder) => folder && join(folder, "Google", "Chrome", "Application", "chrome.exe"),
    ),
  ].find((path) => path && existsSync(path));
}

/** Gives the options that launch it. Every `.test` name leads to loopback, and is not "secure". */
export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: ["--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server"],
  };
}
