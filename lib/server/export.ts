import { replay } from "../game/game";
import type { Queries } from "./database/client";
import type { Game as GameRow } from "./database/generated/client";
import { toGame } from "./games/store";

const BATCH: number = 1000;

/** Yields one JSON document of a player's data, in pieces, so that any history fits in memory. */
export async function* exportPlayer(db: Queries, playerId: number): AsyncGenerator<string> {
  const select = {
    name: true,
    createdAt: true,
    provider: true,
    providerId: true,
    guest: true,
    hidden: true,
  };
  const account = await db.player.findUniqueOrThrow({ where: { id: playerId }, select });
  const standings = await db.$queryRaw`
    SELECT board, score, won, lost FROM "Standing" WHERE "playerId" = ${playerId}`;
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
