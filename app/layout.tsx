import type { Metadata, Viewport } from "next";
import { headers } from "next/headers";
import { getTranslations } from "next-intl/server";
import type { PropsWithChildren, ReactNode } from "react";
import { ClassCalls } from "@/app/_features/classes/banner/class-calls";
import { RunKeeper } from "@/app/_features/sprint/run-keeper";
import { Frame } from "@/app/_shell/frame";
import { SendMessages, type CataloguePart } from "@/app/_shell/language/send-messages";
import { OfflineFrame } from "@/app/_shell/offline/frame";
import { askingWorker } from "@/app/_shell/offline/request";
import { PreviewNotice } from "@/app/_shell/preview-notice";
import { JumpLink } from "@/app/_ui/jump-link";
import { tabTitle } from "@/app/_ui/tab-title";
import { factsOf, type Language } from "@/lib/languages";
import { sharedOrigin } from "@/lib/server/auth/request";
import { context } from "@/lib/server/context";
import { currentLanguage } from "@/lib/server/language/choice";
import { isPreviewWithoutDatabase } from "@/lib/server/preview";
import "./globals.css";

/** What the client components of the frame, and of the error page, need of the catalogue. */
const PARTS: CataloguePart[] = [
  "classes.calls",
  "notices",
  "refusals",
  "shell.frame",
  "sprint.reminders",
  "ui.names",
  "ui.reply",
];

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
    title: { default: t("shell.site.title"), template: tabTitle("%s") },
    description: t("shell.site.description"),
    robots: { index: false }, // A public page overrides this.
    openGraph: { siteName: "MARK", type: "website" },
    twitter: { card: "summary_large_image" },
  };
}

/** The document around every page. */
export default async function RootLayout({ children }: PropsWithChildren): Promise<ReactNode> {
  const t = await getTranslations();
  const language = await currentLanguage();
  return (
    <html lang={language} dir={factsOf(language).direction ?? "ltr"}>
      <body className="mx-auto max-w-6xl bg-paper px-4 text-ink antialiased">
        <JumpLink to="main" className="button absolute -top-20 z-10 bg-paper focus:top-2">
          {t("shell.header.skipToContent")}
        </JumpLink>
        <SendMessages parts={PARTS}>
          <Framed language={language}>{children}</Framed>
        </SendMessages>
      </body>
    </html>
  );
}

/** Puts a page in the frame that suits the request. */
async function Framed(props: PropsWithChildren<{ language: Language }>): Promise<ReactNode> {
  if (isPreviewWithoutDatabase(process.env)) return <PreviewNotice />;
  const isOfflinePage = (await askingWorker()) !== null;
  // The cached offline page has no server time, so a run is timed by the device's clock alone.
  if (isOfflinePage) return <OfflineFrame {...props} footnote={<RunKeeper serverNow={0} />} />;
  const runKeeper = <RunKeeper serverNow={context().now().getTime()} />;
  return <Frame {...props} banners={<ClassCalls />} footnote={runKeeper} />;
}
