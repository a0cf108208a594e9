/** A link's parameters, as Next hands them to a page. */
export type Query = Record<string, string | string[] | undefined>;

/** The props of a page that reads its link's parameters. */
export type QueryProps = { searchParams: Promise<Query> };

/** Reads an id from a link, or gives undefined for anything that can't be one. */
export function parseId(text: unknown): number | undefined {
  return typeof text === "string" && /^[1-9]\d{0,14}$/.test(text) ? Number(text) : undefined;
}

/** Reads a page's parameters. */
export async function readQuery({ searchParams }: QueryProps): Promise<Query> {
  return groupQuery(Object.entries(await searchParams));
}

/**
 * Gathers parameters by name, ignoring letter case. It also mends the names in a link whose `&` an
 * e-mail program has rewritten as `&amp;`.
 */
export function groupQuery(parameters: Iterable<[string, Query[string]]>): Query {
  const query = new Map<string, Query[string]>();
  for (const [sent, value = []] of parameters) {
    const name = sent.toLowerCase().replace(/^(amp;)+/, "");
    const earlier = query.get(name);
    query.set(name, earlier === undefined ? value : [earlier, value].flat());
  }
  return Object.fromEntries(query);
}

/** Adds a parameter to a link, which may have some already. */
export function withParameter(link: string, name: string, value: string | number): string {
  const separator = link.includes("?") ? "&" : "?";
  return `${link}${separator}${name}=${encodeURIComponent(value)}`;
}
