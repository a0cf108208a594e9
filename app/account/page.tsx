import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NewNameField, NewPasswordField } from "@/app/_account/account-fields";
import { signOut } from "@/app/_account/actions";
import { NicknameField } from "@/app/_account/nickname-field";
import { ProofField, SignInAgain } from "@/app/_account/owner-proof";
import { Host } from "@/app/_shell/host";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { Name } from "@/app/_ui/name";
import { Panel } from "@/app/_ui/panel";
import { safeDestination } from "@/lib/accounts/destination";
import { readQuery, type QueryProps } from "@/lib/query";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { requireViewer } from "@/lib/server/auth/viewer";
import { changeNickname, newRecoveryCode, rename, setPassword, signOutEverywhere } from "./actions";
import { LeavingPanel } from "./leaving-panel";
import { PupilPanel } from "./pupil-panel";

export const metadata: Metadata = { title: "Your account" };

const BUTTON: string = "button justify-self-start";

/** Everything a player can do to their account. */
export default async function AccountPage(props: QueryProps): Promise<ReactNode> {
  const player = await requireViewer("/account");
  // Someone who has just recovered their account was on their way to this page.
  const next = safeDestination((await readQuery(props)).next);
  return (
    <div className="page max-w-lg gap-4">
      <h1>{player.kind === "pupil" ? "Your card" : "Your account"}</h1>
      {next !== "/" && (
        <Link href={next} className="link">
          Carry on to where you were going
        </Link>
      )}
      {player.isAdmin && (
        <Link href="/admin" className="link">
          Manage players
        </Link>
      )}
      {player.hidden && (
        <p className="card py-3 font-semibold">
          <Host /> has hidden you from the public leaderboards. You can still play, and your scores
          are kept.
        </p>
      )}
      {player.kind === "account" && <AccountPanels viewer={player} />}
      {player.kind === "guest" && <GuestPanels viewer={player} />}
      {player.kind === "pupil" && <PupilPanel playerId={player.id} />}
      <Panel
        title="Your data"
        text="One JSON file with what is stored about you, and every game with its moves."
      >
        <a href={`/account/export?viewer=${player.id}`} className={BUTTON}>
          Download my data
        </a>
      </Panel>
      {player.kind !== "pupil" && <LeavingPanel viewer={player} />}
    </div>
  );
}

/** What a guest can do instead of managing an account. */
function GuestPanels({ viewer }: { viewer: Viewer }): ReactNode {
  return (
    <>
      <Panel
        title="You are a guest"
        text="Your games can be reached from this browser alone, for 60 days after you last play. An account keeps them all, and puts you on the leaderboards."
      >
        <p>
          Until then you are{" "}
          <strong>
            <Name>{viewer.name}</Name>
          </strong>
          .
        </p>
        <Link href="/sign-up" className={`${BUTTON} primary`}>
          Create account
        </Link>
      </Panel>
      <Panel title="In duels">
        <Form action={changeNickname} submit="Save nickname" buttonClass={BUTTON}>
          <NicknameField viewer={viewer} />
        </Form>
      </Panel>
      <Panel
        title="Someone else's turn?"
        text="Signing out leaves your games behind for good: a guest can't sign in again. It also ends your duels."
      >
        <Form action={signOut} submit="Sign out" buttonClass={BUTTON} />
      </Panel>
    </>
  );
}

/** The name, and the ways into the account. */
function AccountPanels({ viewer }: { viewer: Viewer }): ReactNode {
  return (
    <>
      <Panel title="Name">
        <Form action={rename} submit="Change name" buttonClass={BUTTON}>
          <NewNameField label="New name" current={viewer.name} />
        </Form>
      </Panel>
      {viewer.hasPassword && <PasswordPanel name={viewer.name} />}
      <RecoveryPanel viewer={viewer} />
      <Panel
        title="Other devices"
        text="Left yourself signed in somewhere? This ends every sign-in but this one, and cancels your recovery code."
      >
        <Form
          action={signOutEverywhere}
          submit="Sign out everywhere"
          ifUnsure="Try again; if you are asked to sign in, it did."
          buttonClass={BUTTON}
        />
      </Panel>
    </>
  );
}

/** The form that changes the password. Its hidden name tells a password manager whose it is. */
function PasswordPanel({ name }: { name: string }): ReactNode {
  return (
    <Panel
      title="Password"
      text="Changing it signs out your other devices, and cancels your recovery code."
    >
      <Form
        action={setPassword}
        submit="Change password"
        ifUnsure="If you are asked to sign in, try the new password first."
        buttonClass={BUTTON}
      >
        <input hidden readOnly autoComplete="username" value={name} />
        <Field
          label="Current password"
          name="current"
          type="password"
          autoComplete="current-password"
        />
        <NewPasswordField label="New password" />
      </Form>
    </Panel>
  );
}

/** The form that makes a recovery code, once the player has shown again who they are. */
function RecoveryPanel({ viewer }: { viewer: Viewer }): ReactNode {
  const { recoveryCodeId } = viewer;
  const text = recoveryCodeId
    ? "You have a code. Creating another cancels it."
    : "We keep no e-mail address, so a code is how you get back in without your password.";
  return (
    <Panel id="recovery" title="Recovery code" text={text}>
      <Form
        action={newRecoveryCode}
        submit="Create a recovery code"
        buttonClass={BUTTON}
        secretId={recoveryCodeId}
        ifUnsure="An earlier code may be cancelled, so create one again."
      >
        <ProofField viewer={viewer} />
      </Form>
      <SignInAgain viewer={viewer} next="/account" />
    </Panel>
  );
}
