import { useTranslations, type Messages } from "next-intl";
import type { ReactNode } from "react";
import { host } from "@/app/_shell/host";
import { listed, type PageMetadata } from "@/app/_shell/metadata";
import { linkTo } from "@/app/_ui/tags";

export const generateMetadata: PageMetadata = listed(
  "/privacy",
  "shell.places.privacy",
  "account.privacy.description",
);

/** The name of something that the page has a paragraph on. */
type Fact = keyof Messages["account"]["privacy"]["facts"];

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

/** Some subjects, each with what there is to say of it. */
function Facts({ facts }: { facts: Fact[] }): ReactNode {
  const t = useTranslations();
  return (
    <dl className="card divide-y divide-line py-1">
      {facts.map((fact) => (
        <div key={fact} className="py-3">
          <dt className="font-bold">{t(`account.privacy.facts.${fact}.title`)}</dt>
          <dd className="text-muted">{t(`account.privacy.facts.${fact}.text`)}</dd>
        </div>
      ))}
    </dl>
  );
}
