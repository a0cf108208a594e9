import { rolesIdOf } from "../account/session";
import type { Topic } from "../live/topic";
import { findOwnDuel, type OwnDuel } from "./store";

const MOVES_EVERY_MS: number = 350;
const INVITATIONS_EVERY_MS: number = 1000;

/** A duel or a match, for one of its two players. */
export function duelTopic(token: string): Topic<OwnDuel> {
  return {
    name: `duel.${token}`,
    wanted: [["duel", token]],
    everyMs: MOVES_EVERY_MS,
    stateFor: ({ ctx, session }, facts) => {
      const duel = facts.duel?.[token];
      const isSignedIn = session && facts.roles?.[rolesIdOf(session)];
      if (!isSignedIn || !duel?.seats.includes(session.id)) return null;
      return { urgent: duel, read: () => findOwnDuel(ctx.db, session, token, ctx.now()) };
    },
  };
}

/** An invitation, for anyone who has its link. It is gone once it can't be accepted. */
export function invitationTopic(token: string): Topic<true> {
  return {
    name: `invitation.${token}`,
    wanted: [["duel", token]],
    everyMs: INVITATIONS_EVERY_MS,
    stateFor: (_reader, facts) => {
      const duel = facts.duel?.[token];
      const isOpen = duel?.version === 0 && duel.seats[0] !== null && !duel.hasLapsed;
      return isOpen ? { urgent: duel.names, read: async () => true } : null;
    },
  };
}
