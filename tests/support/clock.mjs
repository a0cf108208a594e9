// Preloaded into a server under test: its clock runs on from the time written in TEST_CLOCK_FILE.
import { readFileSync, statSync } from "node:fs";

const RealDate = Date;
const file = process.env.TEST_CLOCK_FILE;

function now() {
  const sinceSet = Math.max(0, Math.floor(RealDate.now() - statSync(file).mtimeMs));
  return RealDate.parse(readFileSync(file, "utf8")) + sinceSet;
}

globalThis.Date = new Proxy(RealDate, {
  construct: (target, args, newTarget) =>
    Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
  get: (target, key) => (key === "now" ? now : target[key]),
});
