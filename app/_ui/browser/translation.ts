// A browser's translator joins neighbouring text nodes and swaps them for <font> elements. React
// still holds the old nodes: removing one would throw, and rewriting one would show nothing. So we
// remember an element's own children, and put them back when React touches them. The translator
// then translates the new text.

/** The children that React gave each element that is now translated. */
const ownChildren: WeakMap<Node, Node[]> = new WeakMap();
/** The element that each of React's text nodes was in when the translator took it out. */
const ownParents: WeakMap<Node, Node> = new WeakMap();
/** A text node's text before and after the translator joined its neighbours' text onto it. */
const joinedTexts: WeakMap<Node, { before: string | null; after: string | null }> = new WeakMap();

/** Keeps every page working and up to date while the browser translates it. */
export function surviveTranslation(): void {
  const observer = new MutationObserver(onMutations);
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });
  restoreBeforeEdits();
}

/** Wraps the DOM methods that React uses, so that each finds an element as React left it. */
function restoreBeforeEdits(): void {
  const { appendChild, insertBefore, removeChild } = Node.prototype;
  Object.assign(Node.prototype, {
    /** Appends a node. Unless it is the translator's own, the element is restored first. */
    appendChild(this: Node, node: Node): Node {
      if (!isFont(node)) restore(this);
      return appendChild.call(this, node);
    },
    /**
     * Inserts a node, restoring the element first unless the node is the translator's. If the
     * `next` sibling has gone, it appends.
     */
    insertBefore(this: Node, node: Node, next: Node | null): Node {
      if (!isFont(node)) restore(this);
      const sibling = next?.parentNode === this ? next : null;
      return insertBefore.call(this, node, sibling);
    },
    /** Restores the element and removes a node. One that has already gone is no error. */
    removeChild(this: Node, node: Node): Node {
      restore(this);
      if (node.parentNode !== this) return node;
      return removeChild.call(this, node);
    },
  });
}

/**
 * Handles a batch of changes to the page. A batch that adds a <font> is the translator's, and is
 * remembered so that it can be undone. In any other, a change of text is React's.
 */
function onMutations(records: MutationRecord[], observer: MutationObserver): void {
  const swaps = records.filter(({ addedNodes }) => [...addedNodes].some(isFont));
  // Latest first, so that where a node changed several times, its earliest text is remembered.
  const textChanges = records.filter(({ oldValue }) => oldValue !== null).toReversed();
  if (swaps.length === 0) {
    for (const { target } of textChanges) {
      const parent = ownParents.get(target);
      if (parent) restore(parent);
    }
    return;
  }
  for (const { target, oldValue } of textChanges) {
    joinedTexts.set(target, { before: oldValue, after: target.nodeValue });
  }
  const translated = new Set(swaps.map(({ target }) => target));
  for (const parent of translated) rememberChildren(parent, records, observer);
}

/** Remembers the children that an element had before the translator's changes. */
function rememberChildren(
  parent: Node,
  records: MutationRecord[],
  observer: MutationObserver,
): void {
  const children = childrenBefore(parent, records);
  // If it was translated already, its own children were remembered then.
  if (children.some(isFont)) return;
  ownChildren.set(parent, children);
  for (const text of children.filter((child) => child instanceof Text)) {
    ownParents.set(text, parent);
    // The node is no longer in the page, so it must be watched by itself for React's changes.
    observer.observe(text, { characterDataOldValue: true });
  }
}

/** Works out the children that an element had before some changes, by undoing each in turn. */
function childrenBefore(parent: Node, records: MutationRecord[]): Node[] {
  const children: Node[] = [...parent.childNodes];
  for (const { target, previousSibling, addedNodes, removedNodes } of records.toReversed()) {
    if (target !== parent) continue;
    const index = previousSibling ? children.indexOf(previousSibling) + 1 : 0;
    children.splice(index, addedNodes.length, ...removedNodes);
  }
  return children;
}

/** Gives a translated element its own children back, moving only those that are out of place. */
function restore(parent: Node): void {
  const children = ownChildren.get(parent);
  if (!children) return;
  // This comes first because the `insertBefore` below is the wrapped one, which calls back here.
  ownChildren.delete(parent);
  const current = [...parent.childNodes];
  if (!current.some(isFont)) return;
  for (const child of current) {
    if (!children.includes(child)) child.remove();
  }
  for (const [index, child] of children.entries()) {
    restoreText(child);
    const occupant = parent.childNodes[index] ?? null;
    if (occupant !== child) parent.insertBefore(child, occupant);
  }
}

/** Takes off any text that the translator joined onto a node, unless React has rewritten it. */
function restoreText(node: Node): void {
  const joined = joinedTexts.get(node);
  if (!joined) return;
  joinedTexts.delete(node);
  if (node.nodeValue === joined.after) node.nodeValue = joined.before;
}

/** Says whether a node is the translator's. React never makes one of these. */
function isFont(node: Node): boolean {
  return node.nodeName === "FONT";
}
