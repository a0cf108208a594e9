import { useTranslations, type Messages } from "next-intl";
import type { ReactNode } from "react";
import { host } from "@/app/_shell/host";
import { withMessages } from "@/app/_shell/language/with-messages";
import { listed, type PageMetadata } from "@/app/_shell/metadata";
import { linkTo } from "@/app/_ui/tags";

export const generateMetadata: PageMetadata = listed(
  "/privacy",
  "places.privacy",
  "descriptions.privacy",
);

/** The name of something that the page has a paragraph on. */
type Fact = keyof Messages["privacy"]["facts"];

const STORED: Fact[] = ["account", "guest", "games", "duels", "classes", "address", "browser"];
const ABOUT_PUPILS: Fact[] = [
  "pupilStored",
  "pupilSeenBy",
  "pupilKeptFor",
  "pupilDeleted",
  "pupilCopy",
];

export default withMessages(PrivacyPage, []);

/** What is stored, for how long and who sees it, in plain words. */
function PrivacyPage(): ReactNode {
  const t = useTranslations();
  return (
    <div className="page max-w-xl gap-4">
      <h1>{t("places.privacy")}</h1>
      <p>{t("privacy.thereAreNoAdverts")}</p>
      <h2>{t("privacy.whatIsStored")}</h2>
      <Facts facts={STORED} />
      <h2>{t("privacy.whoSeesIt")}</h2>
      <p>{t("privacy.anAccountsNameScoresWins")}</p>
      <p>{t.rich("privacy.hostSeesAll", { host })}</p>
      <h2>{t("privacy.yourChoices")}</h2>
      <p>{t.rich("privacy.choices", { link: linkTo("/account") })}</p>
      <section id="pupils" className="grid scroll-mt-4 grid-cols-1 gap-4 print:break-before-page">
        <h2>{t("privacy.forParents")}</h2>
        <p>{t("privacy.markIsANumberGame")}</p>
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
          <dt className="font-bold">{t(`privacy.facts.${fact}.title`)}</dt>
          <dd className="text-muted">{t(`privacy.facts.${fact}.text`)}</dd>
        </div>
      ))}
    </dl>
  );
}
