import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Sprint } from "./sprint";

export const metadata: Metadata = { title: "Sprint" };

/** A minute of numbers. All of it happens in the browser, between a deal and its scoring. */
export default function SprintPage(): ReactNode {
  return <Sprint />;
}
