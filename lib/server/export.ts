import { replay, type FullPly } from "../game/game";
import { amountOf, isDivision } from "../game/move";
import { isTiles } from "../game/rules";
import { itemAt } from "../lists";
import { taughtBy } from "./account/teaching";
import { ACTIVITIES } from "./classes/activities";
import type { Exported } from "./classes/activity";
import type { Queries } from "./database/client";
import type { Game as GameRow, Sprint } from "./database/generated/client";
import {
  readUncheckedDuels,
  seatedIn,
  toOwnDuel,
  withoutDamaged,
  type DuelRow,
} from "./duels/store";
import { toGame } from "./ranked/rows";

/** One of the export's long lists: how to read the rows after an id, and how to describe them. */
type LongList<Row> = {
  name: string;
  readAfter: (id: bigint) => Promise<Row[]>;
  describe: (rows: Row[]) => object[];
};

const ROWS_AT_ONCE = { orderBy: { id: "asc" }, take: 1000 } as const;
// A duel's row holds up to a hundred games.
const DUELS_AT_ONCE = { orderBy: { id: "asc" }, take: 100 } as const;

/** Yields one JSON document of a player's data, in pieces, so that any history fits in memory. */
export async function* exportPlayer(db: Queries, playerId: number): AsyncGenerator<string> {
  const head = JSON.stringify(await readHead(db, playerId));
  // The closing brace is left off until the long lists have been added.
  yield head.slice(0, -1);
  yield* writeList({
    name: "games",
    readAfter: (id) => db.game.findMany({ where: { playerId, id: { gt: id } }, ...ROWS_AT_ONCE }),
    describe: (rows) => rows.map(describeGame),
  });
  yield* writeList({
    name: "sprints",
    readAfter: (id) =>
      db.sprint.findMany({
        where: { playerId, id: { gt: id }, ruling: { not: null } },
        ...ROWS_AT_ONCE,
      }),
    describe: (rows) => rows.map(describeSprint),
  });
  yield* writeList({
    name: "duels",
    readAfter: (id) =>
      readUncheckedDuels(db, {
        where: { ...seatedIn(playerId), id: { gt: id } },
        ...DUELS_AT_ONCE,
      }),
    describe: (rows) => withoutDamaged(rows).map((row) => describeDuel(row, playerId)),
  });
  yield "}\n";
}

/**
 * Reads the short parts of the export. Other people's names, and the codes of classes and cards,
 * stay out.
 */
async function readHead(db: Queries, playerId: number): Promise<object> {
  const account = await db.player.findUniqueOrThrow({
    where: { id: playerId },
    select: {
      name: true,
      nickname: true,
      createdAt: true,
      provider: true,
      providerId: true,
      guest: true,
      hidden: true,
      pupilOf: { select: { name: true } },
    },
  });
  const stored = await db.standing.findMany({ where: { playerId } });
  const standings = stored.map(({ leaderboard, score, won, lost }) => ({
    board: leaderboard,
    score,
    won,
    lost,
  }));
  const ids = { select: { id: true } };
  const taught = await db.classroom.findMany({
    where: taughtBy(playerId),
    select: {
      name: true,
      createdAt: true,
      ...activityRows("ofTaughtClass"),
      teachers: ids,
      pupils: ids,
    },
    orderBy: { id: "asc" },
  });
  const classes = taught.map(({ teachers, pupils, ...classroom }) => ({
    ...classroom,
    teachers: teachers.length,
    pupils: pupils.length,
  }));
  const memberships = await db.member.findMany({
    where: { playerId },
    select: {
      name: true,
      joinedAt: true,
      classroom: { select: { name: true, ...activityRows("ofJoinedClass") } },
      ...activityRows("ofMembership"),
    },
    orderBy: { id: "asc" },
  });
  return { format: "mark-export", version: 1, account, standings, classes, memberships };
}

/** Selects what every activity adds to one part of the export. */
function activityRows(part: keyof Exported): object {
  const selections = Object.values(ACTIVITIES).map(({ exported }) => exported[part]);
  return Object.assign({}, ...selections);
}

/** Yields one of the long lists as a property of the document, a batch of rows at a time. */
async function* writeList<Row extends { id: bigint }>(list: LongList<Row>): AsyncGenerator<string> {
  yield `,"${list.name}":[`;
  let separator = "";
  let rows = await list.readAfter(0n);
  while (rows.length > 0) {
    const lines = list.describe(rows).map((item) => JSON.stringify(item));
    if (lines.length > 0) {
      yield `${separator}\n${lines.join(",\n")}`;
      separator = ",";
    }
    rows = await list.readAfter(itemAt(rows, -1).id);
  }
  yield "\n]";
}

/**
 * Describes a duel. Its token is left out, since anyone with an invitation's token can accept it.
 */
function describeDuel(row: DuelRow, playerId: number): object {
  const { role, other, duel } = toOwnDuel(row, playerId, row.playedAt);
  // A match's opponent is named only by their name in the class, which is never exported.
  if (row.state.match) return { createdAt: row.createdAt, role, other: null, ...row.state };
  return { createdAt: row.createdAt, role, other, ...duel };
}

/** Describes a finished sprint. */
function describeSprint({
  id,
  startedAt,
  numbers,
  answers,
  score,
  ruling,
  noLives,
}: Sprint): object {
  return { id: Number(id), startedAt, numbers, answers, score, ruling, noLives };
}

/** Describes a game, with each move spelled out. */
function describeGame(row: GameRow): object {
  const game = toGame(row);
  const moves = replay(game).map(describeMove);
  return { ...game, startedAt: row.startedAt, finishedAt: row.finishedAt, moves };
}

/** Spells a move out. A tile that divides has the step "divide" too, and its own `divisor`. */
function describeMove({
  side,
  move: { heap, step },
  from,
  to,
  before: { rules },
}: FullPly): object {
  const how =
    isTiles(rules) && isDivision(step)
      ? { step: "divide", divisor: amountOf(rules, step) }
      : { step };
  return { side, heap, ...how, from, to };
}
