"use client";

import { useTranslations } from "next-intl";
import { useState, type MouseEvent, type ReactNode } from "react";
import { Alert } from "./alert";
import { explain } from "./words/explain";

/** The address of a file, and the link's classes and words. */
type Props = { href: string; className: string; children: ReactNode };

/**
 * A link to a file. An installed app (PWA) has no Back button to return from a file, so there the
 * file is fetched and then shared or saved.
 */
export function DownloadLink({ href, className, children }: Props): ReactNode {
  const t = useTranslations();
  const [hasFailed, setFailed] = useState(false);

  /** In an installed app, fetches the file and shares or saves it, instead of navigating. */
  async function onClick(event: MouseEvent): Promise<void> {
    if (!matchMedia("(display-mode: standalone)").matches) return;
    event.preventDefault();
    setFailed(false);
    const file = await fetchFile(href).catch(() => null);
    if (file) await handOver(file);
    else setFailed(true);
  }

  return (
    <>
      <a href={href} className={className} onClick={onClick} data-file>
        {children}
      </a>
      {hasFailed && (
        <Alert className="font-semibold text-danger">
          {explain(t, { refusal: "unavailable" })}
        </Alert>
      )}
    </>
  );
}

/** Fetches a file, named by its Content-Disposition header. Null if the response names no file. */
async function fetchFile(href: string): Promise<File | null> {
  const answer = await fetch(href);
  const name = /filename="(.+)"/.exec(answer.headers.get("content-disposition") ?? "")?.[1];
  if (!name) return null;
  const contents = await answer.blob();
  return new File([contents], name, { type: contents.type });
}

/** Offers a file on the system's share sheet or, where that is refused, saves it. */
async function handOver(file: File): Promise<void> {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    const wasClosed = error instanceof DOMException && error.name === "AbortError";
    if (!wasClosed) save(file);
  }
}

/** Saves a file without leaving the page. */
function save(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
}
