"use client";

import NextLink from "next/link";
import { useRouter } from "next/navigation";
import {
  useRef,
  useTransition,
  type ComponentProps,
  type PointerEvent,
  type ReactNode,
} from "react";
import { isInDoubt } from "@/app/_transport/connection";

/** The props of Next's link, with a plain address. */
type Props = Omit<ComponentProps<typeof NextLink>, "replace"> & {
  href: string;
  onNavigate?: () => void;
};

/** A navigation that has been requested, and that `push` will show. */
type Prepared = { push: (options: { scroll?: boolean }) => void };

/**
 * A link with client-side navigation. It asks for its page when it is pressed, rather than when it
 * is released. It never prefetches, so that every page is read afresh and an idle tab never wakes
 * the database.
 */
export function Link({ children, onNavigate, ...props }: Props): ReactNode {
  const { href, scroll } = props;
  const router = useRouter();
  const prepared = useRef<Prepared>(undefined);
  const [isPending, startTransition] = useTransition();

  /** Requests the page, if this press is likely to open it in this tab. */
  function prepare({ button, ctrlKey, metaKey, shiftKey }: PointerEvent): void {
    const opensHere = button === 0 && !ctrlKey && !metaKey && !shiftKey;
    prepared.current = opensHere && !isInDoubt() ? router.experimental_prepare?.(href) : undefined;
  }

  /** Drops a press that may have led nowhere, so that the keyboard never opens its old page. */
  function forget(): void {
    prepared.current = undefined;
  }

  /** Shows the page that was requested, or else requests it now. */
  function navigate(event: { preventDefault: () => void }): void {
    event.preventDefault();
    onNavigate?.();
    const begun = prepared.current;
    forget();
    startTransition(() => (begun ? begun.push({ scroll }) : router.push(href, { scroll })));
  }

  return (
    <NextLink
      {...props}
      prefetch={false}
      onPointerDown={prepare}
      onPointerCancel={forget}
      onKeyDown={forget}
      onNavigate={navigate}
    >
      {children}
      {/* globals.css shows by this that the link was pressed. */}
      {isPending && <span data-pending />}
    </NextLink>
  );
}
