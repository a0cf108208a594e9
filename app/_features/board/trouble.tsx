import { useTranslations } from "next-intl";
import { use, type MouseEvent, type ReactNode } from "react";
import { SignInLink } from "@/app/_shell/sign-in-link";
import { Alert } from "@/app/_ui/alert";
import { VisitContext } from "@/app/_ui/browser/visit";
import { Link } from "@/app/_ui/link";
import { explain } from "@/app/_ui/words/explain";
import type { Refusal } from "@/lib/refusal";

// The scroll margin makes the button below the message scroll into view with it.
const MESSAGE: string = "scroll-mb-18 text-danger";

/** Says why the server refused a board's request, with a sign-in link if the session has ended. */
export function Refused({ refusal }: { refusal: Refusal }): ReactNode {
  const t = useTranslations();
  return (
    <>
      <Alert className={MESSAGE}>{explain(t, refusal)}</Alert>
      {refusal.refusal === "signed-out" && <WayBackIn />}
    </>
  );
}

/** A sign-in link for a player who has been signed out. A pupil signs in with a card, at /join. */
function WayBackIn(): ReactNode {
  const t = useTranslations();
  if (use(VisitContext).viewer?.kind !== "pupil") {
    return <SignInLink className="button small">{t("account.actions.signIn")}</SignInLink>;
  }
  return (
    <Link href="/join" className="button small">
      {t("board.trouble.cardLink")}
    </Link>
  );
}

/** Says that a board's request may not have reached the server, and offers to send it again. */
export function Unconfirmed({ text, onRetry }: { text: string; onRetry: () => void }): ReactNode {
  const t = useTranslations();
  /** Sends the request again. The button is about to unmount, so focus moves to the board first. */
  function retry({ currentTarget }: MouseEvent): void {
    currentTarget.closest("section")?.focus();
    onRetry();
  }

  return (
    <>
      <Alert className={MESSAGE}>{text}</Alert>
      <button className="button small" onClick={retry}>
        {t("ui.reply.tryAgain")}
      </button>
    </>
  );
}
