import { headers } from "next/headers";
import { Suspense, type PropsWithChildren, type ReactNode } from "react";
import { VisitContext } from "@/app/_ui/browser/visit";
import type { Language } from "@/lib/languages";
import { publicOrigin } from "@/lib/server/auth/request";
import { claimedViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { workerBuild } from "@/lib/server/worker";
import { ConnectionNotice } from "./connection-notice";
import { Footer } from "./footer";
import { Header } from "./header";
import { RegisterWorker } from "./offline/register";
import { RedirectNotice } from "./redirect-notice";
import { Refresher } from "./refresher";
import { SpareTitle } from "./spare-title";
import { TabMemory } from "./tab-memory";

/**
 * The request's language, what a signed-in player is shown above the header, and what goes under
 * the footer.
 */
type Props = PropsWithChildren<{ language: Language; banners: ReactNode; footnote: ReactNode }>;

/**
 * The header and footer of every page, with the components that manage the tab's storage, refresh
 * stale pages, watch the connection and register the service worker.
 */
export async function Frame({ language, banners, footnote, children }: Props): Promise<ReactNode> {
  const viewer = await claimedViewer();
  const origin = publicOrigin(await headers());
  const hasWorker = workerBuild(context().settings) !== undefined;
  return (
    <VisitContext value={{ language, viewer, origin, ticket: crypto.randomUUID() }}>
      <TabMemory />
      {viewer && <Suspense>{banners}</Suspense>}
      <Header viewer={viewer} />
      <main id="main" tabIndex={-1} className="min-h-dvh pb-16 outline-none">
        <RedirectNotice />
        {children}
      </main>
      <Footer />
      {footnote}
      <Refresher />
      <SpareTitle />
      <ConnectionNotice />
      {hasWorker && <RegisterWorker />}
    </VisitContext>
  );
}
