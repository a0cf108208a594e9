import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Confirmation, FormReply } from "@/app/_transport/actions/reply";
import { PROOF_MS } from "@/lib/account/proof";
import { isRefusal, type Refusal } from "@/lib/refusal";
import { Alert } from "./alert";
import { ShownFor } from "./shown-for";
import { nameTag } from "./tags";
import { explain } from "./words/explain";
import { describeNotice } from "./words/notices";

/** A form's options for showing its replies. */
export type ReplyOptions = {
  /** Advice to show when no reply came, for a form that isn't safe to submit again. */
  ifUnsure?: string;
  /** The id of the current recovery code. A reply that shows any other code is hidden. */
  secretId?: string | null;
};

/** Says why a form was refused, or what it did. */
export function ReplyMessage(props: ReplyOptions & { reply: FormReply }): ReactNode {
  const { reply, ifUnsure, secretId } = props;
  if (!reply) return null;
  // The form itself asks for the proof.
  if (isRefusal(reply) && reply.refusal === "proof-needed") return null;
  if (isRefusal(reply)) return <Refused refusal={reply} ifUnsure={ifUnsure} />;
  if (reply.notices.length === 0) return null;
  if (!reply.secret) return <Confirmed {...reply} />;
  if (reply.secret.id !== secretId) return null;
  return (
    <ShownFor id={reply.secret.id} ms={PROOF_MS} afterwards={null}>
      <Confirmed {...reply} />
    </ShownFor>
  );
}

/** Says why a form was refused. */
function Refused({ refusal, ifUnsure }: { refusal: Refusal; ifUnsure?: string }): ReactNode {
  const t = useTranslations();
  const unsure = refusal.refusal === "unavailable" && ifUnsure;
  return (
    <Alert className="font-semibold whitespace-normal text-danger">
      {refusal.subject && (
        <bdi translate="no" className="block wrap-anywhere">
          {t("ui.reply.quotedName", { name: refusal.subject })}{" "}
        </bdi>
      )}
      {unsure ? `${t("ui.reply.noAnswer")} ${ifUnsure}` : explain(t, refusal)}
      {refusal.suggestion && (
        <span> {t.rich("ui.reply.freeName", { name: nameTag(refusal.suggestion) })}</span>
      )}
    </Alert>
  );
}

/** Says what a form did. */
function Confirmed({ notices, secret }: Confirmation): ReactNode {
  const t = useTranslations();
  return (
    <Alert className="font-semibold text-player">
      {notices.map((notice) => describeNotice(t, notice)).join(" ")}
      {secret && (
        <code dir="ltr" translate="no" className="mt-2 block text-lg text-ink select-all">
          {secret.code}
        </code>
      )}
    </Alert>
  );
}
