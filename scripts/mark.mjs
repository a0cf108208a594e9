#!/usr/bin/env node
import { runScript } from "./setup/bootstrap.mjs";

runScript("launcher/main.ts", process.argv.slice(2));
