import { readStored, removeStored, store } from "@/app/_ui/browser/storage";
import { isRefusal, type Refusal, type Reply } from "@/lib/refusal";
import { callAction } from "./call-action";
import { isSiteUp } from "./connection";

/** What a sender sends, and how hard it tries. */
export type Channel<Request, Done> = {
  /**
   * Names the sessionStorage key for an unsent request. Keep it the same between builds, since the
   * next build sends the request after the reload.
   */
  name: string;
  /** Calls the action, which must be safe to repeat. */
  call: (request: Request) => Promise<Reply<Done>>;
  /**
   * Whether to retry automatically, which suits a finished run. A move waits for "Try again", a
   * reload or the connection's return instead, since the player may choose another move meanwhile.
   */
  keepsTrying?: boolean;
  /** Gives the request to send next time, after the server has said that it is unavailable. */
  amend?: (request: Request, refusal: Refusal) => Request;
  /** Says whether an automatic retry of this request can wait until a health check passes. */
  canWait?: (request: Request) => boolean;
};

/** A request, and the unconfirmed one that it replaced, which may still have reached the server. */
export type Attempt<Request> = { request: Request; earlier: Request | null };

/**
 * The status of the latest request. An unconfirmed one may or may not have reached the server, and
 * `willRetry` says whether it will be retried automatically.
 */
export type Delivery<Request, Done> =
  | { status: "idle" }
  | ({ status: "sending" } & Attempt<Request>)
  | ({ status: "unconfirmed"; willRetry: boolean } & Attempt<Request>)
  | ({ status: "answered"; reply: Reply<Done> } & Attempt<Request>);

/** A call in Next's action queue. `waited` resolves when it ends, or after `PATIENCE_MS`. */
type OpenCall = { isHanging: boolean; waited: Promise<void> };

/** How long to wait for a reply before saying that none has come. */
export const PATIENCE_MS: number = 8000;

/** The pause before each automatic retry. They add up to about a quarter of an hour. */
const RETRY_DELAYS_MS: number[] = [
  ...Array<number>(30).fill(2000),
  ...Array<number>(28).fill(30_000),
];

/**
 * Gets requests to the server over a bad connection, and across a reload. It follows one request
 * at a time: once another has been sent, a reply to the one before is ignored.
 */
export class Sender<Request, Done> {
  private delivery: Delivery<Request, Done> = { status: "idle" };
  private readonly listeners: Set<() => void> = new Set();
  /** The request that has no final reply yet. All of its retries share this object. */
  private pending: Attempt<Request> | null = null;
  private openCall: OpenCall | null = null;
  private isReloading: boolean = false;
  private retries: number = 0;
  private retryTimer?: ReturnType<typeof setTimeout>;

  /** Makes a sender with nothing to send. */
  constructor(private readonly channel: Channel<Request, Done>) {}

  /** Returns the status of the latest request. */
  readonly current = (): Delivery<Request, Done> => this.delivery;

  /** Calls a listener after every change of status. Returns a function that unsubscribes. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Sends a request that the player made. It resolves on a reply, or once none is likely. */
  async send(request: Request): Promise<void> {
    const attempt = this.begin(request);
    // Next calls actions one at a time, so the only way past one that hangs is a reload.
    if (this.openCall?.isHanging) return this.reloadIfUp(attempt);
    return this.call(attempt);
  }

  /** Sends a request in the background. Unlike `send`, it never reloads to get past a hung call. */
  sendUnasked(request: Request): void {
    void this.call(this.begin(request));
  }

  /** Retries the pending request when the player asks, or waits for a call that is under way. */
  async retry(): Promise<void> {
    const attempt = this.pending;
    if (!attempt || this.isReloading) return;
    if (this.delivery.status === "unconfirmed") attempt.earlier = attempt.request;
    this.reportSending(attempt);
    if (!this.openCall) return this.call(attempt);
    return this.openCall.isHanging ? this.reloadIfUp(attempt) : this.openCall.waited;
  }

  /** Retries the pending request in the background, unless a call is under way. */
  async retryUnasked(): Promise<void> {
    const attempt = this.pending;
    if (!attempt) return;
    // A call that fails slowly would hold up the player's moves, which wait in the same queue.
    const mustWait = this.channel.canWait?.(attempt.request) && !(await isSiteUp());
    if (attempt !== this.pending || this.openCall || this.isReloading) return;
    if (mustWait) return this.retryLater(attempt);
    return this.call(attempt);
  }

  /** Tells the sender of a navigation, which drops any open call from Next's action queue. */
  noteNavigation(): void {
    if (!this.openCall) return;
    const { isHanging } = this.openCall;
    this.openCall = null;
    if (isHanging) void this.retryUnasked();
  }

  /** Sends the request that was saved before a reload, unless `isWanted` rejects it. */
  resume(isWanted: (request: Request) => boolean): void {
    const request = this.kept();
    if (this.delivery.status !== "idle" || request === null) return;
    removeStored(this.storageKey());
    if (isWanted(request)) this.sendUnasked(request);
  }

  /** Saves any pending request in sessionStorage, for `resume` to send when the page next loads. */
  keepPending(): void {
    if (this.pending) this.keep(this.pending);
  }

  /** Returns the request saved in sessionStorage, if any. */
  kept(): Request | null {
    return readStored<Request>(this.storageKey());
  }

  /** Forgets the latest request and its reply. */
  reset(): void {
    this.finish({ status: "idle" });
  }

  /** Makes a request the pending one. */
  private begin(request: Request): Attempt<Request> {
    const earlier = this.delivery.status === "unconfirmed" ? this.delivery.request : null;
    const attempt = { request, earlier };
    this.pending = attempt;
    if (this.channel.keepsTrying) this.keep(attempt);
    this.reportSending(attempt);
    return attempt;
  }

  /** Calls the action once. A reply that comes after `PATIENCE_MS` is still accepted. */
  private call(attempt: Attempt<Request>): Promise<void> {
    clearTimeout(this.retryTimer);
    const call: OpenCall = { isHanging: false, waited: Promise.resolve() };
    this.openCall = call;
    call.waited = new Promise((resolve) => {
      const patience = setTimeout(() => {
        call.isHanging = true;
        this.retryLater(attempt);
        resolve();
      }, PATIENCE_MS);
      void callAction(() => this.channel.call(attempt.request)).then((reply) => {
        clearTimeout(patience);
        if (this.openCall === call) this.openCall = null;
        this.hear(attempt, reply);
        resolve();
      });
    });
    return call.waited;
  }

  /** Handles a reply to any try of the pending request. Every reply but `unavailable` is final. */
  private hear(attempt: Attempt<Request>, reply: Reply<Done>): void {
    if (attempt !== this.pending) return;
    if (!isRefusal(reply) || reply.refusal !== "unavailable") {
      return this.finish({ status: "answered", reply, ...attempt });
    }
    if (this.channel.amend) attempt.request = this.channel.amend(attempt.request, reply);
    if (this.channel.keepsTrying) this.keep(attempt);
    this.retryLater(attempt);
  }

  /** Marks a request as unconfirmed, and schedules an automatic retry if any are left. */
  private retryLater(attempt: Attempt<Request>): void {
    if (attempt !== this.pending || this.isReloading) return;
    const delay = this.channel.keepsTrying ? RETRY_DELAYS_MS[this.retries] : undefined;
    this.retries++;
    clearTimeout(this.retryTimer);
    if (delay) this.retryTimer = setTimeout(() => this.retryUnasked(), delay);
    // Nothing can be sent past a call that hangs, and it may never end.
    const willRetry = delay !== undefined && !this.openCall?.isHanging;
    this.report({ status: "unconfirmed", willRetry, ...attempt });
  }

  /**
   * Saves a request for `resume` and reloads the page, unless the site is down or the player has
   * navigated away or sent another request.
   */
  private async reloadIfUp(attempt: Attempt<Request>): Promise<void> {
    const askedOn = location.pathname;
    const isUp = await isSiteUp();
    if (attempt !== this.pending) return;
    if (!isUp || askedOn !== location.pathname) return this.retryLater(attempt);
    this.isReloading = true;
    this.keep(attempt);
    this.reportSending(attempt);
    location.reload();
  }

  /** Stops sending the pending request, and removes it from sessionStorage. */
  private finish(delivery: Delivery<Request, Done>): void {
    this.pending = null;
    clearTimeout(this.retryTimer);
    removeStored(this.storageKey());
    this.report(delivery);
  }

  /** Saves a request in sessionStorage. */
  private keep({ request }: Attempt<Request>): void {
    store(this.storageKey(), request);
  }

  /** Returns this channel's sessionStorage key. */
  private storageKey(): string {
    return `unsent:${this.channel.name}`;
  }

  /** Tells the listeners that a request is on its way, and starts its automatic retries afresh. */
  private reportSending(attempt: Attempt<Request>): void {
    this.retries = 0;
    clearTimeout(this.retryTimer);
    this.report({ status: "sending", ...attempt });
  }

  /** Tells the listeners how the request now stands. */
  private report(delivery: Delivery<Request, Done>): void {
    this.delivery = delivery;
    for (const listener of this.listeners) listener();
  }
}
