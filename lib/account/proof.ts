/** How long a password entry or a provider sign-in counts as recent proof of identity. */
export const PROOF_MS: number = 5 * 60_000;

/** The ways in which an account's owner can re-authenticate: by password, provider or either. */
export type ProofWays = { hasPassword: boolean; provider: string | null };

/** The page to which a provider redirects after a re-authentication. */
export const PROVED_PAGE: string = "/confirmed";

/** The BroadcastChannel on which `PROVED_PAGE` reports success to the form waiting in another tab. */
export const PROOF_CHANNEL: string = "mark.proof";

/** Says whether a destination is `PROVED_PAGE`. */
export function isProvedPage(destination: string): boolean {
  return destination.startsWith(`${PROVED_PAGE}?`);
}
