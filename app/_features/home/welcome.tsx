import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Counters } from "@/app/_features/board/counters";
import { StepChip } from "@/app/_features/board/move-log";
import { PlayButton } from "@/app/_features/ranked/play-button";
import { Link } from "@/app/_ui/link";
import { strong } from "@/app/_ui/tags";
import { replay, type Ply } from "@/lib/game/game";
import { MARK } from "@/lib/game/rules";
import { itemAt } from "@/lib/lists";

const EXAMPLE_START: number = 5;
const EXAMPLE: Ply[] = replay({
  rules: MARK,
  start: [EXAMPLE_START],
  first: "player",
  moves: [
    { heap: 0, step: "divide" },
    { heap: 0, step: 1 },
    { heap: 0, step: 1 },
  ],
});

/** For a newcomer: the title, the game in one picture, and a button to play. */
export function Welcome(): ReactNode {
  const t = useTranslations();
  return (
    <section className="grid grid-cols-1 items-center gap-x-12 gap-y-4 pt-4 md:grid-cols-2 md:pt-12 short:grid-cols-2 short:gap-y-2 short:pt-2">
      <h1 className="md:self-end">
        {t.rich("home.welcome.title", {
          lead: (words) => (
            <span className="block text-base font-semibold tracking-normal text-muted">
              {words}
            </span>
          ),
          brand: (name) => (
            <span
              translate="no"
              className="block text-6xl/none tracking-tighter md:text-9xl/none short:text-5xl/none"
            >
              {name}
            </span>
          ),
        })}
      </h1>
      <Example />
      <div className="grid gap-4 md:justify-items-start md:self-start">
        <p className="max-md:order-last md:text-lg short:order-last">
          {t.rich("home.welcome.rules", { strong })}
          <span className="hidden pointer-fine:md:inline">
            {" "}
            {t.rich("home.welcome.keys", { key: (key) => <kbd>{key}</kbd> })}
          </span>
        </p>
        <PlayButton request={{ mode: "classic" }} buttonClass="button primary large min-w-48" />
        <Link href="/join" className="link -my-2 justify-self-center py-2 md:justify-self-start">
          {t("home.welcome.joinLink")}
        </Link>
      </div>
    </section>
  );
}

/** A whole game in symbols, for someone who has read nothing yet. */
function Example(): ReactNode {
  const t = useTranslations();
  return (
    <div
      role="img"
      aria-label={t("home.welcome.example")}
      className="card grid grid-cols-[3.5rem_2rem_minmax(0,1fr)] items-center gap-x-4 py-3 text-center md:row-span-2 md:gap-y-3 md:p-8 short:row-span-2 short:gap-y-0 short:self-start short:p-3"
    >
      <ExampleRow size={EXAMPLE_START} />
      {EXAMPLE.map((ply, index) => (
        <ExampleRow key={index} size={itemAt(ply.to, 0)} ply={ply} />
      ))}
    </div>
  );
}

/** One position of the example: the move that led to it, its number, and its counters or a star. */
function ExampleRow({ size, ply }: { size: number; ply?: Ply }): ReactNode {
  return (
    <div className="contents">
      {ply ? <StepChip ply={ply} rules={MARK} /> : <span />}
      <strong className="text-4xl font-extrabold">{size}</strong>
      {size === 0 ? (
        <span className="text-4xl/13 text-player">★</span>
      ) : (
        <Counters
          position={[size]}
          last={ply}
          rules={MARK}
          box={{ width: 190, height: 48 }}
          className="h-13 w-full"
        />
      )}
    </div>
  );
}
