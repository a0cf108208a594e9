import type { ReactNode } from "react";
import type { Live } from "@/lib/live";
import { readQuery, type Query, type QueryProps } from "@/lib/query";
import { noteLeading } from "@/lib/server/classes/leading";
import { classViewTopic } from "@/lib/server/classes/topics";
import type { ClassView } from "@/lib/server/classes/views";
import { context } from "@/lib/server/context";
import { viewChoiceIn } from "./choice";
import { joinAddress, LocalWarning } from "./joining/join-address";
import { PART_PATHS, type Part } from "./parts";
import { orderIn } from "./pupils/columns";
import { liveIn, requireTeacher, turnAway, type ClassProps } from "./rights";
import { TeacherView } from "./teacher-view";

/** Reads the class that an address names, or turns the visitor away. */
export async function readClassPage(
  props: ClassProps,
  query: Query,
  part: Part,
): Promise<Live<ClassView>> {
  const view = await liveIn(props, (classId) => classViewTopic(classId, viewChoiceIn(query)));
  return view ?? turnAway(props, PART_PATHS[part]);
}

/** Renders one part of a class's page for its teacher. `known` is the class, if it has been read. */
export async function renderPart(
  props: ClassProps & QueryProps,
  part: Part,
  known?: Live<ClassView>,
): Promise<ReactNode> {
  const query = await readQuery(props);
  const teacher = await requireTeacher(props, PART_PATHS[part]);
  const view = known ?? (await readClassPage(props, query, part));
  await noteLeading(context(), teacher);
  const address = await joinAddress();
  const join = { address, warning: <LocalWarning address={address} /> };
  return <TeacherView sent={view} part={part} order={orderIn(query)} join={join} />;
}
