import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ProofField, SignInAgain } from "@/app/_account/owner-proof";
import { requireTeacher, type ClassProps } from "@/app/_classes/rights";
import { ConfirmField } from "@/app/_ui/confirm-field";
import { Form } from "@/app/_ui/form";
import { Panel } from "@/app/_ui/panel";
import { requireViewer } from "@/lib/server/auth/viewer";
import { countClassLosses, countGamesLost } from "@/lib/server/classes/deleting";
import type { TeacherRights } from "@/lib/server/classes/rights";
import { context } from "@/lib/server/context";
import { BackToClass } from "../back-to-class";
import { ResultsLink } from "../results-link";
import { deleteWholeClass } from "./actions";

export const metadata: Metadata = { title: "Delete class" };

/** Says what deleting a class would take, offers its results, and deletes it for a teacher in person. */
export default async function DeleteClassPage(props: ClassProps): Promise<ReactNode> {
  const teacher = await requireTeacher(props, "/delete");
  const { classId } = teacher;
  const page = `/classes/${classId}/delete`;
  const viewer = await requireViewer(page);
  return (
    <div className="page max-w-lg gap-4">
      <div>
        <BackToClass rights={teacher} />
        <h1>Delete this class?</h1>
      </div>
      <Losses teacher={teacher} />
      <Panel
        title="First, keep the results"
        text="They can't be downloaded once the class is gone."
      >
        <ResultsLink classId={classId} />
      </Panel>
      <Panel title="Then delete it" text="It goes for all of its teachers, with its contests.">
        <SignInAgain viewer={viewer} next={page} />
        <Form
          action={deleteWholeClass}
          submit="Delete class"
          buttonClass="button danger justify-self-start"
          hidden={{ classId }}
          ifUnsure="Reload to see if the class is still there."
        >
          <ProofField viewer={viewer} />
          <ConfirmField>Delete this class, its pupils and their games for good.</ConfirmField>
        </Form>
      </Panel>
    </div>
  );
}

/** How many pupils and games would be deleted, and how many members would keep theirs. */
async function Losses({ teacher }: { teacher: TeacherRights }): Promise<ReactNode> {
  const { pupils, others } = await countClassLosses(context().db, teacher);
  const games = await countGamesLost(context().db, teacher);
  return (
    <ul className="card grid gap-1 border-danger font-semibold">
      <li>Pupils who will be deleted: {pupils}.</li>
      <li>Ranked games that go with them: {games.toLocaleString("en")}.</li>
      {others > 0 && (
        <li className="font-normal">Other members, who keep their games: {others}.</li>
      )}
    </ul>
  );
}
