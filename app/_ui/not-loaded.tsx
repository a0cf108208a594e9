import type { ReactNode } from "react";

/** Stands in for a part of a page whose script could not be fetched. */
export function NotLoaded(): ReactNode {
  return (
    <p role="alert" className="w-full py-2 text-sm font-semibold">
      This part will appear when the connection is back.{" "}
      <button className="link" onClick={() => location.reload()}>
        Reload
      </button>
    </p>
  );
}
