import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import type { Viewer } from "@/lib/server/account/viewer";

/** The field in which a guest, or someone about to be one, can give a nickname. Anyone else has a name. */
export function NicknameField({ viewer }: { viewer: Viewer | null }): ReactNode {
  const t = useTranslations();
  if (viewer && viewer.kind !== "guest") return null;
  return (
    <Field
      label={t("account.nickname.label")}
      name="nickname"
      required={false}
      autoComplete="nickname"
      autoCapitalize="words"
      defaultValue={viewer?.nickname ?? ""}
      help={t("account.nickname.help")}
    />
  );
}
