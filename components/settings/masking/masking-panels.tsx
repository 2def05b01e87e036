"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useRefresh } from "@/components/api/refresh.ts";
import { useTRPC, useTRPCClient } from "@/components/api/trpc.ts";
import { Panel } from "@/components/settings/panel.tsx";
import { Button } from "@/components/ui/button.tsx";
import { TextArea } from "@/components/ui/fields.tsx";
import { type Fields, Form } from "@/components/ui/form.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { ProblemNotice, Unloaded } from "@/components/ui/states.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import { useEdited } from "@/components/ui/use-edited.tsx";
import type { MaskingRules } from "@/core/masking/places.ts";
import { pathMistake } from "./path-mistake.ts";

export function MaskingPanels(): ReactNode {
  const { data, error, refetch } = useQuery(useTRPC().masking.rules.queryOptions());
  return (
    <>
      <Panel
        title="Masked in every session"
        description="People see a mask in place of these. Agents get the real values."
      >
        {data ? <RulesForm rules={data} /> : <Unloaded error={error} refetch={refetch} />}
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

function linesOf(text = ""): string[] {
  return [...new Set(text.split("\n").map((line) => line.trim()))].filter(Boolean);
}

function RulesForm({ rules }: { rules: MaskingRules }): ReactNode {
  const toast = useToast();
  const refresh = useRefresh();
  const client = useTRPCClient();
  const edited = useEdited({ ...rules }, { paths: "Paths", keys: "Keys" }, () => client.masking.rules.query());
  const save = useMutation(
    useTRPC().masking.setRules.mutationOptions({
      onError: edited.onError,
      onSuccess(saved) {
        edited.onSuccess(saved);
        toast("Saved. The rules apply to every session, old and new.");
        void refresh();
      },
    }),
  );
  const { expected, values } = edited;
  const [mistake, setMistake] = useState<string>();

  function submit({ paths = "", keys }: Fields): void {
    const found = pathMistake(paths);
    setMistake(found);
    if (!found) save.mutate({ paths: linesOf(paths), keys: linesOf(keys), expected });
  }

  return (
    <Form onSubmit={submit}>
      <div key={edited.key} className="grid gap-3 sm:grid-cols-2">
        <TextArea
          label="Paths, one a line; * is any key or index"
          name="paths"
          placeholder="/payload/customers/*/birthday"
          rows={6}
          spellCheck={false}
          defaultValue={values.paths.join("\n")}
        />
        <TextArea
          label="Keys, one a line; at any depth, in any case"
          name="keys"
          placeholder="iban"
          rows={6}
          spellCheck={false}
          defaultValue={values.keys.join("\n")}
        />
      </div>
      {edited.notice}
      {mistake ? (
        <Notice tone="bad" icon={TriangleAlert} role="alert">
          <p>{mistake}</p>
        </Notice>
      ) : (
        <ProblemNotice error={edited.otherwise(save.error)} />
      )}
      <div>
        <Button type="submit" variant="primary" busy={save.isPending}>
          Save rules
        </Button>
      </div>
    </Form>
  );
}
