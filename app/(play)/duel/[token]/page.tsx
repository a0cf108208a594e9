import type { Metadata } from "next";
import { headers } from "next/headers";
import { cache, type ReactNode } from "react";
import { NicknameField } from "@/app/_features/account/nickname-field";
import { DuelBoard } from "@/app/_features/duels/duel-board";
import { Invitation, Inviting } from "@/app/_features/duels/invitation";
import { Match } from "@/app/_features/duels/match";
import { token, type DuelProps } from "@/app/_features/duels/token";
import { Ended, Gone, Taken } from "@/app/_features/duels/unavailable";
import { describeOffer } from "@/app/_features/duels/words";
import { RefreshNow } from "@/app/_transport/refresh";
import { QrCode } from "@/app/_ui/qr-code";
import { getWords } from "@/app/_ui/words/get-words";
import { showName } from "@/app/_ui/words/names";
import type { Offer } from "@/lib/duel/duel";
import { sharedOrigin } from "@/lib/server/auth/request";
import { currentReader, currentViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { findDuel } from "@/lib/server/duels/store";
import { duelTopic, invitationTopic } from "@/lib/server/duels/topics";
import { readLive } from "@/lib/server/live/topic";

/** Loads the duel. It is cached for the request, so the page and its metadata share one query. */
const load: (typed: string) => ReturnType<typeof findDuel> = cache(async (typed) => {
  const wanted = token.safeParse(typed).data;
  return wanted ? findDuel(context(), wanted, (await currentViewer())?.id) : null;
});

/** Makes the link's preview say who is inviting, while the invitation stands. */
export async function generateMetadata({ params }: DuelProps): Promise<Metadata> {
  const words = await getWords();
  const { t } = words;
  const found = await load((await params).token);
  if (found?.kind !== "invitation") return { title: t("duels.page.tabTitle") };
  return {
    title: t("duels.page.invitationTabTitle", { name: showName(t, found.host) }),
    description: describeOffer(words, found.offer),
  };
}

/** A duel's page: its invitation, its board, or why the visitor can't join it. */
export default async function DuelPage({ params }: DuelProps): Promise<ReactNode> {
  const typed = (await params).token;
  const found = await load(typed);
  const viewer = await currentViewer();
  if (!found) return <Gone />;
  if (found.kind === "invitation") return <Offered token={token.parse(typed)} {...found} />;
  if (found.kind === "ended") return <Ended />;
  if (found.kind === "taken" || !viewer) return <Taken isPupil={viewer?.kind === "pupil"} />;
  if (found.version === 0) return <Offered token={found.token} offer={found.duel.offer} />;
  const own = await readLive(await currentReader(), duelTopic(found.token));
  if (!own) return <Gone />;
  const { match } = found.duel;
  if (match) return <Match own={own} viewer={viewer} classId={match.classId} />;
  return <DuelBoard key={own.topic} sent={own} viewer={viewer} />;
}

/** An invitation's token and rules. `host` is the inviter's name, unless the viewer is the inviter. */
type OfferedProps = { token: string; offer: Offer; host?: string };

/** An open invitation, as its host or anyone else sees it. */
async function Offered({ token, offer, host }: OfferedProps): Promise<ReactNode> {
  const sent = await readLive(await currentReader(), invitationTopic(token));
  // It has been taken or withdrawn while this page was being drawn.
  if (!sent) return <RefreshNow />;
  if (host === undefined) {
    const address = `${sharedOrigin(await headers())}/duel/${token}`;
    return (
      <Inviting token={token} offer={offer} sent={sent} address={address}>
        <QrCode address={address} />
      </Inviting>
    );
  }
  const viewer = await currentViewer();
  const signedIn = viewer !== null && viewer.kind !== "guest";
  return (
    <Invitation token={token} offer={offer} sent={sent} host={host} signedIn={signedIn}>
      <NicknameField viewer={viewer} />
    </Invitation>
  );
}
