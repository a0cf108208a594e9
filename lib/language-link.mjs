// This is JavaScript because next.config.mjs imports it.

/** The route that remembers the language which a link asks for. */
export const LANGUAGE_ROUTE = "/api/language";

/** The parameter's name, as people type it and as e-mail programs rewrite it. */
export const LANGUAGE_PARAMETERS = ["lang", "Lang", "LANG", "amp;lang"];

/**
 * Redirects any URL with `?lang=` to `LANGUAGE_ROUTE`, which sets the language cookie and redirects
 * back without the parameter. A Next proxy (middleware) would instead run code before every
 * request.
 */
export const LANGUAGE_REDIRECTS = LANGUAGE_PARAMETERS.map((key) => ({
  source: "/:page((?!api/|_next/).*)",
  has: [{ type: /** @type {const} */ ("query"), key }],
  destination: `${LANGUAGE_ROUTE}/:page`,
  permanent: false,
}));
