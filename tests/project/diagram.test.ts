import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

/** Maps each function in the source to the functions that its body calls or hands on. */
function readFunctions() {
  const files = ["app", "lib"]
    .flatMap((top) => readdirSync(top, { recursive: true }).map((file) => join(top, file)))
    .filter((file) => /\.tsx?$/.test(file) && !file.includes("generated"));
  const program = ts.createProgram(files, {
    noResolve: true,
    noLib: true,
    types: [],
    jsx: ts.JsxEmit.Preserve,
  });
  const checker = program.getTypeChecker();
  // A variable, parameter or property that shares a function's name has other flags.
  const namesFunction = (node) =>
    (ts.isShorthandPropertyAssignment(node.parent)
      ? checker.getShorthandAssignmentValueSymbol(node.parent)
      : checker.getSymbolAtLocation(node)
    )?.flags &
    (ts.SymbolFlags.Function | ts.SymbolFlags.Alias);
  const functions = new Map();
  const visit = (node, enclosing) => {
    if (ts.isFunctionDeclaration(node)) {
      if (!functions.has(node.name.text)) functions.set(node.name.text, new Set());
      return node.body && visit(node.body, [...enclosing, functions.get(node.name.text)]);
    }
    if (ts.isIdentifier(node) && namesFunction(node)) {
      enclosing.forEach((names) => names.add(node.text));
    }
    ts.forEachChild(node, (child) => void visit(child, enclosing));
  };
  for (const file of program.getSourceFiles()) visit(file, []);
  return functions;
}

/** Lists what is untrue in a document's diagrams. A rounded box is a problem, not a function. */
function checkDiagrams(markdown) {
  const diagrams = [...markdown.matchAll(/```mermaid\n([^]*?)```/g)]
    .map(([, text]) => text)
    .join("");
  const problems = new Set([...diagrams.matchAll(/(\w+)\(\["/g)].map(([, id]) => id));
  const lines = diagrams.replace(/\(\[".*?"\]\)|\|.*?\||^flowchart.*/gm, "").split("\n");
  return lines.flatMap((line) => {
    const [from, to] = line
      .split(/-->|-\.->/)
      .map((side) => side.split("&").map((id) => id.trim()));
    const boxes = [...from, ...(to ?? [])].filter((id) => id && !problems.has(id));
    const missing = boxes.filter((id) => !functions.has(id)).map((id) => `${id} does not exist`);
    const calls = line.includes("-->")
      ? from.flatMap((caller) => to.map((callee) => [caller, callee]))
      : [];
    const untrue = calls.filter(([caller, callee]) => functions.get(caller)?.has(callee) === false);
    return [...missing, ...untrue.map(([caller, callee]) => `${caller} does not call ${callee}`)];
  });
}

const functions = readFunctions();

test.each(["docs/design.md", "docs/reference-pages/call-graphs.md"])(
  "every box in %s is a function, and every arrow a call",
  (path) => {
    const page = readFileSync(path, "utf8");
    expect(page).toContain("takeTurn -->");
    expect(checkDiagrams(page)).toEqual([]);
  },
);

test("the check notices a missing function and a missing call", () => {
  const diagram =
    "```mermaid\nflowchart TD\n  gone --> replay\n  replay --> takeTurn & plyFrom & move\n```";
  expect(checkDiagrams(diagram)).toEqual([
    "gone does not exist",
    "replay does not call takeTurn",
    "replay does not call move",
  ]);
});
