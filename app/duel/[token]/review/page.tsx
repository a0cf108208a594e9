import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Review } from "@/app/_board/review/review";
import { againstPerson } from "@/app/_board/seats";
import { token, type DuelProps } from "@/app/_duels/token";
import { Pager } from "@/app/_ui/pager";
import { chooserOf, seenBy, sideOf } from "@/lib/duel/duel";
import { parseId, readQuery, type QueryProps } from "@/lib/query";
import { requireViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { findDuel } from "@/lib/server/duels/store";

export const metadata: Metadata = { title: "Review" };

/** The review of one of a duel's games, for its players. One in play has none: it would be a hint. */
export default async function DuelReviewPage(props: DuelProps & QueryProps): Promise<ReactNode> {
  const wanted = token.safeParse((await props.params).token).data ?? notFound();
  const [board, query] = [`/duel/${wanted}`, await readQuery(props)];
  const viewer = await requireViewer(`${board}/review`);
  const found = await findDuel(context(), wanted, viewer.id);
  if (found?.kind !== "own") notFound();
  const finished = found.duel.games.filter(({ winner }) => winner);
  const number = parseId(query.game) ?? finished.length;
  const { game, ending } = seenBy(found.role, finished[number - 1] ?? redirect(board));
  const played = { game, ending: ending!, chooser: sideOf(chooserOf(number), found.role) };
  const page = `${board}/review?game=`;
  return (
    <>
      <Review
        played={played}
        seats={againstPerson(viewer, found.other)}
        board={board}
        self={page + number}
        until={parseId(query.until)}
      />
      <div className="page">
        <Pager
          label="Games"
          previous={number > 1 ? { [`Game ${number - 1}`]: page + (number - 1) } : null}
          next={finished[number] ? { [`Game ${number + 1}`]: page + (number + 1) } : null}
        />
      </div>
    </>
  );
}
