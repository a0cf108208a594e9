import { useTranslations } from "next-intl";
import type { CSSProperties, ReactNode } from "react";
import { currentState, positionOf, sideToMove, type Ending, type Game } from "@/lib/game/game";
import { totalOf } from "@/lib/game/move";
import { otherSide } from "@/lib/game/side";
import { seatTag } from "./seat-name";
import { isYou, SIDE_COLOURS, type Seat, type Seats } from "./seats";
import { describeNoMove, describePosition } from "./words/phrases";

/** A game, who plays it, and how it ended if it has. With `quiet`, the winner is in small type. */
type Props = { game: Game; seats: Seats; ending: Ending | null; quiet?: boolean };

/**
 * The status line: whose turn it is and, for screen readers, the position. Once the game is over,
 * it shows the result, and the rest is for screen readers only.
 */
export function Status({ game, seats, ending, quiet }: Props): ReactNode {
  const t = useTranslations();
  const side = sideToMove(game);
  return (
    <p
      role="status"
      className={
        ending
          ? `flex flex-col gap-2 ${quiet ? "short:sr-only" : ""}`
          : "flex h-9 items-center justify-center gap-2"
      }
    >
      <span
        key={`${game.first}${game.moves.length}`}
        className={ending ? "sr-only" : "min-w-0 leading-[1.1]"}
      >
        <span className={`font-bold ${SIDE_COLOURS[side]}`}>
          {game.first || ending ? <WhoseTurn seat={seats[side]} /> : t("board.status.chooseFirst")}
        </span>{" "}
        <span className="sr-only">
          {t("board.status.position", { position: describePosition(t, positionOf(game)) })}
        </span>
      </span>
      {ending && <Result game={game} ending={ending} seats={seats} quiet={quiet} />}
    </p>
  );
}

/** Who won, and how. If the number reached 0, only screen readers are told how. */
function Result({ game, ending, seats, quiet }: Props & { ending: Ending }): ReactNode {
  const isCutShort = totalOf(positionOf(game)) > 0;
  const size = quiet
    ? ""
    : "text-[min(3rem,12vw)]/none tracking-tighter motion-safe:animate-drop short:text-4xl";
  return (
    <>
      {" "}
      <span className={isCutShort && !(quiet && ending.resigned) ? "text-muted" : "sr-only"}>
        <HowItEnded game={game} ending={ending} seats={seats} />
      </span>{" "}
      <strong className={`order-first font-extrabold ${size} ${SIDE_COLOURS[ending.winner]}`}>
        <Verdict winner={seats[ending.winner]} quiet={quiet} />
      </strong>
    </>
  );
}

/** Says whose turn it is. */
function WhoseTurn({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations();
  if (isYou(seat)) return t("board.status.yourTurn");
  if (seat.kind === "computer") return t("board.status.computersTurn");
  return t.rich("board.status.othersTurn", { name: seatTag(seat) });
}

/** Says who resigned, or else that the moves ran out. */
function HowItEnded({ game, ending, seats }: Props & { ending: Ending }): ReactNode {
  const t = useTranslations();
  if (!ending.resigned) return describeNoMove(t, currentState(game));
  const loser = seats[otherSide(ending.winner)];
  if (loser.kind === "local") return t("board.status.youResigned");
  return t.rich("board.status.otherResigned", { name: seatTag(loser) });
}

/** Names the winner. */
function Verdict({ winner, quiet }: { winner: Seat; quiet?: boolean }): ReactNode {
  const t = useTranslations();
  if (winner.kind === "computer") return t("board.status.computerWins");
  const name = seatTag(winner);
  if (winner.kind === "remote") return t.rich("board.status.otherWins", { name });
  return (
    <>
      <span className={quiet ? "sr-only" : "block text-xl tracking-tight"}>
        {winner.name ? t.rich("board.status.praiseByName", { name }) : t("board.status.praise")}
      </span>{" "}
      <span
        className={quiet ? "" : "leading-none"}
        style={quiet ? {} : fitToScreen(t("board.status.youWin"))}
      >
        {t("board.status.youWin")}
      </span>
    </>
  );
}

/** Sizes a headline as large as a phone has room for, in whichever language. */
function fitToScreen(headline: string): CSSProperties {
  return { fontSize: `min(4.5rem, 14vh, ${Math.max(14, 150 / headline.length)}vw)` };
}
