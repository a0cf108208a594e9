import { useTranslations } from "next-intl";
import type { PropsWithChildren, ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { QrCode } from "@/app/_ui/qr-code";
import { momentTag } from "@/app/_ui/tags";
import type { TaughtClass } from "@/lib/server/classes/classes";
import { changeCode, keepClass, setClassName, setJoining } from "./actions";

/** The address of the page for joining, and any warning that pupils could not reach it. */
export type JoinPage = { address: string; warning: ReactNode };

/** A class that the viewer teaches. */
type Props = { classroom: TaughtClass };

const BUTTON: string = "button small justify-self-start";

/** The card with the class's join code, link and QR code. */
export function Invitation({ classroom, join }: Props & { join: JoinPage }): ReactNode {
  const t = useTranslations();
  const { code, open } = classroom;
  const address = `${join.address}/${code}`;
  return (
    <section className="card grid grid-cols-1 items-center gap-5 sm:grid-cols-[minmax(0,1fr)_auto] print:hidden">
      <div className="grid grid-cols-1 gap-2">
        <h2 className="eyebrow">
          {open ? t("classes.code.title") : t("classes.code.closedTitle")}
        </h2>
        <p
          translate="no"
          className={`text-[min(3.75rem,11vw)]/none font-extrabold tracking-wider ${open ? "text-player" : "text-muted line-through"}`}
        >
          {code}
        </p>
        <Link
          href={`/join/${code}`}
          translate="no"
          className="link justify-self-start py-1 wrap-anywhere"
        >
          <bdi dir="ltr">{address}</bdi>
        </Link>
        {join.warning}
        <p className="text-sm text-muted">
          <JoiningState classroom={classroom} />
        </p>
      </div>
      <QrCode address={address} className="size-48 justify-self-center" />
    </section>
  );
}

/** Says when joining will close by itself, or that it is closed. */
function JoiningState({ classroom: { closesAt } }: Props): ReactNode {
  const t = useTranslations();
  if (!closesAt) {
    return t("classes.code.closedHelp");
  }
  return t.rich("classes.code.closesOn", { date: momentTag(closesAt) });
}

/** Asks whether to delete a class that nobody has used for a year. */
export function UnusedQuestion({ classId }: { classId: number }): ReactNode {
  const t = useTranslations();
  return (
    <section className="card grid grid-cols-1 gap-3 border-opponent print:hidden">
      <h2>{t("classes.unused.title")}</h2>
      <p className="text-muted">{t("classes.unused.intro")}</p>
      <div className="flex flex-wrap items-start gap-2">
        <Link href={`/classes/${classId}/delete`} className="button small danger">
          {t("classes.unused.delete")}
        </Link>
        <Form
          action={keepClass}
          submit={t("classes.unused.keep")}
          buttonClass="button small"
          hidden={{ classId }}
        />
      </div>
    </section>
  );
}

/** Closes joining, or opens it again. */
export function JoiningButton({
  classroom: { id, open },
  children,
}: PropsWithChildren<Props>): ReactNode {
  const t = useTranslations();
  return (
    <Form
      action={setJoining}
      submit={open ? t("classes.settings.joining.close") : t("classes.settings.joining.open")}
      buttonClass={BUTTON}
      hidden={{ classId: id, open: String(!open) }}
    >
      {children}
    </Form>
  );
}

/** What a teacher can change about a class. */
export function ClassSettings({ classroom }: Props): ReactNode {
  const t = useTranslations();
  const { id, name, open } = classroom;
  const hidden = { classId: id };
  return (
    <section className="card grid grid-cols-1 items-start gap-x-10 gap-y-6 md:grid-cols-2 print:hidden">
      <h2 className="col-span-full">{t("classes.settings.title")}</h2>
      <JoiningButton classroom={classroom}>
        <p>
          {open
            ? t("classes.settings.joining.whileOpen")
            : t("classes.settings.joining.whileClosed")}
        </p>
      </JoiningButton>
      <Form
        action={changeCode}
        submit={t("classes.settings.code.submit")}
        buttonClass={BUTTON}
        hidden={hidden}
      >
        <p>{t("classes.settings.code.help")}</p>
      </Form>
      <Form
        action={setClassName}
        submit={t("classes.settings.rename.submit")}
        buttonClass={BUTTON}
        hidden={hidden}
      >
        <Field
          key={name}
          label={t("classes.settings.rename.label")}
          name="name"
          autoComplete="off"
          defaultValue={name}
        />
      </Form>
      <div className="grid grid-cols-1 gap-4">
        <p>{t("classes.settings.delete.help")}</p>
        <Link href={`/classes/${id}/delete`} className={`${BUTTON} danger`}>
          {t("classes.settings.delete.link")}
        </Link>
      </div>
    </section>
  );
}
