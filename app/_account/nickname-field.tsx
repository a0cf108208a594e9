import type { ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import type { Viewer } from "@/lib/server/accounts/viewer";

/** The field in which a guest, or someone about to be one, can give a nickname. Anyone else has a name. */
export function NicknameField({ viewer }: { viewer: Viewer | null }): ReactNode {
  if (viewer && viewer.kind !== "guest") return null;
  return (
    <Field
      label="Nickname"
      name="nickname"
      required={false}
      autoComplete="nickname"
      autoCapitalize="words"
      defaultValue={viewer?.nickname ?? ""}
      help="Optional. It is shown only in your duels and their invitations."
    />
  );
}
