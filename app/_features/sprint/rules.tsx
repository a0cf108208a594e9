import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

/** The rules of a timed sprint, in a picture and two sentences. */
export function SprintRules(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <p aria-hidden className="text-7xl font-extrabold tracking-tighter text-player">
        <Minute /> <span className="text-4xl tracking-normal text-opponent">♥♥♥</span>
      </p>
      <p>{t("sprint.rules.timed")}</p>
    </>
  );
}

/** The rules of an untimed sprint. */
export function UntimedRules(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <p aria-hidden className="text-4xl text-opponent">
        ♥♥♥
      </p>
      <p>{t("sprint.rules.untimed")}</p>
    </>
  );
}

/** The rules of a contest with no lives, where a wrong answer costs points. */
export function NoLivesRules(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <p aria-hidden className="text-7xl font-extrabold tracking-tighter text-player">
        <Minute />{" "}
        <span dir="ltr" className="text-3xl tracking-normal">
          ✓ +1
        </span>{" "}
        <span dir="ltr" className="text-3xl tracking-normal text-opponent">
          ✕ −2
        </span>
      </p>
      <p>{t("sprint.rules.noLives")}</p>
    </>
  );
}

/** The length of a run, with its unit in smaller type. */
function Minute(): ReactNode {
  const t = useTranslations();
  return t.rich("sprint.rules.duration", {
    unit: (unit) => <span className="text-4xl">{unit}</span>,
  });
}
