"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { Info, KeyRound, Pencil, Plus, Trash2, UserRound, UsersRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useMe } from "@/components/api/me.ts";
import { useRefresh } from "@/components/api/refresh.ts";
import { useTRPC, useTRPCClient } from "@/components/api/trpc.ts";
import { Panel } from "@/components/settings/panel.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { Button, DialogButton } from "@/components/ui/button.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { Link } from "@/components/ui/link.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { EmptyState, firstFailed, Unloaded } from "@/components/ui/states.tsx";
import type { KnownTeam, Team } from "@/core/protocol/admin/team.ts";
import { type Member, useMembers } from "./members.ts";
import { TeamDialog } from "./team-dialog.tsx";

const NAMERS = { rule: "a rule", gate: "a gate", review: "open reviews", destination: "a destination" };
const ROW = "flex items-center gap-2 py-2.5 first:pt-0 last:pb-0";

function namedBy({ named_by }: KnownTeam): string {
  return `Named by ${new Intl.ListFormat("en").format(named_by.map((source) => NAMERS[source]))}`;
}

export function TeamsPage(): ReactNode {
  const trpc = useTRPC();
  const saved = useQuery(trpc.teams.get.queryOptions(undefined, { staleTime: 0 }));
  const known = useQuery(trpc.teams.list.queryOptions(undefined, { staleTime: 0 }));
  const members = useMembers();
  const isLocal = useMe()?.local;
  const [editing, setEditing] = useState<{ team?: Team }>();
  if (!saved.data || !known.data || !members.data) return <Unloaded {...firstFailed(saved, known, members)} />;
  const { teams } = saved.data;
  const missing = known.data.items.filter(({ set_up }) => !set_up);
  return (
    <>
      {isLocal && (
        <Notice tone="info" icon={Info}>
          <p>Sign-in is off, so anyone can decide a reserved review. Teams still have their own queues and messages.</p>
        </Notice>
      )}
      <Panel
        title="Teams"
        description="Each has its own view of the queue. Only its members can decide a review that is reserved for it."
        actions={
          <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
            Add a team
          </Button>
        }
      >
        {teams.length === 0 ? (
          <EmptyState icon={UsersRound} title="No teams yet">
            <p>Add one, and then send reviews to it with a rule or by triage.</p>
          </EmptyState>
        ) : (
          <ul aria-label="Teams" className="divide-y">
            {teams.map((team) => (
              <TeamRow
                key={team.name}
                team={team}
                known={known.data.items.find(({ name }) => name === team.name)}
                members={members.data.filter(({ id }) => team.members.includes(id))}
                onEdit={() => setEditing({ team })}
              />
            ))}
          </ul>
        )}
      </Panel>
      {missing.length > 0 && (
        <Panel
          title="Named, but not set up"
          description="These have no members, so nobody who signs in can decide a review that is reserved for them."
        >
          <ul aria-label="Teams that are not set up" className="divide-y">
            {missing.map((team) => (
              <li key={team.name} className={ROW}>
                <div className="min-w-0 flex-1">
                  <TeamName name={team.name} />
                  <p className="text-muted text-xs">{namedBy(team)}</p>
                </div>
                <Button
                  size="sm"
                  aria-label={`Set up ${team.name}`}
                  onClick={() => setEditing({ team: { name: team.name, members: [] } })}
                >
                  Set up
                </Button>
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {editing && (
        <TeamDialog
          {...editing}
          taken={teams.map(({ name }) => name)}
          candidates={members.data}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}

function TeamName({ name }: { name: string }): ReactNode {
  return (
    <Link href={`/reviews?team=${encodeURIComponent(name)}`} className="wrap-anywhere font-medium hover:underline">
      {name}
    </Link>
  );
}

interface TeamRowProps {
  team: Team;
  known: KnownTeam | undefined;
  members: Member[];
  onEdit: () => void;
}

function TeamRow({ team: { name }, known, members, onEdit }: TeamRowProps): ReactNode {
  const uses = known?.named_by.length ? namedBy(known) : undefined;
  return (
    <li className={ROW}>
      <div className="min-w-0 flex-1 space-y-1">
        <p className="flex flex-wrap items-baseline gap-x-2">
          <TeamName name={name} />
          <span className="text-muted text-xs">{uses}</span>
        </p>
        <div className="flex flex-wrap gap-1 overflow-hidden">
          {members.map(({ id, name, isKey, unable }) => (
            <Badge key={id} icon={isKey ? KeyRound : UserRound}>
              {unable ? `${name} (${unable})` : name}
            </Badge>
          ))}
          {members.every(({ unable }) => unable) && <Badge tone="warn">Nobody in it can decide</Badge>}
        </div>
      </div>
      <Button size="sm" variant="ghost" icon={Pencil} aria-label={`Edit ${name}`} onClick={onEdit} />
      <DialogButton
        size="sm"
        variant="ghost"
        icon={Trash2}
        aria-label={`Delete ${name}`}
        dialog={(close) => <DeleteDialog name={name} uses={uses} onClose={close} />}
      />
    </li>
  );
}

function DeleteDialog({ name, uses, onClose }: { name: string; uses?: string; onClose: () => void }): ReactNode {
  const client = useTRPCClient();
  const remove = useMutation({
    async mutationFn(): Promise<void> {
      const expected = await client.teams.get.query();
      await client.teams.save.mutate({ teams: expected.teams.filter((team) => team.name !== name), expected });
    },
    onSettled: useRefresh("teams"),
  });
  return (
    <FormDialog
      title={`Delete ${name}?`}
      size="sm"
      onClose={onClose}
      cancel="Keep it"
      submit="Delete team"
      variant="danger"
      sending={remove}
      onSubmit={() => remove.mutate()}
    >
      <p>
        {uses
          ? `${uses}, it will go on getting reviews. Those that are reserved for it wait until an admin sends them elsewhere.`
          : "No rule, gate, destination or open review names it."}
      </p>
    </FormDialog>
  );
}
