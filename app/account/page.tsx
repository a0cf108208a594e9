import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireViewer } from "@/lib/server/auth/viewer";
import { NewNameField, NewPasswordField } from "../_components/account-fields";
import { Field } from "../_components/field";
import { Form } from "../_components/form";
import { Notice } from "../_components/notice";
import { Panel } from "../_components/panel";
import type { QueryProps } from "../_components/query";
import { deleteAccount, newRecoveryCode, rename, setPassword, signOutEverywhere } from "./actions";

export const metadata: Metadata = { title: "Your account" };

const BUTTON: string = "button justify-self-start";

/** Everything a player can do to their account. */
export default async function AccountPage({ searchParams }: QueryProps): Promise<ReactNode> {
  const player = await requireViewer("/account");
  return (
    <div className="page max-w-lg gap-4">
      <h1>Your account</h1>
      {"recovered" in (await searchParams) && (
        <Notice>Your new password is set. That recovery code is used up.</Notice>
      )}
      {player.isAdmin && (
        <a href="/admin" className="link">
          Manage players
        </a>
      )}
      <Panel title="Name">
        <Form action={rename} submit="Change name" buttonClass={BUTTON}>
          <NewNameField label="New name" current={player.name} />
        </Form>
      </Panel>
      {player.hasPassword && <PasswordPanel name={player.name} />}
      <RecoveryPanel hasCode={player.hasRecoveryCode} />
      <Panel
        title="Other devices"
        text="Left yourself signed in somewhere? This ends every sign-in but this one."
      >
        <Form action={signOutEverywhere} submit="Sign out everywhere" buttonClass={BUTTON} />
      </Panel>
      <Panel
        title="Your data"
        text="One JSON file with your account, and every game with its moves."
      >
        <a href="/account/export" className={BUTTON}>
          Download my data
        </a>
      </Panel>
      <Panel title="Leaving" text="Your account, games and scores go for good.">
        <Form action={deleteAccount} submit="Delete account" buttonClass={`${BUTTON} danger`}>
          <Field label="Type your name to confirm" name="name" autoComplete="off" />
        </Form>
      </Panel>
    </div>
  );
}

/** The form that changes the password. Its hidden name tells a password manager whose it is. */
function PasswordPanel({ name }: { name: string }): ReactNode {
  return (
    <Panel
      title="Password"
      text="Changing it signs out your other devices, and cancels your recovery code."
    >
      <Form action={setPassword} submit="Change password" buttonClass={BUTTON}>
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

/** The button that makes a recovery code. */
function RecoveryPanel({ hasCode }: { hasCode: boolean }): ReactNode {
  const text = hasCode
    ? "You have a code. Creating another cancels it."
    : "We keep no e-mail address, so a code is how you get back in without your password.";
  return (
    <Panel id="recovery" title="Recovery code" text={text}>
      <Form action={newRecoveryCode} submit="Create a recovery code" buttonClass={BUTTON} />
    </Panel>
  );
}
