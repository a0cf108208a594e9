"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useHydrated } from "@/app/_ui/browser/use-browser-value";
import { Name } from "@/app/_ui/name";
import { QrCode } from "@/app/_ui/qr-code";
import { cardLink, formatCard } from "@/lib/classes/card";
import type { Card } from "@/lib/server/classes/cards";

/** A card, and the address of the page for joining. */
type Props = { card: Card; joinAddress: string };

/**
 * A pupil's card: their name, their code, where to type it, and a QR code that saves the typing.
 */
export function PupilCard({ card, joinAddress }: Props): ReactNode {
  const t = useTranslations();
  // The browser draws the QR code, since a class's worth would keep the server busy for a second.
  const inBrowser = useHydrated();
  return (
    <div className="pupil-card">
      <div className="@container grid grid-cols-1 gap-1">
        <p className="text-xl/6 font-extrabold">
          <Name>{card.name}</Name>
        </p>
        <p translate="no" className="truncate text-sm">
          <bdi>{card.className}</bdi>
        </p>
        <p className="text-xs">{t("classes.card.warning")}</p>
      </div>
      <div className="-m-2 size-28">
        {inBrowser && <QrCode address={cardLink(joinAddress, card.code)} className="size-full" />}
      </div>
      <div translate="no" dir="ltr" className="col-span-2">
        <p className="font-mono text-2xl font-bold tracking-wide">{formatCard(card.code)}</p>
        <p className="text-sm/4 wrap-anywhere">{joinAddress.replace("https://", "")}</p>
      </div>
    </div>
  );
}
