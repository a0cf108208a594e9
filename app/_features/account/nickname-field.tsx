import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import type { Viewer } from "@/lib/server/account/viewer";

/**
 * The optional nickname field, for a guest or a signed-out visitor. Other players already have a
 * name, so they see nothing.
 */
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
