import { useTranslations } from "next-intl";
import { useId, type ReactNode } from "react";
import { nameTag } from "@/app/_ui/tags";
import { explain } from "@/app/_ui/words/explain";
import { isUnanswered, type PreviewRow, type RowChoices } from "@/lib/classes/draft";
import type { Role } from "@/lib/classes/pasted-list/columns";

/** A row, and what to call when the teacher changes something in it. */
type Changing = { row: PreviewRow; onChange: (choices: RowChoices) => void };

/** One row of the preview: its tick, its name, what would become of it, and the cells as pasted. */
export function PreviewLine({
  row,
  number,
  roles,
  onChange,
}: Changing & { number: number; roles: Role[] }): ReactNode {
  const t = useTranslations();
  const id = useId();
  const { ticked, name, cells, verdict } = row;
  const isProblem = verdict.kind === "problem";
  return (
    <tr className="border-t border-line align-top">
      <td className="w-72 min-w-44">
        <div className="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-2">
          <input
            type="checkbox"
            aria-label={t("classes.register.preview.tickLabel", { number })}
            checked={ticked}
            onChange={({ target }) => onChange({ ticked: target.checked })}
            className="size-6 accent-player"
          />
          <input
            aria-label={t("classes.register.preview.lineLabel", { number })}
            aria-describedby={id}
            aria-invalid={isProblem}
            value={ticked ? name : ""}
            dir="auto"
            autoComplete="off"
            spellCheck={false}
            onChange={({ target }) => onChange({ typed: target.value, ticked: true })}
            className="field min-h-11 text-base aria-invalid:border-2 aria-invalid:border-danger"
          />
          <p
            id={id}
            className={`col-start-2 font-semibold ${isProblem || isUnanswered(row) ? "text-danger" : ""}`}
          >
            <Outcome row={row} />
          </p>
          {row.likeNames.length > 0 && <WhoIsIt row={row} onChange={onChange} describedBy={id} />}
        </div>
      </td>
      {roles.map((role, column) => (
        <td
          key={column}
          translate="no"
          className={ticked && role !== "none" ? "font-semibold" : "text-muted"}
        >
          <bdi className="mt-3 block max-w-60 truncate">{cells[column]}</bdi>
        </td>
      ))}
    </tr>
  );
}

/** Says what would become of a row. */
function Outcome({ row }: { row: PreviewRow }): ReactNode {
  const t = useTranslations();
  const { verdict } = row;
  if (isUnanswered(row)) return t("classes.register.likeness.question");
  if (verdict.kind === "problem") return explain(t, { refusal: verdict.problem });
  return t(`classes.register.outcomes.${verdict.kind}`);
}

/** Asks which pupil a row is, if it is any of those with a name like it. */
function WhoIsIt({ row, onChange, describedBy }: Changing & { describedBy: string }): ReactNode {
  const t = useTranslations();
  return (
    <div role="group" aria-labelledby={describedBy} className="col-start-2 grid">
      {[...row.likeNames, null].map((sameAs) => (
        <label key={sameAs} className="flex min-h-9 items-center gap-2">
          <input
            type="radio"
            checked={row.sameAs === sameAs}
            onChange={() => onChange({ sameAs })}
            className="size-5 shrink-0 accent-player"
          />
          <span>
            {sameAs
              ? t.rich("classes.register.likeness.same", { name: nameTag(sameAs) })
              : t("classes.register.likeness.other")}
          </span>
        </label>
      ))}
    </div>
  );
}
