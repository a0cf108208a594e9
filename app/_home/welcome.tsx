import type { ReactNode } from "react";
import { parseMoves } from "@/lib/game/move";
import type { Game } from "@/lib/game/game";
import { MARK } from "@/lib/game/rules";
import { Trace } from "../_components/board/trace";
import { PlayButton } from "../_components/play-button";

const EXAMPLE: Game = {
  rules: MARK,
  start: [45],
  first: "player",
  moves: parseMoves("1d1d1dd1d")!,
};

/** The title banner, the instructions and the way in. */
export function Welcome(): ReactNode {
  return (
    <section className="grid grid-cols-1 items-center gap-8 pt-6 md:grid-cols-2 md:pt-12">
      <div className="grid gap-5">
        <h1>
          <span className="block text-lg font-semibold tracking-normal text-muted">
            Welcome to{" "}
          </span>
          <span className="block text-8xl/none tracking-tighter sm:text-9xl/none">MARK</span>
        </h1>
        <p className="text-lg">
          You and the computer take turns to shrink a number. <strong>Subtract 1</strong> with{" "}
          <kbd>-</kbd>, or <strong>divide by 2</strong>, rounding down, with <kbd>/</kbd>. Whoever
          brings it to 0 wins.
        </p>
        <div className="flex flex-wrap items-start gap-3">
          <PlayButton request={{ mode: "classic" }} />
        </div>
      </div>
      <figure className="card hidden md:block">
        <Trace game={EXAMPLE} height={190} />
        <figcaption className="mt-2 text-center text-sm text-muted">
          A game from 45. Circles are your moves, squares the computer&apos;s.
        </figcaption>
      </figure>
    </section>
  );
}
