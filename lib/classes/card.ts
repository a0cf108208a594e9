/** Writes a card's code in groups of four, as it is printed. */
export function formatCard(code: string): string {
  return code.replace(/.{4}(?=.)/g, "$&-");
}

/**
 * Writes the link in a card's QR code, given the address of the page for joining. The code follows
 * a `#`, which a browser sends to no server, so it is in no log and no referrer.
 */
export function cardLink(joinAddress: string, code: string): string {
  return `${joinAddress}#${code}`;
}
