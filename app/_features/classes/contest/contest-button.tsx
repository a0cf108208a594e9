import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Choice } from "@/app/_ui/choices";
import { Form } from "@/app/_ui/form";
import { endContest, startContest } from "./actions";

/** A class, whether it has an open contest, and the button's CSS classes. */
type Props = { classId: number; open: boolean; buttonClass: string };

/** Starts a contest, with lives or without, or ends the one that is open. */
export function ContestButton({ classId, open, buttonClass }: Props): ReactNode {
  const t = useTranslations();
  return (
    <Form
      action={open ? endContest : startContest}
      submit={open ? t("contest.controls.end") : t("contest.controls.start")}
      buttonClass={buttonClass}
      className={open ? "grid gap-2" : "starter"}
      hidden={{ classId }}
    >
      {!open && (
        <Choice name="noLives" title={t("contest.controls.noLivesHelp")}>
          {t("contest.controls.noLives")}
        </Choice>
      )}
    </Form>
  );
}
