import fc from "fast-check";
import { getPathMatch } from "next/dist/shared/lib/router/utils/path-match";
import { afterEach, describe, expect, test, vi } from "vitest";
import { token } from "@/app/_features/duels/token";
import { drawCode, readCode } from "@/lib/classes/code";
import { DAMAGED_PATH_REDIRECT } from "@/lib/damaged-path.mjs";
import { addressInLowerCase } from "@/lib/lower-case-path";
import { range } from "@/lib/range";
import { publicOrigin, sharedOrigin } from "@/lib/server/auth/request";
import { context } from "@/lib/server/context";
import { readOptions } from "@/lib/server/settings";
import { scripted, seeded } from "../support/random";

vi.mock("@/lib/server/context", () => ({ context: vi.fn() }));

const TOKEN = "Ab3_Ab3-Ab3_Ab3-Ab3_A-";

describe.each([true, false])("on a host whose patterns heed case: %s", (sensitive) => {
  const match = getPathMatch(DAMAGED_PATH_REDIRECT.source, { strict: true, sensitive });
  const mend = (path) => (match(path) ? `/${match(path).intact}` : path);

  test.each([
    ["/join/%", "/join/"],
    ["/join/CDFHJK%E2%80", "/join/CDFHJK"],
    ["/join/%ED%A0%80", "/join/"],
    ["/%", "/"],
    ["/play/7%zz", "/play/7"],
    ["/classes/12.", "/classes/12"],
    ["/daily).", "/daily"],
    [`/duel/${TOKEN}...`, `/duel/${TOKEN}`],
    [`/duel/${TOKEN}/review%E3%80%82`, `/duel/${TOKEN}/review`],
    ["/\\elsewhere.test", "/"],
  ])("%s leads to %s", (path, mended) => expect(mend(path)).toBe(mended));

  test.each([
    "/",
    "/sign-in",
    "/robots.txt",
    "/api/listen",
    "/join/KMX%20347",
    encodeURI("/JOIN/кмх३４７"),
    "/_next/static/chunks/app/(auth)/%5Bid%5D/page.js",
    "//elsewhere.test%",
  ])("%s is left alone", (path) => expect(match(path)).toBe(false));

  test("a mended path can be decoded, and is not sent on again", () => {
    const piece = fc.constantFrom(..."a./%", "%20", "%C0", "%D0", "%E0", "%ED", "%80", "%A0");
    const property = fc.property(fc.array(piece), (pieces) => {
      const mended = mend(`/join/${pieces.join("")}`);
      expect(() => decodeURIComponent(mended)).not.toThrow();
      expect(match(mended)).toBe(false);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

test.each([
  ["JOIN/CDFHJK", {}, "/join/cdfhjk"],
  [`Duel/${TOKEN}/REVIEW`, {}, `/duel/${TOKEN}/review`],
  ["PRACTICE", { START: "20", heap: ["1", "2"] }, "/practice?START=20&heap=1&heap=2"],
  ["/ELSEWHERE.test", {}, "/"],
  ["nowhere/%D0%BA", {}, null],
  [`duel/${TOKEN}/nowhere`, {}, null],
])("/%s with %j is, in lower case, %s", (path, query, address) =>
  expect(addressInLowerCase(path.split("/"), query)).toBe(address),
);

test.each(["", ".", ").", "...", "_", "%22", "%E3%80%82", "。", ".Come"])(
  "a duel's token is read with %j on its end",
  (end) => expect(token.parse(TOKEN + end)).toBe(TOKEN),
);

test.each([TOKEN.slice(1), `${TOKEN}a`, TOKEN + ".".repeat(400)])("text %# is no token", (text) =>
  expect(token.safeParse(text).success).toBe(false),
);

test.each([
  "https://mark-of-a-school-with-a-long-name.vercel.app/join/KMX347",
  "MARK.EXAMPLE/JOIN/KMX347/",
  "Join us (http://192.168.1.4:3000/join/kmx347?from=chat) today.",
  "https://mark.example/join/KMX%20347%E3%80%82",
  "KMX%20347",
  "KMX347%",
])("%j holds the code KMX347", (typed) => expect(readCode(typed)).toBe("KMX347"));

test("text that is too long holds no code", () =>
  expect(readCode(`/join/KMX347 ${"x".repeat(400)}`)).toBe(""));

const drawsOf = (code) => [...code].map((symbol) => "CDFHJKMNPRTVWXY34679".indexOf(symbol));

test.each(["FCK347", "3WTF47", "HJKKKM", "HJMCNT", "DCKHJM", "XXX347", "TW4THJ", "HFVCKJ"])(
  "the code %s is drawn again",
  (rude) => expect(drawCode("class", scripted(...drawsOf(`${rude}CDFHJK`)))).toBe("CDFHJK"),
);

test("no code of either kind holds a well-known rude abbreviation", () => {
  const random = seeded(1);
  const codes = range(1, 5000).flatMap(() => [
    drawCode("class", random),
    drawCode("return", random),
  ]);
  expect(codes.filter((code) => /FCK|FKN|CNT|DCK|KKK|WTF|XXX|PRN|TWT|WNK/.test(code))).toEqual([]);
});

afterEach(() => vi.unstubAllEnvs());

const LIVE = { VERCEL_ENV: "production", VERCEL_PROJECT_PRODUCTION_URL: "mark.example" };

test.each([
  [LIVE, "mark-a1b2c3-team.vercel.app", "https://mark.example"],
  [LIVE, "mark-git-main-team.vercel.app", "https://mark.example"],
  [LIVE, "second.example", null],
  [{ ...LIVE, VERCEL_ENV: "preview" }, "mark-a1b2c3-team.vercel.app", null],
  [{ ...LIVE, AUTH_URL: "https://set.example/path" }, "mark.vercel.app", "https://set.example"],
  [{ VERCEL_ENV: "production" }, "mark.vercel.app", null],
  [{}, "192.168.1.4:3000", null],
])("with %j, links made at %s have the public origin %s", (env, host, origin) => {
  for (const name of Object.keys(LIVE)) vi.stubEnv(name, env[name]);
  vi.mocked(context).mockReturnValue({ settings: readOptions(env) });
  const headers = new Headers({ host, "x-forwarded-proto": "https" });
  expect(publicOrigin(headers)).toBe(origin);
  expect(sharedOrigin(headers)).toBe(origin ?? `https://${host}`);
});
