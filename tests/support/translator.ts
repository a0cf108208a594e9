/** Runs in the page. Does to it, now and as it changes, what a translator does: in capitals. */
export function translate() {
  const run = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const parents = new Set();
    while (walker.nextNode()) parents.add(walker.currentNode.parentElement);
    for (const parent of parents) {
      if (parent.closest("font, script, svg, noscript, [translate=no]")) continue;
      parent.normalize();
      for (const text of [...parent.childNodes].filter((node) => node instanceof Text)) {
        text.replaceWith(
          Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }),
        );
      }
    }
  };
  run();
  setInterval(run, 50);
}
