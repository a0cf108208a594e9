import { useLayoutEffect, useRef, type ComponentProps, type ReactNode } from "react";

/**
 * A page heading that takes focus on mount, because the element that had focus has been removed.
 */
export function ArrivalHeading({ className = "", ...props }: ComponentProps<"h1">): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return <h1 {...props} ref={heading} tabIndex={-1} className={`outline-none ${className}`} />;
}
