import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { afterStep, type Step } from "@/lib/game/move";
import type { FixedRules } from "@/lib/game/rules";
import { range } from "@/lib/range";
import type { Box, Taking } from "./arrange";
import { symbolOf } from "./words/phrases";

// Bars stand in for heaps with too many counters to draw. The classes in board.css colour them.

/** What the last move did to a heap, the rules, and the room to draw in. */
type Props = { taking: Taking; rules: FixedRules; box: Box };

/** A band across the box: where its top is, and how thick it is. */
type Band = { y: number; height: number };

const GAP: number = 3;
/** The least width of a subtraction on a bar. Drawn to scale, it would be too thin to see. */
const SLIVER: number = 5;
const BEFORE: Band = { y: 4, height: 12 };
const NOW: Band = { y: 36, height: 30 };
const LABEL_Y: number = 91;

/**
 * A single heap as two bars. The thin one is the heap before the last move, and the part that was
 * kept widens into the thick one, which is the heap now. The thick bar is split into a division's
 * shares, with a sliver at its end for a subtraction.
 */
export function ZoomedBar({ taking, rules, box }: Props): ReactNode {
  const end = box.width - 2 * GAP;
  const sharesEnd = end - SLIVER - GAP;
  const cut = sharesEnd / rules.divide;
  return (
    <g transform={`translate(${GAP})`}>
      {taking.to < taking.from && <LastCut taking={taking} width={end} />}
      {range(0, rules.divide - 1).map((share) => (
        <rect
          key={share}
          {...NOW}
          x={share * cut}
          width={cut - GAP}
          rx={4}
          className={share === 0 ? "kept" : "spare"}
        />
      ))}
      <rect {...NOW} x={sharesEnd} width={SLIVER} rx={2} className="spare" />
      <LandingMark rules={rules} size={taking.to} step="divide" x={cut - GAP / 2} />
      <LandingMark rules={rules} size={taking.to} step={1} x={sharesEnd - GAP / 2} />
    </g>
  );
}

/** The heap before the last move: what was kept, what was taken, and a beam to the bar below. */
function LastCut({ taking: { from, to }, width }: { taking: Taking; width: number }): ReactNode {
  const kept = Math.min((width * to) / from, width - SLIVER - GAP);
  const top = BEFORE.y + BEFORE.height;
  return (
    <>
      <path d={`M0 ${top}H${kept}L${width - GAP} ${NOW.y}H0z`} className="fill-ink/8" />
      <rect {...BEFORE} width={kept} rx={3} className="kept" />
      <rect
        {...BEFORE}
        x={kept + GAP}
        width={width - kept - 2 * GAP + 1}
        rx={3}
        className="taken"
      />
    </>
  );
}

/** A heap's size, a step, and where that step would cut its bar. */
type LandingMarkProps = { rules: FixedRules; size: number; step: Step; x: number };

/** Points at where a step would cut the bar, and says what it would leave. */
function LandingMark({ rules, size, step, x }: LandingMarkProps): ReactNode {
  const t = useTranslations();
  return (
    <>
      <path d={`M${x} ${NOW.y + NOW.height + 2}l5 8h-10z`} className="fill-muted" />
      <text
        x={step === "divide" ? x : x + SLIVER}
        y={LABEL_Y}
        textAnchor={step === "divide" ? "middle" : "end"}
        direction="ltr"
        className="fill-muted text-sm font-bold"
      >
        {`${symbolOf(t, rules, step)} → ${afterStep(rules, size, step)}`}
      </text>
    </>
  );
}

/**
 * One of several heaps, as a column on the scale of the largest. It is cut where a division would
 * cut it.
 */
export function ScaledBar({ taking, rules, box, largest }: Props & { largest: number }): ReactNode {
  const room = box.height - SLIVER - 2 * GAP;
  const kept = (room * taking.to) / largest;
  const taken = Math.max(SLIVER, (room * (taking.from - taking.to)) / largest);
  const share = Math.max(1, kept / rules.divide);
  const column = { x: box.width / 4, width: box.width / 2, rx: 2 };
  return (
    <>
      {taking.to < taking.from && (
        <rect {...column} y={box.height - kept - GAP - taken} height={taken} className="taken" />
      )}
      <rect {...column} y={box.height - kept} height={kept} className="spare" />
      {taking.to > 0 && <rect {...column} y={box.height - share} height={share} className="kept" />}
    </>
  );
}
