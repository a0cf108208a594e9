"use client";

import { useTranslations } from "next-intl";
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type MouseEvent,
  type ReactNode,
} from "react";
import { BadLink } from "@/app/_features/practice/bad-link";
import { ChangeGame } from "@/app/_features/practice/change-game";
import { useAddress, type Address } from "@/app/_features/practice/use-address";
import { LanguageMenu } from "@/app/_shell/language/menu";
import { useWakeLock } from "@/app/_ui/browser/use-wake-lock";
import { outcomeOf } from "@/lib/game/game";
import { casualRandom, seededRandom } from "@/lib/game/random";
import { isTiles } from "@/lib/game/rules";
import { restart } from "@/lib/practice/rewind";
import { groupQuery } from "@/lib/query";
import { newWallLink, parseWall, wallLink } from "@/lib/wall/link";
import type { Marks, Wall } from "@/lib/wall/wall";
import { GameView } from "./game-view";
import { GridView } from "./grid-view";
import type { ViewProps } from "./view";

/**
 * The page's path, and the link that leaves it. `seed` draws a random start alike on the server and in
 * the browser, and `corner` goes at the top.
 */
type Props = { path: string; seed: number; exit: ReactNode; corner?: ReactNode };

// Each address that is opened gets a seed this far from the last, so that their random numbers don't overlap.
const SEED_GAP: number = 2 ** 16;

// A class's marks last from one step of a lesson to the next, until the tab is closed or reloaded.
const marksByRules: Map<string, Marks> = new Map();

/** A game or a grid for a whole class to look at. It lives in the address, and stores nothing. */
export function WallScreen(props: Props): ReactNode {
  const address = useAddress();
  useWakeLock();
  return <Arrival key={address.arrivals} {...props} address={address} />;
}

/** Reads the address once, since the wall then writes it. */
function Arrival(props: Props & { address: Address }): ReactNode {
  const { path, seed, address } = props;
  const [typed] = useState(() => groupQuery(address.query));
  const [parsed] = useState(() =>
    parseWall(typed, seededRandom(seed + address.arrivals * SEED_GAP)),
  );
  if ("problem" in parsed) return <BadLink problem={parsed.problem} typed={typed} path={path} />;
  return <OpenWall {...props} initial={parsed.wall} />;
}

/** Holds the wall's state, keeps it in the address, and shows the view that it asks for. */
function OpenWall({
  path,
  exit,
  corner,
  address,
  initial,
}: Props & { address: Address; initial: Wall }): ReactNode {
  const [wall, setWall] = useState(() => withEarlierMarks(initial));
  const keep = useEffectEvent(() => address.replace(wallLink(wall, path)));
  useEffect(() => {
    marksByRules.set(JSON.stringify(wall.game.rules), wall.marks);
    // The timeout lets Next's router take over `history.replaceState` before it is first called.
    const timer = setTimeout(keep);
    return () => clearTimeout(timer);
  }, [wall]);

  // Space presses whichever button has the focus, so a click must not leave the focus on one.
  const screen = useRef<HTMLDivElement>(null);
  useEffect(() => screen.current?.focus({ preventScroll: true }), []);

  /** Takes the focus back after a click or a tap, unless that has opened something. */
  function takeFocus({ detail }: MouseEvent): void {
    const isCovered =
      document.querySelector("dialog[open]") ??
      document.activeElement?.closest("[popovertarget], [popover]");
    if (detail > 0 && !isCovered) screen.current?.focus({ preventScroll: true });
  }

  const controls = (
    <div className="me-auto flex min-w-0 flex-wrap items-center gap-2">
      {exit}
      <LanguageMenu />
      <Tabs wall={wall} onChange={setWall} />
      <ChangeGame
        game={wall.game}
        wall={{ path, view: wall.view, linkTo: (game) => newWallLink(game, wall.view, path) }}
      />
    </div>
  );
  const { rules } = wall.game;
  const view = { wall, onChange: setWall, corner, controls };
  return (
    <div ref={screen} tabIndex={-1} onClick={takeFocus} className="projector wall">
      {wall.view === "grid" && !isTiles(rules) ? (
        <GridView {...view} rules={rules} />
      ) : (
        <GameView {...view} />
      )}
    </div>
  );
}

/** Gives a wall that has no marks those that the class last made under the same rules. */
function withEarlierMarks(wall: Wall): Wall {
  if (Object.keys(wall.marks).length > 0) return wall;
  return { ...wall, marks: marksByRules.get(JSON.stringify(wall.game.rules)) ?? {} };
}

/** The choice of two teams, the computer or the grid. A change of opponent starts the score again. */
function Tabs({ wall, onChange }: Pick<ViewProps, "wall" | "onChange">): ReactNode {
  const t = useTranslations();
  const { game } = wall;
  const playing = game.rival === "friend" ? "teams" : "computer";
  const current = wall.view === "grid" && !isTiles(game.rules) ? "grid" : playing;
  const tabs = isTiles(game.rules)
    ? (["teams", "computer"] as const)
    : (["teams", "computer", "grid"] as const);

  /** Shows a tab. */
  function choose(tab: (typeof tabs)[number]): void {
    if (tab === "grid") return onChange({ ...wall, view: "grid" });
    if (tab === playing) return onChange({ ...wall, view: "game" });
    const rival = tab === "teams" ? "friend" : "perfect";
    const next = outcomeOf(game) ? restart(game, casualRandom) : game;
    onChange({ ...wall, view: "game", game: { ...next, rival }, wins: { player: 0, opponent: 0 } });
  }

  return (
    <div className="tabs">
      {tabs.map((tab) => (
        <button key={tab} aria-pressed={tab === current} onClick={() => choose(tab)}>
          {t(`wall.tabs.${tab}`)}
        </button>
      ))}
    </div>
  );
}
