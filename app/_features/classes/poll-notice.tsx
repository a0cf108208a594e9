import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PollStatus } from "@/app/_transport/polling";

/** Says that a class's page may be out of date. On the projector it keeps clear of the controls. */
export function PollNotice({ status }: { status: PollStatus }): ReactNode {
  const t = useTranslations();
  return (
    <div aria-live="polite" className="absolute">
      {status !== "live" && (
        <p className="floating-notice bottom-2 z-20 in-[.projector]:top-2 in-[.projector]:bottom-auto">
          {t(`ui.polling.${status}`)}
        </p>
      )}
    </div>
  );
}
