/** A link's parameters, as Next hands them to a page. */
export type Query = Record<string, string | string[] | undefined>;

/** The props of a page that reads its link's parameters. */
export type QueryProps = { searchParams: Promise<Query> };

/** Reads an id from a link, or gives undefined for anything that can't be one. */
export function parseId(text: unknown): number | undefined {
  return typeof text === "string" && /^[1-9]\d{0,14}$/.test(text) ? Number(text) : undefined;
}
