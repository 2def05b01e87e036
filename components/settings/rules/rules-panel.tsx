"use client";

import { useQuery } from "@tanstack/react-query";
import { ArrowDown, ArrowUp, Ban, Check, Pencil, Plus, ScanSearch, Send, Trash2, TriangleAlert } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { ChangeDialog } from "@/components/rules/change-dialog.tsx";
import { takerOf } from "@/components/rules/overlap.ts";
import { RuleDialog } from "@/components/rules/rule-dialog.tsx";
import { formOf, NEW_FORM } from "@/components/rules/rule-form.ts";
import { Panel } from "@/components/settings/panel.tsx";
import { Button } from "@/components/ui/button.tsx";
import { Placeholder, Unloaded } from "@/components/ui/states.tsx";
import { LookBadge, type StatusLook } from "@/components/ui/status.tsx";
import type { Rule } from "@/core/protocol/admin/rule.ts";
import { MOST_RULES } from "@/core/protocol/constants.ts";
import { sentenceOf } from "@/core/rules/wording/words.ts";

const LOOKS = {
  approve: { label: "Approves", icon: Check, tone: "good" },
  deny: { label: "Denies", icon: Ban, tone: "bad" },
  route: { label: "Routes", icon: Send, tone: "info" },
  check: { label: "Spot-checks", icon: ScanSearch, tone: "neutral" },
} satisfies Record<string, StatusLook>;

type Opened = { dialog: "new" | "order" } | { dialog: "edit" | "delete"; rule: Rule };

/** A rule that someone else has added meanwhile keeps its place. */
function inOrder(rules: Rule[], names: string[]): Rule[] {
  const moved = names.flatMap((name) => rules.find((rule) => rule.name === name) ?? []);
  return rules.map((rule) => (names.includes(rule.name) && moved.shift()) || rule);
}

export function RulesPanel(): ReactNode {
  const { data, error, refetch } = useQuery(useTRPC().rules.list.queryOptions());
  const [opened, setOpened] = useState<Opened>();
  const [order, setOrder] = useState<string[]>([]);
  const shown = useMemo(() => inOrder(data?.rules ?? [], order), [data, order]);
  const takers = useMemo(() => shown.map((rule, place) => takerOf(rule, shown.slice(0, place))), [shown]);
  if (!data) return <Unloaded error={error} refetch={refetch} />;
  const { rules } = data;
  const isMoved = shown.some((rule, place) => rule !== rules[place]);
  const shared = { rules, onClose: () => setOpened(undefined) };

  function move(from: number, to: number): void {
    const names = shown.map(({ name }) => name);
    if (to >= 0 && to < names.length)
      setOrder(names.toSpliced(from, 1).toSpliced(to, 0, ...names.slice(from, from + 1)));
  }

  return (
    <Panel
      title="Rules"
      description="As a review opens, the first rule that fits approves it, denies it or sends it to the right people."
      actions={
        <Button
          variant="primary"
          icon={Plus}
          disabled={isMoved || rules.length >= MOST_RULES}
          onClick={() => setOpened({ dialog: "new" })}
        >
          Add a rule
        </Button>
      }
    >
      {rules.length === 0 ? (
        <Placeholder>
          There are no rules, so every review waits for a person. Add one here, or open a review and choose Make a rule.
        </Placeholder>
      ) : (
        <ol aria-label="Rules" className="-my-2.5 divide-y">
          {shown.map((rule, place) => {
            const { name, on, then } = rule;
            const small = { size: "sm", variant: "ghost" } as const;
            return (
              <li key={name} className="flex flex-wrap items-start gap-x-3 gap-y-1 py-2.5">
                <span aria-hidden className="min-w-4 text-faint tabular-nums">
                  {place + 1}
                </span>
                <div className="wrap-anywhere min-w-56 flex-1 space-y-0.5">
                  <div className="flex flex-wrap items-center gap-2">
                    <span className="font-medium">{name}</span>
                    <LookBadge {...LOOKS[on === "completed" ? "check" : (then.action ?? "route")]} />
                  </div>
                  <p className="text-muted">{sentenceOf(rule)}</p>
                  {takers[place] && (
                    <p className="flex gap-1.5 text-warn text-xs">
                      <TriangleAlert aria-hidden className="mt-px size-3.5 shrink-0" />
                      The earlier rule “{takers[place].name}” takes everything that this one would.
                    </p>
                  )}
                </div>
                <div className="ml-auto flex gap-0.5">
                  {/* Not `disabled`, which would drop the focus as a rule reaches an end. */}
                  <Button
                    {...small}
                    icon={ArrowUp}
                    aria-label={`Move ${name} up`}
                    aria-disabled={place === 0}
                    onClick={() => move(place, place - 1)}
                  />
                  <Button
                    {...small}
                    icon={ArrowDown}
                    aria-label={`Move ${name} down`}
                    aria-disabled={place === rules.length - 1}
                    onClick={() => move(place, place + 1)}
                  />
                  <Button
                    {...small}
                    icon={Pencil}
                    aria-label={`Edit ${name}`}
                    disabled={isMoved}
                    onClick={() => setOpened({ dialog: "edit", rule })}
                  />
                  <Button
                    {...small}
                    icon={Trash2}
                    aria-label={`Delete ${name}`}
                    disabled={isMoved}
                    onClick={() => setOpened({ dialog: "delete", rule })}
                  />
                </div>
              </li>
            );
          })}
        </ol>
      )}
      {isMoved && (
        <div className="sticky bottom-2 mt-5 flex flex-wrap items-center gap-2 rounded-lg border bg-raised px-3 py-2">
          <p role="status" className="flex-1 whitespace-nowrap">
            This order is not saved yet.
          </p>
          <div className="flex gap-2">
            <Button onClick={() => setOrder([])}>Undo</Button>
            <Button variant="primary" onClick={() => setOpened({ dialog: "order" })}>
              Preview and save
            </Button>
          </div>
        </div>
      )}
      {opened?.dialog === "new" && <RuleDialog {...shared} start={NEW_FORM} />}
      {opened?.dialog === "edit" && <RuleDialog {...shared} existing={opened.rule} start={formOf(opened.rule)} />}
      {opened?.dialog === "order" && (
        <ChangeDialog
          {...shared}
          title="Save this order?"
          description="Here is what it would have changed for past reviews."
          submit="Save order"
          change={(now) => inOrder(now, order)}
          onSaved={() => setOrder([])}
        />
      )}
      {opened?.dialog === "delete" && (
        <ChangeDialog
          {...shared}
          title={`Delete ${opened.rule.name}?`}
          description="What it takes will go to a later rule that fits, or else to people."
          submit="Delete rule"
          variant="danger"
          change={(now) => now.filter(({ name }) => name !== opened.rule.name)}
        />
      )}
    </Panel>
  );
}
