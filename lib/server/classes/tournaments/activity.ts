import { AWAY_MS, ROUND_MS } from "../../../duel/limits";
import type { Context } from "../../context";
import { Prisma } from "../../database/generated/client";
import { PODIUM_MS, type ActivityDefinition, type Call } from "../activity";
import type { TeacherRights } from "../rights";
import { findTournament } from "./store";
import { readTournamentReport, type TournamentReport } from "./views";

/**
 * The data that pages get about a class's latest tournament. `own` is null because a member's entry
 * is read by the tournament's own page.
 */
export type TournamentData = {
  state: { id: number; round: number; open: boolean; begunAt: string };
  /** `ready` is by member id. `results` changes when a game ends or a match is called off. */
  play: { ready: Record<number, number | null> | null; results: unknown };
  wall: TournamentReport;
  desk: TournamentReport | null;
  own: null;
};

const EXPORTED_COLUMNS: Prisma.TournamentSelect = {
  preset: true,
  round: true,
  startedAt: true,
  endsAt: true,
};

/** The tournament activity: Swiss rounds of matches between members. */
export const TOURNAMENT: ActivityDefinition<TournamentData, "tournament" | "round"> = {
  pulseQuery,
  callOf,
  readWall,
  readDesk: readRecentTournament,
  readOwn: async () => null,
  noneSince: (moment) => ({ tournaments: { none: { startedAt: { gt: moment } } } }),
  exported: {
    ofTaughtClass: { tournaments: { select: EXPORTED_COLUMNS, orderBy: { id: "asc" } } },
    ofJoinedClass: {},
    ofMembership: {
      entries: { select: { tournament: { select: EXPORTED_COLUMNS } }, orderBy: { id: "asc" } },
    },
  },
};

/** Returns the latest tournament, with who is ready and how far its round has got. */
function pulseQuery(now: Date): Prisma.Sql {
  return Prisma.sql`
    SELECT to_json(tournament) AS state,
      json_build_object(
        'ready', (SELECT json_object_agg("memberId", "readyAfter" ORDER BY id) FROM "Entrant" WHERE "tournamentId" = tournament.id),
        'stalled', ARRAY(
          SELECT duel.id
          FROM "Match"
          JOIN "Duel" AS duel ON duel.id = "duelId"
          WHERE "tournamentId" = tournament.id AND round = tournament.round AND tournament.open
            AND "playedAt" <= ${new Date(now.getTime() - AWAY_MS)}::timestamp
            AND duel.state ->> 'calledOff' IS NULL AND duel.state #>> '{games,1,winner}' IS NULL
          ORDER BY duel.id
        ),
        'results', (
          SELECT ARRAY[
            sum(jsonb_array_length(jsonb_path_query_array(duel.state, '$.games[*].winner ? (@ != null)'))),
            count(duel.state ->> 'calledOff')
          ]
          FROM "Match"
          JOIN "Duel" AS duel ON duel.id = "duelId"
          WHERE "tournamentId" = tournament.id AND round = tournament.round
        )
      ) AS play
    FROM (
      SELECT id, round, "endsAt" > ${now}::timestamp AS open, "endsAt" - ${ROUND_MS}::int * interval '1 ms' AS "begunAt"
      FROM "Tournament"
      WHERE "classId" = class.id
      ORDER BY id DESC
      LIMIT 1
    ) AS tournament`;
}

/** Calls the class once as a tournament opens, and again for each round. */
function callOf({ id, round, open }: TournamentData["state"]): Call<"tournament" | "round"> | null {
  if (!open) return null;
  const message = round > 0 ? "round" : "tournament";
  return { name: `tournament ${id} ${round}`, subpage: "tournament", message, round };
}

/** Reads the tournament for the projector, which shows nobody who has no points. */
async function readWall(ctx: Context, teacher: TeacherRights): Promise<TournamentReport | null> {
  const report = await readRecentTournament(ctx, teacher);
  return report && { ...report, placings: report.placings.filter(({ score }) => score > 0) };
}

/** Reads the latest tournament, if it is open or has only just ended. */
async function readRecentTournament(
  ctx: Context,
  teacher: TeacherRights,
): Promise<TournamentReport | null> {
  const latest = await findTournament(ctx, teacher);
  if (!latest || ctx.now().getTime() - Date.parse(latest.endsAt) >= PODIUM_MS) return null;
  return readTournamentReport(ctx, teacher, latest);
}
