import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Form } from "@/app/_ui/form";
import type { StartRequest } from "@/lib/server/ranked/start";
import { play } from "./actions";

/** Which game the button opens, and how it looks. */
type Props = { request: StartRequest; label?: string; buttonClass?: string };

/** The button that opens a ranked game. */
export function PlayButton({
  request,
  label,
  buttonClass = "button primary min-w-32",
}: Props): ReactNode {
  const t = useTranslations();
  return (
    <Form
      action={play}
      submit={label ?? t("ui.actions.play")}
      buttonClass={buttonClass}
      hidden={request}
    />
  );
}
