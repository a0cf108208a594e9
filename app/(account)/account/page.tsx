import { useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { NewNameField, NewPasswordField } from "@/app/_features/account/account-fields";
import {
  changeNickname,
  newRecoveryCode,
  rename,
  setPassword,
  signOutEverywhere,
} from "@/app/_features/account/actions";
import { LeavingPanel } from "@/app/_features/account/leaving-panel";
import { NicknameField } from "@/app/_features/account/nickname-field";
import { PupilPanel } from "@/app/_features/account/pupil-panel";
import { host } from "@/app/_shell/host";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { signOut } from "@/app/_shell/sign-out";
import { DownloadLink } from "@/app/_ui/download-link";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { Panel } from "@/app/_ui/panel";
import { fullNameTag, strong } from "@/app/_ui/tags";
import { safeDestination } from "@/lib/account/destination";
import { readQuery, type QueryProps } from "@/lib/query";
import type { Viewer } from "@/lib/server/account/viewer";
import { requireViewer } from "@/lib/server/auth/viewer";

export const generateMetadata: PageMetadata = titled("account.page.tabTitle");

const BUTTON: string = "button justify-self-start";

/** Everything a player can do to their account. */
export default async function AccountPage(props: QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const player = await requireViewer("/account");
  // Someone who has just recovered their account was on their way to this page.
  const next = safeDestination((await readQuery(props)).next);
  return (
    <div className="page max-w-lg gap-4">
      <h1>{player.kind === "pupil" ? t("account.page.pupilTitle") : t("account.page.title")}</h1>
      {next !== "/" && (
        <Link href={next} className="link">
          {t("account.page.continueLink")}
        </Link>
      )}
      {player.isAdmin && (
        <Link href="/admin" className="link">
          {t("account.page.adminLink")}
        </Link>
      )}
      {player.hidden && (
        <p className="card py-3 font-semibold">{t.rich("account.page.hiddenNotice", { host })}</p>
      )}
      {player.kind === "account" && <AccountPanels viewer={player} />}
      {player.kind === "guest" && <GuestPanels viewer={player} />}
      {player.kind === "pupil" && <PupilPanel playerId={player.id} />}
      <Panel title={t("account.data.title")} text={t("account.data.intro")}>
        <DownloadLink href={`/account/export?viewer=${player.id}`} className={BUTTON}>
          {t("account.data.download")}
        </DownloadLink>
      </Panel>
      {player.kind !== "pupil" && <LeavingPanel viewer={player} />}
    </div>
  );
}

/** What a guest can do instead of managing an account. */
function GuestPanels({ viewer }: { viewer: Viewer }): ReactNode {
  const t = useTranslations();
  return (
    <>
      <Panel title={t("account.guest.title")} text={t("account.guest.intro")}>
        <p>{t.rich("account.guest.currentName", { strong, name: fullNameTag(viewer.name) })}</p>
        <Link href="/sign-up" className={`${BUTTON} primary`}>
          {t("account.actions.createAccount")}
        </Link>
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

/** The name, and the ways into the account. */
function AccountPanels({ viewer }: { viewer: Viewer }): ReactNode {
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

/** The form that changes the password. Its hidden name tells a password manager whose it is. */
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
