"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { Ban, Check, Clock, ClockAlert, Eye, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useMe } from "@/components/api/me.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { Panel } from "@/components/settings/panel.tsx";
import { LinkDialog, reachable } from "@/components/settings/people/link-dialog.tsx";
import { PersonDialog, ROLE_WORDS } from "@/components/settings/people/person-dialog.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { Button } from "@/components/ui/button.tsx";
import { ProblemNotice, Unloaded } from "@/components/ui/states.tsx";
import type { Person, PersonWithLink } from "@/core/protocol/admin/people.ts";

const STATUSES = {
  active: { tone: "good", icon: Check, children: "Active" },
  invited: { tone: "warn", icon: Clock, children: "Invited" },
  expired: { tone: "bad", icon: ClockAlert, children: "Invitation expired" },
  deactivated: { tone: "neutral", icon: Ban, children: "Deactivated" },
} as const;

export function PeoplePage(): ReactNode {
  return useMe()?.local ? <NoSignIn /> : <People />;
}

function NoSignIn(): ReactNode {
  const begin = useMutation(
    useTRPC().people.firstAdminLink.mutationOptions({ onSuccess: ({ url }) => location.assign(reachable(url)) }),
  );
  return (
    <Panel
      title="Sign-in is off"
      description="Anyone on this machine may do everything, under a name of their choice. Once there is an admin, people sign in and every agent needs a key, so make the keys first."
      actions={
        <Button variant="primary" icon={UserPlus} busy={begin.isPending} onClick={() => begin.mutate()}>
          Create the first admin
        </Button>
      }
    >
      <ProblemNotice error={begin.error} />
    </Panel>
  );
}

function People(): ReactNode {
  const { data: people, error, refetch } = useQuery(useTRPC().people.list.queryOptions(undefined, { staleTime: 0 }));
  const [editing, setEditing] = useState<{ person?: Person }>();
  const [made, setMade] = useState<PersonWithLink>();
  return (
    <Panel
      title="People"
      description="Everyone who can sign in. Deactivating someone signs them out at once."
      actions={
        <Button variant="primary" icon={UserPlus} onClick={() => setEditing({})}>
          Invite a person
        </Button>
      }
    >
      {people ? (
        <ul aria-label="People" className="-my-2 divide-y">
          {people.items.map((person) => (
            <PersonRow key={person.person_id} person={person} onEdit={() => setEditing({ person })} />
          ))}
        </ul>
      ) : (
        <Unloaded error={error} refetch={refetch} />
      )}
      {editing && (
        <PersonDialog
          person={editing.person}
          onClose={() => setEditing(undefined)}
          onLink={(link) => {
            setEditing(undefined);
            setMade(link);
          }}
        />
      )}
      {made && <LinkDialog {...made} onClose={() => setMade(undefined)} />}
    </Panel>
  );
}

function PersonRow({ person, onEdit }: { person: Person; onEdit: () => void }): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1 py-2">
      <div className="min-w-0 basis-full sm:flex-1">
        <p className="truncate font-medium">{person.name}</p>
        {person.name !== person.email && <p className="truncate text-muted text-xs">{person.email}</p>}
      </div>
      {person.may_reveal && person.role !== "admin" && <Badge icon={Eye}>May reveal</Badge>}
      <span className="sm:w-16">{ROLE_WORDS[person.role].label}</span>
      <span className="mr-auto flex sm:w-36">
        <Badge {...STATUSES[person.status]} />
      </span>
      <Button size="sm" aria-label={`Manage ${person.name}`} onClick={onEdit}>
        Manage
      </Button>
    </li>
  );
}
