import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "../../cli/setup/project.mjs";
import { itemAt, sumOf } from "../../lib/lists";
import { TEST_BUILD } from "../harness/app";

/** Gives the file in the build that a script's address leads to. */
export function buildFileOf(url: string): string {
  return decodeURIComponent(itemAt(url.split("/_next/"), 1));
}

/** Adds up the gzipped sizes of some of the build's files. */
export function gzippedKb(files: string[]): number {
  const contents = files.map((file) => readFileSync(join(ROOT, TEST_BUILD, file)));
  const sizes = contents.map((content) => gzipSync(content).length);
  return sumOf(sizes) / 1000;
}
