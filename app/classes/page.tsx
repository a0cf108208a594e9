import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { SignInLink } from "@/app/_account/sign-in-link";
import { ClassList } from "@/app/_classes/class-list";
import { publicPage } from "@/app/_shell/public-pages";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { Panel } from "@/app/_ui/panel";
import { MAX_CLASS_NAME, MAX_PUPILS } from "@/lib/classes/limits";
import { currentViewer } from "@/lib/server/auth/viewer";
import { listClasses } from "@/lib/server/classes/classes";
import { context } from "@/lib/server/context";
import { newClass } from "./actions";

export const metadata: Metadata = publicPage("/classes", {
  title: "Classes",
  description: "Pupils join with a code, and you see who has understood.",
});

/** A player's classes, and the ways to join one or make one. A pupil has one, and is taken to it. */
export default async function ClassesPage(): Promise<ReactNode> {
  const viewer = await currentViewer();
  if (viewer?.pupilOf) redirect(`/classes/${viewer.pupilOf}`);
  return (
    <div className="page max-w-lg gap-4">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h1>Classes</h1>
        <Link href="/join" className="button">
          Join a class
        </Link>
      </div>
      <ClassList classes={viewer ? await listClasses(context(), viewer.id) : []} />
      <Panel
        title="Start a class or a club"
        text={`Up to ${MAX_PUPILS} pupils get in with a code or a printed card, and no password. They get leaderboards and contests of their own, and you see who has understood.`}
      >
        {viewer?.kind === "account" ? (
          <Form
            action={newClass}
            submit="Create class"
            ifUnsure="Reload to see if it is in your list."
          >
            <Field
              label="Class name"
              name="name"
              autoComplete="off"
              help={`Up to ${MAX_CLASS_NAME} characters.`}
            />
          </Form>
        ) : (
          <p>
            That needs an account:{" "}
            <SignInLink page="/sign-up" className="link">
              create one
            </SignInLink>{" "}
            or <SignInLink className="link">sign in to yours</SignInLink>.
          </p>
        )}
      </Panel>
      <Link href="/teach" className="link justify-self-start py-2">
        Three lessons with MARK, and a worksheet
      </Link>
    </div>
  );
}
