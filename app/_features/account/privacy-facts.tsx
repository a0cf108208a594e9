import { useTranslations, type Messages } from "next-intl";
import type { ReactNode } from "react";

/** The message key of one topic on the privacy page. */
export type Fact = keyof Messages["account"]["privacy"]["facts"];

/** A list of privacy topics, each with its title and text. */
export function Facts({ facts }: { facts: Fact[] }): ReactNode {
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
