import { allLocales } from "@faker-js/faker";
import { englishDataset } from "obscenity";
import { expect, test } from "vitest";
import { isAcceptable, isReserved } from "@/lib/account/acceptable";
import { keyOf, parseName } from "@/lib/account/name";
import { LANGUAGES } from "@/lib/languages";
import { wordsIn } from "../support/english";

const FIRST_NAMES = Object.values(allLocales).flatMap(({ person }) => [
  ...new Set(
    Object.values(person?.first_name ?? {})
      .flat()
      .filter(Boolean),
  ),
]);

test.each([
  "fuck you",
  "FuckYou",
  "f.u.c.k",
  "xXfuckerXx",
  "Sh1t",
  "ѕhit",
  "bullshit",
  "Ass hole",
  "dickhead",
  "Big Penis",
  "ejaculation",
  "3jaculating",
  "masturbating",
  "Blow Job",
  "shitty",
  "shitting",
  "slutty",
  "titties",
  "boobies",
  "raped",
  "raping",
  "porno",
  "Pornstar",
  "pussies",
  "orgasmic",
  "vaginal",
  "cocksucker",
  "asswipe",
  "Ｓｅｘ",
  "Admin",
  "Аdmin",
  "adm1n",
  "Admin2",
  "A d m i n",
  "SiteAdmin",
  "MARK official",
  "MARKofficial",
  "The Mark Team",
  "Moderator Bob",
  "Guest",
  "Guest 4821",
  "guest_10",
])("%s is not acceptable", (name) => expect(isAcceptable(name)).toBe(false));

test.each([
  "Mark",
  "Mark Twain",
  "Ana L.",
  "Anu S",
  "Badminton",
  "Stafford",
  "Christopher Guest",
  "Bích",
  "Tanushree",
  "Hancock",
  "Dick Van Dyke",
  "Scunthorpe",
  "Yoshito",
  "Cassidy",
  "Pornchai",
  "Team Blue",
  "Mahboob",
  "Georgy",
  "Dicky",
  "Alan Cumming",
  "Slutsky",
  "Martin Cestero",
  "Fagin",
  "Titus",
  "Gasmi",
])("%s is acceptable", (name) => expect(isAcceptable(name)).toBe(true));

test("of real first names in sixty locales, few are caught, and all sign in from capitals", () => {
  expect(FIRST_NAMES.length).toBeGreaterThan(33_000);
  expect(FIRST_NAMES.filter((name) => !isAcceptable(name))).toEqual(["Anal"]);
  // The list's own slips: a plus sign, two stray joiners and a control character.
  expect(FIRST_NAMES.filter((name) => "refusal" in parseName(name))).toHaveLength(4);
  expect(FIRST_NAMES.filter((name) => keyOf(name.toUpperCase()) !== keyOf(name))).toEqual([]);
  const greek = FIRST_NAMES.filter((name) => /\p{sc=Greek}/u.test(name));
  expect(greek.filter((name) => keyOf(name.toLocaleUpperCase("el")) !== keyOf(name))).toEqual([]);
});

test("of the words that the library lists, only those that are also names pass", () => {
  const words = englishDataset.build().blacklistedTerms.map(({ id }) => {
    const match = { termId: id, startIndex: 0, endIndex: 0, matchLength: 0 };
    return englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata.originalWord;
  });
  expect([...new Set(words)].filter(isAcceptable)).toEqual(["abo", "dick", "dyke"]);
});

test.each(LANGUAGES)(
  "nobody may pass for the computer, a guest or a former player in %s",
  (language) => {
    const { t } = wordsIn(language);
    expect(isReserved(parseName(t("board.seats.computer")))).toBe(true);
    expect(isAcceptable(t("ui.names.guest", { number: "4102" }))).toBe(false);
    expect(isAcceptable(t("board.seats.former"))).toBe(false);
  },
);

test.each(["The A former player", "A former players", "A former player MARK"])(
  "%s passes for the site's own label",
  (name) => expect(isAcceptable(name)).toBe(false),
);
