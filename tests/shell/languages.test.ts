import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { describeRules, symbolOf } from "@/app/_features/board/words/phrases";
import { MARK, markT } from "@/lib/game/rules";
import { factsOf, LANGUAGES } from "@/lib/languages";
import { languageFor, parseLanguage } from "@/lib/server/language/matching";
import { faultsOf, readCatalogue } from "../support/catalogues";
import { wordsIn } from "../support/english";
import { PAGES, partsNeededBy, partsSentBy, unusedKeys } from "../support/message-use";

test.each([
  ["de-AT,de;q=0.9,en;q=0.8", "de"],
  ["en;q=0.5,uk;q=0.9", "uk"],
  ["fr;q=0,es", "es"],
  ["ja,fr-CA;q=0.8,en;q=0.7", "fr"],
  ["es-419", "es"],
  ["pt-PT", "pt-BR"],
  ["zh-CN,zh;q=0.9", "zh-Hans"],
  ["zh-TW", "zh-Hans"],
  ["ar-EG", "ar"],
  ["ru", "en"],
  ["sq,de;q=0.9", "de"],
  ["so,ar;q=0.9", "ar"],
  ["*", "en"],
  ["???, de;q=0.1", "de"],
  [";;q=x,,-", "en"],
  ["x".repeat(10_000), "en"],
  [null, "en"],
])("a browser that asks for %.30s gets %s", (header, language) =>
  expect(languageFor(header)).toBe(language),
);

test.each([
  [" DE.", "de"],
  ["pt_br", "pt-BR"],
  ["zh", "zh-Hans"],
  ["klingon", undefined],
  ["../en", undefined],
  ["", undefined],
])("a link's language %j is %s", (typed, language) => expect(parseLanguage(typed)).toBe(language));

test("every catalogue is a language in the menu", () => {
  const files = readdirSync("messages").filter((name) => name.endsWith(".json"));
  expect(files.sort()).toEqual(LANGUAGES.map((language) => `${language}.json`).sort());
});

test.each(LANGUAGES)(
  "%s has every key, with the same arguments and all its plural forms",
  (language) => expect(faultsOf(language)).toEqual([]),
);

test.each(LANGUAGES)("%s writes numbers in the digits of the board", (language) => {
  const words = wordsIn(language, factsOf(language).formats);
  const rules = describeRules(words, markT(4), 1);
  expect(rules.match(/\p{Nd}/gu).join("")).toBe("12340");
});

test.each([
  ["en", "÷2"],
  ["de", ":2"],
  ["uk", ":2"],
])("in %s the button says %s", (language, symbol) =>
  expect(symbolOf(wordsIn(language).t, MARK, "divide")).toBe(symbol),
);

test("a right-to-left sentence isolates every name and all typed text", () => {
  const rightToLeft = LANGUAGES.filter((language) => factsOf(language).direction === "rtl");
  const messages = rightToLeft.flatMap((language) => [...readCatalogue(language).values()]);
  const withNames = messages.filter((message) => /\{(name|winner|text)\}/.test(message));
  expect(withNames.length).toBeGreaterThan(5);
  // A level's name is in the page's own language.
  const bare = withNames.filter((message) => /(?<!\u2068)\{(name|winner|text)\}/.test(message));
  expect(bare.filter((message) => !message.includes("{level"))).toEqual([]);
});

test("no key is unused", () => {
  const lib = readdirSync("lib", { recursive: true }).filter((name) => name.endsWith(".ts"));
  expect(unusedKeys(lib.map((name) => `lib/${name}`))).toEqual([]);
});

describe("the browser is sent the messages that it needs, and no others", () => {
  const groups = ["app/(play)/", "app/(teach)/", "app/(account)/", "app/offline/"];
  const ungrouped = PAGES.filter((page) => !groups.some((group) => page.startsWith(group)));
  const frame = partsNeededBy("app/layout.tsx", "app/error.tsx", ...ungrouped);

  test("by the frame", () => expect(partsSentBy("app/layout.tsx")).toEqual(frame));

  test.each(groups)("by the layout of %s", (group) => {
    const needed = partsNeededBy(...PAGES.filter((page) => page.startsWith(group)));
    expect(partsSentBy(`${group}layout.tsx`)).toEqual(
      needed.filter((part) => !frame.includes(part)),
    );
  });
});
