import { z } from "zod";
import { itemAt } from "../lists";
import { OperatorError } from "./operator-error";

/** Settings by name, as in `process.env`. */
export type Environment = Record<string, string | undefined>;

/** The app's settings, checked. */
export type Settings = z.infer<typeof schema> & { databaseUrl: string; secret: string };

/** The environment variables that may hold the app's connection string. The first one set wins. */
export const POOLED_NAMES: readonly string[] = [
  "DATABASE_URL_POOLED",
  "DATABASE_URL",
  "POSTGRES_PRISMA_URL",
  "POSTGRES_URL",
];

/** The environment variables that may hold a connection string that bypasses the pooler. */
export const DIRECT_NAMES: readonly string[] = [
  "DIRECT_URL",
  "DATABASE_URL_UNPOOLED",
  "POSTGRES_URL_NON_POOLING",
  "DATABASE_URL",
];

/** The advice for a password that breaks its connection string. */
export const ENCODE_PASSWORD: string =
  "Percent-encode the password's symbols: # as %23, / as %2F, ? as %3F and % as %25.";

const text = z.string().optional();
const secret = z.string().min(16, "must have at least 16 characters").optional();
const flag = z.stringbool("must be true or false").default(false);
const address = z.url({ protocol: /^https?$/, error: "must start with http:// or https://" });

const schema = z.object({
  AUTH_SECRET: secret,
  AUTH_URL: address.optional(),
  AUTH_GITHUB_ID: text,
  AUTH_GITHUB_SECRET: text,
  AUTH_GITHUB_URL: address.transform((url) => url.replace(/\/+$/, "")).optional(),
  AUTH_GOOGLE_ID: text,
  AUTH_GOOGLE_SECRET: text,
  AUTH_GOOGLE_ISSUER: address.optional(),
  DATABASE_CA_CERT: z
    .string()
    .includes("BEGIN CERTIFICATE", "must be a PEM certificate")
    .optional(),
  MARK_ADMIN_KEY: secret,
  MARK_CONTACT: z
    .string()
    .max(200, "must have at most 200 characters")
    .transform((contact) => contact.replace(/^mailto:/i, ""))
    .refine(
      (contact) => z.email().or(address).safeParse(contact).success,
      "must be an e-mail address, or start with https://",
    )
    .optional(),
  MARK_MIGRATE_PREVIEW: flag,
  MARK_NO_WORKER: flag,
  MARK_POOL_SIZE: wholeNumber(1, 100).default(10),
  MARK_TRUST_PROXY: flag,
});

/** Checks all the settings that the app needs. */
export function readSettings(env: Environment): Settings {
  const options = readOptions(env);
  const databaseUrl = findDatabaseUrl(env, POOLED_NAMES);
  if (!databaseUrl) throw new OperatorError(explainMissingDatabase(env));
  if (!options.AUTH_SECRET) {
    throw new OperatorError(
      "AUTH_SECRET is not set. Make one with `openssl rand -base64 32`; on Vercel, add it under Settings > Environment Variables, then redeploy.",
    );
  }
  return { ...options, databaseUrl, secret: options.AUTH_SECRET };
}

/** Checks the settings that are present, and demands none. A blank one counts as absent. */
export function readOptions(env: Environment): z.infer<typeof schema> {
  const present = Object.keys(schema.shape).map((name) => [name, env[name]?.trim() || undefined]);
  const { data, error } = schema.safeParse(Object.fromEntries(present));
  if (error) {
    const { path, message } = itemAt(error.issues, 0);
    throw new OperatorError(`${path.join()} ${message}.`);
  }
  requireBoth(env, "AUTH_GITHUB_ID", "AUTH_GITHUB_SECRET");
  requireBoth(env, "AUTH_GOOGLE_ID", "AUTH_GOOGLE_SECRET");
  return data;
}

/** Finds the connection string for migrations and operator commands. */
export function findDirectUrl(env: Environment): string | undefined {
  return findDatabaseUrl(env, [...DIRECT_NAMES, ...POOLED_NAMES]);
}

/** Gives the first of the named connection strings that is set. */
export function findDatabaseUrl(env: Environment, names: readonly string[]): string | undefined {
  const name = names.find((candidate) => env[candidate]?.trim());
  const url = name && env[name]?.trim();
  if (!url) return undefined;
  const advice = `${name} must look like postgresql://user:password@host:5432/database.`;
  if (!/^postgres(ql)?:\/\//.test(url)) throw new OperatorError(advice);
  // With a password such as 12#ab the string still parses, but the real host ends up after the #.
  if (URL.canParse(url) && !new URL(url).hash.includes("@")) return url;
  throw new OperatorError(url.includes("@") ? `${advice} ${ENCODE_PASSWORD}` : advice);
}

/** A setting that is a whole number within bounds. */
export function wholeNumber(low: number, high: number): z.ZodCoercedNumber {
  const message = `must be a whole number from ${low} to ${high}`;
  return z.coerce.number(message).int(message).min(low, message).max(high, message);
}

/**
 * Says how to supply a database. A connection string under a prefixed name is pointed out but never
 * used, because it may belong to another app.
 */
function explainMissingDatabase(env: Environment): string {
  const prefixed = POOLED_NAMES.flatMap((usual) =>
    Object.keys(env).filter((name) => name.endsWith(`_${usual}`) && env[name]?.trim()),
  ).find((name) => name !== "TEST_DATABASE_URL");
  return prefixed
    ? `DATABASE_URL is not set, but ${prefixed} is. If that is MARK's database, connect it with no prefix or copy the value to DATABASE_URL, then redeploy.`
    : "DATABASE_URL is not set. On Vercel, add a Postgres database such as Neon in the project's Storage tab, then redeploy.";
}

/** Throws if only one of a pair of settings is set. */
function requireBoth(env: Environment, one: string, other: string): void {
  const hasOne = Boolean(env[one]?.trim());
  const hasOther = Boolean(env[other]?.trim());
  if (hasOne !== hasOther) {
    throw new OperatorError(`${one} and ${other} must be set together.`);
  }
}
