import { MAX_ROUNDS, MAX_TOURNAMENTS } from "../../../classes/limits";
import { pairRound } from "../../../classes/tournaments/pairing";
import { ROUND_MS } from "../../../duel/limits";
import { dealMatch } from "../../../duel/match";
import type { Preset } from "../../../game/presets";
import { refuse, type Reply } from "../../../refusal";
import type { Context } from "../../context";
import { holdClass, lockClass, lockClassWithMembers } from "../../database/locks";
import { newDuelToken } from "../../duels/invitations";
import type { MemberRights, TeacherRights } from "../rights";
import { closeRound, type Answer, type RoundQuestion } from "./closing";
import {
  findTournament,
  insertMatches,
  readField,
  type Entrant,
  type InTransaction,
  type Tournament,
} from "./store";

/** The tournament and round that the teacher's page showed, and their answer if they were asked. */
export type RoundRequest = { id: number; round: number } & Answer;

/** Starts a tournament, unless one is open already. */
export function openTournament(
  ctx: Context,
  teacher: TeacherRights,
  preset: Preset,
): Promise<Reply> {
  const { classId } = teacher;
  return ctx.db.$transaction(async (tx) => {
    if (!(await lockClass(tx, classId))) return refuse("not-found");
    const latest = await findTournament({ ...ctx, db: tx }, teacher);
    if (latest?.open) return null;
    const held = await tx.tournament.count({ where: { classId } });
    if (held >= MAX_TOURNAMENTS) return refuse("too-many-tournaments");
    const startedAt = ctx.now();
    await tx.tournament.createMany({
      data: { classId, preset, startedAt, endsAt: lapseAfter(startedAt) },
    });
    return null;
  });
}

/** Marks a member as ready for all coming rounds, or as sitting out. */
export function setReady(ctx: Context, member: MemberRights, ready: boolean): Promise<Reply> {
  return ctx.db.$transaction(async (tx) => {
    await holdClass(tx, member.classId);
    const tournament = await findTournament({ ...ctx, db: tx }, member);
    if (!tournament?.open) return refuse("tournament-over");
    await tx.$executeRaw`
      INSERT INTO "Entrant" ("tournamentId", "memberId", "readyAfter")
      VALUES (${tournament.id}, ${member.memberId}, ${ready ? tournament.round : null}::int)
      ON CONFLICT ("tournamentId", "memberId") DO UPDATE SET "readyAfter" = excluded."readyAfter"`;
    return null;
  });
}

/**
 * Ends the round named in the request, and pairs the next. If that round has already ended, as
 * after a second press of "Next round", it does nothing.
 */
export function beginRound(
  ctx: Context,
  teacher: TeacherRights,
  request: RoundRequest,
): Promise<Reply<RoundQuestion | null>> {
  return ctx.db.$transaction(async (tx) => {
    const inTransaction = { ...ctx, db: tx };
    await lockClassWithMembers(tx, teacher.classId);
    const tournament = await findTournament(inTransaction, teacher, request.id);
    if (!tournament) return refuse("not-found");
    if (!tournament.open) return refuse("tournament-over");
    if (tournament.round !== request.round) return null;
    if (tournament.round >= MAX_ROUNDS) return refuse("too-many-rounds");
    const question = await closeRound(inTransaction, tournament, request);
    if (question) return question;
    const { entrants } = await readField(tx, tournament);
    const ready = entrants.filter((entrant) => entrant.ready);
    if (ready.length === 0) return refuse("nobody-ready");
    await seatRound(inTransaction, teacher, tournament, ready);
    return null;
  });
}

/** Ends a tournament, and its round with it. */
export function closeTournament(
  ctx: Context,
  teacher: TeacherRights,
  request: RoundRequest,
): Promise<Reply<RoundQuestion | null>> {
  return ctx.db.$transaction(async (tx) => {
    const inTransaction = { ...ctx, db: tx };
    await lockClass(tx, teacher.classId);
    const tournament = await findTournament(inTransaction, teacher, request.id);
    if (!tournament) return refuse("not-found");
    if (!tournament.open) return null;
    // A colleague may have begun a round since the question was answered.
    const sure = request.sure && request.round === tournament.round;
    const question = await closeRound(inTransaction, tournament, { ...request, sure });
    if (question) return question;
    await tx.tournament.updateMany({ where: { id: tournament.id }, data: { endsAt: ctx.now() } });
    return null;
  });
}

/** Pairs the next round, and stores a duel for each pair. */
async function seatRound(
  { db, now, random }: InTransaction,
  { classId }: TeacherRights,
  tournament: Tournament,
  ready: Entrant[],
): Promise<void> {
  const round = tournament.round + 1;
  const createdAt = now();
  const matches = pairRound(ready, random).map(({ host, friend }) => ({
    host,
    friend,
    token: newDuelToken(),
    state: dealMatch(tournament.preset, { classId, round, computer: friend === null }, random),
  }));
  await insertMatches(db, { tournamentId: tournament.id, round, createdAt }, matches);
  await db.tournament.updateMany({
    where: { id: tournament.id },
    data: { round, endsAt: lapseAfter(createdAt) },
  });
}

/**
 * Returns the `endsAt` for a tournament or round that starts at `moment`. Nothing runs between
 * requests, so an abandoned tournament ends simply by that time passing.
 */
function lapseAfter(moment: Date): Date {
  return new Date(moment.getTime() + ROUND_MS);
}
