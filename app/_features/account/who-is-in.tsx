import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { signOut } from "@/app/_shell/sign-out";
import { Form } from "@/app/_ui/form";
import { nameTag, strong } from "@/app/_ui/tags";

/** The name to show, whether it is a guest's, and where the next person should land. */
type Props = { name: string; guest: boolean; next: string };

/** The sentence that names the signed-in player. */
export function YouAreIn({ name }: { name: string }): ReactNode {
  const t = useTranslations();
  return t.rich("account.whoIsIn.current", { strong, name: nameTag(name) });
}

/** Says who is signed in on this browser, with a button that signs them out for the next person. */
export function WhoIsIn({ name, guest, next }: Props): ReactNode {
  const t = useTranslations();
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3">
      <p>
        <YouAreIn name={name} />{" "}
        {guest && (
          <span className="block text-sm text-muted">{t("account.whoIsIn.guestWarning")}</span>
        )}
      </p>
      <Form
        action={signOut}
        submit={t("account.actions.switchPlayer")}
        buttonClass="button small"
        hidden={{ next }}
      />
    </div>
  );
}
