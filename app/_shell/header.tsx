import { Suspense, type ReactNode } from "react";
import { signOut } from "@/app/_account/actions";
import { SignInLink } from "@/app/_account/sign-in-link";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { Name } from "@/app/_ui/name";
import { shownViewer, type ShownViewer } from "@/lib/server/auth/viewer";
import { Menu } from "./menu";
import { NavLink } from "./nav-link";

/** Whom a part of the header is drawn for. */
type Props = { viewer: ShownViewer | null };

const PAGES: Record<string, string> = {
  "/daily": "Daily",
  "/ladder": "Ladder",
  "/sprint": "Sprint",
  "/duel": "Play a friend",
  "/practice": "Practice",
  "/learn": "Learn",
};

/** The bar on every page. It never waits for the database. */
export function Header({ viewer }: Props): ReactNode {
  return (
    <header className="relative flex min-h-13 flex-wrap items-center gap-x-1 border-b border-line text-sm font-semibold xl:gap-x-2 short:min-h-11">
      <Link
        href="/"
        translate="no"
        aria-label="MARK"
        className="me-auto min-w-6 py-1.5 text-2xl font-extrabold tracking-tighter xl:me-3"
      >
        {/* A pupil's bar holds more, and on a small phone has room only for the initial. */}M
        <span className={viewer?.kind === "pupil" ? "max-[24.5rem]:hidden" : ""}>ARK</span>
      </Link>
      <Checked Part={MainLink} viewer={viewer} />
      <div className="flex items-center gap-x-1 xl:order-last">
        <Checked Part={Shortcut} viewer={viewer} />
      </div>
      <Menu>
        {Object.entries(PAGES).map(([href, label]) => (
          <NavLink key={href} href={href}>
            {label}
          </NavLink>
        ))}
        <Checked Part={LastLink} viewer={viewer} />
        <hr className="col-span-2 border-line max-xl:last:hidden xl:grow xl:border-0" />
        <Checked Part={OwnLinks} viewer={viewer} />
      </Menu>
    </header>
  );
}

/** Draws a part at once for the player in the cookie, and again when the database confirms who that is. */
function Checked({ Part, viewer }: Props & { Part: (props: Props) => ReactNode }): ReactNode {
  if (!viewer) return <Part viewer={null} />;
  return (
    <Suspense fallback={<Part viewer={viewer} />}>
      {shownViewer().then((checked) => (
        <Part viewer={checked} />
      ))}
    </Suspense>
  );
}

/** The link that is always in view. A pupil, who is on no public leaderboard, has their class there. */
function MainLink({ viewer }: Props): ReactNode {
  if (viewer?.kind === "pupil") return <NavLink href="/classes">My class</NavLink>;
  return <NavLink href="/leaderboard">Leaderboard</NavLink>;
}

/** Whichever of the leaderboard and the classes is not the main link. */
function LastLink({ viewer }: Props): ReactNode {
  if (viewer?.kind === "pupil") return <NavLink href="/leaderboard">Leaderboard</NavLink>;
  return <NavLink href="/classes">Classes</NavLink>;
}

/** What is always in view of who is in: their name, or the way to sign in. */
function Shortcut({ viewer }: Props): ReactNode {
  if (!viewer) {
    return <SignInLink className="nav-link font-bold text-player">Sign in</SignInLink>;
  }
  if (viewer.kind !== "pupil") return <AccountLink viewer={viewer} />;
  return (
    <>
      <AccountLink viewer={viewer} />
      <Form action={signOut} submit="Not you?" buttonClass="nav-link" hidden={{ next: "/join" }} />
    </>
  );
}

/** The player's own pages. A guest signs out on the account page, which first says what is lost. */
function OwnLinks({ viewer }: Props): ReactNode {
  if (!viewer) return null;
  return (
    <>
      <NavLink href="/progress">Progress</NavLink>
      <NavLink href="/games">Games</NavLink>
      {viewer.kind === "guest" && <SignInLink className="nav-link">Sign in</SignInLink>}
      {viewer.kind === "account" && (
        <Form action={signOut} submit="Sign out" buttonClass="nav-link" />
      )}
    </>
  );
}

/** The player's name, leading to their account. A guest's number is left off, since a phone would cut it. */
function AccountLink({ viewer }: { viewer: ShownViewer }): ReactNode {
  return (
    <Link
      href="/account"
      className="nav-link max-w-[19vw] text-player *:underline *:underline-offset-3"
    >
      <span className="sr-only">Account: </span>
      {viewer.kind === "guest" ? <span>Guest</span> : <Name>{viewer.name}</Name>}
    </Link>
  );
}
