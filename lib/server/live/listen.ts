import { HOLD_MS, MAX_TOPICS, type News } from "../../live";
import { parseId } from "../../query";
import { LEADERBOARDS } from "../../scores/leaderboards";
import { CLASS_TOPICS } from "../classes/topics";
import { duelTopic, invitationTopic } from "../duels/topics";
import { readFacts, type Facts } from "./facts";
import { isDue, liveFrom, wantedFor, type Reader, type Topic } from "./topic";
import type { HeldRequest, Watcher } from "./watcher";

/** A topic, and the version of it that a page has. */
export type Asked = { topic: Topic<unknown>; version: string };

/** How many requests an instance holds at once. Each keeps a socket open. */
export const MAX_HELD: number = 500;

const MAX_NAME_LENGTH: number = 64;
const DUEL_TOKEN: RegExp = /^[\w-]{22}$/;

/** Reads the topics and versions in a request's query. Null unless every one is a topic. */
export function parseAsked(query: URLSearchParams): Asked[] | null {
  if (query.size === 0 || query.size > MAX_TOPICS) return null;
  const asked = [...query].flatMap(([name, version]) => {
    const topic = name.length <= MAX_NAME_LENGTH && topicNamed(name);
    return topic && topic.name === name ? { topic, version } : [];
  });
  return asked.length === query.size ? asked : null;
}

/** Gives the news as it stands, which may be none. */
export async function newsNow(reader: Reader, asked: Asked[]): Promise<News> {
  const topics = asked.map(({ topic }) => topic);
  const facts = await readFacts(reader.ctx, wantedFor(reader, topics));
  return readNews(reader, dueAmong(reader, asked, facts, Infinity), facts);
}

/**
 * Waits for news. Gives none after `HOLD_MS` or once the caller has gone, and null if the database
 * could not be read.
 */
export function awaitNews(
  watcher: Watcher,
  reader: Reader,
  asked: Asked[],
  callerGone: AbortSignal,
): Promise<News | null> {
  const began = reader.ctx.now().getTime();
  const topics = asked.map(({ topic }) => topic);
  return new Promise((resolve) => {
    const listener: HeldRequest = {
      wanted: wantedFor(reader, topics),
      everyMs: Math.min(...topics.map(({ everyMs }) => everyMs)),
      hasNews: (facts) => dueIn(facts).length > 0,
      answer: (facts) => end(facts && readNews(reader, dueIn(facts), facts)),
    };
    // A function on Vercel may never hear that its caller has gone, so the deadline is what counts.
    const deadline = setTimeout(end, HOLD_MS, {});
    callerGone.addEventListener("abort", () => end({}));
    watcher.add(listener);

    /** Lists the topics that the page should be told of by now. */
    function dueIn(facts: Facts): Asked[] {
      return dueAmong(reader, asked, facts, reader.ctx.now().getTime() - began);
    }

    /** Stops listening, and gives the answer. */
    function end(news: News | Promise<News> | null): void {
      clearTimeout(deadline);
      watcher.listeners.delete(listener);
      resolve(news);
    }
  });
}

/** Lists the topics that have changed, and have waited as long as they need to. */
function dueAmong(reader: Reader, asked: Asked[], facts: Facts, waitedMs: number): Asked[] {
  return asked.filter(({ topic, version }) =>
    isDue(reader, topic.stateFor(reader, facts), version, waitedMs),
  );
}

/** Reads some topics' data. */
async function readNews(reader: Reader, due: Asked[], facts: Facts): Promise<News> {
  const reading = due.map(async ({ topic }) => [topic.name, await liveFrom(reader, topic, facts)]);
  return Object.fromEntries(await Promise.all(reading));
}

/** Makes the topic that a name such as `class.7.classic` stands for. */
function topicNamed(name: string): Topic<unknown> | null {
  const [kind = "", id = "", board, contest] = name.split(".");
  if (kind === "duel" && DUEL_TOKEN.test(id)) return duelTopic(id);
  if (kind === "invitation" && DUEL_TOKEN.test(id)) return invitationTopic(id);
  const classId = parseId(id);
  const topicOf = CLASS_TOPICS.get(kind);
  if (!classId || !topicOf) return null;
  const leaderboard = LEADERBOARDS.find((each) => each === board) ?? "classic";
  return topicOf(classId, { leaderboard, contest: parseId(contest) });
}
