import { Presentation, TabletSmartphone } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { WALL_PATH } from "@/lib/wall/link";
import { LESSONS, type Way } from "./plans";

/** The two ways to teach, as `?devices=` names them. */
export const WAYS: readonly Way[] = ["none", "each"];

const ICONS = { none: Presentation, each: TabletSmartphone } as const;
const TOOLS = ["noAccount", "whoIsStuck", "eachOther"] as const;

/** The choice between one projector and a device each. */
export function WayChoice({ way }: { way: Way }): ReactNode {
  const t = useTranslations();
  return (
    <nav aria-label={t("teach.page.ways.label")} className="grid grid-cols-2 gap-2 print:hidden">
      {WAYS.map((each) => {
        const Icon = ICONS[each];
        return (
          <Link
            key={each}
            href={`/teach?devices=${each}`}
            scroll={false}
            aria-current={each === way ? "page" : undefined}
            className="card grid content-start justify-items-center gap-1 border-2 p-3 text-center font-bold aria-[current]:border-player aria-[current]:bg-player/10 sm:text-xl"
          >
            <Icon className="size-8" />
            {t(`teach.page.ways.${each}`)}
          </Link>
        );
      })}
    </nav>
  );
}

/** What a teacher with one projector needs, and the button that begins the first lesson. */
export function AtFront(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <p className="text-muted">{t("teach.page.atFront")}</p>
      <FirstSteps
        href={`${WALL_PATH}?${LESSONS[0]?.steps[0]?.atFront?.wall}&lesson=1`}
        label={t("teach.page.startLink")}
      />
    </>
  );
}

/** What a class on the site gives a teacher, and the way to one. */
export function WithDevices({ hasClasses }: { hasClasses: boolean }): ReactNode {
  const t = useTranslations();
  return (
    <>
      <dl className="grid grid-cols-1 gap-3 sm:grid-cols-3">
        {TOOLS.map((tool) => (
          <div key={tool} className="card py-4">
            <dt className="font-bold">{t(`teach.page.tools.${tool}.title`)}</dt>
            <dd className="text-muted">{t(`teach.page.tools.${tool}.text`)}</dd>
          </div>
        ))}
      </dl>
      <FirstSteps
        href="/classes"
        label={hasClasses ? t("teach.page.classesLink") : t("teach.page.createClassLink")}
      />
    </>
  );
}

/** The main link for a way of teaching, beside the link to the worksheets. */
function FirstSteps({ href, label }: { href: string; label: string }): ReactNode {
  const t = useTranslations();
  return (
    <div className="flex flex-wrap gap-2">
      <Link href={href} className="button primary">
        {label}
      </Link>
      <Link href="/teach/worksheet" className="button">
        {t("teach.page.worksheetLink")}
      </Link>
    </div>
  );
}
