import { isRefusal, type Reply } from "@/lib/refusal";
import { callAction } from "./call-action";
import { isSiteUp } from "./refresh";
import { withStorage } from "./storage";

/** What a sender sends, and how hard it tries. */
export type Channel<Request, Done> = {
  /** Names the place where the tab keeps an unsent request. A later release must look there too. */
  name: string;
  /** Calls the action, which must be safe to repeat. */
  call: (request: Request) => Promise<Reply<Done>>;
  /**
   * Whether to try again unasked, and after any reload. That suits a finished run. A move waits to
   * be asked, since the player is shown the old position and may choose another.
   */
  keepsTrying?: boolean;
};

/** A request, and the unconfirmed one whose place it took, which may have arrived after all. */
export type Attempt<Request> = { request: Request; earlier: Request | null };

/** How the latest request stands. An unconfirmed one may or may not have reached the server. */
export type Delivery<Request, Done> =
  | { status: "idle" }
  | ({ status: "sending" | "unconfirmed" } & Attempt<Request>)
  | ({ status: "answered"; reply: Reply<Done> } & Attempt<Request>);

/** How long to wait for a reply before saying that none has come. */
export const PATIENCE_MS: number = 8000;

const QUICK_RETRIES: number = 30;
const QUICK_RETRY_MS: number = 2000;
const SLOW_RETRY_MS: number = 30_000;

/** Gets requests to the server over a bad connection, and across a deployment. The latest counts. */
export class Sender<Request, Done> {
  private delivery: Delivery<Request, Done> = { status: "idle" };
  private readonly listeners: Set<() => void> = new Set();
  private latest: Attempt<Request> | null = null;
  private isHanging: boolean = false;
  private retries: number = 0;
  private retryTimer?: ReturnType<typeof setTimeout>;

  /** Makes a sender with nothing to send. */
  constructor(private readonly channel: Channel<Request, Done>) {}

  /** Gives how the latest request stands. */
  readonly current = (): Delivery<Request, Done> => this.delivery;

  /** Calls a listener after every change, until the function that this returns is called. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Sends a request, at the player's wish. It resolves once there is a reply, or none is likely. */
  async send(request: Request): Promise<void> {
    this.retries = 0;
    // Next calls actions one at a time, so the only way past one that hangs is a reload.
    if (this.isHanging) return this.reloadIfUp(request);
    return this.attempt(request, true);
  }

  /** Sends the unconfirmed request again, if there is one. */
  async retry(): Promise<void> {
    if (this.delivery.status === "unconfirmed") await this.send(this.delivery.request);
  }

  /** Sends the request that the tab kept across a reload, unless it is no longer wanted. */
  resume(isWanted: (request: Request) => boolean): void {
    const request = this.kept();
    if (this.delivery.status !== "idle" || request === null) return;
    this.forget();
    // This page is as new as a reload can make it, so reloading again could only go round in circles.
    if (isWanted(request)) void this.attempt(request, false);
  }

  /** Gives the request that the tab is keeping, if any. */
  kept(): Request | null {
    return withStorage((storage) => JSON.parse(storage.getItem(this.storageKey()) ?? "null"));
  }

  /** Calls the action once. A reply that comes after patience has run out is still taken. */
  private attempt(request: Request, mayReload: boolean): Promise<void> {
    const attempt = this.begin(request);
    return new Promise((resolve) => {
      const patience = setTimeout(() => {
        this.isHanging = true;
        this.giveUp(attempt, mayReload);
        resolve();
      }, PATIENCE_MS);
      const replied = callAction(
        () => this.channel.call(request),
        () => mayReload && this.reload(request),
      );
      void replied.then((reply) => {
        clearTimeout(patience);
        this.isHanging = false;
        const unanswered = isRefusal(reply) && reply.refusal === "unavailable";
        if (unanswered) this.giveUp(attempt, mayReload);
        else this.accept(attempt, reply);
        resolve();
      });
    });
  }

  /** Makes a request the latest. */
  private begin(request: Request): Attempt<Request> {
    const earlier = this.delivery.status === "unconfirmed" ? this.delivery.request : null;
    const attempt = { request, earlier };
    this.latest = attempt;
    clearTimeout(this.retryTimer);
    if (this.channel.keepsTrying) this.keep(request);
    this.report({ status: "sending", ...attempt });
    return attempt;
  }

  /** Takes the server's last word on a request. */
  private accept(attempt: Attempt<Request>, reply: Reply<Done>): void {
    if (attempt !== this.latest) return;
    clearTimeout(this.retryTimer);
    this.forget();
    this.report({ status: "answered", reply, ...attempt });
  }

  /** Marks a request as unconfirmed, and sets the next try if the channel keeps trying. */
  private giveUp(attempt: Attempt<Request>, mayReload: boolean): void {
    if (attempt !== this.latest) return;
    this.report({ status: "unconfirmed", ...attempt });
    if (!this.channel.keepsTrying) return;
    this.retries++;
    const delay = this.retries <= QUICK_RETRIES ? QUICK_RETRY_MS : SLOW_RETRY_MS;
    clearTimeout(this.retryTimer);
    this.retryTimer = setTimeout(() => this.attempt(attempt.request, mayReload), delay);
  }

  /** Reloads with a request, unless the site is down: the browser's own error page would be shown. */
  private async reloadIfUp(request: Request): Promise<void> {
    const attempt = this.begin(request);
    if (await isSiteUp()) this.reload(request);
    else this.giveUp(attempt, true);
  }

  /** Reloads the page, keeping a request for `resume` to send. */
  private reload(request: Request): void {
    this.keep(request);
    location.reload();
  }

  /** Has the tab keep a request. */
  private keep(request: Request): void {
    withStorage((storage) => storage.setItem(this.storageKey(), JSON.stringify(request)));
  }

  /** Has the tab forget the request that it keeps. */
  private forget(): void {
    withStorage((storage) => storage.removeItem(this.storageKey()));
  }

  /** Gives the key in the tab's storage. */
  private storageKey(): string {
    return `unsent:${this.channel.name}`;
  }

  /** Tells the listeners how the request now stands. */
  private report(delivery: Delivery<Request, Done>): void {
    this.delivery = delivery;
    for (const listener of this.listeners) listener();
  }
}
