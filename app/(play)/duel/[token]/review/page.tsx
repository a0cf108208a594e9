import { notFound, redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Review } from "@/app/_features/board/review/review";
import { seatsIn } from "@/app/_features/duels/seats";
import { token, type DuelProps } from "@/app/_features/duels/token";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { Pager, type PageLink } from "@/app/_ui/pager";
import type { Translate } from "@/app/_ui/words/words";
import { chooserOf, seenBy, sideOf } from "@/lib/duel/duel";
import { parseId, readQuery, type QueryProps } from "@/lib/query";
import { requireViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { findDuel } from "@/lib/server/duels/store";

export const generateMetadata: PageMetadata = titled("ui.actions.review");

/**
 * The review of one of a duel's games, for its two players only. An unfinished game has no review,
 * which would give away its winning moves.
 */
export default async function DuelReviewPage(props: DuelProps & QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const wanted = token.safeParse((await props.params).token).data;
  if (!wanted) notFound();
  const board = `/duel/${wanted}`;
  const viewer = await requireViewer(`${board}/review`);
  const found = await findDuel(context(), wanted, viewer.id);
  if (found?.kind !== "own") notFound();
  const query = await readQuery(props);
  const finished = found.duel.games.filter(({ winner }) => winner);
  const number = parseId(query.game) ?? finished.length;
  const stored = finished[number - 1];
  const seen = stored && seenBy(found.role, stored);
  if (!seen?.ending) redirect(board);
  const chooser = sideOf(chooserOf(number), found.role);
  return (
    <>
      <Review
        played={{ game: seen.game, ending: seen.ending, chooser }}
        seats={seatsIn(found, viewer)}
        board={found.duel.match ? `/classes/${found.duel.match.classId}/tournament` : board}
        self={linkToGame(t, board, number).href}
        until={parseId(query.until)}
      />
      <div className="page">
        <Pager
          label={t("duels.review.gamesLabel")}
          previous={number > 1 ? [linkToGame(t, board, number - 1)] : []}
          next={number < finished.length ? [linkToGame(t, board, number + 1)] : []}
        />
      </div>
    </>
  );
}

/** Links to the review of one of a duel's games, counted from 1. */
function linkToGame(t: Translate, board: string, number: number): PageLink {
  return { text: t("duels.review.game", { number }), href: `${board}/review?game=${number}` };
}
