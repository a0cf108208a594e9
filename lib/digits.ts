const DEVANAGARI_ZERO: number = 0x966;

/** Turns Arabic, Persian and Hindi digits into ASCII ones. */
export function asciiDigits(text: string): string {
  // The code points of the Arabic and Persian zeros are both multiples of 16.
  return text
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - DEVANAGARI_ZERO));
}
