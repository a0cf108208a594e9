"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import { anyone, clientAddress } from "@/app/_transport/actions/callers";
import { text, ticked } from "@/app/_transport/actions/fields";
import type { FormReply } from "@/app/_transport/actions/reply";
import { runAction } from "@/app/_transport/actions/run-action";
import { isMeantAsCard, readCode, resemblesCard } from "@/lib/classes/code";
import { isRefusal, refuse, type Refusal, type Reply } from "@/lib/refusal";
import type { Session } from "@/lib/server/account/session";
import { findViewer } from "@/lib/server/account/viewer";
import { startSession } from "@/lib/server/auth/session";
import { arrivalOf, ARRIVALS, isAlreadyIn, type Arrival } from "@/lib/server/classes/arriving";
import { findCardHolder } from "@/lib/server/classes/cards";
import {
  findByCode,
  joinAsAccount,
  joinAsPupil,
  type JoinableClass,
} from "@/lib/server/classes/joining";
import { context } from "@/lib/server/context";

/** A card's code and its owner. Nobody is signed in until they confirm that the card is theirs. */
export type ReadCard = { code: string; name: string; className: string };

/** What the form for joining sends. */
type Joining = z.infer<typeof joining>;

const coded = z.object({ code: text });
const joining = coded.extend({
  name: text.default(""),
  ticket: z.uuid().optional(),
  /** Ticked by a child who says that they have no card. */
  noCard: ticked.optional(),
  /** The kind of arrival that the page was rendered for. */
  arrival: z.enum(ARRIVALS),
});

/**
 * Joins a class and opens its page. If either field holds a card's code, it returns the card's
 * owner instead, for the visitor to confirm.
 */
export async function join(_previous: FormReply, form: FormData): Promise<Reply<ReadCard>> {
  return runAction(anyone, joining, form, async (input, session) => {
    if (isMeantAsCard(input.code)) return describeCard(input.code);
    if (resemblesCard(input.name)) return describeCard(input.name);
    const classroom = await findByCode(context(), input.code, await clientAddress());
    return isRefusal(classroom) ? classroom : enterClass(classroom, input, session);
  });
}

/** Says whose card a code is. */
export async function readCard(request: { code: string }): Promise<Reply<ReadCard>> {
  return runAction(anyone, coded, request, ({ code }) => describeCard(code));
}

/** Signs this browser in as a card's pupil, and opens their class. */
export async function enterByCard(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(anyone, coded, form, async ({ code }) => {
    const holder = await findCardHolder(context(), code, await clientAddress());
    if (isRefusal(holder)) return holder;
    await startSession(holder.session);
    redirect(`/classes/${holder.classId}`);
  });
}

/** Looks up a card's owner, so that the page can ask for confirmation before signing in. */
async function describeCard(typed: string): Promise<Reply<ReadCard>> {
  const holder = await findCardHolder(context(), typed, await clientAddress());
  if (isRefusal(holder)) return holder;
  return { code: readCode(typed), name: holder.session.name, className: holder.className };
}

/** Joins a class with the signed-in account, or else as a new pupil, and redirects to it. */
async function enterClass(
  classroom: JoinableClass,
  input: Joining,
  session: Session | null,
): Promise<Refusal> {
  const ctx = context();
  if (session && (await isAlreadyIn(ctx.db, session, classroom, input.name))) {
    // A typed name proves nothing: this may be another child of the same name. The page is drawn
    // again in case the first reply to this child's own joining was lost.
    refresh();
    return refuse("name-in-class");
  }
  const viewer = session && (await findViewer(ctx, session));
  const arrival = await arrivalOf(ctx, viewer);
  const surprise = surpriseIn(arrival, input.arrival);
  if (surprise) {
    refresh();
    return surprise;
  }
  if (session && arrival === "account") return enterAsAccount(classroom, input, session);
  return enterAsPupil(classroom, input);
}

/** Refuses the join if the session has changed so that the page's explanation no longer applies. */
function surpriseIn(arrival: Arrival, shown: Arrival): Reply {
  if (arrival === shown) return null;
  return refuse(arrival === "guest-with-games" ? "guest-has-games" : "other-player");
}

/**
 * Adds an account to a class. If the account is already a member, it redirects
 * to the join page, which shows who is signed in.
 */
async function enterAsAccount(
  classroom: JoinableClass,
  { name, noCard }: Joining,
  session: Session,
): Promise<Refusal> {
  const refusal = await joinAsAccount(context(), session, classroom, name, noCard !== undefined);
  // The layout must be re-rendered, so that it starts listening to the new class.
  if (!refusal) redrawAt(`/classes/${classroom.id}`);
  if (refusal.refusal === "someone-is-in") redrawAt(`/join/${classroom.code}`);
  return refusal;
}

/** Makes a pupil, and signs this browser in as them. */
async function enterAsPupil(classroom: JoinableClass, input: Joining): Promise<Refusal> {
  const { name, ticket } = input;
  const address = await clientAddress();
  const pupil = await joinAsPupil(context(), classroom, name, {
    address,
    ticket,
    noCard: input.noCard !== undefined,
  });
  if (isRefusal(pupil)) return pupil;
  await startSession(pupil);
  redirect(`/classes/${classroom.id}`);
}

/** Redirects and re-renders the layout, whose header may date from before this player signed in. */
function redrawAt(path: string): never {
  refresh();
  redirect(path);
}
