import type { Metadata } from "next";
import type { ReactNode } from "react";
import { publicPage } from "@/app/_shell/public-pages";
import { Sprint } from "./sprint";

export const metadata: Metadata = publicPage("/sprint", {
  title: "Sprint",
  description: "One minute, three lives. How many winning moves can you find?",
});

/** A minute of numbers. All of it happens in the browser, between a deal and its scoring. */
export default function SprintPage(): ReactNode {
  return <Sprint />;
}
