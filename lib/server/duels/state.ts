import { z } from "zod";
import type { Duel, Offer } from "../../duel/duel";
import { MAX_GAMES } from "../../duel/limits";
import { parseMoves } from "../../game/move";
import { PRESET_NAMES } from "../../game/presets";
import { DIVISORS, MAX_HEAPS, SUBTRACTIONS } from "../../game/rules";
import { LARGEST_HAND, SMALLEST_HAND, TILES } from "../../game/tiles/hand";
import { logFault } from "../errors";

/** The rules that an invitation may offer. */
export const offerSchema: z.ZodType<Offer> = z.enum([...PRESET_NAMES, "surprise"]);

const role = z.enum(["host", "friend"]);

const fixedRules = z.object({
  subtract: z.array(z.literal(SUBTRACTIONS)).min(1),
  divide: z.literal(DIVISORS),
  last: z.enum(["wins", "loses"]),
});

const hand = z.array(z.literal(TILES)).min(SMALLEST_HAND).max(LARGEST_HAND);

const tiles = z.object({
  hands: z.object({ player: hand, opponent: hand }),
  last: z.literal("wins"),
});

const game = z
  .object({
    rules: z.union([fixedRules, tiles]),
    start: z.array(z.int().min(0)).min(1).max(MAX_HEAPS),
    first: role.nullable(),
    moves: z.string(),
    winner: role.nullable(),
    resigned: z.boolean(),
  })
  .refine(({ moves, rules }) => parseMoves(moves, rules) !== null, { path: ["moves"] });

const duel: z.ZodType<Duel> = z.object({
  offer: offerSchema,
  games: z.array(game).max(MAX_GAMES),
  rematch: role.nullable(),
  left: role.nullable(),
  calledOff: z.boolean().optional(),
  match: z.object({ classId: z.int(), round: z.int(), computer: z.boolean() }).optional(),
});

/**
 * Checks a duel's stored JSON. A damaged one is logged and given as null, so that callers pass over
 * it, and it can't take its players' other pages down with it.
 */
export function parseDuelState(id: bigint, stored: unknown): Duel | null {
  const { data, error } = duel.safeParse(stored);
  if (data) return data;
  const fields = error.issues.map(({ path }) => path.join("."));
  logFault(new Error(`Duel ${id} is passed over. Its state is damaged at: ${fields.join(", ")}`));
  return null;
}
