import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Choice } from "@/app/_ui/choices";
import { useWords } from "@/app/_ui/words/words";
import type { Offer } from "@/lib/duel/duel";
import { isFixedPreset, PRESET_NAMES } from "@/lib/game/presets";
import { GRADES } from "@/lib/game/tiles/grades";
import { describeOffer, nameOffer } from "./words";

const OFFERS: Offer[] = [...PRESET_NAMES.filter(isFixedPreset), "surprise"];

/** The choice of a duel's rules. */
export function OfferField(): ReactNode {
  const words = useWords();
  const { t } = words;
  return (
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
            <strong className="block">{nameOffer(t, offer)}</strong>{" "}
            <span className="block text-sm/tight text-muted">{describeOffer(words, offer)}</span>
          </span>
        </label>
      ))}
      <Grades />
    </fieldset>
  );
}

/** The choice of tiles, by grade. */
function Grades(): ReactNode {
  const t = useTranslations();
  return (
    <fieldset className="rounded-2xl border-2 border-line px-3 py-2 has-checked:border-player has-checked:bg-player/10">
      <legend className="float-start w-full font-bold">{t("board.rules.tiles.name")}</legend>
      <p className="clear-both text-sm/tight text-muted">{t("board.rules.tiles.sentence")}</p>
      <div className="flex flex-wrap gap-x-5">
        {GRADES.map((grade) => (
          <Choice key={grade} type="radio" name="offer" value={`tiles${grade}`}>
            {t("board.rules.tiles.grade", { grade })}
          </Choice>
        ))}
      </div>
    </fieldset>
  );
}
