import type { Metadata } from "next";
import { headers } from "next/headers";
import { useTranslations } from "next-intl";
import { cache, type ReactNode } from "react";
import { NicknameField } from "@/app/_features/account/nickname-field";
import { signIn } from "@/app/_features/account/tags";
import type { Seated } from "@/app/_features/board/seats";
import { DuelBoard } from "@/app/_features/duels/duel-board";
import { Invitation, Inviting } from "@/app/_features/duels/invitation";
import { MatchBoard } from "@/app/_features/duels/match-board";
import { token, type DuelProps } from "@/app/_features/duels/token";
import { describeOffer } from "@/app/_features/duels/words";
import { DeadEnd } from "@/app/_ui/dead-end";
import { Link } from "@/app/_ui/link";
import { QrCode } from "@/app/_ui/qr-code";
import { getWords } from "@/app/_ui/words/get-words";
import { showName } from "@/app/_ui/words/names";
import { sharedOrigin } from "@/lib/server/auth/request";
import { currentViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { findDuel, type OwnDuel } from "@/lib/server/duels/store";

/** Reads the duel once for the page and its title. */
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
  const t = useTranslations();
  return (
    <>
      <MatchBoard key={own.token} stored={own} viewer={{ name: viewer.name, kind: viewer.kind }} />
      <p className="pt-4 text-center">
        <Link href={`/classes/${classId}/tournament`} className="button">
          {t("duels.unavailable.tournamentLink")}
        </Link>
      </p>
    </>
  );
}

/** Says that both seats are held, and how one of the two players can get back to theirs. */
function Taken({ isPupil }: { isPupil: boolean }): ReactNode {
  const t = useTranslations();
  return (
    <DeadEnd
      figure="2/2"
      title={t("duels.unavailable.full.title")}
      text={t("duels.unavailable.full.help")}
    >
      {!isPupil && (
        <p className="text-muted">{t.rich("duels.unavailable.full.otherBrowser", { signIn })}</p>
      )}
      <NewDuelLink />
    </DeadEnd>
  );
}

/** Tells someone who holds no seat that the duel is over. */
function Ended(): ReactNode {
  const t = useTranslations();
  return (
    <DeadEnd
      figure="0"
      title={t("duels.unavailable.ended.title")}
      text={t("duels.unavailable.ended.help")}
    >
      <NewDuelLink />
    </DeadEnd>
  );
}

/** Says that there is no duel at this address. */
function Gone(): ReactNode {
  const t = useTranslations();
  return (
    <DeadEnd
      figure="0"
      title={t("duels.unavailable.gone.title")}
      text={t("duels.unavailable.gone.help")}
    >
      <NewDuelLink />
    </DeadEnd>
  );
}

/** Offers the visitor a duel of their own. */
function NewDuelLink(): ReactNode {
  const t = useTranslations();
  return (
    <Link href="/duel" className="button primary">
      {t("duels.unavailable.newDuelLink")}
    </Link>
  );
}
