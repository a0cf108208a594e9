import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { lock, unlockAdmin } from "@/app/_features/account/admin/actions";
import { Tools } from "@/app/_features/account/admin/tools";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { ShownFor } from "@/app/_ui/shown-for";
import { readQuery, type QueryProps } from "@/lib/query";
import { requireViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";

/** Titles the page, which exists only where an admin key is set. */
export async function generateMetadata(props: QueryProps): Promise<Metadata> {
  // Reading the request keeps Next from working the title out at build time, with no settings.
  await readQuery(props);
  return { title: context().settings.MARK_ADMIN_KEY ? "Admin" : "Not found" };
}

/** Where whoever runs the site finds, renames, hides and removes players. */
export default async function AdminPage(props: QueryProps): Promise<ReactNode> {
  const query = await readQuery(props);
  if (!context().settings.MARK_ADMIN_KEY) notFound();
  const { id, adminMs } = await requireViewer("/admin");
  const isUnlocked = adminMs > 0;
  return (
    <div lang="en" dir="ltr" className="page max-w-lg gap-4">
      <div className="flex flex-wrap items-start justify-between gap-3">
        <h1>Admin</h1>
        {isUnlocked && <Form action={lock} submit="Lock" buttonClass="button" />}
      </div>
      {isUnlocked ? (
        <ShownFor id={context().now().getTime()} ms={adminMs}>
          <Tools query={query} viewerId={id} />
        </ShownFor>
      ) : (
        <Form action={unlockAdmin} submit="Unlock">
          <Field
            label="Admin key"
            name="key"
            type="password"
            autoComplete="off"
            help="The value of MARK_ADMIN_KEY, or of the admin-key file that the server named as it started. It opens this page for an hour, in this browser."
          />
        </Form>
      )}
    </div>
  );
}
