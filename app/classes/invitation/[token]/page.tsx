import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SignInLink } from "@/app/_account/sign-in-link";
import { DeadEnd } from "@/app/_ui/dead-end";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { explain } from "@/app/_words/explain";
import { currentViewer } from "@/lib/server/auth/viewer";
import { findInvitedClass } from "@/lib/server/classes/teachers";
import { context } from "@/lib/server/context";
import { startTeaching } from "../../staff-actions";
import { invitationToken } from "../token";

export const metadata: Metadata = { title: "An invitation to teach" };

/** The token in the address. */
type Props = { params: Promise<{ token: string }> };

/** Where a colleague accepts an invitation to teach a class. Opening it uses nothing up. */
export default async function InvitationPage({ params }: Props): Promise<ReactNode> {
  const token = invitationToken.safeParse((await params).token).data;
  const classroom = token && (await findInvitedClass(context(), token));
  if (!token || !classroom) return <Gone />;
  const viewer = await currentViewer();
  return (
    <div className="page max-w-md gap-4">
      <h1 className="wrap-anywhere">
        You are invited to teach <bdi translate="no">{classroom.name}</bdi>
      </h1>
      <p className="text-muted">
        You will see its pupils, their results and their cards, and can do all that its other
        teachers can. You can leave whenever you like.
      </p>
      {viewer?.kind === "account" ? (
        <Form
          action={startTeaching}
          submit="Teach this class"
          buttonClass="button primary large"
          hidden={{ token }}
          ifUnsure="Look for it under “Classes”."
        />
      ) : (
        <p className="card py-3">
          That needs an account:{" "}
          <SignInLink page="/sign-up" className="link">
            create one
          </SignInLink>{" "}
          or <SignInLink className="link">sign in to yours</SignInLink>.
        </p>
      )}
    </div>
  );
}

/** Says that the invitation no longer works. */
function Gone(): ReactNode {
  return (
    <DeadEnd
      figure="0"
      title="This invitation is gone"
      text={explain({ refusal: "invitation-gone" })}
    >
      <Link href="/classes" className="button primary">
        Go to your classes
      </Link>
    </DeadEnd>
  );
}
