import { kindOf, type PlayerKind } from "../../account/kind";
import { keyedHash, type Context } from "../context";
import { isAdmin, timeUntilLocked } from "./admin";
import { ownerOf, type Session } from "./session";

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
  /** The ids of the classes that they are in, the one that a teacher opened most recently first. */
  classIds: number[];
  /** Whether they are a pupil whose teacher has not yet shown the rule behind the game. */
  isRuleSecret: boolean;
  hidden: boolean;
  hasPassword: boolean;
  provider: string | null;
  /** An id that changes with the recovery code, and doesn't reveal it. */
  recoveryCodeId: string | null;
  /** Whether they have entered the admin key, in any browser, and not pressed "Lock" since. */
  isAdmin: boolean;
  /** How much longer `/admin` is open to them in this browser. It is 0 if it is locked. */
  adminMs: number;
};

/** Describes a session's player, or gives null if the session has been revoked. */
export async function findViewer(ctx: Context, session: Session): Promise<Viewer | null> {
  const player = await ctx.db.player.findUnique({
    where: ownerOf(session),
    include: {
      memberships: {
        select: {
          classId: true,
          name: true,
          classroom: { select: { ledAt: true, showsRule: true } },
        },
      },
    },
  });
  if (!player) return null;
  const ownPlace = player.memberships.find(({ classId }) => classId === player.pupilOfId);
  const hasAdminKey = isAdmin(ctx, player);
  return {
    id: player.id,
    name: ownPlace?.name ?? player.name,
    kind: kindOf(player),
    nickname: player.nickname,
    pupilOf: player.pupilOfId,
    classIds: player.memberships
      .toSorted((a, b) => Number(b.classroom.ledAt) - Number(a.classroom.ledAt))
      .map(({ classId }) => classId),
    isRuleSecret: ownPlace?.classroom.showsRule === false,
    hidden: player.hidden,
    hasPassword: player.passwordHash !== null,
    provider: player.provider,
    recoveryCodeId: player.recoveryHash && keyedHash(ctx, player.recoveryHash),
    isAdmin: hasAdminKey,
    adminMs: hasAdminKey ? timeUntilLocked(ctx, session) : 0,
  };
}
