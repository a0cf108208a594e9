import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { labelStep } from "@/app/_features/board/buttons";
import { LeadsTo } from "@/app/_features/board/leads-to";
import { RuleSymbols } from "@/app/_features/board/rules-line";
import { SIDE_COLOURS } from "@/app/_features/board/seats";
import { describeNoMove, describeRules, symbolOf } from "@/app/_features/board/words/phrases";
import { useWords, type Translate } from "@/app/_ui/words/words";
import { currentState, endingOf, outcomeOf } from "@/lib/game/game";
import { afterStep, totalOf, type Move } from "@/lib/game/move";
import { casualRandom } from "@/lib/game/random";
import { isTiles } from "@/lib/game/rules";
import { SIDES } from "@/lib/game/side";
import { legalMoves, type State } from "@/lib/game/state";
import { itemAt } from "@/lib/lists";
import { practiceLink, type Practice } from "@/lib/practice/link";
import {
  afterChoosing,
  afterSteppingBack,
  afterSteppingOn,
  questionIn,
  scoreOf,
  type Wall,
} from "@/lib/wall/wall";
import { Answers, StepControls, useStepping, type Answer } from "./asking";
import { Stage } from "./stage";
import type { ViewProps } from "./view";
import { describeVerdict, nameSide, partyOf } from "./words";

/** A game on the wall: the score, the number and its path, and a question for the class. */
export function GameView({ wall, onChange, corner, controls }: ViewProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const { game } = wall;
  const moment = practiceLink(game);
  const question = questionIn(game);
  const stepsOn = question === "computers-move" || question === "next-game";
  const before = afterSteppingBack(wall);
  const answers = answersTo(t, wall, onChange);
  const stepping = useStepping(moment, {
    answers,
    onStepOn: stepsOn ? () => onChange(afterSteppingOn(wall, casualRandom)) : undefined,
    onStepBack: before ? () => onChange(before) : undefined,
  });
  const [judged, setJudged] = useState<Practice | null>(null);
  const canJudge = game.moves.length > 0 || (game.chosen && game.first !== null);
  return (
    <>
      <div className="wall-top">
        <Score wall={wall} />
        <p>
          <RuleSymbols rules={game.rules} goalOnly={isTiles(game.rules)} />
          <span className="sr-only">{describeRules(words, game.rules, game.start.length)}</span>
        </p>
        {corner}
      </div>
      <Stage game={game} />
      <div className="grid grid-cols-1 gap-[0.4em] text-center">
        <Heading game={game} />
        <p role="status" className="min-h-[1.3em] text-[1.4em]/[1.3] font-bold">
          {judged === game && describeVerdict(t, game)}
        </p>
        <Answers answers={answers} reached={stepping.reached} />
      </div>
      <div className="projector-controls">
        {controls}
        <button
          aria-disabled={!canJudge}
          onClick={() => canJudge && setJudged(game)}
          className="button small"
        >
          {t("wall.verdict.ask")}
        </button>
        <StepControls
          stepping={stepping}
          label={stepsOn ? t(`wall.steps.${question}`) : undefined}
        />
      </div>
    </>
  );
}

/** Each side's name and wins. */
function Score({ wall }: { wall: Wall }): ReactNode {
  const t = useTranslations();
  const score = scoreOf(wall);
  return (
    <p className="flex flex-wrap gap-x-[1em] text-[1.3em] font-bold">
      {SIDES.map((side) => (
        <span key={side} className={SIDE_COLOURS[side]}>
          {nameSide(t, wall.game, side)}{" "}
          <strong className="ms-[0.15em] inline-block rounded-[0.3em] border-[0.1em] px-[0.35em] text-[1.2em]/[1.1] font-extrabold">
            {score[side]}
          </strong>{" "}
        </span>
      ))}
    </p>
  );
}

/** The question for the class or, once the game is over, who won. */
function Heading({ game }: { game: Practice }): ReactNode {
  const t = useTranslations();
  const state = currentState(game);
  const outcome = outcomeOf(game);
  const side = outcome ? endingOf(outcome).winner : state.side;
  return (
    <h1
      aria-live="polite"
      className={`text-[2.2em]/[1.15] ${game.first ? SIDE_COLOURS[side] : ""}`}
    >
      {t(`wall.questions.${questionIn(game)}`, { party: partyOf(game, side) })}{" "}
      {outcome && totalOf(state.position) > 0 && (
        <span className="block text-[0.55em] font-semibold text-muted">
          {describeNoMove(t, state)}
        </span>
      )}
    </h1>
  );
}

/** Lists the answers to the wall's question. The computer's moves are shown for the class to predict. */
function answersTo(t: Translate, wall: Wall, onChange: (wall: Wall) => void): Answer[] {
  const { game } = wall;
  const question = questionIn(game);
  if (question === "who-starts") {
    return SIDES.map((first) => ({
      label: nameSide(t, game, first),
      drawing: nameSide(t, game, first),
      onChoose: () => onChange({ ...wall, game: { ...game, first } }),
    }));
  }
  const state = currentState(game);
  return legalMoves(state).map((move) => ({
    ...describeMove(t, state, move),
    onChoose: question === "which-move" ? () => onChange(afterChoosing(wall, move)) : undefined,
  }));
}

/** Shows a move as its symbol and where it leads, with the heap that it changes if there are several. */
function describeMove(t: Translate, { rules, position }: State, { heap, step }: Move): Answer {
  const size = itemAt(position, heap);
  const left = afterStep(rules, size, step);
  const hasHeaps = position.length > 1;
  const from = `${hasHeaps ? `${size} ` : ""}${symbolOf(t, rules, step)}`;
  return {
    label: `${hasHeaps ? `${t("board.moves.heap", { heap: heap + 1 })} ` : ""}${labelStep(t, rules, step, left)}`,
    drawing: <LeadsTo from={from} to={String(left)} heaps={1} />,
  };
}
