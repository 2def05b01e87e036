import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useRefresh } from "@/components/api/refresh.ts";
import { useTRPC, useTRPCClient } from "@/components/api/trpc.ts";
import { Button } from "@/components/ui/button.tsx";
import { Checkbox, Choices, TextInput } from "@/components/ui/fields.tsx";
import type { Fields } from "@/components/ui/form.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { useEdited } from "@/components/ui/use-edited.tsx";
import { PERSON_ROLES, type Person, type PersonRole, type PersonWithLink } from "@/core/protocol/admin/people.ts";

export const ROLE_WORDS: Record<PersonRole, { label: string; may: string }> = {
  viewer: { label: "Viewer", may: "Reads everything, changes nothing." },
  operator: { label: "Operator", may: "Decides, edits, reverts and fixes." },
  admin: { label: "Admin", may: "Also manages people, keys and settings." },
};

const LABELS = { name: "Name", role: "Role", may_reveal: "May reveal" };
type Edited = Pick<Person, keyof typeof LABELS>;
const INVITED: Edited = { name: "", role: "operator", may_reveal: false };

interface PersonDialogProps {
  /** Left out to invite someone. */
  person?: Person;
  onLink: (made: PersonWithLink) => void;
  onClose: () => void;
}

export function PersonDialog({ person, onLink, onClose }: PersonDialogProps): ReactNode {
  const { people } = useTRPC();
  const refresh = useRefresh();
  const client = useTRPCClient();
  const edited = useEdited<Edited>(person ?? INVITED, LABELS, async () =>
    (await client.people.list.query()).items.find(({ person_id }) => person_id === person?.person_id),
  );
  const { expected, values, onError } = edited;
  const onSettled = (): void => void refresh();
  const invite = useMutation(people.invite.mutationOptions({ onSuccess: onLink, onSettled }));
  const renew = useMutation(people.renewLink.mutationOptions({ onSuccess: onLink, onSettled }));
  const change = useMutation(people.change.mutationOptions({ onSuccess: onClose, onError, onSettled }));
  const deactivated = person?.status === "deactivated";

  function save({ email = "", name, role, may_reveal }: Fields): void {
    const rights = { role: role as PersonRole, may_reveal: may_reveal !== undefined };
    if (person) change.mutate({ person_id: person.person_id, name: name ?? person.email, ...rights, expected });
    else invite.mutate({ email, name, ...rights });
  }

  return (
    <FormDialog
      title={person ? person.name : "Invite a person"}
      description={person ? person.email : "You get a one-time link to send them."}
      size="sm"
      onClose={onClose}
      cancel={null}
      actions={
        person && (
          <div className="mr-auto flex gap-2">
            <Button
              variant={deactivated ? "secondary" : "danger"}
              onClick={() => change.mutate({ person_id: person.person_id, active: deactivated })}
            >
              {deactivated ? "Reactivate" : "Deactivate"}
            </Button>
            {!deactivated && (
              <Button busy={renew.isPending} onClick={() => renew.mutate({ person_id: person.person_id })}>
                {person.status === "active" ? "Reset password" : "Invite again"}
              </Button>
            )}
          </div>
        )
      }
      submit={person ? "Save" : "Invite"}
      sending={{
        isPending: invite.isPending || change.isPending,
        error: invite.error ?? edited.otherwise(change.error) ?? renew.error,
      }}
      onSubmit={save}
    >
      {!person && <TextInput label="Email" name="email" type="email" required data-autofocus />}
      <NameAndRights key={edited.key} {...values} />
      {person?.single_sign_on && (
        <div className="flex items-center gap-3 border-t pt-3">
          <p className="flex-1 text-muted text-xs">
            Linked to an account at your sign-on provider. Unlinking signs them out, and the next account with this
            address takes its place.
          </p>
          <Button size="sm" onClick={() => change.mutate({ person_id: person.person_id, single_sign_on: false })}>
            Unlink
          </Button>
        </div>
      )}
      {edited.notice}
    </FormDialog>
  );
}

function NameAndRights({ name, ...rights }: Edited): ReactNode {
  const [role, setRole] = useState(rights.role);
  const [mayReveal, setMayReveal] = useState(rights.role !== "admin" && rights.may_reveal);
  return (
    <>
      <TextInput label="Name, shown beside what they do" name="name" maxLength={100} defaultValue={name} />
      <Choices
        label="Role"
        name="role"
        options={PERSON_ROLES}
        labelOf={(one) => <span className="font-medium">{ROLE_WORDS[one].label}</span>}
        hintOf={(one) => ROLE_WORDS[one].may}
        value={role}
        onValue={setRole}
      />
      <Checkbox
        label="May reveal masked secrets. Each reveal is audited."
        name="may_reveal"
        checked={mayReveal || role === "admin"}
        disabled={role === "admin"}
        onValue={setMayReveal}
      />
    </>
  );
}
