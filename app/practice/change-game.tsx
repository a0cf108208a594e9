import { useRef, useState, type ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { PRESET_LABELS } from "@/app/_words/presets";
import { PRESETS, type Preset } from "@/lib/game/presets";
import { practiceLink, type Practice } from "@/lib/practice/link";
import { groupQuery } from "@/lib/query";
import { SetupForm } from "./setup-form";

/** The "Change game" button, and the presets and form that it opens. */
export function ChangeGame({ game }: { game: Practice }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [open, setOpen] = useState(false);
  const [rival, first] = [game.rival, game.rival === "perfect" ? null : ("player" as const)];
  const start = game.start.map((size, heap) => (game.drawn.includes(heap) ? "random" : size));
  const current = practiceLink({
    rules: game.rules,
    start,
    rival,
    first: game.chosen ? null : game.first,
  });
  return (
    <>
      <button className="button small" onClick={() => (setOpen(true), dialog.current?.showModal())}>
        Change game
      </button>
      <dialog
        ref={dialog}
        aria-labelledby="change-title"
        onClose={() => setOpen(false)}
        className="card m-auto w-full max-w-[min(36rem,100%-1rem)] text-left text-ink backdrop:bg-black/60"
      >
        <form method="dialog" className="flex items-center justify-between gap-3">
          <h2 id="change-title">Change game</h2>
          <button className="button small">Close</button>
        </form>
        {open && (
          <>
            <nav
              aria-label="Presets"
              className="my-4 flex flex-wrap gap-2 border-b border-line pb-4"
            >
              {Object.entries(PRESETS).map(([name, { rules, heaps }]) => (
                <Link
                  key={name}
                  href={practiceLink({ rules, rival, first, start: Array(heaps).fill("random") })}
                  className="button small"
                >
                  {PRESET_LABELS[name as Preset]}
                </Link>
              ))}
              <Link href={practiceLink({ start: [12], rival: "friend" })} className="button small">
                Two players, one device
              </Link>
            </nav>
            <SetupForm typed={groupQuery(new URLSearchParams(current.split("?")[1]))} />
          </>
        )}
      </dialog>
    </>
  );
}
