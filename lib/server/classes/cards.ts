import { drawCode, readCode } from "../../classes/code";
import { refuse, type Reply } from "../../refusal";
import { newSessionVersion } from "../account/players";
import type { ProvedContext } from "../account/proof";
import type { Session } from "../account/session";
import type { Context } from "../context";
import type { Queries } from "../database/client";
import type { Prisma } from "../database/generated/client";
import { lockPupils } from "../database/locks";
import { limitCards } from "../limits";
import type { TeacherRights } from "./rights";

// A card's code is a pupil's password. It is stored as it is, so that it can be printed again, and
// so that it outlasts a change of the site's secret.

/** What is printed on a pupil's card, and the id of their `Member` row. */
export type Card = { memberId: number; name: string; className: string; code: string };

/** The pupil whom a card signs in, and their class. */
export type CardHolder = { session: Session; classId: number; className: string };

/**
 * Finds the owner of a typed card code, subject to the rate limit on wrong codes per IP address.
 */
export async function findCardHolder(
  ctx: Context,
  typed: string,
  address: string,
): Promise<Reply<CardHolder>> {
  return limitCards(ctx, address, await lookUpCard(ctx.db, typed));
}

/** Finds the pupil who has a card. */
async function lookUpCard(db: Queries, typed: string): Promise<Reply<CardHolder>> {
  const pupil = await db.player.findUnique({
    where: { card: readCode(typed) },
    select: {
      id: true,
      sessionVersion: true,
      pupilOf: { select: { id: true, name: true } },
      memberships: { select: { classId: true, name: true } },
    },
  });
  const place = pupil?.memberships.find(({ classId }) => classId === pupil.pupilOf?.id);
  if (!pupil?.pupilOf || !place) return refuse("wrong-card");
  const { id, sessionVersion } = pupil;
  return {
    session: { id, sessionVersion, name: place.name, kind: "pupil" },
    classId: place.classId,
    className: pupil.pupilOf.name,
  };
}

/** Lists the cards of a class's pupils, in order of joining. */
export function listCards({ db }: ProvedContext, { classId }: TeacherRights): Promise<Card[]> {
  return readCards(db, { classId, player: { pupilOfId: classId } });
}

/** Reads a pupil's own card. Anyone else has none. */
export async function findOwnCard(db: Queries, playerId: number): Promise<Card | null> {
  const [card] = await readCards(db, {
    playerId,
    classroom: { pupils: { some: { id: playerId } } },
  });
  return card ?? null;
}

/** Gives a pupil a new card. The old one stops working, and all their devices are signed out. */
export async function replaceCard(
  ctx: ProvedContext,
  { classId }: TeacherRights,
  memberId: number,
): Promise<Reply> {
  const { count } = await ctx.db.player.updateMany({
    where: { pupilOfId: classId, memberships: { some: { classId, id: memberId } } },
    data: { card: drawCode("card", ctx.random), sessionVersion: newSessionVersion() },
  });
  return count === 1 ? null : refuse("not-found");
}

/** Gives every pupil a new card, as when the old ones were lost or seen by the wrong person. */
export function replaceAllCards(ctx: ProvedContext, { classId }: TeacherRights): Promise<void> {
  return ctx.db.$transaction(async (tx) => {
    const ids = await lockPupils(tx, classId);
    const renewed = ids.map((id) => ({
      id,
      card: drawCode("card", ctx.random),
      stamp: newSessionVersion(),
    }));
    await tx.$executeRaw`
      UPDATE "Player" AS player
      SET card = renewed.card, stamp = renewed.stamp
      FROM json_to_recordset(${JSON.stringify(renewed)}::json) AS renewed(id int, card text, stamp text)
      WHERE player.id = renewed.id`;
    await tx.classroom.updateMany({ where: { id: classId }, data: { teacherHasLeft: false } });
  });
}

/** Reads the cards of some members. */
async function readCards(db: Queries, where: Prisma.MemberWhereInput): Promise<Card[]> {
  const members = await db.member.findMany({
    where,
    select: {
      id: true,
      name: true,
      classroom: { select: { name: true } },
      player: { select: { card: true } },
    },
    orderBy: { id: "asc" },
  });
  return members.flatMap(({ id, name, classroom, player }) =>
    player.card ? { memberId: id, name, className: classroom.name, code: player.card } : [],
  );
}
