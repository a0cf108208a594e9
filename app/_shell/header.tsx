import { CircleUser } from "lucide-react";
import { useTranslations } from "next-intl";
import { Suspense, type PropsWithChildren, type ReactNode } from "react";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { Name } from "@/app/_ui/name";
import { shownViewer, type ShownViewer } from "@/lib/server/auth/viewer";
import { LanguageMenu } from "./language/menu";
import { Menu } from "./menu";
import { NavLink } from "./nav-link";
import { SignInLink } from "./sign-in-link";
import { signOut } from "./sign-out";

/** The signed-in player, if any, that a part of the header is rendered for. */
type Props = { viewer: ShownViewer | null };

const MAX_LETTERS_ON_PHONE: number = 6;

/** The bar on every page. It never waits for the database. */
export function Header({ viewer }: Props): ReactNode {
  const t = useTranslations();
  return (
    <header className="relative flex min-h-13 flex-wrap items-center border-b border-line text-sm font-semibold md:gap-x-4 md:text-base short:min-h-11 max-[22rem]:[&:lang(fr)]:text-xs">
      <div className="@container min-w-11 flex-1">
        <Link
          href="/"
          translate="no"
          aria-label="MARK"
          className="inline-block min-w-11 py-1.5 text-2xl font-extrabold tracking-tighter"
        >
          {/* On a small phone the bar may have room only for the initial. */}M
          <span className="@max-[4.6rem]:hidden">ARK</span>
        </Link>
      </div>
      <div className="max-md:hidden">
        <NavLink href="/daily">{t("shell.places.daily")}</NavLink>
      </div>
      <Checked Part={MainLink} viewer={viewer} />
      <div className="flex items-center">
        <Checked Part={Shortcut} viewer={viewer} />
      </div>
      <LanguageMenu />
      <Menu>
        <Group title={t("ui.actions.play")} onPhone="max-sm:row-span-2">
          <NavLink href="/">{t("shell.places.classic")}</NavLink>
          <div className="md:hidden">
            <NavLink href="/daily">{t("shell.places.daily")}</NavLink>
          </div>
          <NavLink href="/ladder">{t("shell.places.ladder")}</NavLink>
          <NavLink href="/sprint">{t("shell.places.sprint")}</NavLink>
          <NavLink href="/duel">{t("shell.places.duel")}</NavLink>
        </Group>
        <Group title={t("shell.header.groups.improve")}>
          <NavLink href="/practice">{t("shell.places.practice")}</NavLink>
          <NavLink href="/learn">{t("shell.places.learn")}</NavLink>
        </Group>
        <Checked Part={SchoolLinks} viewer={viewer} />
        <Checked Part={OwnLinks} viewer={viewer} />
      </Menu>
    </header>
  );
}

/**
 * Renders `Part` at once for the player named in the cookie, then streams it again once the
 * database has checked the session.
 */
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

/**
 * The link that stays outside the menu: the leaderboard. A pupil is on no public leaderboard, so
 * gets a link to their class instead, if the screen is wide enough.
 */
function MainLink({ viewer }: Props): ReactNode {
  const t = useTranslations();
  if (viewer?.kind === "pupil") {
    return (
      <div className="max-[25rem]:hidden">
        <NavLink href="/classes">{t("shell.header.myClass")}</NavLink>
      </div>
    );
  }
  return <NavLink href="/leaderboard">{t("shell.places.leaderboard")}</NavLink>;
}

/** Some of the menu's links, under a heading. `onPhone` places them in a phone's two columns. */
function Group({
  title,
  onPhone = "",
  children,
}: PropsWithChildren<{ title: string; onPhone?: string }>): ReactNode {
  return (
    <div role="group" aria-label={title} className={`grid grid-cols-1 content-start ${onPhone}`}>
      <p aria-hidden className="eyebrow col-span-full px-1.5 pb-1">
        {title}
      </p>
      {children}
    </div>
  );
}

/**
 * The menu's links to classes and lessons. Hidden from pupils, who have a link to their own class.
 */
function SchoolLinks({ viewer }: Props): ReactNode {
  const t = useTranslations();
  if (viewer?.kind === "pupil") return null;
  return (
    <Group title={t("shell.header.groups.school")}>
      <NavLink href="/classes">{t("shell.places.classes")}</NavLink>
      <NavLink href="/teach">{t("shell.header.lessons")}</NavLink>
    </Group>
  );
}

/**
 * The header's account area: a sign-in link, or the player's name. A pupil also gets a button to
 * switch player.
 */
function Shortcut({ viewer }: Props): ReactNode {
  const t = useTranslations();
  if (!viewer) {
    return (
      <SignInLink className="nav-link font-bold text-player">
        {t("account.actions.signIn")}
      </SignInLink>
    );
  }
  if (viewer.kind !== "pupil") return <AccountLink viewer={viewer} />;
  return (
    <>
      <AccountLink viewer={viewer} />
      <Form
        action={signOut}
        submit={t("account.actions.switchPlayer")}
        buttonClass="nav-link"
        hidden={{ next: "/join" }}
      />
    </>
  );
}

/** The player's own pages. A guest signs out on the account page, which first says what is lost. */
function OwnLinks({ viewer }: Props): ReactNode {
  const t = useTranslations();
  if (!viewer) return null;
  return (
    <Group
      title={t("shell.header.groups.you")}
      onPhone="max-sm:col-span-full max-sm:grid-cols-2 max-sm:gap-x-3"
    >
      {viewer.kind !== "guest" && (
        <p className="col-span-full px-1.5 pb-1 text-muted sm:hidden">
          <Name>{viewer.name}</Name>
        </p>
      )}
      {viewer.kind === "pupil" && (
        <div className="min-[25rem]:hidden">
          <NavLink href="/classes">{t("shell.header.myClass")}</NavLink>
        </div>
      )}
      <NavLink href="/progress">{t("shell.header.progress")}</NavLink>
      <NavLink href="/games">{t("shell.header.games")}</NavLink>
      {viewer.kind === "pupil" && (
        <NavLink href="/leaderboard">{t("shell.places.leaderboard")}</NavLink>
      )}
      {viewer.kind === "guest" && (
        <>
          <SignInLink page="/sign-up" className="nav-link font-bold text-player">
            {t("account.actions.createAccount")}
          </SignInLink>
          <SignInLink className="nav-link">{t("account.actions.signIn")}</SignInLink>
        </>
      )}
      {viewer.kind === "account" && (
        <div className="col-span-full">
          <Form action={signOut} submit={t("account.actions.signOut")} buttonClass="nav-link" />
        </div>
      )}
    </Group>
  );
}

/** The player's name, leading to their account. A guest's number is left off. */
function AccountLink({ viewer }: { viewer: ShownViewer }): ReactNode {
  const t = useTranslations();
  const name = viewer.kind === "guest" ? t("shell.header.guest") : viewer.name;
  return (
    <Link href="/account" className="nav-link text-player *:underline *:underline-offset-3">
      <span className="sr-only">{t("shell.header.accountLabel")} </span>
      {viewer.kind === "guest" ? <span>{name}</span> : <FittedName name={name} />}
    </Link>
  );
}

/** A name in the bar. A phone has room for a short first word, or else an icon; the menu has it whole. */
function FittedName({ name }: { name: string }): ReactNode {
  if (name.length <= MAX_LETTERS_ON_PHONE) return <Name>{name}</Name>;
  const [firstWord = ""] = name.split(" ");
  return (
    <>
      <span className="whitespace-nowrap *:underline max-sm:sr-only">
        <Name>{name}</Name>
      </span>
      <span aria-hidden translate="no" className="sm:hidden">
        {firstWord.length <= MAX_LETTERS_ON_PHONE ? firstWord : <CircleUser className="size-6" />}
      </span>
    </>
  );
}
