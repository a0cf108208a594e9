import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NicknameField } from "@/app/_account/nickname-field";
import { publicPage } from "@/app/_shell/public-pages";
import { Form } from "@/app/_ui/form";
import { PRESET_LABELS } from "@/app/_words/presets";
import type { Offer } from "@/lib/duel/duel";
import { currentViewer } from "@/lib/server/auth/viewer";
import { inviteAsSomeone } from "./as-someone";
import { describeOffer } from "./words";

export const metadata: Metadata = publicPage("/duel", {
  title: "Play a friend",
  description: "Send a link, and play MARK in the same minute or over days.",
});

/** Where a player picks the rules, and makes a link to send. */
export default async function NewDuelPage(): Promise<ReactNode> {
  const viewer = await currentViewer();
  return (
    <div className="page max-w-md gap-4">
      <h1>Play a friend</h1>
      <p className="text-muted">
        Send a link, and play in the same minute or over days. Neither of you needs an account.
      </p>
      <Form
        action={inviteAsSomeone}
        submit="Create link"
        buttonClass="button primary large sticky bottom-2"
      >
        <NicknameField viewer={viewer} />
        <fieldset className="grid gap-2">
          <legend className="sr-only">Rules</legend>
          {(Object.keys(PRESET_LABELS) as Offer[]).map((offer) => (
            <label
              key={offer}
              className="flex items-center gap-3 rounded-2xl border-2 border-line px-3 py-2 has-checked:border-player has-checked:bg-player/10"
            >
              <input
                type="radio"
                name="offer"
                value={offer}
                defaultChecked={offer === "classic"}
                className="size-5 shrink-0 accent-player"
              />
              <span>
                <strong className="block">{PRESET_LABELS[offer]}</strong>{" "}
                <span className="block text-sm/tight text-muted">{describeOffer(offer)}</span>
              </span>
            </label>
          ))}
        </fieldset>
      </Form>
    </div>
  );
}
