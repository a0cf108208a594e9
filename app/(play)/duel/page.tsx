import type { ReactNode } from "react";
import { NicknameField } from "@/app/_features/account/nickname-field";
import { inviteAsSomeone } from "@/app/_features/duels/as-someone";
import { describeOffer } from "@/app/_features/duels/words";
import { listed, type PageMetadata } from "@/app/_shell/metadata";
import { Form } from "@/app/_ui/form";
import { getWords } from "@/app/_ui/words/get-words";
import type { Offer } from "@/lib/duel/duel";
import { PRESET_NAMES } from "@/lib/game/presets";
import { currentViewer } from "@/lib/server/auth/viewer";

export const generateMetadata: PageMetadata = listed(
  "/duel",
  "shell.places.duel",
  "duels.create.description",
);

const OFFERS: Offer[] = [...PRESET_NAMES, "surprise"];

/** The form on which a player picks a duel's rules, and makes an invitation link to send. */
export default async function NewDuelPage(): Promise<ReactNode> {
  const words = await getWords();
  const { t } = words;
  const viewer = await currentViewer();
  return (
    <div className="page max-w-md gap-4">
      <h1>{t("shell.places.duel")}</h1>
      <p className="text-muted">{t("duels.create.intro")}</p>
      <Form
        action={inviteAsSomeone}
        submit={t("duels.create.submit")}
        buttonClass="button primary large sticky bottom-2"
      >
        <fieldset className="grid gap-2">
          <legend className="sr-only">{t("ui.labels.rules")}</legend>
          {OFFERS.map((offer) => (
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
                <strong className="block">{t(`board.presets.${offer}`)}</strong>{" "}
                <span className="block text-sm/tight text-muted">
                  {describeOffer(words, offer)}
                </span>
              </span>
            </label>
          ))}
        </fieldset>
        <NicknameField viewer={viewer} />
      </Form>
    </div>
  );
}
