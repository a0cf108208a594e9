import { asciiDigits } from "../digits";

/** Reads a decimal number as people write it, or gives NaN. */
export function parseNumber(text: string): number {
  const plain = ungroup(text).replace("−", "-").replace(",", ".");
  return /^[+-]?\d*\.?\d+$/.test(plain) ? Number(plain) : NaN;
}

/** Writes a number's digits in ASCII, and drops the separators of thousands. */
export function ungroup(text: string): string {
  // The pattern accepts 1,000 and 1.000 and 1 000 and 1'000, and India's 1,00,000.
  return asciiDigits(text).replace(
    /^[+-]?[1-9]\d{0,2}(?:(?:[, '’٬]\d{2,3})*[, '’٬]\d{3}|(?:\.\d{3})+)$/,
    (grouped) => grouped.replace(/[^\d-]/g, ""),
  );
}
