// Runs one of the project's TypeScript scripts, installing what it needs first.
import { runScript } from "../cli/setup/bootstrap.mjs";

runScript(String(process.argv[2]), process.argv.slice(3));
