"use client";

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { type FormEvent, type ReactNode, useState } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { Panel } from "@/components/settings/panel.tsx";
import { Button } from "@/components/ui/button.tsx";
import { TextArea } from "@/components/ui/fields.tsx";
import { ErrorState, Loading, ProblemNotice } from "@/components/ui/states.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import type { MaskingRules } from "@/core/masking/places.ts";

export function MaskingPanels(): ReactNode {
  const { data, error, refetch } = useQuery(useTRPC().masking.rules.queryOptions());
  return (
    <>
      <Panel
        title="Masked in every session"
        description="People see a mask in place of these. Agents get the real values."
      >
        {data ? <RulesForm rules={data} /> : error ? <ErrorState error={error} onRetry={refetch} /> : <Loading />}
      </Panel>
      <Panel title="Always masked" description="These need no rule here.">
        <ul className="list-disc space-y-1 pl-4 text-muted">
          <li>
            The paths that a pipeline lists as <code>sensitive</code>.
          </li>
          <li>Values under keys such as authorization, password, api_key, token, secret and cookie.</li>
          <li>Text that looks like a credential: bearer tokens, API keys, JWTs, private keys, passwords in URLs.</li>
          <li>Any of these where it is quoted elsewhere in its session, as in an error.</li>
        </ul>
      </Panel>
    </>
  );
}

function linesOf(text: string): string[] {
  return [...new Set(text.split("\n").map((line) => line.trim()))].filter(Boolean);
}

function RulesForm({ rules }: { rules: MaskingRules }): ReactNode {
  const toast = useToast();
  const queryClient = useQueryClient();
  const [paths, setPaths] = useState(rules.paths.join("\n"));
  const [keys, setKeys] = useState(rules.keys.join("\n"));
  const save = useMutation(
    useTRPC().masking.setRules.mutationOptions({
      onSuccess() {
        toast("Saved. The rules apply to every session, old and new.");
        // Checkpoints are otherwise kept for good, masked by the old rules.
        void queryClient.invalidateQueries();
      },
    }),
  );
  function submit(event: FormEvent): void {
    event.preventDefault();
    save.mutate({ paths: linesOf(paths), keys: linesOf(keys) });
  }

  return (
    <form onSubmit={submit} className="space-y-3">
      <div className="grid gap-3 sm:grid-cols-2">
        <TextArea
          label="Paths, one a line; * is any key or index"
          placeholder="/payload/customers/*/birthday"
          rows={6}
          spellCheck={false}
          value={paths}
          onChange={(event) => setPaths(event.target.value)}
        />
        <TextArea
          label="Keys, one a line; at any depth, in any case"
          placeholder="iban"
          rows={6}
          spellCheck={false}
          value={keys}
          onChange={(event) => setKeys(event.target.value)}
        />
      </div>
      {save.error && <ProblemNotice error={save.error} />}
      <Button type="submit" variant="primary" disabled={save.isPending}>
        Save rules
      </Button>
    </form>
  );
}
