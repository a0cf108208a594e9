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
import { QrCode } from "@/app/_ui/qr-code";
import { getWords } from "@/app/_ui/words/get-words";
import { showName } from "@/app/_ui/words/names";
import { sharedOrigin } from "@/lib/server/auth/request";
import { currentViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { findDuel } from "@/lib/server/duels/store";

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
