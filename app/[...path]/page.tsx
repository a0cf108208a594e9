import { notFound, redirect } from "next/navigation";
import { addressInLowerCase } from "@/lib/lower-case-path";
import type { QueryProps } from "@/lib/query";

/** The parts of a path that no other route has, and its parameters. */
type Props = QueryProps & { params: Promise<{ path: string[] }> };

/**
 * Leads an address that was typed with capitals to its page. A redirect in Next's configuration
 * can't do this: it may ignore letter case, and would then send the right address round in a circle.
 */
export default async function UnknownPage({ params, searchParams }: Props): Promise<never> {
  const { path } = await params;
  const address = addressInLowerCase(path, await searchParams);
  if (!address) notFound();
  redirect(address);
}
