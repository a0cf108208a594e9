import { notFound, redirect } from "next/navigation";
import { addressInLowerCase } from "@/lib/lower-case-path";
import type { QueryProps } from "@/lib/query";

/** The parts of a path that no other route has, and its parameters. */
type Props = QueryProps & { params: Promise<{ path: string[] }> };

/**
 * Redirects a path that was typed with capitals to its lower-case form, or else answers 404. A
 * redirect in Next's configuration may ignore letter case, and so would loop on the correct path. A
 * proxy could do it, but would run before every request, including each turn.
 */
export default async function UnknownPage({ params, searchParams }: Props): Promise<never> {
  const { path } = await params;
  const address = addressInLowerCase(path, await searchParams);
  if (!address) notFound();
  redirect(address);
}
