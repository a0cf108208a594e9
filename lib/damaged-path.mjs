// This is JavaScript because next.config.mjs imports it. Hosts differ on whether a redirect's
// pattern ignores letter case, so nothing here may depend on that.

// What the site's own paths are made of. A full stop belongs only inside a file's name.
const PLAIN = "(?:[\\w/-]|\\.\\w)";

// One character that can be decoded: itself, or its UTF-8 in one, two or three percent-escapes.
const HEX = "[0-9A-Fa-f]";
const NEXT_BYTE = `%[89ABab]${HEX}`;
const DECODABLE = [
  "[^%]",
  `%[0-7]${HEX}`,
  `%(?:[Cc][2-9A-Fa-f]|[Dd]${HEX})${NEXT_BYTE}`,
  `%[Ee](?:0%[ABab]${HEX}|[1-9A-CEFa-cef]${NEXT_BYTE})${NEXT_BYTE}`,
].join("|");

const LEFT_ALONE = [
  "_next", // Next's own files have brackets in their names.
  "/", // Cut short, "//host%" would lead to another site.
  `[Jj][Oo][Ii][Nn]/(?:${DECODABLE})*$`, // A class's code may be typed on any keyboard.
].join("|");

/**
 * Cuts a path at the first character that none of the site's paths contains. That removes the
 * punctuation that a chat app leaves on a link, and a broken percent-escape, on which Next fails.
 * It is a redirect because a Next proxy (middleware) would run code before every request.
 */
export const DAMAGED_PATH_REDIRECT = {
  source: `/:intact((?!${LEFT_ALONE})${PLAIN}*):damage((?!${PLAIN}).+)`,
  destination: "/:intact",
  permanent: false,
};
