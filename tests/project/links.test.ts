import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const PAGES = readdirSync("docs").filter((name) => name.endsWith(".md"));
const DOCS = ["README.md", "CHANGELOG.md", ...PAGES.map((name) => join("docs", name))];

function anchorsOf(file) {
  const headings = readFileSync(file, "utf8").match(/(?<=^#+ ).*/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

function isBroken(doc, link) {
  if (link.startsWith("https://")) return /[A-Z]{5}/.test(link);
  const [path, anchor] = link.split("#");
  const file = path ? join(dirname(doc), path) : doc;
  return !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
}

test.each(DOCS)("every link in %s leads somewhere, with no placeholder in capitals", (doc) => {
  const links = readFileSync(doc, "utf8").match(/(?<=\]\(|^\[\w+\]: )[^)\s]+/gm) ?? [];
  expect(links.filter((link) => isBroken(doc, link))).toEqual([]);
});
