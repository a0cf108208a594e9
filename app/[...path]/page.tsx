import { notFound, redirect } from "next/navigation";
import { withMessages } from "@/app/_shell/language/with-messages";
import { addressInLowerCase } from "@/lib/lower-case-path";
import type { QueryProps } from "@/lib/query";

/** The parts of a path that no other route has, and its parameters. */
type Props = QueryProps & { params: Promise<{ path: string[] }> };

export default withMessages(UnknownPage, []);

/**
 * Leads an address that was typed with capitals to its page. A redirect in Next's configuration
 * can't do this: it may ignore letter case, and would then send the right address round in a circle.
 */
async function UnknownPage({ params, searchParams }: Props): Promise<never> {
  const { path } = await params;
  const address = addressInLowerCase(path, await searchParams);
  if (!address) notFound();
  redirect(address);
}
