import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";

/** The announcement, and the text and path of its link. */
type Props = { text: string; link: string; path: string };

/** The large card on a member's page that announces an activity and links to it. */
export function CallCard({ text, link, path }: Props): ReactNode {
  return (
    <section className="tile grid justify-items-center gap-3 rounded-3xl bg-opponent p-5 text-center text-paper">
      <h2 className="text-3xl font-extrabold">{text}</h2>
      <Link href={path} className="button large border-paper bg-paper text-ink hover:bg-paper">
        {link}
      </Link>
    </section>
  );
}
