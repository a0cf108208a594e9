import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { isValidElement } from "react";
import { appFiles } from "./actions";

/** Gathers the components that run in the browser. The server sends these their props, unrendered. */
async function importClientComponents() {
  const components = new Set();
  for (const file of appFiles()) {
    if (!readFileSync(join("app", file), "utf8").startsWith('"use client"')) continue;
    for (const exported of Object.values(await import(resolve("app", file)))) {
      components.add(exported);
    }
  }
  return components;
}

let clientComponents;

/**
 * Renders every server component in a tree, as Next does, and gives all that would then be sent:
 * text, attributes, keys, and the props of client components, whether or not those show them.
 */
export async function renderForBrowser(tree) {
  clientComponents ??= await importClientComponents();
  const sent = [];

  async function visit(pending) {
    const node = await pending;
    if (isValidElement(node)) {
      const runsOnServer = typeof node.type === "function" && !clientComponents.has(node.type);
      sent.push(node.key);
      await visit(runsOnServer ? node.type(node.props) : node.props);
    } else if (typeof node === "object" && node !== null) {
      for (const [key, value] of Object.entries(node)) {
        sent.push(key);
        await visit(value);
      }
    } else if (typeof node !== "function") sent.push(node);
  }

  await visit(tree);
  return sent.join("\n");
}
