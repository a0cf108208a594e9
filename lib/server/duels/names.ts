import { kindOf } from "../../account/kind";
import { taughtBy } from "../account/teaching";
import type { Prisma } from "../database/generated/client";

// A pupil's Player row holds a made-up name, so a page that forgets to check the viewer leaks
// nothing. Their real name is read only for a viewer who is in their class or teaches it.

/** The columns needed to name a duel's player. `memberships` are those in the viewer's classes. */
export type SeatHolder = {
  name: string;
  nickname: string | null;
  guest: boolean;
  pupilOfId: number | null;
  memberships?: { classId: number; name: string }[];
};

/** Builds the Prisma selection for a {@link SeatHolder}. With no viewer, it reads no class names. */
export function seatHolderFor(viewerId?: number): Prisma.PlayerSelect {
  const publicly = { name: true, nickname: true, guest: true, pupilOfId: true };
  if (!viewerId) return publicly;
  const viewersClass = { OR: [taughtBy(viewerId), { members: { some: { playerId: viewerId } } }] };
  const memberships = { where: { classroom: viewersClass }, select: { classId: true, name: true } };
  return { ...publicly, memberships };
}

/** Gives the name by which the viewer may know a seat's player. */
export function nameOfHolder(holder: SeatHolder): string {
  const { name, nickname, pupilOfId, memberships } = holder;
  if (kindOf(holder) === "guest") return nickname ?? name;
  return memberships?.find(({ classId }) => classId === pupilOfId)?.name ?? name;
}

/** Gives a player's name in a match's class. Null if they, or the viewer, are no longer in it. */
export function nameInClass(holder: SeatHolder | null, classId: number): string | null {
  return holder?.memberships?.find((place) => place.classId === classId)?.name ?? null;
}
