import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { namePreset } from "@/app/_features/board/words/rule-groups";
import { Dialog } from "@/app/_ui/dialog";
import { Link } from "@/app/_ui/link";
import { PRESET_NAMES, PRESETS, type Variant } from "@/lib/game/presets";
import {
  practiceLink,
  type OpponentKind,
  type Practice,
  type PracticeRequest,
} from "@/lib/practice/link";
import { type Query, groupQuery } from "@/lib/query";
import { SetupForm } from "./setup-form";

const TITLE_ID: string = "change-title";

/** Writes the link to a new game. */
type Linker = (request: PracticeRequest) => string;

/** The wall's page, which view it shows, and how it links to a new game. */
type OnWall = { path: string; view: string; linkTo: Linker };

/** The "Change game" button, and the presets and form that it opens. They lead to practice, or to the same `wall`. */
export function ChangeGame({ game, wall }: { game: Practice; wall?: OnWall }): ReactNode {
  const t = useTranslations();
  // The form is remounted each time that the dialog opens, so that it starts from the current game.
  const [open, setOpen] = useState(false);
  return (
    <Dialog
      label={t("practice.setup.title")}
      titleId={TITLE_ID}
      onOpen={() => setOpen(true)}
      onClose={() => setOpen(false)}
      className="w-full max-w-[min(36rem,100%-1rem)] text-start"
    >
      <form method="dialog" className="flex items-center justify-between gap-3">
        <h2 id={TITLE_ID}>{t("practice.setup.title")}</h2>
        <button className="button small">{t("practice.setup.close")}</button>
      </form>
      {open && (
        <>
          <PresetLinks opponent={game.rival} linkTo={wall?.linkTo ?? practiceLink} />
          <SetupForm typed={setupOf(game)} path={wall?.path} view={wall?.view} />
        </>
      )}
    </Dialog>
  );
}

/** A link to each preset against the same opponent, and one to a game for two. */
function PresetLinks({ opponent, linkTo }: { opponent: OpponentKind; linkTo: Linker }): ReactNode {
  const t = useTranslations();
  return (
    <nav
      aria-label={t("practice.setup.presets")}
      className="my-4 flex flex-wrap gap-2 border-b border-line pb-4"
    >
      {PRESET_NAMES.map((preset) => (
        <Link
          key={preset}
          href={linkTo(requestFor(PRESETS[preset], opponent))}
          className="button small"
        >
          {namePreset(t, preset)}
        </Link>
      ))}
      <Link href={linkTo({ start: [12], rival: "friend" })} className="button small">
        {t("practice.setup.opponent.friend")}
      </Link>
    </nav>
  );
}

/** Asks for a new game of a variant. A deal of tiles is a puzzle, so the easy computer doesn't play it. */
function requestFor(variant: Variant, rival: OpponentKind): PracticeRequest {
  if ("grade" in variant) return { ...variant, ...(rival === "friend" && { rival }) };
  // Against the perfect computer the player chooses who goes first, so that any start can be won.
  const first = rival === "perfect" ? null : "player";
  const start = Array(variant.heaps).fill("random");
  return { rules: variant.rules, rival, first, start };
}

/**
 * Gives the form's values for a game's original setup. A random start stays "random", and a choice
 * of who goes first stays open.
 */
function setupOf(game: Practice): Query {
  const link = practiceLink({
    rules: game.rules,
    start: game.start.map((size, heap) => (game.drawn.includes(heap) ? "random" : size)),
    rival: game.rival,
    first: game.chosen ? null : game.first,
  });
  const [, search] = link.split("?");
  return groupQuery(new URLSearchParams(search));
}
