import type { ReactNode } from "react";
import { SignInLink } from "@/app/_account/sign-in-link";
import { Link } from "@/app/_ui/link";

/** Tells a guest, before they join, that their games would stay behind, and how to keep them. */
export function GamesLeftBehind(): ReactNode {
  return (
    <p className="card border-opponent py-3">
      <strong>You have played here as a guest.</strong> Joining, or using a card, leaves those games
      and any classes behind for good. To keep them,{" "}
      <SignInLink page="/sign-up" className="link">
        create an account
      </SignInLink>{" "}
      first, and then join with it.
    </p>
  );
}

/** Says what the teacher and the class will see of someone who joins. */
export function WhoSeesWhat({ hasAccount }: { hasAccount: boolean }): ReactNode {
  if (hasAccount) {
    return (
      <p className="text-sm text-muted">
        You join with your account, which no teacher can sign in to. The teacher will see your
        ladder level and, from now on, your games, sprints and mistakes, and when you last played.
        The class will see your leaderboard scores.
      </p>
    );
  }
  return (
    <p className="text-sm text-muted">
      With a class&apos;s code you become a new pupil, and get a card that signs you in on any
      device. Your teacher sees your games and your card, and the class sees your scores.{" "}
      <Link href="/privacy#pupils" className="link">
        What is stored about a pupil
      </Link>
    </p>
  );
}
