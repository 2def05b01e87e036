"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { Button } from "@/components/ui/button.tsx";
import { Checkbox, Choice, TextInput } from "@/components/ui/fields.tsx";
import type { Fields } from "@/components/ui/form.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { PERSON_ROLES, type Person, type PersonRole, type PersonWithLink } from "@/core/protocol/admin/people.ts";

export const ROLE_WORDS: Record<PersonRole, { label: string; may: string }> = {
  viewer: { label: "Viewer", may: "Reads everything, changes nothing." },
  operator: { label: "Operator", may: "Decides, edits, reverts and fixes." },
  admin: { label: "Admin", may: "Also manages people, keys and settings." },
};

interface PersonDialogProps {
  /** Left out to invite someone. */
  person?: Person;
  onLink: (made: PersonWithLink) => void;
  onClose: () => void;
}

export function PersonDialog({ person, onLink, onClose }: PersonDialogProps): ReactNode {
  const { people } = useTRPC();
  const queryClient = useQueryClient();
  const [role, setRole] = useState(person?.role ?? "operator");
  const [mayReveal, setMayReveal] = useState(person?.role !== "admin" && (person?.may_reveal ?? false));
  const onSettled = (): void => void queryClient.invalidateQueries();
  const invite = useMutation(people.invite.mutationOptions({ onSuccess: onLink, onSettled }));
  const renew = useMutation(people.renewLink.mutationOptions({ onSuccess: onLink, onSettled }));
  const change = useMutation(people.change.mutationOptions({ onSuccess: onClose, onSettled }));
  const deactivated = person?.status === "deactivated";

  function save({ email = "", name }: Fields): void {
    const rights = { role, may_reveal: mayReveal };
    if (person) change.mutate({ person_id: person.person_id, name: name ?? person.email, ...rights });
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
      sending={{ isPending: invite.isPending || change.isPending, error: invite.error ?? change.error ?? renew.error }}
      onSubmit={save}
    >
      {!person && <TextInput label="Email" name="email" type="email" required data-autofocus />}
      <TextInput label="Name, shown beside what they do" name="name" maxLength={100} defaultValue={person?.name} />
      <fieldset className="grid gap-1.5">
        <legend className="mb-1 font-medium text-muted text-xs">Role</legend>
        {PERSON_ROLES.map((one) => (
          <Choice
            key={one}
            name="role"
            checked={role === one}
            onChange={() => setRole(one)}
            label={
              <>
                <span className="font-medium">{ROLE_WORDS[one].label}</span>{" "}
                <span className="text-muted">{ROLE_WORDS[one].may}</span>
              </>
            }
          />
        ))}
      </fieldset>
      <Checkbox
        label="May reveal masked secrets. Each reveal is audited."
        checked={mayReveal || role === "admin"}
        disabled={role === "admin"}
        onChange={(event) => setMayReveal(event.target.checked)}
      />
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
    </FormDialog>
  );
}
