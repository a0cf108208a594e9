#!/usr/bin/env node
import { runScript } from "./setup/bootstrap.mjs";

runScript("cli/main.ts", process.argv.slice(2));
