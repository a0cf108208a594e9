import type { Random } from "../../game/random";
import { dayOf, type Day } from "../../ranking/calendar";
import { classicSetup, MAX_UNFINISHED } from "../../ranking/classic";
import { dailySetup } from "../../ranking/daily";
import { climbOf, ladderSetup } from "../../ranking/ladder";
import type { RankedGame, Setup } from "../../ranking/ranked-game";
import { isRefusal, refuse, type Refusal } from "../../refusal";
import { lockPlayer, type Pass } from "../accounts/players";
import type { Context } from "../context";
import type { Queries } from "../database/client";
import { newGameLimit, spend } from "../limits";
import { gamesOfDay, latestLadderGames } from "./progress";
import { insertGame, unfinishedGames } from "./store";

/** Which game to open. A daily request names the day whose rules the page showed. */
export type StartRequest = { mode: "classic" } | { mode: "ladder" } | { mode: "daily"; day: Day };

/** What "Play" should do: reopen a game, create one, or refuse. */
type Plan = RankedGame | Setup | Refusal;

/** Opens the player's next game of a mode, creating it if need be. */
export function startGame(
  ctx: Context,
  pass: Pass,
  request: StartRequest,
): Promise<RankedGame | Refusal> {
  return ctx.db.$transaction(async (tx) => {
    if (!(await lockPlayer(tx, pass))) return refuse("signed-out");
    const now = ctx.now();
    const plan = await planGame(tx, pass.id, request, now, ctx.random);
    if (isRefusal(plan) || "id" in plan) return plan;
    return (await spend(tx, [newGameLimit(pass.id)], now)) ?? insertGame(tx, pass.id, plan, now);
  });
}

/** Asks the requested mode what comes next. */
async function planGame(
  tx: Queries,
  playerId: number,
  request: StartRequest,
  now: Date,
  random: Random,
): Promise<Plan> {
  switch (request.mode) {
    case "classic":
      return planClassic(await unfinishedGames(tx, playerId), random);
    case "ladder":
      return planLadder(await latestLadderGames(tx, playerId), random);
    case "daily":
      if (request.day !== dayOf(now)) return refuse("new-day");
      return planDaily(await gamesOfDay(tx, playerId, request.day), request.day);
  }
}

/** Reopens a classic game that has no move yet, so that a start can't be drawn again. */
function planClassic(unfinished: RankedGame[], random: Random): Plan {
  const games = unfinished.filter(({ mode }) => mode === "classic");
  const untouched = games.find(({ moves }) => moves.length === 0);
  if (untouched) return untouched;
  return games.length < MAX_UNFINISHED ? classicSetup(random) : refuse("too-many-unfinished");
}

/** Reopens the unfinished ladder game, so that a hard start can't be skipped. */
function planLadder(latest: RankedGame[], random: Random): Plan {
  const open = latest.find(({ outcome }) => !outcome);
  return open ?? ladderSetup(climbOf(latest).passed, random) ?? refuse("ladder-complete");
}

/** Reopens the day's unfinished game, or moves on to its next. */
function planDaily(started: RankedGame[], day: Day): Plan {
  const open = started.find(({ outcome }) => !outcome);
  return open ?? dailySetup(day, started.length) ?? refuse("day-complete");
}
