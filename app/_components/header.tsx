import type { ReactNode } from "react";
import type { ShownViewer } from "@/lib/server/auth/viewer";
import { signOut } from "../_actions/actions";
import { Form } from "./form";
import { Name } from "./name";
import { NavLink, SignInLink } from "./nav-link";

/** The bar on every page: where to go, and who is signed in. */
export function Header({ viewer }: { viewer: ShownViewer | null }): ReactNode {
  return (
    <header className="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-5 pt-2 text-sm font-semibold md:grid-cols-[auto_auto_minmax(0,1fr)] md:gap-x-8 md:py-4 md:text-base">
      <a href="/" translate="no" className="text-2xl font-extrabold tracking-tighter">
        MARK
      </a>
      <nav
        aria-label="Main"
        className="col-span-2 row-start-2 flex flex-wrap justify-between gap-x-2 border-b border-line md:col-span-1 md:col-start-2 md:row-start-1 md:gap-5 md:border-0"
      >
        <NavLink href="/practice">Practice</NavLink>
        <NavLink href="/learn">Learn</NavLink>
        <NavLink href="/ladder">Ladder</NavLink>
        <NavLink href="/daily">Daily</NavLink>
        <NavLink href="/leaderboard">Leaderboard</NavLink>
      </nav>
      <div className="flex flex-wrap items-center justify-end gap-x-4">
        {viewer && <OwnLinks name={viewer.name} />}
        {viewer && !viewer.guest ? (
          <Form
            action={signOut}
            submit="Sign out"
            buttonClass="justify-self-end py-2 text-muted hover:text-ink"
          />
        ) : (
          <SignInLink className="link py-2">Sign in</SignInLink>
        )}
      </div>
    </header>
  );
}

/** The signed-in player's own links. */
function OwnLinks({ name }: { name: string }): ReactNode {
  return (
    <>
      <NavLink href="/games">Games</NavLink>
      <a
        href="/account"
        className="max-w-[45%] min-w-6 py-2 text-player *:underline *:underline-offset-3"
      >
        <span className="sr-only">Account: </span>
        <Name>{name}</Name>
      </a>
    </>
  );
}
