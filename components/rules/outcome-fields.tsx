import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { Checkbox, Choices, Select } from "@/components/ui/fields.tsx";
import { capitalise, likelyMeant } from "@/components/ui/words.ts";
import { PRIORITIES } from "@/core/protocol/constants.ts";
import { TIME_UNITS, type TimeUnit } from "@/core/rules/wording/numbers.ts";
import { Entry, Mistake, Part, useEditing } from "./form-parts.tsx";

const OUTCOMES = { approve: "Approve", deny: "Deny", route: "Send to people" };
const GRID = "grid grid-cols-2 items-start gap-2.5 sm:grid-cols-3";

export function OutcomeFields(): ReactNode {
  const { form, mistakes, change } = useEditing();
  const { outcome, routesToo } = form;
  const known = useQuery(useTRPC().teams.list.queryOptions(undefined, { staleTime: "static", gcTime: 0 })).data?.items;
  const setUp = known?.filter(({ set_up }) => set_up).map(({ name }) => name) ?? [];
  // A misspelling that has reached a review is not offered again.
  const teams = known?.map(({ name }) => name).filter((name) => !likelyMeant(name, setUp));
  const team = <Entry label="Team" field="team" known={teams} placeholder="Pick or type one" />;
  if (form.on === "completed") {
    return (
      <Part title="Then">
        <div className={GRID}>
          <Entry label="Spot-check, in percent" field="percent" inputMode="decimal" />
          {team}
        </div>
      </Part>
    );
  }
  const named = form.team.trim();
  const isUnmanned = form.reserved && named !== "" && known && !setUp.includes(named);
  return (
    <Part title="Then">
      <div>
        <Choices
          label="Outcome"
          hideLabel
          layout="row"
          options={["approve", "deny", "route"] as const}
          labelOf={(one) => OUTCOMES[one]}
          value={outcome}
          onValue={(chosen) => change({ outcome: chosen })}
        />
        <Mistake text={mistakes.outcome} />
      </div>
      {outcome !== "route" && (
        <>
          <div className={GRID}>
            <Entry label="At most, each day" field="cap" inputMode="numeric" />
            {outcome === "approve" && (
              <Entry label="Spot-check, in percent" field="percent" inputMode="decimal" placeholder="None" />
            )}
            <div className={outcome === "deny" ? "col-span-2" : "max-sm:col-span-2"}>
              <Entry
                label={outcome === "deny" ? "Reason, which the agent gets" : "Note"}
                field="reason"
                maxLength={2000}
              />
            </div>
          </div>
          <Checkbox
            label="Say who gets those that it leaves to people"
            checked={routesToo}
            onValue={(checked) => change({ routesToo: checked })}
          />
        </>
      )}
      {(outcome === "route" || routesToo) && (
        <>
          <div className={GRID}>
            {team}
            <Entry label="Person" field="person" placeholder="Anyone" maxLength={200} />
            <Select
              label="Priority"
              blank="As it comes"
              options={PRIORITIES}
              labelOf={capitalise}
              value={form.priority}
              onValue={(priority) => change({ priority })}
            />
            <div className="col-span-2 grid grid-cols-subgrid items-start max-sm:order-last">
              <Entry label="Due in" field="due" inputMode="decimal" placeholder="No due time" />
              <Select
                label="Unit"
                options={Object.keys(TIME_UNITS) as TimeUnit[]}
                value={form.unit}
                onValue={(unit) => change({ unit })}
              />
            </div>
            <Entry label="Once overdue, escalate to" field="escalateTo" known={teams} placeholder="No team" />
          </div>
          <Checkbox
            label="Only this team may decide it"
            disabled={named === ""}
            checked={named !== "" && form.reserved === true}
            onValue={(checked) => change({ reserved: checked || undefined })}
          />
          {isUnmanned && (
            <p className="text-warn text-xs">{named} has no members yet. Give it some under Settings, Teams.</p>
          )}
          {form.escalateTo.trim() !== "" && form.due.trim() === "" && (
            <p className="text-warn text-xs">
              Without a due time here, only a review that gets one in another way is escalated.
            </p>
          )}
        </>
      )}
    </Part>
  );
}
