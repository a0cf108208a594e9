import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireAccess, type ClassProps } from "@/app/_classes/rights";
import { LEADERBOARD_VIEWS } from "@/app/_modes/views";
import { chosenLeaderboard, LeaderboardTabs } from "@/app/_standings/leaderboard-tabs";
import { Link } from "@/app/_ui/link";
import { Name } from "@/app/_ui/name";
import { QrCode } from "@/app/_ui/qr-code";
import { counted } from "@/app/_words/phrases";
import { parseId, readQuery, type QueryProps } from "@/lib/query";
import type { Access } from "@/lib/server/classes/access";
import { readScreen, type Screen } from "@/lib/server/classes/views";
import { context } from "@/lib/server/context";
import { joinAddress, LocalWarning } from "../join-address";
import { KeepCurrent } from "../keep-current";
import { ContestButton, JoiningButton } from "../teaching";
import { MostMissed, Podium, TopTen } from "./scores";
import { TimeLeft } from "./time-left";

export const metadata: Metadata = { title: "Projector" };

const HALF: string = "grid min-h-0 grid-cols-1 gap-[0.6em]";

/** The projector's screen. A contest takes the place of the other scores until a link marks it as `seen`. */
export default async function ScreenPage(props: ClassProps & QueryProps): Promise<ReactNode> {
  const [access, query] = [
    await requireAccess(props, "teacher", "/screen"),
    await readQuery(props),
  ];
  const [leaderboard, page] = [chosenLeaderboard(query), `/classes/${access.id}`];
  const { names, top, contest, version } = await readScreen(context(), access, leaderboard);
  const showsContest = contest && contest.id !== parseId(query.seen);
  const showsMissed = !showsContest && "missed" in query;
  const seen = contest ? `&seen=${contest.id}` : "";
  return (
    <div className={`projector ${access.open ? "" : "md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]"}`}>
      <Joining access={access} names={names} />
      <section className={`${HALF} card grid-rows-[auto_minmax(0,1fr)] px-[1.2em] py-[0.8em]`}>
        {showsMissed ? (
          <MostMissed classId={access.id} />
        ) : showsContest ? (
          <ContestScores access={access} contest={contest} />
        ) : (
          <>
            <h2 className="text-[1.6em]">Top ten: {LEADERBOARD_VIEWS[leaderboard].label}</h2>
            <TopTen rows={top.filter(hasScored)} />
          </>
        )}
      </section>
      <div className="col-span-full flex flex-wrap items-center gap-2 text-base">
        <Link href={page} className="button small mr-auto">
          Back to the class
        </Link>
        <JoiningButton access={access} />
        {!access.contestOpen && (
          <Link href={`${page}/screen?missed${seen}`} className="button small">
            Most missed
          </Link>
        )}
        <div className="w-96 max-w-full">
          <LeaderboardTabs
            page={`${page}/screen`}
            current={showsContest || showsMissed ? undefined : leaderboard}
            extra={seen}
          />
        </div>
        {contest && !showsContest && (
          <Link href={`${page}/screen`} className="button small">
            Contest
          </Link>
        )}
        <ContestButton access={access} buttonClass="button primary" />
      </div>
      <KeepCurrent
        address={`/api/class/${access.id}/screen?board=${leaderboard}&v=${version}`}
        everyMs={2000}
      />
    </div>
  );
}

/** How to join, and who has: the latest first, and smaller as they grow many. */
async function Joining({
  access: { name, code, open },
  names,
}: {
  access: Access;
  names: string[];
}): Promise<ReactNode> {
  const address = await joinAddress();
  return (
    <section className={`${HALF} grid-rows-[auto_auto_auto_minmax(0,1fr)]`}>
      <h1 className="truncate text-[1.6em]">
        <bdi translate="no">{name}</bdi>
      </h1>
      {open ? (
        <div className="flex flex-wrap items-center gap-[1em] md:flex-nowrap">
          <div className="min-w-0 grow">
            <p translate="no" className="text-[1.5em]/tight font-bold wrap-anywhere">
              {address.replace("https://", "")}
            </p>
            <p
              translate="no"
              className="text-[3.5em]/none font-extrabold tracking-wide text-player md:text-[4.2em]/none"
            >
              {code}
            </p>
            <LocalWarning address={address} />
          </div>
          <QrCode address={`${address}/${code}`} className="size-[11em] shrink-0" />
        </div>
      ) : (
        <p className="text-muted">Joining is closed.</p>
      )}
      <h2 className="text-[1.1em] text-muted">{counted(names.length, "pupil")}</h2>
      <ul
        className="flex flex-wrap content-start gap-[0.3em] overflow-hidden font-bold"
        style={{ fontSize: `${Math.min(1.2, 6.2 / Math.sqrt(names.length))}em` }}
      >
        {names.toReversed().map((pupil) => (
          <li
            key={pupil}
            className="max-w-full rounded-full bg-player/10 px-[0.55em] motion-safe:animate-drop"
          >
            <Name>{pupil}</Name>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A contest: the time left and the scores so far, or its podium. */
function ContestScores({
  access,
  contest,
}: {
  access: Access;
  contest: NonNullable<Screen["contest"]>;
}): ReactNode {
  const { rows, playing, endsAt } = contest;
  return (
    <>
      <div className="flex items-center justify-between gap-[1em]">
        <div>
          <h2 className="text-[1.6em]/tight">{access.contestOpen ? "Contest" : "Contest over"}</h2>
          <p className="text-muted">
            {rows.length} of {access.pupilCount} finished
            {playing > 0 && `, ${playing} still playing`}
          </p>
        </div>
        {access.contestOpen && (
          <TimeLeft serverNow={context().now().getTime()} endsAt={endsAt.getTime()} />
        )}
      </div>
      {access.contestOpen ? (
        <TopTen rows={rows.filter(hasScored)} />
      ) : (
        <Podium rows={rows.filter(hasScored)} />
      )}
    </>
  );
}

/** Says whether a row is fit for the screen, where nobody is shown with nothing. */
function hasScored({ score }: { score: number }): boolean {
  return score > 0;
}
