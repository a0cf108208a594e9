import type { ReactNode } from "react";
import { ConfirmField } from "@/app/_ui/confirm-field";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { LocalTime } from "@/app/_ui/local-time";
import { Name } from "@/app/_ui/name";
import type { AccountSummary } from "@/lib/server/account/directory";
import { adminHide, adminRemove, adminRename, adminSetPassword } from "./actions";

const BUTTON: string = "button small justify-self-start";

/** A player, whether they are the admin who is looking, and whether their tools start open. */
type Props = { player: AccountSummary; own: boolean; open: boolean };

/** One player's card, which expands to show the admin's forms for them. */
export function PlayerTools({ player, own, open }: Props): ReactNode {
  const { id, name, provider, createdAt, hidden } = player;
  return (
    <details open={open} className="card py-3">
      <summary className="py-1">
        <strong>
          <Name>{name}</Name>
          {own && <span className="text-player"> (you)</span>}
          {player.isAdmin && <span className="text-opponent"> (admin)</span>}
          {hidden && <span className="text-danger"> (hidden)</span>}
        </strong>{" "}
        <span className="text-sm text-muted">
          joined <LocalTime moment={createdAt.toISOString()} />
          {provider && ` with ${provider}`}
        </span>
      </summary>
      <div className="grid grid-cols-1 gap-6 py-3">
        <Form
          action={adminHide}
          submit={hidden ? "Show" : "Hide"}
          buttonClass={BUTTON}
          hidden={{ id, hidden: String(!hidden) }}
        >
          <p className="text-sm text-muted">
            A hidden player can still play, but is on no public leaderboard.
          </p>
        </Form>
        <Form action={adminRename} submit="Rename" buttonClass={BUTTON} hidden={{ id }}>
          <Field label="New name" name="name" autoComplete="off" />
        </Form>
        <Form action={adminSetPassword} submit="Set password" buttonClass={BUTTON} hidden={{ id }}>
          <Field
            label="New password"
            name="password"
            autoComplete="off"
            help="Also signs them out, ends their recovery code and admin rights, and clears the limits on their name."
          />
        </Form>
        <Form action={adminRemove} submit="Remove" buttonClass={`${BUTTON} danger`} hidden={{ id }}>
          <ConfirmField>
            Delete this player for good, with their games. A class that only they teach goes too,
            with its pupils and their games.
          </ConfirmField>
        </Form>
      </div>
    </details>
  );
}
