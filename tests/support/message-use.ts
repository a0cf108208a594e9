import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { appFiles } from "./actions";
import { readCatalogue } from "./catalogues";

// Keys are always written whole, as "board.undo" or as `levels.${level}.name`, so the source shows which are used.

const KEYS = [...readCatalogue("en").keys()];
const SUBJECTS = new Set(KEYS.map((key) => key.split(".")[0]));

// Refusals and notices are keyed by their names alone, and are sent whole.
const partOf = (key) => /^(refusals|notices|\w+\.\w+)/.exec(key)[0];

export const sourceOf = (file) => readFileSync(file, "utf8");
const SOURCES = appFiles().map((file) => join("app", file));

/** Gives a pattern for each key, or family of keys, that a file names. */
function keyPatternsIn(file) {
  const written = sourceOf(file).matchAll(/"(\w+\.[\w.-]+)"|`(\w+\.[^`]*\$\{[^`]+)`/g);
  return [...written]
    .map(([, key, family]) => key ?? family)
    .filter((text) => SUBJECTS.has(text.split(".")[0]))
    .map((text) => text.replaceAll(/\$\{.*?\}/g, "*").replaceAll(".", "\\."))
    .map((text) => new RegExp(`^${text.replaceAll("*", "([\\w-]+)")}$`));
}

/** Lists the keys that no file names. One of a family counts only if its own part is written somewhere too. */
export function unusedKeys(otherSources) {
  const patterns = SOURCES.flatMap(keyPatternsIn);
  const written = new Set(
    [...SOURCES, ...otherSources].flatMap((file) => sourceOf(file).match(/[\w-]+/g)),
  );
  const isPossible = (part) => written.has(part) || /^\d+$/.test(part);
  return KEYS.filter(
    (key) => !patterns.some((pattern) => pattern.exec(key)?.slice(1).every(isPossible)),
  );
}

/** Lists the files of `app` whose code a file imports, at once or later. */
function importsOf(file) {
  const found = sourceOf(file).matchAll(
    /^import (?!type)[^;]*?"(.+)";|(?<!typeof )import\("(.+?)"\)/gm,
  );
  return [...found]
    .map(([, now, later]) => now ?? later)
    .filter((name) => /^(\.|@\/app)/.test(name))
    .map((name) => (name.startsWith("@/") ? name.slice(2) : join(dirname(file), name)))
    .flatMap((path) => [`${path}.ts`, `${path}.tsx`])
    .filter((path) => existsSync(path) && statSync(path).isFile());
}

/** Lists the parts of the catalogue that the client components under some files name. */
export function partsNeededBy(...entries) {
  const parts = new Set();
  const seen = new Set();
  function visit(file, underClient) {
    const source = sourceOf(file);
    const inBrowser = underClient || source.startsWith('"use client"');
    if (seen.has(`${file} ${inBrowser}`) || source.startsWith('"use server"')) return;
    seen.add(`${file} ${inBrowser}`);
    const patterns = inBrowser ? keyPatternsIn(file) : [];
    for (const key of KEYS.filter((each) => patterns.some((pattern) => pattern.test(each)))) {
      parts.add(partOf(key));
    }
    for (const imported of importsOf(file)) visit(imported, inBrowser);
  }
  for (const entry of entries) visit(entry, false);
  return [...parts].sort();
}

/** Lists the parts that a layout says that it sends. */
export function partsSentBy(layout) {
  const list = /PARTS: CataloguePart\[\] = (\[[^\]]*\])/.exec(sourceOf(layout))[1];
  return list.match(/[\w.]+/g) ?? [];
}

export const PAGES = SOURCES.filter((file) => /\/(page|not-found)\.tsx$/.test(file));
