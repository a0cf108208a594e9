"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { clientAddress, guard, guardPlayer, text, type FormReply } from "@/app/_actions/guard";
import { isRefusal } from "@/lib/refusal";
import { startSession } from "@/lib/server/auth/session";
import { findByCode, joinClass } from "@/lib/server/classes/members";
import { spendReturnCode } from "@/lib/server/classes/return-codes";
import { context } from "@/lib/server/context";

/** Joins a class, and opens its page. If someone else is in it on this browser, it shows who. */
export async function join(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardPlayer(
    z.object({ name: text, code: text }),
    form,
    async ({ name, code }, session) => {
      const door = await findByCode(context(), code, await clientAddress());
      if (isRefusal(door)) return door;
      const refusal = await joinClass(context(), session, door.id, name);
      if (refusal?.refusal === "someone-is-in") redirect(`/join/${door.code}`);
      return refusal ?? redirect(`/classes/${door.id}`);
    },
  );
}

/** Signs this browser in as the guest whom a return code is for. */
export async function comeBack(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guard(z.object({ code: text }), form, async ({ code }) => {
    const back = await spendReturnCode(context(), code, await clientAddress());
    if (isRefusal(back)) return back;
    await startSession(back.session);
    redirect(`/classes/${back.classId}`);
  });
}
