import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { signOut } from "@/app/_shell/sign-out";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { Panel } from "@/app/_ui/panel";
import { fullNameTag, linkTo, strong } from "@/app/_ui/tags";
import type { Viewer } from "@/lib/server/account/viewer";
import { NewNameField, NewPasswordField } from "./account-fields";
import { changeNickname, newRecoveryCode, rename, setPassword, signOutEverywhere } from "./actions";
import { NicknameField } from "./nickname-field";

const BUTTON: string = "button justify-self-start";

/** What a guest can do instead of managing an account. */
export function GuestPanels({ viewer }: { viewer: Viewer }): ReactNode {
  const t = useTranslations();
  return (
    <>
      <Panel title={t("account.guest.title")} text={t("account.guest.intro")}>
        <p>{t.rich("account.guest.currentName", { strong, name: fullNameTag(viewer.name) })}</p>
        <Link href="/sign-up" className={`${BUTTON} primary`}>
          {t("account.actions.createAccount")}
        </Link>
        <p>{t.rich("account.signUp.signInLink", { link: linkTo("/sign-in") })}</p>
      </Panel>
      <Panel title={t("account.nickname.title")}>
        <Form action={changeNickname} submit={t("account.nickname.submit")} buttonClass={BUTTON}>
          <NicknameField viewer={viewer} />
        </Form>
      </Panel>
      <Panel title={t("account.guest.signOut.title")} text={t("account.guest.signOut.warning")}>
        <Form action={signOut} submit={t("account.actions.signOut")} buttonClass={BUTTON} />
      </Panel>
    </>
  );
}

/** An account's panels: name, password, recovery code, and signing out other devices. */
export function AccountPanels({ viewer }: { viewer: Viewer }): ReactNode {
  const t = useTranslations();
  return (
    <>
      <Panel title={t("account.rename.title")}>
        <Form action={rename} submit={t("account.rename.submit")} buttonClass={BUTTON}>
          <NewNameField label={t("account.rename.label")} current={viewer.name} />
        </Form>
      </Panel>
      {viewer.hasPassword && <PasswordPanel name={viewer.name} />}
      <RecoveryPanel viewer={viewer} />
      <Panel title={t("account.devices.title")} text={t("account.devices.intro")}>
        <Form
          action={signOutEverywhere}
          submit={t("account.devices.submit")}
          ifUnsure={t("account.page.ifUnsure")}
          buttonClass={BUTTON}
        />
      </Panel>
    </>
  );
}

/** The form that changes the password. The hidden username field is for password managers. */
function PasswordPanel({ name }: { name: string }): ReactNode {
  const t = useTranslations();
  return (
    <Panel title={t("account.password.title")} text={t("account.password.intro")}>
      <Form
        action={setPassword}
        submit={t("account.password.submit")}
        ifUnsure={t("account.password.ifUnsure")}
        buttonClass={BUTTON}
      >
        <input hidden readOnly autoComplete="username" value={name} />
        <Field
          label={t("account.password.current")}
          name="current"
          type="password"
          autoComplete="current-password"
        />
        <NewPasswordField label={t("account.password.new")} />
      </Form>
    </Panel>
  );
}

/** The form that makes a recovery code. */
function RecoveryPanel({ viewer }: { viewer: Viewer }): ReactNode {
  const t = useTranslations();
  const { recoveryCodeId } = viewer;
  const text = recoveryCodeId ? t("account.recoveryCode.exists") : t("account.recoveryCode.intro");
  return (
    <Panel id="recovery" title={t("account.recoveryCode.title")} text={text}>
      <Form
        action={newRecoveryCode}
        submit={t("account.recoveryCode.submit")}
        buttonClass={BUTTON}
        secretId={recoveryCodeId}
        ifUnsure={t("account.recoveryCode.ifUnsure")}
      />
    </Panel>
  );
}
