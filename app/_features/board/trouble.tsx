import { useTranslations } from "next-intl";
import { use, type MouseEvent, type ReactNode } from "react";
import { SignInLink } from "@/app/_shell/sign-in-link";
import { Alert } from "@/app/_ui/alert";
import { VisitContext } from "@/app/_ui/browser/visit";
import { Link } from "@/app/_ui/link";
import { explain } from "@/app/_ui/words/explain";
import type { Refusal } from "@/lib/refusal";

// The margin brings the button below the message into view with it.
const MESSAGE: string = "scroll-mb-18 text-danger";

/** Says why the server refused something that was done on a board, and offers the way on. */
export function Refused({ refusal }: { refusal: Refusal }): ReactNode {
  const t = useTranslations();
  return (
    <>
      <Alert className={MESSAGE}>{explain(t, refusal)}</Alert>
      {refusal.refusal === "signed-out" && <WayBackIn />}
    </>
  );
}

/** Leads a player who has been signed out to where they can sign in. For a pupil, that takes a card. */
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

/** Says that something done on a board may not have arrived, and offers to send it again. */
export function Unconfirmed({ text, onRetry }: { text: string; onRetry: () => void }): ReactNode {
  const t = useTranslations();
  /** Tries again. The button is about to go, so the focus returns to the board first. */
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
