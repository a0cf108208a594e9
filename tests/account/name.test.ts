import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { isReserved } from "@/lib/account/acceptable";
import { safeDestination } from "@/lib/account/destination";
import { fitName, keyOf, numbered, parseName } from "@/lib/account/name";
import { isSameInClass } from "@/lib/classes/names";
import { parsePractice } from "@/lib/practice/parse";
import { isValidPassword } from "@/lib/server/account/passwords";

const collide = (one, other) =>
  ["nameKey", "skeleton", "caselessSkeleton"].some(
    (form) => parseName(one)[form] === parseName(other)[form],
  );

test.each([
  "Al",
  "蓮",
  "བསྟན་འཛིན",
  "Marcel·lí",
  "ジョン・スミス",
  "Արևիկ",
  "ג׳ורג׳",
  "בת־שבע",
  "སྒྲོལ་མ།",
  "葛\u{e0100}城",
  "神\ufe00田",
  "ᠪᠠ\u180bᠲᠤ",
  "አበበ፡ቢቂላ",
  "Ժաննա դ՚Արկ",
  "น้ำ",
  "\ufa19田",
  "x".repeat(24),
  "Mary-Jo O'Neil_2.0",
  "O’Brien",
  "محمد علي",
  "李小龙",
  "Νίκος",
  "प्रिया शर्मा",
  "علی\u200cرضا",
  "ශ්\u200dරී ලංකා",
  "İpek Işık",
  "Nguyễn Thị Ánh",
  "김민준",
  "ทักษิณ",
  "प्रि".repeat(12),
])("%s is accepted as it is", (name) => expect(parseName(name).name).toBe(name));

test.each([
  ["  Ada   Lovelace ", "Ada Lovelace"],
  ["Ａｄａ\u3000Ｌ", "Ａｄａ Ｌ"],
  ["O´Neil", "O'Neil"],
])("%j is tidied to %j", (typed, name) => expect(parseName(typed).name).toBe(name));

test.each(["", "  ", "x".repeat(25), "x".repeat(70_000)])("length %# is refused", (name) =>
  expect(parseName(name)).toEqual({ refusal: "name-length" }),
);

test.each([
  "a\0b",
  "a\nb",
  "a\u200bb",
  "a\u200db",
  "a\u202eb",
  "a\u3164b",
  "a\ufe0fb",
  "a\u{e0100}b",
  "葛\u{e0100}\u{e0100}",
  "།",
  "a\u00adb",
  "<b>",
  "a@b",
  "🙂🙂",
  "...",
  "·",
  "\u0301ab",
  `ab${"\u0310".repeat(9)}`,
  "ع\u200c\u200cل",
])("%j is refused for its characters", (name) =>
  expect(parseName(name)).toEqual({ refusal: "name-characters" }),
);

test.each([
  ["Ada", " aDA "],
  ["O’Brien", "o'brien"],
  ["İpek Işık", "ipek ışık"],
  ["Işık", "IŞIK"],
  ["Νίκος", "ΝΙΚΟΣ"],
  ["Μάιρα", "ΜΑΪΡΑ"],
  ["Αγλαΐα", "ΑΓΛΑΙΑ"],
  ["Ἀθηνᾶ", "ΑΘΗΝΑ"],
  ["ジョン・スミス", "ジョン·スミス"],
  ["约翰·史密斯", "约翰‧史密斯"],
  ["ジャン゠ポール", "ジャン＝ポール"],
  ["Oʻtkir", "O'tkir"],
  ["כ״ץ", 'כ"ץ'],
  ["בת־שבע", "בת-שבע"],
  ["སྒྲོལ་མ།", "སྒྲོལ་མ"],
  ["葛\u{e0100}城", "葛城"],
  ["አበበ፡ቢቂላ", "አበበ ቢቂላ"],
  ["Արևիկ", "ԱՐԵՎԻԿ"],
  ["Արևիկ", "ԱՐԵՒԻԿ"],
  ["ジョン・スミス", "ｼﾞｮﾝ･ｽﾐｽ"],
  ["ג׳ורג׳", "ג'ורג'"],
  ["Ａｄａ", "ada"],
  ["Straße", "STRASSE"],
  ["علی\u200cرضا", "عليرضا"],
  ["Nguyễn", "nguye\u0302\u0303n"],
])("%s signs in as %s", (name, typed) => expect(keyOf(typed)).toBe(parseName(name).nameKey));

test.each([
  ["Ada", "Adа"],
  ["Bob", "Воb"],
  ["bob", "ВОВ"],
  ["Bill", "BiII"],
  ["ian", "Іan"],
  ["Ada", "Ａｄａ"],
  ["Ada", "A d a"],
  ["Tom", "T0rn"],
  ["Cleo", "Ϲleo"],
  ["Ada", "𝐀𝐝𝐚"],
  ["ジョン・スミス", "ジョン·スミス"],
  ["O'Neil", "O’Neil"],
])("%s can't be passed for by %s", (name, fake) => expect(collide(name, fake)).toBe(true));

test.each([
  ["Ada", "Ida"],
  ["Ali", "All"],
  ["Hoa", "Hòa"],
  ["李明", "李朋"],
  ["Ada", "Ada2"],
])("%s and %s can both exist", (one, other) => expect(collide(one, other)).toBe(false));

test.each([
  ["Ian", "IAN"],
  ["Zoë", "zoe\u0308"],
  ["Ada", "Ａｄａ"],
  ["O'Neil", "O’Neil"],
  ["Νίκος", "ΝΙΚΟΣ"],
  ["Ada", "\u0410da"],
  ["ian", "\u0406an"],
  ["Ian", "\u0399an"],
  ["Zoë", "Z\u03bf\u0451"],
  ["bob", "\u0412\u041e\u0412"],
])("in a class, %s and %s are one name", (one, other) => {
  expect([isSameInClass(one, other), isSameInClass(other, one)]).toEqual([true, true]);
  expect(collide(one, other)).toBe(true);
});

test.each([
  ["Ian", "Lan"],
  ["\u0406an", "Lan"],
  ["Amie", "Arnie"],
  ["Hoa", "Hòa"],
  ["Инна", "Анна"],
  ["Jo Ann", "Joann"],
])("in a class, %s and %s are two children", (one, other) =>
  expect(isSameInClass(one, other)).toBe(false),
);

test.each([
  "Computer",
  "COMPUTER",
  "Соmрutеr",
  "COМPUTER",
  "C0rnputer",
  "Com puter",
  "Ｃomputer",
  "Computer.",
])("%s is reserved", (name) => expect(isReserved(parseName(name))).toBe(true));

test("a provider's name is fitted to the rules", () => {
  expect(["octo-cat", "x", "Zoë 🙂!", "🙂", "a".repeat(39)].map(fitName)).toEqual([
    "octo-cat",
    "x",
    "Zoë",
    "Player",
    "a".repeat(24),
  ]);
  expect(numbered("y".repeat(24), 12)).toBe(`${"y".repeat(22)}12`);
  const property = fc.property(
    fc.string({ unit: "binary" }),
    (text) => "nameKey" in parseName(fitName(text)),
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a destination stays on this site", () => {
  expect(safeDestination("/play/7?x=1")).toBe("/play/7?x=1");
  for (const next of [
    "https://evil.test",
    "//evil.test",
    "/\\evil.test",
    "/\t/evil.test",
    "/.//evil.test",
    "javascript:1",
    ["/games"],
  ]) {
    expect(safeDestination(next)).toBe("/");
  }
});

test("a flood of combining marks is never normalised", () => {
  const normalize = vi.spyOn(String.prototype, "normalize");
  const flood = `a${"\u0301\u0323".repeat(15_000)}`;
  const results = [
    parseName(flood).refusal,
    keyOf(flood),
    fitName(flood),
    isValidPassword(flood),
    parsePractice({ start: flood }).problem.kind,
  ];
  parsePractice({ moves: flood, drawn: flood, chosen: flood, start: "5" });
  const longest = Math.max(...normalize.mock.contexts.map((text) => text.length));
  normalize.mockRestore();
  expect(results).toEqual(["name-length", "?", "Player", false, "too-long"]);
  expect(longest).toBeLessThanOrEqual(200);
});
