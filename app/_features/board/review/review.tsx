import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { Pager, type PageLink } from "@/app/_ui/pager";
import type { Translate } from "@/app/_ui/words/words";
import { currentState, excerpt, type Game } from "@/lib/game/game";
import { judgeMoves, type JudgedPly, type Judgement, type Played } from "@/lib/game/review";
import { isTiles } from "@/lib/game/rules";
import { otherSide } from "@/lib/game/side";
import { legalMoves } from "@/lib/game/state";
import { itemAt } from "@/lib/lists";
import { learnLink, resumeLink, retryLink } from "@/lib/practice/link";
import { withParameter } from "@/lib/query";
import { MoveLine } from "../move-log";
import { RulesLine } from "../rules-line";
import { SeatName } from "../seat-name";
import type { Seats } from "../seats";
import { Refutation } from "./refutation";
import { teach, winningMoveAt } from "./takeaway";
import { Trace } from "./trace";

const SYMBOLS: Record<Judgement, string> = { kept: "✓", threw: "✕", lost: "–" };
const JUDGEMENTS = Object.keys(SYMBOLS) as Judgement[];

/** A finished game, who played it, and the addresses that its review links to. */
type Props = {
  played: Played;
  seats: Seats;
  /** The address of the game's board. */
  board: string;
  /** The address of this review. */
  self: string;
  /** The number of the last move to list. A long game is listed a page at a time. */
  until?: number;
};

/**
 * A finished game with every move judged, led by what went well and the one thing to learn from it.
 */
export function Review({ played, seats, board, self, until }: Props): ReactNode {
  const t = useTranslations();
  const { game, ending } = played;
  const end = Math.min(until ?? Infinity, game.moves.length);
  const shown = excerpt(game, end);
  const plies = judgeMoves(shown);
  const skipped = end - plies.length;
  const { praise, sentence, made, kind } = teach(t, played, seats);
  const hasResigned =
    ending.resigned && ending.winner === "opponent" && seats.opponent.kind !== "local";
  const turningPoint = currentState(game, made);
  const { position } = turningPoint;
  // Whoever gave up did so on the other side's turn.
  const side = kind === "gave-up" ? otherSide(turningPoint.side) : turningPoint.side;
  const canGoOn = made > 0 && legalMoves(turningPoint).length > 0;
  const retry = canGoOn
    ? resumeLink(game, made, { position, side })
    : retryLink(game.rules, game.start);
  const lostFromStart = kind === "never-winning" || kind === "wrong-choice";
  const symbols = plies.map(({ judgement }) => SYMBOLS[judgement]);
  return (
    <div className="page gap-4">
      <h1 className="eyebrow">{t("ui.actions.review")}</h1>
      {praise && <p className="text-2xl font-bold tracking-tight sm:text-3xl">{praise}</p>}
      {sentence && (
        <p className="border-s-4 border-player ps-3 text-xl font-semibold">
          {hasResigned && `${t("board.review.resigned")} `}
          {sentence}
        </p>
      )}
      <Refutation game={game} takeaway={{ kind, made }} seats={seats} />
      <RulesLine rules={game.rules} heaps={game.start.length} className="text-sm text-muted" />
      <div className="flex flex-wrap gap-2">
        <Link href={retry} className="button primary">
          {t("board.review.retryFromHere")}
        </Link>
        {lostFromStart && game.start.length === 1 && !isTiles(game.rules) && (
          <Link href={learnLink(game.rules, itemAt(game.start, 0))} className="button">
            {t("shell.places.learn")}
          </Link>
        )}
        <Link href={board} className="button">
          {t("board.review.back")}
        </Link>
      </div>
      <figure className="card">
        <Trace game={shown} symbols={symbols} />
        <figcaption className="mt-3 flex flex-wrap justify-center gap-x-4 text-sm text-muted">
          <span className="flex w-full flex-wrap justify-center gap-x-4 font-semibold">
            <span className="max-w-full text-player">
              ● <SeatName seat={seats.player} />
            </span>
            <span className="max-w-full text-opponent">
              ■ <SeatName seat={seats.opponent} />
            </span>
          </span>
          {JUDGEMENTS.map((judgement) => (
            <span key={judgement}>
              {SYMBOLS[judgement]} {t(`board.review.judgements.${judgement}`)}
            </span>
          ))}
        </figcaption>
      </figure>
      <ol className="divide-y divide-line">
        {plies.map((ply, index) => (
          <JudgedMove
            key={index}
            ply={ply}
            number={skipped + index + 1}
            game={game}
            seats={seats}
          />
        ))}
      </ol>
      <Pager
        previous={skipped > 0 ? [earlierMovesLink(t, self, skipped)] : []}
        next={end < game.moves.length ? [{ text: t("board.review.lastMoves"), href: self }] : []}
      />
    </div>
  );
}

/** Links to the page of a review whose last move is number `until`. */
function earlierMovesLink(t: Translate, review: string, until: number): PageLink {
  return { text: t("board.review.earlierMoves"), href: withParameter(review, "until", until) };
}

/** A move, its number counted from 1, its game, and who played the game. */
type MoveProps = { ply: JudgedPly; number: number; game: Game; seats: Seats };

/** One move, its judgement, and a way to play on from just before it. */
function JudgedMove({ ply, number, game, seats }: MoveProps): ReactNode {
  const t = useTranslations();

  const threw = ply.judgement === "threw";
  const missed = threw && winningMoveAt(ply.before);
  return (
    <li className="grid grid-cols-1 gap-1 py-3">
      <div id={`move-${number}`}>
        <MoveLine ply={ply} rules={game.rules} seats={seats} />
      </div>
      <div className="flex flex-wrap items-baseline justify-between gap-x-3 text-sm">
        <span className={threw ? "font-bold text-danger" : "text-muted"}>
          <span aria-hidden>{SYMBOLS[ply.judgement]}</span>{" "}
          {missed
            ? t("board.review.mistake", missed)
            : t(`board.review.judgements.${ply.judgement}`)}
        </span>
        <Link
          href={resumeLink(game, number - 1, ply.before)}
          aria-describedby={`move-${number}`}
          className="link shrink-0 py-1"
        >
          {t("board.review.retryMove", { number })}
        </Link>
      </div>
    </li>
  );
}
