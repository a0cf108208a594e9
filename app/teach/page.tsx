import type { Metadata } from "next";
import type { ReactNode } from "react";
import { publicPage } from "@/app/_shell/public-pages";
import { JumpLink } from "@/app/_ui/jump-link";
import { Link } from "@/app/_ui/link";
import { currentViewer } from "@/lib/server/auth/viewer";
import { listClasses } from "@/lib/server/classes/classes";
import { context } from "@/lib/server/context";
import { Lesson } from "./lesson";
import { LESSONS } from "./lessons";

export const metadata: Metadata = publicPage("/teach", {
  title: "Teach with MARK",
  description:
    "Three lessons on finding a pattern and proving it, with a game that takes a minute to learn.",
});

const TOOLS: Record<string, string> = {
  "Pupils need no account":
    "Paste your class list and print its cards, or show a code. Any browser will do.",
  "You see who is stuck":
    "Set a task, in class or as homework, and see who is done and which numbers trip the others up.",
  "They play each other":
    "You pace a tournament round by round from the projector, with time to talk in between.",
};

/** What MARK is for in a classroom, and three lessons. */
export default async function TeachPage(): Promise<ReactNode> {
  const viewer = await currentViewer();
  const classes = viewer?.kind === "account" ? await listClasses(context(), viewer.id) : [];
  const taught = classes.filter(({ teaches }) => teaches);
  return (
    <div className="page max-w-3xl">
      <h1>Teach with MARK</h1>
      <p className="text-lg">
        Two players take turns to subtract 1 or to halve, and whoever reaches 0 wins. Any child who
        can halve can play at once. But some numbers can&apos;t be won, and finding out which takes
        what mathematics is made of: working backwards, guessing a pattern, and proving it.
      </p>
      <dl className="grid grid-cols-1 gap-3 sm:grid-cols-3">
        {Object.entries(TOOLS).map(([title, text]) => (
          <div key={title} className="card py-4">
            <dt className="font-bold">{title}</dt>
            <dd className="text-muted">{text}</dd>
          </div>
        ))}
      </dl>
      <div className="flex flex-wrap gap-2">
        <Link href="/classes" className="button primary">
          {taught.length > 0 ? "Your classes" : "Make a class"}
        </Link>
        <Link href="/teach/worksheet" className="button">
          Print a worksheet
        </Link>
      </div>
      <nav aria-label="Lessons" className="print:hidden">
        <p className="font-bold">There are three lessons of 45 minutes.</p>
        <ol className="list-decimal ps-5">
          {LESSONS.map(({ title }, index) => (
            <li key={title}>
              <JumpLink to={`lesson-${index + 1}`} className="link inline-block py-2">
                {title}
              </JumpLink>
            </li>
          ))}
        </ol>
      </nav>
      {LESSONS.map((plan, index) => (
        <Lesson key={plan.title} plan={plan} number={index + 1} classes={taught} />
      ))}
    </div>
  );
}
