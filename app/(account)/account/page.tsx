import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { AccountPanels, GuestPanels } from "@/app/_features/account/account-panels";
import { LeavingPanel } from "@/app/_features/account/leaving-panel";
import { PupilPanel } from "@/app/_features/account/pupil-panel";
import { host } from "@/app/_shell/host";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { DownloadLink } from "@/app/_ui/download-link";
import { Link } from "@/app/_ui/link";
import { Panel } from "@/app/_ui/panel";
import { safeDestination } from "@/lib/account/destination";
import { readQuery, type QueryProps } from "@/lib/query";
import { requireViewer } from "@/lib/server/auth/viewer";

export const generateMetadata: PageMetadata = titled("account.page.tabTitle");

/** Everything a player can do to their account. */
export default async function AccountPage(props: QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const player = await requireViewer("/account");
  // After an account recovery, `next` is the page that the player was originally going to.
  const next = safeDestination((await readQuery(props)).next);
  return (
    <div className="page max-w-lg gap-4">
      <h1>{player.kind === "pupil" ? t("account.page.pupilTitle") : t("account.page.title")}</h1>
      {next !== "/" && (
        <Link href={next} className="link">
          {t("account.page.continueLink")}
        </Link>
      )}
      {player.isAdmin && (
        <Link href="/admin" className="link">
          {t("account.page.adminLink")}
        </Link>
      )}
      {player.hidden && (
        <p className="card py-3 font-semibold">{t.rich("account.page.hiddenNotice", { host })}</p>
      )}
      {player.kind === "account" && <AccountPanels viewer={player} />}
      {player.kind === "guest" && <GuestPanels viewer={player} />}
      {player.kind === "pupil" && <PupilPanel playerId={player.id} />}
      <Panel title={t("account.data.title")} text={t("account.data.intro")}>
        <DownloadLink
          href={`/account/export?viewer=${player.id}`}
          className="button justify-self-start"
        >
          {t("account.data.download")}
        </DownloadLink>
      </Panel>
      {player.kind !== "pupil" && <LeavingPanel viewer={player} />}
    </div>
  );
}
