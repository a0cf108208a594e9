// npm runs `prepare` after every install in a clone, but only a package needs building here:
// one made by `npm pack` or `npm publish`, or by npm's fetcher for an install from a git URL.
import { runScript } from "../cli/setup/bootstrap.mjs";

const packing = ["pack", "publish"].includes(process.env.npm_command ?? "");
const fromGit = "_PACOTE_NO_PREPARE_" in process.env && !process.env.MARK_INSTALLING;
if (packing || fromGit) runScript("cli/build.ts", []);
