import type { ReactNode } from "react";
import { joinAddress } from "@/app/_classes/join-address";
import { PupilCard } from "@/app/_classes/pupil-card";
import { findOwnCard } from "@/lib/server/classes/cards";
import { context } from "@/lib/server/context";

/** A pupil's own card, and whom to ask about their name and their record. */
export async function PupilPanel({ playerId }: { playerId: number }): Promise<ReactNode> {
  const card = await findOwnCard(context().db, playerId);
  return (
    <>
      <p className="text-muted">
        Your card gets you back in on any device, at school or at home. Write its code down, or ask
        your teacher to print it.
      </p>
      {card && <PupilCard card={card} joinAddress={await joinAddress()} />}
      <p className="text-muted">
        Your teacher can change your name, make you a new card, or delete you from the class with
        all your games.
      </p>
    </>
  );
}
