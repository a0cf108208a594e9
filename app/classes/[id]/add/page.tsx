import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireTeacher, type ClassProps } from "@/app/_classes/rights";
import { listNames } from "@/lib/server/classes/members";
import { context } from "@/lib/server/context";
import { BackToClass } from "../back-to-class";
import { RegisterForm } from "./register-form";

export const metadata: Metadata = { title: "Add pupils" };

/** Where a teacher makes pupils from a pasted list. */
export default async function AddPupilsPage(props: ClassProps): Promise<ReactNode> {
  const teacher = await requireTeacher(props, "/add");
  const present = await listNames(context().db, teacher);
  return (
    <div className="page gap-4">
      <div>
        <BackToClass rights={teacher} />
        <h1>Add pupils</h1>
      </div>
      <RegisterForm classId={teacher.classId} present={present} />
    </div>
  );
}
