import { safeDestination } from "./account/destination";
import type { Query } from "./query";

/** Writes an address with its path in lower case, or gives null if that would change nothing. */
export function addressInLowerCase(parts: string[], query: Query): string | null {
  const isDuel = parts[0]?.toLowerCase() === "duel";
  // A duel's token is the one part of any path whose case matters.
  const lowered = parts.map((part, index) => (isDuel && index === 1 ? part : inLowerCase(part)));
  const path = lowered.join("/");
  if (path === parts.join("/")) return null;
  return safeDestination(`/${path}?${writeQuery(query)}`);
}

/** Lowers a part's letters but not its percent-escapes, which Next would write in capitals again. */
function inLowerCase(part: string): string {
  return part.toLowerCase().replace(/%../g, (escape) => escape.toUpperCase());
}

/** Writes parameters as they stand in a link. */
function writeQuery(query: Query): string {
  const written = new URLSearchParams();
  for (const [name, values = []] of Object.entries(query)) {
    for (const value of [values].flat()) written.append(name, value);
  }
  return written.toString();
}
