import { type ReactNode, useState } from "react";
import { StateView } from "@/components/json/tree/state-view.tsx";
import { Placeholder } from "@/components/ui/states.tsx";
import { Tabs } from "@/components/ui/tabs.tsx";
import { getOwn, isJsonObject, type Json } from "@/core/json/json.ts";
import type { PipelineDefinition } from "@/core/protocol/pipeline.ts";
import type { PlacedStage } from "./stages.ts";
import { durationText, gateOf, gateText, leadsToText } from "./words.ts";

export function StageContract({ stage, pipeline }: { stage: PlacedStage; pipeline: PipelineDefinition }): ReactNode {
  const { description, input, output, writes, timeout_ms, systems, parallel } = stage.definition;
  const gate = gateOf(stage.definition);
  const schemas = Object.entries({
    Input: input,
    Output: output,
    Condition: gate?.when,
    "First payload": pipeline.stages[0]?.name === stage.name ? pipeline.input : undefined,
  }).filter(([, schema]) => schema !== undefined);
  const [chosen, setChosen] = useState<string>();
  const shown = schemas.find(([name]) => name === chosen) ?? schemas[0];
  const reducers = reducersOf(pipeline);

  return (
    <section
      aria-label={`Contract of ${stage.name}`}
      className="grid min-w-0 items-start gap-x-8 gap-y-4 lg:grid-cols-2"
    >
      <div className="wrap-anywhere min-w-0">
        <h2 className="font-semibold max-md:sr-only">Contract of {stage.name}</h2>
        {description && <p className="text-muted">{description}</p>}
        <dl className="mt-1.5 divide-y">
          <Term name="Requires">
            <Required schema={input} />
          </Term>
          {!parallel && (
            <Term name="Must return">
              <Required schema={output} />
            </Term>
          )}
          {!parallel && <Term name="May write">{writes ? <Names names={writes} none="Nothing" /> : "Any key"}</Term>}
          {parallel && (
            <Term name="Branches">
              <Names names={parallel.map(({ name }) => name)} />
            </Term>
          )}
          {reducers.length > 0 && (
            <Term name="Reducers">
              <Names names={reducers} />
            </Term>
          )}
          <Term name="Gate">{gate ? gateText(gate) : "None"}</Term>
          {!parallel && <Term name="Timeout">{timeout_ms === undefined ? "None" : durationText(timeout_ms)}</Term>}
          {systems && (
            <Term name="Maps ids of">
              <Names names={systems} />
            </Term>
          )}
          <Term name="Leads to">{leadsToText(stage)}</Term>
        </dl>
      </div>
      {shown ? (
        <div className="min-w-0 space-y-2">
          <Tabs
            label="Schema"
            value={shown[0]}
            onChange={setChosen}
            items={schemas.map(([value]) => ({ value, label: value }))}
          />
          <StateView key={shown[0]} value={shown[1] ?? true} label={`${shown[0]} schema`} />
        </div>
      ) : (
        <Placeholder>This stage declares no schema, so any payload passes.</Placeholder>
      )}
    </section>
  );
}

export function reducersOf({ reducers = {} }: PipelineDefinition): string[] {
  return Object.entries(reducers).map(([key, reducer]) => `${key}: ${reducer}`);
}

export function Term({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex gap-3 py-1.5">
      <dt className="w-24 shrink-0 text-faint">{name}</dt>
      <dd className="min-w-0 flex-1">{children}</dd>
    </div>
  );
}

function Required({ schema }: { schema: Json | undefined }): ReactNode {
  if (schema === undefined || schema === true) return "No field";
  const member = (of: Json | undefined, key: string): Json | undefined =>
    isJsonObject(of) ? getOwn(of, key) : undefined;
  const required = member(schema, "required");
  const fields = (Array.isArray(required) ? required : []).map(String).map((name) => {
    const type = member(member(member(schema, "properties"), name), "type");
    return type === undefined ? name : `${name}: ${[type].flat().join(" or ")}`;
  });
  return <Names names={fields} none="Whatever fits the schema" />;
}

export function Names({ names, none = "None" }: { names: string[]; none?: string }): ReactNode {
  if (names.length === 0) return none;
  return (
    <span className="flex flex-wrap gap-1">
      {[...new Set(names)].map((name) => (
        <code key={name} className="wrap-anywhere rounded bg-ink/7 px-1.5 py-0.5 text-xs">
          {name}
        </code>
      ))}
    </span>
  );
}
