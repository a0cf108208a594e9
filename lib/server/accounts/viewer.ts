import { kindOf, type PlayerKind } from "../../accounts/kind";
import { keyedHash, type Context } from "../context";
import { isAdmin } from "./admin";
import { isFresh, ownerOf, type Session } from "./session";

/** The signed-in player, as pages know them. Nothing in it is secret. */
export type Viewer = {
  id: number;
  /** For a pupil, their name in the class. */
  name: string;
  kind: PlayerKind;
  /** What a guest is called in their duels. */
  nickname: string | null;
  /** The id of a pupil's class. */
  pupilOf: number | null;
  /** The ids of the classes that they are in, the one that was led most lately first. */
  classIds: number[];
  hidden: boolean;
  hasPassword: boolean;
  provider: string | null;
  /** Whether that provider vouched for them a moment ago. */
  isFresh: boolean;
  /** Tells one recovery code from the next, without revealing either. */
  recoveryCodeId: string | null;
  isAdmin: boolean;
};

/** Describes a session's player, or gives null if the session has been revoked. */
export async function findViewer(ctx: Context, session: Session): Promise<Viewer | null> {
  const player = await ctx.db.player.findUnique({
    where: ownerOf(session),
    include: {
      memberships: {
        select: { classId: true, name: true, classroom: { select: { ledAt: true } } },
      },
    },
  });
  if (!player) return null;
  const ownPlace = player.memberships.find(({ classId }) => classId === player.pupilOfId);
  return {
    id: player.id,
    name: ownPlace?.name ?? player.name,
    kind: kindOf(player),
    nickname: player.nickname,
    pupilOf: player.pupilOfId,
    classIds: player.memberships
      .toSorted((a, b) => Number(b.classroom.ledAt) - Number(a.classroom.ledAt))
      .map(({ classId }) => classId),
    hidden: player.hidden,
    hasPassword: player.passwordHash !== null,
    provider: player.provider,
    isFresh: isFresh(session, ctx.now()),
    recoveryCodeId: player.recoveryHash && keyedHash(ctx, player.recoveryHash),
    isAdmin: isAdmin(ctx, player),
  };
}
