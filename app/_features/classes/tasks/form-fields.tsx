import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { numberOption, presetOptions, ruleGroups } from "@/app/_features/board/words/rule-groups";
import { Choice, Choices, type Group } from "@/app/_ui/choices";
import { MAX_HEAPS } from "@/lib/game/rules";
import { range } from "@/lib/range";
import type { OwnClass } from "@/lib/server/classes/classes";

/** The choice of preset rules. Choosing "Other rules" reveals the same options as practice. */
export function RulesFields(): ReactNode {
  const t = useTranslations();
  const presets = [...presetOptions(t), { value: "other", label: t("tasks.terms.otherRules") }];
  const heaps: Group = {
    legend: t("tasks.form.heaps"),
    name: "heaps",
    options: range(1, MAX_HEAPS).map(numberOption),
  };
  return (
    <div className="group grid grid-cols-1 gap-3">
      <Choices legend={t("ui.labels.rules")} name="preset" options={presets} />
      <div className="card hidden flex-wrap gap-x-10 gap-y-3 group-has-[[value=other]:checked]:flex">
        {[...ruleGroups(t), heaps].map((group) => (
          <Choices
            key={group.name}
            {...group}
            name={group.several ? `${group.name}[]` : group.name}
          />
        ))}
      </div>
    </div>
  );
}

/** A checkbox for each of the teacher's other classes, to set the same task there too. */
export function OtherClasses({ classes }: { classes: OwnClass[] }): ReactNode {
  const t = useTranslations();
  return (
    <fieldset className="flex flex-wrap gap-x-5">
      <legend className="font-semibold">{t("tasks.form.otherClasses")}</legend>
      {classes.map(({ id, name }) => (
        <Choice key={id} name="also[]" value={id}>
          <bdi translate="no" className="wrap-anywhere">
            {name}
          </bdi>
        </Choice>
      ))}
    </fieldset>
  );
}
