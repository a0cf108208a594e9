import { format, inspect } from "node:util";
import { refuse, type Refusal } from "../refusal";
import type { Environment } from "./settings";

const MAX_MESSAGE_LENGTH: number = 500;
// A shorter value is not hidden, because it could match ordinary words in a message.
const MIN_SECRET_LENGTH: number = 8;

/** Writes a fault as one line of JSON. */
export function logFault(fault: unknown): void {
  process.stderr.write(`${describeFault(fault, process.env, new Date())}\n`);
}

/** Logs a fault and turns it into a refusal. */
export function unavailable(fault: unknown): Refusal {
  logFault(fault);
  return refuse("unavailable");
}

/** Sends what Next prints about a failed page or action through {@link logFault} too. */
export function captureConsoleErrors(): void {
  console.error = (...parts: unknown[]): void => {
    const error = parts.find((part) => part instanceof Error);
    logFault(error ?? format(...parts).replace(/\s+/g, " "));
  };
}

/** Describes a fault in one line of JSON, with no secret in it. */
export function describeFault(fault: unknown, env: Environment, time: Date): string {
  const error: Partial<Error> & { code?: unknown; digest?: unknown } =
    fault instanceof Error ? fault : {};
  const { name = "Error", code, digest } = error;
  const message = redact(causeOf(fault), env).slice(0, MAX_MESSAGE_LENGTH);
  const at = error.stack?.match(/^ +at (.+)$/m)?.[1];
  return JSON.stringify({ level: "error", time, name, code, message, digest, at });
}

/**
 * Gives the last line of an error's message. The lines before it are dropped because Prisma quotes
 * a query's arguments there, and they may be secret.
 */
export function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  const message = error instanceof Error ? error.message : error;
  if (typeof message !== "string") {
    return inspect(message, { breakLength: Infinity, compact: true });
  }
  return message.trim().split("\n").at(-1) ?? "";
}

/** Blanks out connection strings, password hashes, cookies and the values of secret settings. */
function redact(message: string, env: Environment): string {
  let text = message;
  for (const [name, value = ""] of Object.entries(env)) {
    const isSecret = /SECRET|KEY|PASSWORD/.test(name) && value.length >= MIN_SECRET_LENGTH;
    if (isSecret) text = text.replaceAll(value, "[hidden]");
  }
  return text.replace(/postgres(ql)?:\/\/\S+|\$argon2\S+|eyJ[\w.-]{20,}/g, "[hidden]");
}
