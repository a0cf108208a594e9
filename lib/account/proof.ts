/** How long a password, or a provider's word, shows who is at a browser. */
export const PROOF_MS: number = 5 * 60_000;

/** How an account's owner can show that they are there: by password, at a provider, or either. */
export type ProofWays = { hasPassword: boolean; provider: string | null };

/** The page on which a provider leaves someone who went there only to show who they are. */
export const PROVED_PAGE: string = "/confirmed";

/** The channel on which that page tells the site's other tabs. */
export const PROOF_CHANNEL: string = "mark.proof";

/** Says whether a destination is that page. */
export function isProvedPage(destination: string): boolean {
  return destination.startsWith(`${PROVED_PAGE}?`);
}
