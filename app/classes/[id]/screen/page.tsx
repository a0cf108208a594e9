import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireTeacher, type ClassProps } from "@/app/_classes/rights";
import { LEADERBOARD_VIEWS } from "@/app/_modes/views";
import { chosenLeaderboard, LeaderboardTabs } from "@/app/_standings/leaderboard-tabs";
import { Link } from "@/app/_ui/link";
import { Name } from "@/app/_ui/name";
import { QrCode } from "@/app/_ui/qr-code";
import { counted } from "@/app/_words/phrases";
import { parseId, readQuery, type QueryProps } from "@/lib/query";
import type { TaughtClass } from "@/lib/server/classes/classes";
import { readScreen, type Screen } from "@/lib/server/classes/screen";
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
  const teacher = await requireTeacher(props, "/screen");
  const query = await readQuery(props);
  const leaderboard = chosenLeaderboard(query);
  const screen = await readScreen(context(), teacher, leaderboard);
  if (!screen) notFound();
  const { classroom, names, top, contest, version } = screen;
  const page = `/classes/${classroom.id}`;
  const contestOpen = contest?.open ?? false;
  const showsContest = contest && contest.id !== parseId(query.seen);
  const showsMissed = !showsContest && "missed" in query;
  const seen = contest ? `&seen=${contest.id}` : "";
  return (
    <div
      className={`projector ${classroom.open ? "" : "md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]"}`}
    >
      <Joining classroom={classroom} names={names} />
      <section className={`${HALF} card grid-rows-[auto_minmax(0,1fr)] px-[1.2em] py-[0.8em]`}>
        {showsMissed && <MostMissed teacher={teacher} />}
        {showsContest && <ContestScores contest={contest} pupilCount={names.length} />}
        {!showsMissed && !showsContest && (
          <>
            <h2 className="text-[1.6em]">Top ten: {LEADERBOARD_VIEWS[leaderboard].label}</h2>
            <TopTen rows={top.filter(hasScored)} />
          </>
        )}
      </section>
      <div className="col-span-full flex flex-wrap items-center gap-2 text-base">
        <Link href={page} className="button small me-auto">
          Back to the class
        </Link>
        <JoiningButton classroom={classroom} />
        {!contestOpen && (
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
        <ContestButton
          classroom={classroom}
          contestOpen={contestOpen}
          buttonClass="button primary"
        />
      </div>
      <KeepCurrent
        address={`/api/class/${classroom.id}/screen?board=${leaderboard}&v=${version}`}
        everyMs={2000}
      />
    </div>
  );
}

/** How to join, and who has: the latest first, and smaller as they grow many. */
async function Joining(props: { classroom: TaughtClass; names: string[] }): Promise<ReactNode> {
  const { names } = props;
  const { name, code, open } = props.classroom;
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
function ContestScores(props: {
  contest: NonNullable<Screen["contest"]>;
  pupilCount: number;
}): ReactNode {
  const { rows, playing, endsAt, open } = props.contest;
  return (
    <>
      <div className="flex items-center justify-between gap-[1em]">
        <div>
          <h2 className="text-[1.6em]/tight">{open ? "Contest" : "Contest over"}</h2>
          <p className="text-muted">
            {rows.length} of {props.pupilCount} finished
            {playing > 0 && `, ${playing} still playing`}
          </p>
        </div>
        {open && <TimeLeft serverNow={context().now().getTime()} endsAt={endsAt.getTime()} />}
      </div>
      {open ? <TopTen rows={rows.filter(hasScored)} /> : <Podium rows={rows.filter(hasScored)} />}
    </>
  );
}

/** Says whether a row is fit for the screen, where nobody is shown with nothing. */
function hasScored({ score }: { score: number }): boolean {
  return score > 0;
}
