import { QrCode as QrIcon } from "lucide-react";
import { useTranslations } from "next-intl";
import { useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { Name } from "@/app/_ui/name";
import { QrCode } from "@/app/_ui/qr-code";
import type { TaughtClass } from "@/lib/server/classes/classes";
import type { JoinPage } from "../teaching";

/** A class, and where its pupils join. */
type Place = { classroom: TaughtClass; join: JoinPage };

// The sizes that names may take, in ems. Any smaller, and nobody could read them across a room.
const NAME_SIZES: number[] = [1.2, 1.1, 1, 0.9, 0.8, 0.72, 0.65];

/** The class's name and those who have joined. With `join`, how to join comes first, at full size. */
export function Joining({
  classroom,
  names,
  join,
}: {
  classroom: TaughtClass;
  names: string[];
  join: JoinPage | null;
}): ReactNode {
  const t = useTranslations();
  return (
    <section className="flex min-h-0 flex-col gap-[0.6em] *:shrink-0 *:last:min-h-0 *:last:flex-1 max-md:*:last:flex-auto">
      <h1 className="truncate text-[1.6em]">
        <bdi translate="no">{classroom.name}</bdi>
      </h1>
      {join && <HowToJoin classroom={classroom} join={join} />}
      <Names title={t("classes.counts.pupils", { pupils: names.length })} names={names} />
    </section>
  );
}

/** The address, the class's code and its QR code, large enough to read and scan across a room. */
function HowToJoin({ classroom: { code, open }, join }: Place): ReactNode {
  const t = useTranslations();
  if (!open) {
    return (
      <div>
        <Address address={join.address} />
        <p className="text-muted">{t("classes.projector.joining.closed")}</p>
      </div>
    );
  }
  return (
    <div className="flex flex-wrap items-center gap-[1em] md:flex-nowrap">
      <div className="min-w-0 grow">
        <Address address={join.address} />
        <p
          translate="no"
          className="text-[3.5em]/none font-extrabold tracking-wide text-player md:text-[4.2em]/none"
        >
          {code}
        </p>
        {join.warning}
      </div>
      <QrCode address={`${join.address}/${code}`} className="size-[11em] shrink-0" />
    </div>
  );
}

/** The address and the code, small, for latecomers. With `onPress`, a button shows them at full size. */
export function Corner({
  classroom: { code, open },
  join,
  isEnlarged,
  onPress,
}: Place & { isEnlarged?: boolean; onPress?: () => void }): ReactNode {
  const t = useTranslations();
  return (
    <div className="flex items-center justify-end gap-x-[0.6em] max-md:flex-wrap">
      <p translate="no" className="min-w-0 text-end leading-tight font-bold wrap-anywhere">
        <bdi dir="ltr">{join.address.replace("https://", "")}</bdi>{" "}
        {open && (
          <strong className="text-[1.6em]/none font-extrabold tracking-wide whitespace-nowrap text-player">
            {code}
          </strong>
        )}
      </p>
      {onPress && (
        <button
          aria-pressed={isEnlarged}
          onClick={onPress}
          className="button small shrink-0 text-base aria-pressed:border-ink"
        >
          <QrIcon />
          {t("classes.projector.joining.enlarge")}
        </button>
      )}
    </div>
  );
}

/** The address at which pupils join, as they would type it. */
function Address({ address }: { address: string }): ReactNode {
  return (
    <p translate="no" className="text-[1.5em]/tight font-bold wrap-anywhere">
      <bdi dir="ltr">{address.replace("https://", "")}</bdi>
    </p>
  );
}

/** Lists names, newest first, in the largest type that fits, and counts any that don't fit. */
export function Names({ title, names }: { title: string; names: string[] }): ReactNode {
  const t = useTranslations();
  const list = useRef<HTMLUListElement>(null);
  const [unshown, setUnshown] = useState(0);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    // An observer reports at once, and again whenever the list's room changes or a font arrives.
    const observer = new ResizeObserver(() => setUnshown(fitNames(element)));
    observer.observe(element);
    void document.fonts.ready.then(() => setUnshown(fitNames(element)));
    return () => observer.disconnect();
  }, [names]);
  return (
    <>
      <div className="flex flex-wrap items-baseline justify-between gap-x-[1em] text-muted">
        <h2 className="text-[1.1em]">{title}</h2>
        {unshown > 0 && (
          <p className="font-bold">{t("classes.projector.joining.moreNames", { unshown })}</p>
        )}
      </div>
      <ul
        ref={list}
        className="relative flex flex-wrap content-start gap-[0.3em] overflow-hidden font-bold"
      >
        {names.toReversed().map((name) => (
          <li
            key={name}
            className="max-w-full rounded-full bg-player/10 px-[0.55em] motion-safe:animate-drop"
          >
            <Name>{name}</Name>
          </li>
        ))}
      </ul>
    </>
  );
}

/**
 * Shrinks a list's font until it fits. Hides the names that still don't, and returns their count.
 */
function fitNames(list: HTMLUListElement): number {
  const items = [...list.querySelectorAll("li")];
  let cutOff: HTMLElement[] = [];
  for (const size of NAME_SIZES) {
    list.style.fontSize = `${size}em`;
    // Both heights are rounded, so one pixel over is no overflow.
    cutOff = items.filter((item) => item.offsetTop + item.offsetHeight > list.clientHeight + 1);
    if (cutOff.length === 0) break;
  }
  for (const item of items) item.style.visibility = cutOff.includes(item) ? "hidden" : "";
  return cutOff.length;
}
