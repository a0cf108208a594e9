import { useLayoutEffect, useRef, type PropsWithChildren, type ReactNode } from "react";

/** A page's heading, which takes the focus as it appears, since whatever had it has gone. */
export function ArrivalHeading({
  className = "",
  children,
}: PropsWithChildren<{ className?: string }>): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <h1 ref={heading} tabIndex={-1} className={`outline-none ${className}`}>
      {children}
    </h1>
  );
}
