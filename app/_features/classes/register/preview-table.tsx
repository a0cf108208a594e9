import { useTranslations } from "next-intl";
import { useId, type ReactNode } from "react";
import { isUnanswered, type Preview, type PreviewRow, type RowChoices } from "@/lib/classes/draft";
import { ROLES, type Role } from "@/lib/classes/pasted-list/columns";
import { PreviewLine } from "./preview-line";

/** A preview, and what to call when the teacher chooses its columns, or something for a row. */
type Props = {
  preview: Preview;
  onRoles: (roles: Role[]) => void;
  onRow: (key: string, choices: RowChoices) => void;
};

/** The pasted table itself, with a choice for each column, and each row's resulting name beside it. */
export function PreviewTable({ preview, onRoles, onRow }: Props): ReactNode {
  const t = useTranslations();
  const titleId = useId();
  const { rows, roles, needsColumns } = preview;
  return (
    <section className="grid grid-cols-1 gap-2">
      <h2 id={titleId}>{t("classes.register.preview.title")}</h2>
      <Tally rows={rows} />
      <p className="text-sm text-muted">{t("classes.register.preview.help")}</p>
      {needsColumns && (
        <div className="card grid justify-items-start gap-2 border-2 border-opponent py-3">
          <p className="font-semibold">{t("classes.register.columns.help")}</p>
          <button type="button" className="button small" onClick={() => onRoles(roles)}>
            {t("classes.register.columns.confirm")}
          </button>
        </div>
      )}
      <div
        role="region"
        aria-labelledby={titleId}
        tabIndex={0}
        className="card relative overflow-x-auto p-0"
      >
        <table className="w-full text-sm [&_:is(td,th)]:p-2 [&_th]:text-start">
          <thead>
            <tr>
              <th scope="col">{t("classes.register.columns.result")}</th>
              {roles.map((role, column) => (
                <th key={column} scope="col">
                  {roles.length === 1 ? (
                    t("classes.register.columns.pasted")
                  ) : (
                    <RoleChoice
                      role={role}
                      number={column + 1}
                      onChange={(chosen) => onRoles(withRole(roles, column, chosen))}
                    />
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <PreviewLine
                key={row.key}
                row={row}
                number={index + 1}
                roles={roles}
                onChange={(choices) => onRow(row.key, choices)}
              />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

/** A column's role, its number from 1, and what to call when another is chosen. */
type RoleProps = { role: Role; number: number; onChange: (role: Role) => void };

/** The choice of what a column holds. */
function RoleChoice({ role, number, onChange }: RoleProps): ReactNode {
  const t = useTranslations();
  return (
    <select
      aria-label={t("classes.register.columns.label", { number })}
      value={role}
      onChange={({ target }) => onChange(target.value as Role)}
      className={`field min-h-11 w-auto text-sm ${role === "none" ? "font-normal" : "border-2 border-player"}`}
    >
      {ROLES.map((each) => (
        <option key={each} value={each}>
          {t(`classes.register.roles.${each}`)}
        </option>
      ))}
    </select>
  );
}

/** Counts the names that are new, already there, and in need of a change or an answer. */
function Tally({ rows }: { rows: PreviewRow[] }): ReactNode {
  const t = useTranslations();
  const kinds = rows.map((row) => (isUnanswered(row) ? "problem" : row.verdict.kind));

  /** Counts the rows of one kind. */
  function count(kind: string): number {
    return kinds.filter((each) => each === kind).length;
  }

  return (
    <p role="status" className="flex flex-wrap gap-x-4 font-semibold">
      <span>{t("classes.register.counts.new", { count: count("new") })}</span>{" "}
      {count("present") > 0 && (
        <span>{t("classes.register.counts.present", { count: count("present") })}</span>
      )}{" "}
      {count("problem") > 0 && (
        <span className="text-danger">
          {t("classes.register.counts.toChange", { count: count("problem") })}
        </span>
      )}
    </p>
  );
}

/** Gives a column a role. Only one can hold the full name, or two children would be joined into one. */
function withRole(roles: Role[], column: number, chosen: Role): Role[] {
  const others = roles.map((role) => (chosen === "whole" && role === "whole" ? "none" : role));
  return others.with(column, chosen);
}
