import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Facts, type Fact } from "@/app/_features/account/privacy-facts";
import { host } from "@/app/_shell/host";
import { listed, type PageMetadata } from "@/app/_shell/metadata";
import { linkTo } from "@/app/_ui/tags";

export const generateMetadata: PageMetadata = listed(
  "/privacy",
  "shell.places.privacy",
  "account.privacy.description",
);

const STORED: Fact[] = ["account", "guest", "games", "duels", "classes", "address", "browser"];
const ABOUT_PUPILS: Fact[] = [
  "pupilStored",
  "pupilSeenBy",
  "pupilKeptFor",
  "pupilDeleted",
  "pupilCopy",
];

/** What is stored, for how long and who sees it, in plain words. */
export default function PrivacyPage(): ReactNode {
  const t = useTranslations();
  return (
    <div className="page max-w-xl gap-4">
      <h1>{t("shell.places.privacy")}</h1>
      <p>{t("account.privacy.intro")}</p>
      <h2>{t("account.privacy.stored.title")}</h2>
      <Facts facts={STORED} />
      <h2>{t("account.privacy.seenBy.title")}</h2>
      <p>{t("account.privacy.seenBy.others")}</p>
      <p>{t.rich("account.privacy.seenBy.host", { host })}</p>
      <h2>{t("account.privacy.choices.title")}</h2>
      <p>{t.rich("account.privacy.choices.text", { link: linkTo("/account") })}</p>
      <section id="pupils" className="grid scroll-mt-4 grid-cols-1 gap-4 print:break-before-page">
        <h2>{t("account.privacy.parents.title")}</h2>
        <p>{t("account.privacy.parents.intro")}</p>
        <Facts facts={ABOUT_PUPILS} />
      </section>
    </div>
  );
}
