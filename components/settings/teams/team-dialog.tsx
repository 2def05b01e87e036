import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useRefresh } from "@/components/api/refresh.ts";
import { useTRPCClient } from "@/components/api/trpc.ts";
import { Checkbox, TextInput } from "@/components/ui/fields.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { useEdited } from "@/components/ui/use-edited.tsx";
import { likelyMeant } from "@/components/ui/words.ts";
import type { Team } from "@/core/protocol/admin/team.ts";
import type { Member } from "./members.ts";

interface TeamDialogProps {
  /** Rules and reviews know a team by its name, so that is given only once. */
  team?: Team;
  /** The names of the teams that are set up. */
  taken: string[];
  candidates: Member[];
  onClose: () => void;
}

export function TeamDialog({ team, taken, candidates, onClose }: TeamDialogProps): ReactNode {
  const client = useTRPCClient();
  const [typed, setTyped] = useState("");
  const name = team?.name ?? typed.trim();
  const edited = useEdited<Pick<Team, "members">>(
    { members: team?.members ?? [] },
    { members: "Members" },
    async () => (await client.teams.get.query()).teams.find((one) => one.name === name),
    { members: Object.fromEntries(candidates.map((one) => [one.id, one.name])) },
  );
  const save = useMutation({
    // Only a change to this very team is a conflict.
    async mutationFn({ members }: Pick<Team, "members">): Promise<void> {
      const { teams } = await client.teams.get.query();
      const having = (members: string[]): Team[] => teams.map((one) => (one.name === name ? { name, members } : one));
      await client.teams.save.mutate({
        teams: teams.some((one) => one.name === name) ? having(members) : [...teams, { name, members }],
        expected: { teams: having(edited.expected.members) },
      });
    },
    onError: edited.onError,
    onSettled: useRefresh("teams"),
    onSuccess: onClose,
  });
  const { members } = edited.values;
  const isTaken = !team && taken.includes(name) && save.isIdle;
  const twin = likelyMeant(name, taken);
  const offered = candidates.filter(({ id, unable }) => !unable || members.includes(id));
  return (
    <FormDialog
      title={team ? `Members of ${name}` : "Add a team"}
      onClose={onClose}
      submit="Save team"
      sending={{ ...save, error: edited.otherwise(save.error) }}
      disabled={name === "" || isTaken}
      onSubmit={(_, form) => save.mutate({ members: form.getAll("members").map(String) })}
    >
      {!team && (
        <TextInput
          label="Name, as rules and gates give it"
          maxLength={100}
          value={typed}
          onValue={setTyped}
          data-autofocus
        />
      )}
      <p role="status" className="wrap-anywhere text-warn text-xs empty:hidden">
        {isTaken
          ? "There is a team of this name already."
          : twin && `There is a team ${twin} already. With this spelling, you would have two.`}
      </p>
      <fieldset key={edited.key} className="grid min-w-0 gap-1.5">
        <legend className="mb-1 font-medium text-muted text-xs">People and keys that may decide</legend>
        {offered.map(({ id, name, detail, unable }) => (
          <Checkbox
            key={id}
            name="members"
            value={id}
            defaultChecked={members.includes(id)}
            label={
              <>
                {name} <span className="text-muted text-xs">{unable ? `${unable}, so cannot decide` : detail}</span>
              </>
            }
          />
        ))}
        {offered.length === 0 && <p className="text-muted">There are none yet. Invite an operator under People.</p>}
      </fieldset>
      {edited.notice}
    </FormDialog>
  );
}
