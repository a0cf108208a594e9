import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { describeAddresses } from "@/cli/http";
import { loadEnvFile, parseOptions } from "@/cli/options";
import { requireNode } from "@/cli/setup/bootstrap.mjs";
import { DIRECT_NAMES, POOLED_NAMES, readOptions } from "@/lib/server/settings";
import { scratchFolder } from "@/scripts/harness/processes";

test("a flag wins over a setting, and a setting over the default", () => {
  expect(parseOptions([], {})).toMatchObject({ command: "start", host: "127.0.0.1", port: 3000 });
  expect(parseOptions(["--port=81"], { PORT: "80", MARK_HOST: "::" })).toMatchObject({
    host: "::",
    port: 81,
  });
});

test.each([
  [["--port", "abc"], {}, '--port must be a whole number from 0 to 65535, not "abc".'],
  [[], { PORT: "70000" }, 'PORT must be a whole number from 0 to 65535, not "70000".'],
  [["--prot"], {}, "Unknown option '--prot'. See --help."],
])("%j %j is refused", (args, env, message) =>
  expect(() => parseOptions(args, env)).toThrow(message),
);

const ENV_FILE =
  '\ufeffPORT = 81\r\nAUTH_URL=\r\n# A comment\r\n  \r\nMARK_HOST="0.0.0.0"\r\nMARK_DATA_DIR=a\r\n';

test.each(["utf8", "utf16le"])("a .env saved on Windows as %s is read", async (encoding) => {
  const file = join(scratchFolder(), ".env");
  writeFileSync(file, ENV_FILE, encoding);
  const env = { MARK_DATA_DIR: "b" };
  await loadEnvFile(file, env);
  expect(env).toEqual({ PORT: "81", MARK_HOST: "0.0.0.0", MARK_DATA_DIR: "b" });
});

test("a .env with no byte order mark is UTF-8, whatever it mentions", async () => {
  const file = join(scratchFolder(), ".env");
  writeFileSync(file, '# <meta charset="koi8-r">\nMARK_DATA_DIR=élèves\n');
  const env = {};
  await loadEnvFile(file, env);
  expect(env).toEqual({ MARK_DATA_DIR: "élèves" });
});

test("a .env to which PowerShell appended a line is refused by name", async () => {
  const file = join(scratchFolder(), ".env");
  writeFileSync(file, "PORT=81\n");
  appendFileSync(file, "MARK_HOST=0.0.0.0\r\n", "utf16le");
  await expect(loadEnvFile(file, {})).rejects.toThrow(`${file} has NUL characters`);
});

test("~ is the home folder, unless data is already in a folder of that name", () => {
  const before = process.cwd();
  process.chdir(scratchFolder());
  onTestFinished(() => process.chdir(before));
  const env = { MARK_DATA_DIR: "~/class" };
  const { dataDir, operands } = parseOptions(["backup", "~/b.jsonl"], env);
  expect(dataDir).toBe(join(homedir(), "class"));
  expect(resolve(operands[0])).toBe(join(homedir(), "b.jsonl"));
  mkdirSync("~/class", { recursive: true });
  expect(parseOptions([], env).dataDir).toBe(resolve("~/class"));
});

test.each(["18.20.4", "20.18.3", "21.7.0", "22.11.0", "23.5.0"])("Node %s is refused", (version) =>
  expect(() => requireNode(version)).toThrow(`this is ${version}`),
);

test.each(["20.19.0", "22.12.0", "24.0.0", "26.1.0"])("Node %s is accepted", (version) =>
  expect(() => requireNode(version)).not.toThrow(),
);

test("the launcher says how other devices get in", () => {
  expect(describeAddresses("127.0.0.1", 3000)[1]).toContain("--host 0.0.0.0");
  expect(describeAddresses("0.0.0.0", 80)[0]).toContain("http://127.0.0.1:80");
  expect(describeAddresses("laptop.test", 80)[1]).toBe(
    "Other devices on this network: http://laptop.test:80",
  );
});

test.each([".env.example", "docs/deploy.md"])("%s explains every setting", (file) => {
  const names = [
    ...Object.keys(readOptions({})),
    ...POOLED_NAMES,
    ...DIRECT_NAMES,
    "PORT",
    "MARK_HOST",
    "MARK_DATA_DIR",
  ];
  expect(names.length).toBeGreaterThan(20);
  expect(names.filter((name) => !readFileSync(file, "utf8").includes(name))).toEqual([]);
});

test("an unedited copy of .env.example sets nothing", async () => {
  const env = {};
  await loadEnvFile(".env.example", env);
  expect(env).toEqual({});
});
