import type { Metadata } from "next";
import { headers } from "next/headers";
import { cache, type ReactNode } from "react";
import { NicknameField } from "@/app/_account/nickname-field";
import { SignInLink } from "@/app/_account/sign-in-link";
import type { Seated } from "@/app/_board/seats";
import { MatchBoard } from "@/app/_duels/match-board";
import { token, type DuelProps } from "@/app/_duels/token";
import { DeadEnd } from "@/app/_ui/dead-end";
import { Link } from "@/app/_ui/link";
import { QrCode } from "@/app/_ui/qr-code";
import { sharedOrigin } from "@/lib/server/auth/request";
import { currentViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { findDuel, type OwnDuel } from "@/lib/server/duels/store";
import { describeOffer } from "../words";
import { DuelBoard } from "./duel-board";
import { Invitation, Inviting } from "./invitation";

/** Reads the duel once for the page and its title. */
const load: (typed: string) => ReturnType<typeof findDuel> = cache(async (typed) => {
  const wanted = token.safeParse(typed).data;
  return wanted ? findDuel(context(), wanted, (await currentViewer())?.id) : null;
});

/** Makes the link's preview say who is inviting, while the invitation stands. */
export async function generateMetadata({ params }: DuelProps): Promise<Metadata> {
  const found = await load((await params).token);
  if (found?.kind !== "invitation") return { title: "Duel" };
  return {
    title: `${found.host} invites you to play`,
    description: describeOffer(found.offer),
  };
}

/** A duel's one address: its invitation, its board, or word that it is not the visitor's. */
export default async function DuelPage({ params }: DuelProps): Promise<ReactNode> {
  const typed = (await params).token;
  const found = await load(typed);
  const viewer = await currentViewer();
  if (found?.kind === "invitation") {
    return (
      <Invitation {...found} token={typed} signedIn={viewer !== null && viewer.kind !== "guest"}>
        <NicknameField viewer={viewer} />
      </Invitation>
    );
  }
  if (!found) return <Gone />;
  if (found.kind === "ended") return <Ended />;
  if (found.kind === "taken" || !viewer) return <Taken isPupil={viewer?.kind === "pupil"} />;
  if (found.duel.match) {
    return <Match own={found} viewer={viewer} classId={found.duel.match.classId} />;
  }
  if (found.version > 0) return <DuelBoard key={found.token} stored={found} viewer={viewer} />;
  const address = `${sharedOrigin(await headers())}/duel/${found.token}`;
  return (
    <Inviting token={found.token} offer={found.duel.offer} address={address}>
      <QrCode address={address} />
    </Inviting>
  );
}

/** A tournament's match, away from its tournament's page. */
function Match({
  own,
  viewer,
  classId,
}: {
  own: OwnDuel;
  viewer: Seated;
  classId: number;
}): ReactNode {
  return (
    <>
      <MatchBoard key={own.token} stored={own} viewer={{ name: viewer.name, kind: viewer.kind }} />
      <p className="pt-4 text-center">
        <Link href={`/classes/${classId}/tournament`} className="button">
          Go to the tournament
        </Link>
      </p>
    </>
  );
}

/** Says that both seats are held, and how one of the two players can get back to theirs. */
function Taken({ isPupil }: { isPupil: boolean }): ReactNode {
  return (
    <DeadEnd
      figure="2/2"
      title="This duel has its two players"
      text="If you are one of them, open this link in the browser where you began. If that was inside a chat app, tap the link in the chat again."
    >
      {!isPupil && (
        <p className="text-muted">
          To play in this browser instead, create an account in that one if you have none, and then{" "}
          <SignInLink className="link">sign in here</SignInLink>. A pupil uses their card.
        </p>
      )}
      <NewDuelLink />
    </DeadEnd>
  );
}

/** Tells someone who holds no seat that the duel is over. */
function Ended(): ReactNode {
  return (
    <DeadEnd
      figure="0"
      title="This duel has ended"
      text="Its games can be seen only by its two players, in a browser where they are signed in."
    >
      <NewDuelLink />
    </DeadEnd>
  );
}

/** Says that there is no duel at this address. */
function Gone(): ReactNode {
  return (
    <DeadEnd
      figure="0"
      title="This invitation is gone"
      text="It was withdrawn, or is more than a week old, or the link is cut short."
    >
      <NewDuelLink />
    </DeadEnd>
  );
}

/** Offers the visitor a duel of their own. */
function NewDuelLink(): ReactNode {
  return (
    <Link href="/duel" className="button primary">
      Start a duel of your own
    </Link>
  );
}
