import { CalendarDays, Divide, Mountain, Swords, Zap, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

/** A way to play that has an emblem and a colour. */
export type Theme = "classic" | "daily" | "ladder" | "sprint" | "duel";

const ICONS: Record<Theme, LucideIcon> = {
  classic: Divide,
  daily: CalendarDays,
  ladder: Mountain,
  sprint: Zap,
  duel: Swords,
};

/** The emblem of a way to play, in its colour, as tall as a line and a half of the text around it. */
export function Emblem({ theme }: { theme: Theme }): ReactNode {
  const Icon = ICONS[theme];
  return (
    <span aria-hidden data-theme={theme} className="emblem tile">
      <Icon />
    </span>
  );
}

/** A page's heading, after its emblem. */
export function EmblemHeading({ theme, text }: { theme: Theme; text: ReactNode }): ReactNode {
  return (
    <h1 className="flex items-center gap-3 in-[.text-center]:justify-center short:text-2xl">
      <Emblem theme={theme} />
      <span className="min-w-0">{text}</span>
    </h1>
  );
}
