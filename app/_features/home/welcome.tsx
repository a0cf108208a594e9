import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Counters } from "@/app/_features/board/counters";
import { StepChip } from "@/app/_features/board/move-log";
import { Emblem } from "@/app/_features/emblems/emblem";
import { PlayButton } from "@/app/_features/ranked/play-button";
import { Link } from "@/app/_ui/link";
import { strong } from "@/app/_ui/tags";
import { replay, type Ply } from "@/lib/game/game";
import { stepsOf } from "@/lib/game/move";
import { MARK } from "@/lib/game/rules";
import type { Waiting } from "./waiting";

// An odd number shows that halving rounds down.
const EXAMPLE_START: number = 13;
const EXAMPLE_MOVES: Ply[] = stepsOf(MARK).flatMap((step) =>
  replay({ rules: MARK, start: [EXAMPLE_START], first: "player", moves: [{ heap: 0, step }] }),
);

const BENDS = {
  first: "start-1/2 end-[1.75em] rounded-ss-[1.5em] border-s-3",
  second: "start-[1.75em] end-1/2 rounded-se-[1.5em] border-e-3",
} as const;

/** The rule in a sentence, a number with its two moves, and classic's "Play". */
export function Welcome({
  waiting,
  isVisitor,
}: {
  waiting: Waiting;
  isVisitor: boolean;
}): ReactNode {
  const t = useTranslations();
  const isMain = !Object.values(waiting).some(Boolean);
  return (
    <section className="grid grid-cols-1 items-center gap-x-12 gap-y-3 pt-3 md:grid-cols-2 md:gap-y-6 md:pt-10 short:grid-cols-2 short:gap-y-2 short:pt-2">
      <div className="grid grid-cols-1 gap-2 md:gap-4 md:self-end short:gap-1">
        <h1 className="flex items-center gap-[0.3em] text-4xl/none tracking-tighter md:text-7xl/none short:text-3xl/none">
          <Emblem theme="classic" />
          <span>
            {t.rich("home.welcome.title", {
              lead: (words) => (
                <span className="block text-sm font-semibold tracking-normal text-muted md:text-lg">
                  {words}
                </span>
              ),
              brand: (name) => <span translate="no">{name}</span>,
            })}
          </span>
        </h1>
        <p className="md:text-xl short:text-base">
          {t.rich("home.welcome.rules", { strong })}
          <span className="hidden pointer-fine:md:inline">
            {" "}
            {t.rich("home.welcome.keys", { key: (key) => <kbd>{key}</kbd> })}
          </span>
        </p>
      </div>
      <Example />
      <div className="grid gap-1 md:justify-items-start md:self-start">
        <PlayButton
          request={{ mode: "classic" }}
          // A task's button is "Play" too.
          label={waiting.task && t("ui.labels.classicGame")}
          buttonClass={`button large min-w-48 ${isMain ? "primary" : ""}`}
        />
        {isVisitor && (
          <Link href="/join" className="link -mb-4 justify-self-center py-2 md:justify-self-start">
            {t("home.welcome.joinLink")}
          </Link>
        )}
      </div>
    </section>
  );
}

/** A number, and a branch for each of its two moves. */
function Example(): ReactNode {
  const t = useTranslations();
  return (
    <div
      role="img"
      aria-label={t("home.welcome.example")}
      className="card grid grid-cols-2 justify-items-center gap-x-4 py-3 text-base md:row-span-2 md:py-6 md:text-2xl short:row-span-2 short:py-2 short:text-base"
    >
      <strong className="col-span-2 text-[3.5em]/none font-extrabold tracking-tighter">
        {EXAMPLE_START}
      </strong>
      {EXAMPLE_MOVES.map((ply) => (
        <Branch key={ply.move.step} ply={ply} />
      ))}
    </div>
  );
}

/** A move's line and symbol, and the number and counters that it leaves. */
function Branch({ ply }: { ply: Ply }): ReactNode {
  return (
    <div className="grid w-full grid-cols-1 justify-items-center">
      <span className="relative grid h-[2.6em] w-full items-start justify-items-center">
        <i
          className={`absolute -top-[1.6em] bottom-0 border-t-3 border-player ${ply.move.step === 1 ? BENDS.first : BENDS.second}`}
        />
        <span className="relative flex text-[1.15em]/tight">
          <StepChip ply={ply} rules={MARK} />
        </span>
      </span>
      <strong className="text-[2em]/none font-extrabold">{ply.to}</strong>
      <Counters
        position={ply.to}
        last={ply}
        rules={MARK}
        box={{ width: 150, height: 44 }}
        className="h-[2.2em] w-full"
      />
    </div>
  );
}
