import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "../context";
import { logFault } from "../errors";
import { readFacts, type Facts, type Wanted } from "./facts";
import { writes } from "./writes";

/** A request that is being held. */
export type HeldRequest = {
  wanted: Wanted[];
  everyMs: number;
  hasNews: (facts: Facts) => boolean;
  /** Called once there is news, or with null if the database could not be read. */
  answer: (facts: Facts | null) => void;
};

// After a minute with no news for anyone, the database is read a third as often.
const QUIET_AFTER_MS: number = 60_000;
const QUIET_SLOWDOWN: number = 3;
// A read costs more with more listeners, so the least gap between reads grows too.
const GAP_MS_PER_LISTENER: number = 1;

/**
 * Reads the facts for all of an instance's listeners in one statement, again and again while there
 * are any. It holds no connection in between, since `LISTEN` doesn't pass a transaction pooler.
 */
export class Watcher {
  readonly listeners: Set<HeldRequest> = new Set();
  /** The facts that were last read. Null during a read, and while nobody listens. */
  private latest: Facts | null = null;
  /** Cuts the wait for the next read short. Null while nobody listens. */
  private alarm: AbortController | null = null;
  private newsAt: number = 0;

  /** Makes a watcher, which does nothing until it has a listener. */
  constructor(private readonly ctx: Context) {}

  /** Adds a listener. One who is up to date with the last read, as most are, causes no new one. */
  add(listener: HeldRequest): void {
    this.listeners.add(listener);
    if (!this.alarm) void this.run();
    else if (!this.latest || listener.hasNews(this.latest)) this.wake();
  }

  /** Has the next read come as soon as it may. */
  private readonly wake = (): void => this.alarm?.abort();

  /** Reads and waits, until no listener is left. */
  private async run(): Promise<void> {
    writes.on("write", this.wake);
    this.newsAt = this.ctx.now().getTime();
    while (this.listeners.size > 0) {
      const listeners = [...this.listeners];
      this.alarm = new AbortController();
      await this.readFor(listeners);
      const gap = sleep(GAP_MS_PER_LISTENER * listeners.length);
      const pause = sleep(this.pauseFor(listeners), null, { signal: this.alarm.signal });
      await Promise.allSettled([gap, pause]);
    }
    writes.off("write", this.wake);
    this.alarm = null;
    this.latest = null;
  }

  /** Reads the facts once, and answers each listener who has news. */
  private async readFor(listeners: HeldRequest[]): Promise<void> {
    this.latest = null;
    try {
      const wanted = listeners.flatMap((listener) => listener.wanted);
      const facts = await readFacts(this.ctx, wanted);
      const stillWaiting = listeners.filter((listener) => this.listeners.has(listener));
      const due = stillWaiting.filter((listener) => listener.hasNews(facts));
      if (due.length > 0) this.newsAt = this.ctx.now().getTime();
      for (const listener of due) listener.answer(facts);
      this.latest = facts;
    } catch (error) {
      logFault(error);
      for (const listener of listeners) listener.answer(null);
    }
  }

  /** Gives the time until the next read, if nothing in this process writes meanwhile. */
  private pauseFor(listeners: HeldRequest[]): number {
    const shortest = Math.min(...listeners.map(({ everyMs }) => everyMs));
    const isQuiet = this.ctx.now().getTime() - this.newsAt >= QUIET_AFTER_MS;
    return isQuiet ? QUIET_SLOWDOWN * shortest : shortest;
  }
}
