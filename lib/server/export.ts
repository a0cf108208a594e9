import { replay } from "../game/game";
import type { Queries } from "./database/client";
import type { Game as GameRow } from "./database/generated/client";
import { toGame } from "./games/store";
import type { Player } from "./accounts/players";

const BATCH: number = 1000;

/** Yields one JSON document of a player's data, in pieces, so that any history fits in memory. */
export async function* exportPlayer(db: Queries, player: Player): AsyncGenerator<string> {
  const { id: playerId, name, createdAt, provider, providerId } = player;
  const account = { name, createdAt, provider, providerId };
  const standings = await db.standing.findMany({ where: { playerId }, omit: { playerId: true } });
  const head = JSON.stringify({ format: "mark-export", version: 1, account, standings });
  yield `${head.slice(0, -1)},"games":[`;
  for (let after = 0n; ;) {
    const rows = await db.game.findMany({
      where: { playerId, id: { gt: after } },
      orderBy: { id: "asc" },
      take: BATCH,
    });
    if (rows.length === 0) break;
    yield `${after ? "," : ""}\n${rows.map(describeGame).join(",\n")}`;
    after = rows.at(-1)!.id;
  }
  yield "\n]}\n";
}

/** Writes a game as JSON, with each move spelled out. */
function describeGame(row: GameRow): string {
  const game = toGame(row);
  const moves = replay(game).map(({ side, move, from, to }) => ({ side, ...move, from, to }));
  return JSON.stringify({ ...game, startedAt: row.startedAt, finishedAt: row.finishedAt, moves });
}
