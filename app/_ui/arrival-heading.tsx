import { useLayoutEffect, useRef, type ComponentProps, type ReactNode } from "react";

/** A page's heading, which takes the focus as it appears, since whatever had it has gone. */
export function ArrivalHeading({ className = "", ...props }: ComponentProps<"h1">): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return <h1 {...props} ref={heading} tabIndex={-1} className={`outline-none ${className}`} />;
}
