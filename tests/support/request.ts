/** The cookies of the browser that calls the actions under test. */
export const jar = new Map();

/** Stands in for `next/headers`, which works only inside a request. */
export const nextHeaders = {
  headers: async () =>
    new Headers({
      host: "localhost",
      "x-forwarded-proto": "http",
      cookie: Array.from(jar, (cookie) => cookie.join("=")).join("; "),
    }),
  cookies: async () => ({
    get: (name) => (jar.has(name) ? { name, value: jar.get(name) } : undefined),
    getAll: () => Array.from(jar, ([name, value]) => ({ name, value })),
    has: (name) => jar.has(name),
    set: (name, value) => (value ? jar.set(name, value) : jar.delete(name)),
  }),
};

/** Replaces the browser's cookies with some that were copied earlier. */
export function browseWith(cookies) {
  jar.clear();
  for (const [name, value] of cookies) jar.set(name, value);
}
