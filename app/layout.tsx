import type { Metadata, Viewport } from "next";
import { headers } from "next/headers";
import { getTranslations } from "next-intl/server";
import { Suspense, type PropsWithChildren, type ReactNode } from "react";
import { VisitContext } from "@/app/_browser/visit";
import { SendMessages, type Section } from "@/app/_language/with-messages";
import { ClassCalls } from "@/app/_shell/class-calls";
import { Footer } from "@/app/_shell/footer";
import { Header } from "@/app/_shell/header";
import { LinkGuard } from "@/app/_shell/link-guard";
import { RedirectNotice } from "@/app/_shell/redirect-notice";
import { Refresher } from "@/app/_shell/refresher";
import { TabMemory } from "@/app/_shell/tab-memory";
import { RunKeeper } from "@/app/_sprint/run-keeper";
import { JumpLink } from "@/app/_ui/jump-link";
import { factsOf } from "@/lib/languages";
import { publicOrigin, sharedOrigin } from "@/lib/server/auth/request";
import { claimedViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { currentLanguage } from "@/lib/server/language/choice";
import "./globals.css";

/** What the client components of the frame, and of the error page, need of the catalogue. */
const FRAME_SECTIONS: Section[] = ["calls", "common", "frame", "notices", "refusals", "reminders"];

/** Matches the browser's own bars to the page. */
export const viewport: Viewport = {
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: "#faf6ee" },
    { media: "(prefers-color-scheme: dark)", color: "#15131f" },
  ],
};

/** Gives titles and the link preview, under an address that anyone can reach. */
export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations();
  const requestHeaders = await headers();
  return {
    metadataBase: new URL(sharedOrigin(requestHeaders)),
    title: { default: t("titles.site"), template: "%s · MARK" },
    description: t("descriptions.site"),
    robots: { index: false }, // A public page says so itself.
    openGraph: { siteName: "MARK", type: "website" },
    twitter: { card: "summary_large_image" },
  };
}

/** The frame around every page. */
export default async function RootLayout({ children }: PropsWithChildren): Promise<ReactNode> {
  const t = await getTranslations();
  const viewer = await claimedViewer();
  const origin = publicOrigin(await headers());
  const language = await currentLanguage();
  return (
    <html lang={language} dir={factsOf(language).direction ?? "ltr"}>
      <body className="mx-auto max-w-6xl bg-paper px-4 text-ink antialiased">
        <JumpLink to="main" className="button absolute -top-20 z-10 bg-paper focus:top-2">
          {t("header.skipToContent")}
        </JumpLink>
        <SendMessages sections={FRAME_SECTIONS}>
          <VisitContext value={{ language, viewer, origin, ticket: crypto.randomUUID() }}>
            <TabMemory />
            {viewer && (
              <Suspense>
                <ClassCalls />
              </Suspense>
            )}
            <Header viewer={viewer} />
            <main id="main" tabIndex={-1} className="min-h-dvh pb-16 outline-none">
              <RedirectNotice />
              {children}
            </main>
            <Footer />
            <RunKeeper serverNow={context().now().getTime()} />
            <Refresher />
            <LinkGuard />
          </VisitContext>
        </SendMessages>
      </body>
    </html>
  );
}
