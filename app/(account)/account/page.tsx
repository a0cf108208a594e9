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
import { withMessages } from "@/app/_shell/language/with-messages";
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

export const generateMetadata: PageMetadata = titled("titles.yourAccount");

const BUTTON: string = "button justify-self-start";

export default withMessages(AccountPage, ["card"]);

/** Everything a player can do to their account. */
async function AccountPage(props: QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const player = await requireViewer("/account");
  // Someone who has just recovered their account was on their way to this page.
  const next = safeDestination((await readQuery(props)).next);
  return (
    <div className="page max-w-lg gap-4">
      <h1>{player.kind === "pupil" ? t("account.yourCard") : t("account.yourAccount")}</h1>
      {next !== "/" && (
        <Link href={next} className="link">
          {t("account.carryOnToWhere")}
        </Link>
      )}
      {player.isAdmin && (
        <Link href="/admin" className="link">
          {t("account.managePlayers")}
        </Link>
      )}
      {player.hidden && (
        <p className="card py-3 font-semibold">{t.rich("account.hidden", { host })}</p>
      )}
      {player.kind === "account" && <AccountPanels viewer={player} />}
      {player.kind === "guest" && <GuestPanels viewer={player} />}
      {player.kind === "pupil" && <PupilPanel playerId={player.id} />}
      <Panel title={t("account.yourData")} text={t("account.oneJsonFileWithWhat")}>
        <DownloadLink href={`/account/export?viewer=${player.id}`} className={BUTTON}>
          {t("account.downloadMyData")}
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
      <Panel title={t("account.youAreAGuest")} text={t("account.yourGamesCanBeReached")}>
        <p>{t.rich("account.untilThen", { strong, name: fullNameTag(viewer.name) })}</p>
        <Link href="/sign-up" className={`${BUTTON} primary`}>
          {t("common.createAccount")}
        </Link>
      </Panel>
      <Panel title={t("account.inDuels")}>
        <Form action={changeNickname} submit={t("account.saveNickname")} buttonClass={BUTTON}>
          <NicknameField viewer={viewer} />
        </Form>
      </Panel>
      <Panel title={t("account.someoneElsesTurn")} text={t("account.signingOutLeavesYourGames")}>
        <Form action={signOut} submit={t("common.signOut")} buttonClass={BUTTON} />
      </Panel>
    </>
  );
}

/** The name, and the ways into the account. */
function AccountPanels({ viewer }: { viewer: Viewer }): ReactNode {
  const t = useTranslations();
  return (
    <>
      <Panel title={t("account.name")}>
        <Form action={rename} submit={t("account.changeName")} buttonClass={BUTTON}>
          <NewNameField label={t("account.newName")} current={viewer.name} />
        </Form>
      </Panel>
      {viewer.hasPassword && <PasswordPanel name={viewer.name} />}
      <RecoveryPanel viewer={viewer} />
      <Panel title={t("account.otherDevices")} text={t("account.leftYourselfSignedInSomewhere")}>
        <Form
          action={signOutEverywhere}
          submit={t("account.signOutEverywhere")}
          ifUnsure={t("account.tryAgain")}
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
    <Panel title={t("account.password")} text={t("account.changingItSignsOut")}>
      <Form
        action={setPassword}
        submit={t("account.changePassword")}
        ifUnsure={t("account.ifYouAreAsked")}
        buttonClass={BUTTON}
      >
        <input hidden readOnly autoComplete="username" value={name} />
        <Field
          label={t("account.currentPassword")}
          name="current"
          type="password"
          autoComplete="current-password"
        />
        <NewPasswordField label={t("account.newPassword")} />
      </Form>
    </Panel>
  );
}

/** The form that makes a recovery code. */
function RecoveryPanel({ viewer }: { viewer: Viewer }): ReactNode {
  const t = useTranslations();
  const { recoveryCodeId } = viewer;
  const text = recoveryCodeId ? t("account.hasCode") : t("account.whyACode");
  return (
    <Panel id="recovery" title={t("account.recoveryCode")} text={text}>
      <Form
        action={newRecoveryCode}
        submit={t("account.createARecoveryCode")}
        buttonClass={BUTTON}
        secretId={recoveryCodeId}
        ifUnsure={t("account.anEarlierCodeMayBe")}
      />
    </Panel>
  );
}
