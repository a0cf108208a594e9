// A browser's translator joins neighbouring text nodes and swaps them for <font> elements. React
// still holds the old nodes: removing one would throw, and rewriting one would show nothing. So we
// remember an element's own children, and put them back when React touches them. The translator
// then translates the new text.

const ownChildren: WeakMap<Node, Node[]> = new WeakMap();
const ownParents: WeakMap<Node, Node> = new WeakMap();
const joined: WeakMap<Node, { before: string | null; after: string | null }> = new WeakMap();

/** Keeps every page alive and current while the browser translates it. */
export function surviveTranslation(): void {
  const watched = { subtree: true, childList: true, characterDataOldValue: true };
  new MutationObserver(follow).observe(document.body, watched);
  const { appendChild, insertBefore, removeChild } = Node.prototype;
  Object.assign(Node.prototype, {
    /** Appends to the element as React knows it. */
    appendChild(this: Node, node: Node): Node {
      return appendChild.call(isFont(node) ? this : restore(this), node);
    },
    /** Inserts into the element as React knows it. */
    insertBefore(this: Node, node: Node, next: Node | null): Node {
      if (!isFont(node)) restore(this);
      return insertBefore.call(this, node, next?.parentNode === this ? next : null);
    },
    /** Removes from the element as React knows it. */
    removeChild(this: Node, node: Node): Node {
      return restore(this) === node.parentNode ? removeChild.call(this, node) : node;
    },
  });
}

/** Takes note of what the translator swaps, and swaps back any text that React rewrites. */
function follow(records: MutationRecord[], observer: MutationObserver): void {
  const swaps = records.filter(({ addedNodes }) => [...addedNodes].some(isFont));
  const translated = new Set(swaps.map(({ target }) => target));
  for (const { target, oldValue } of records.toReversed()) {
    const parent = ownParents.get(target);
    if (oldValue === null) continue;
    if (swaps.length > 0) joined.set(target, { before: oldValue, after: target.nodeValue });
    else if (parent) restore(parent);
  }
  for (const parent of translated) {
    const children = childrenBefore(parent, records);
    if (children.some(isFont)) continue; // Its own children are known from an earlier swap.
    ownChildren.set(parent, children);
    for (const text of children.filter((child) => child instanceof Text)) {
      ownParents.set(text, parent);
      observer.observe(text, { characterDataOldValue: true });
    }
  }
}

/** Works out the children that an element had before some changes. */
function childrenBefore(parent: Node, records: MutationRecord[]): Node[] {
  const children: Node[] = [...parent.childNodes];
  for (const { target, previousSibling, addedNodes, removedNodes } of records.toReversed()) {
    if (target !== parent) continue;
    children.splice(children.indexOf(previousSibling!) + 1, addedNodes.length, ...removedNodes);
  }
  return children;
}

/** Gives a translated element its own children back, moving only those that are out of place. */
function restore(parent: Node): Node {
  const children = ownChildren.get(parent);
  if (!children || !ownChildren.delete(parent) || ![...parent.childNodes].some(isFont)) {
    return parent;
  }
  for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    const text = joined.get(child);
    if (joined.delete(child) && text?.after === child.nodeValue) child.nodeValue = text.before;
    const there = parent.childNodes[index] ?? null;
    if (there !== child) parent.insertBefore(child, there);
  });
  return parent;
}

/** Says whether a node is the translator's. React never makes one of these. */
function isFont(node: Node): boolean {
  return node.nodeName === "FONT";
}
