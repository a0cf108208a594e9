import { LISTEN_PATH, type Live, type News } from "../../lib/live";
import { getPage, RawError, type Caller } from "./client";

/** A topic, and the version of it that someone has. */
export type Known = Pick<Live<unknown>, "topic" | "version">;

/** Gives the address at which a page that has these versions listens. */
export function listeningPath(known: Known[]): string {
  const versions = new URLSearchParams(known.map(({ topic, version }) => [topic, version]));
  return `${LISTEN_PATH}?${versions}`;
}

/** Makes one held request, and gives its news, which may be none. */
export async function askForNews(caller: Caller, known: Known[]): Promise<News> {
  const { status, body } = await getPage(caller, listeningPath(known));
  if (status === 503) throw new Error("The database could not be read.");
  if (status !== 200) throw new RawError(`Listening was answered with ${status}.`);
  return JSON.parse(body);
}

/** Reads a topic as it stands, by listening with no version. */
export async function fetchTopic<Data>(caller: Caller, topic: string): Promise<Live<Data>> {
  const news = await askForNews(caller, [{ topic, version: "" }]);
  return newsOf(news, topic);
}

/** Listens once, and gives a topic as it then stands. That is `live` itself if nothing changed. */
export async function listenOnce<Data>(caller: Caller, live: Live<Data>): Promise<Live<Data>> {
  const news = await askForNews(caller, [live]);
  return live.topic in news ? newsOf(news, live.topic) : live;
}

/** Picks a topic out of some news, and throws if it is gone. */
function newsOf<Data>(news: News, topic: string): Live<Data> {
  const live = news[topic];
  if (!live) throw new RawError(`The topic ${topic} is gone.`);
  return live as Live<Data>;
}
