import { WifiOff } from "lucide-react";
import { useTranslations } from "next-intl";
import type { PropsWithChildren, ReactNode } from "react";
import { VisitContext } from "@/app/_ui/browser/visit";
import { Link } from "@/app/_ui/link";
import type { Language } from "@/lib/languages";

/**
 * The frame of the offline page. It has no viewer and no ticket. It leaves out `TabMemory`, which
 * would clear sessionStorage, where the last player's unsent move or run may be waiting.
 */
export function OfflineFrame({
  language,
  footnote,
  children,
}: PropsWithChildren<{ language: Language; footnote: ReactNode }>): ReactNode {
  const t = useTranslations();
  return (
    <VisitContext value={{ language, viewer: null, isOffline: true }}>
      <header className="flex min-h-13 items-center justify-between gap-3 border-b border-line short:min-h-11">
        <Link href="/" translate="no" className="py-1.5 text-2xl font-extrabold tracking-tighter">
          MARK
        </Link>
        <p className="flex items-center gap-2 text-sm font-semibold text-muted">
          <WifiOff />
          {t("shell.header.offline")}
        </p>
      </header>
      <main id="main" tabIndex={-1} className="min-h-dvh pb-16 outline-none">
        {children}
      </main>
      {footnote}
    </VisitContext>
  );
}
