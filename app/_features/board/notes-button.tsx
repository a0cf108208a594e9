import { NotebookPen } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLaterScript } from "@/app/_ui/browser/use-later-script";
import { NotLoaded } from "@/app/_ui/not-loaded";
import type { Game } from "@/lib/game/game";
import type { FixedRules } from "@/lib/game/rules";

/** Whether the notes are showing, and how to change that. */
type Props = { isOpen: boolean; onToggle: (isOpen: boolean) => void };

/** The button that opens and closes the player's notes. */
export function NotesButton({ isOpen, onToggle }: Props): ReactNode {
  const t = useTranslations();
  return (
    <button
      aria-expanded={isOpen}
      onClick={() => onToggle(!isOpen)}
      className="button small aria-expanded:border-ink"
    >
      <NotebookPen />
      {t("board.play.openNotes")}
    </button>
  );
}

/** The notes panel. Its code is lazy-loaded when it is first opened. */
export function NotesPanel({ game, rules }: { game: Game; rules: FixedRules }): ReactNode {
  const script = useLaterScript(loadNotes);
  if (script === "loading") return null;
  if (script === "failed") return <NotLoaded />;
  return <script.Notes key={JSON.stringify(rules)} game={game} rules={rules} />;
}

/** Imports the notes as a separate chunk. */
function loadNotes(): Promise<typeof import("./notes")> {
  return import("./notes");
}
