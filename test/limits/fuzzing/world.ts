import { CONTEXT } from "../../support/api.ts";
import type { withKey } from "../../support/keys.ts";
import type { Dice } from "./dice.ts";
import type { Known } from "./generate.ts";
import { mutateText, mutateValue } from "./mutate.ts";

const SCHEMA = { type: "object", required: ["company"], properties: { company: { type: "string", pattern: "^\\w" } } };
const PAYLOAD = { company: "Initech", list: [1, { id: 2 }], password: "hunter2-hunter2" };
const STAGES = [
  { name: "extract", output: SCHEMA },
  { name: "research", parallel: [{ name: "news" }, { name: "crm" }] },
  { name: "send", input: SCHEMA, hold: "before" },
];
const SPEC = { paths: ["/company"], agent: "sub", into: "made", target: "t", intent: "i" };

/** Real things of every kind for requests to name. Each call of the result moves on to other sessions. */
export async function makeWorld(
  api: ReturnType<typeof withKey>,
  dice: Dice,
  hookUrl: string,
  seed: string,
): Promise<() => Promise<Known>> {
  const made = async (path, body) => {
    const reply = await api.post(path, body);
    if (reply.status >= 300) throw new Error(`Cannot set up ${path}: ${reply.text}`);
    return reply.body;
  };
  const start = async (more?) =>
    (await made("/sessions", { user_context: CONTEXT, payload: PAYLOAD, ...more })).session_id;
  const extract = (id, more) => made(`/sessions/${id}/steps`, { agent: "extract", status: "passed", ...more });
  const pipeline = `fuzzed-${seed}`;
  await api.made(`/pipelines/${pipeline}/versions/1`, { stages: STAGES, reducers: { list: "append" } }, "PUT");
  const migrate = { from: "1", patch: [{ op: "copy", from: "/company", path: "/firm" }] };
  await api.made(`/pipelines/${pipeline}/versions/2`, { stages: STAGES, migrate }, "PUT");
  await api.call("PUT", "/settings/allowed-targets", { allowed: ["127.0.0.1"] });
  const { destination_id } = await made("/destinations", {
    kind: "webhook",
    name: "hook",
    target: hookUrl,
    events: ["session.ended"],
  });
  await made(`/destinations/${destination_id}/test`, {});
  const [{ delivery_id }] = (await api.read(`/deliveries?destination_id=${destination_id}`)).items;
  const { key_id } = await made("/keys", { role: "viewer" });
  const { person_id } = (await made("/people", { email: `seed${seed}@example.test`, role: "viewer" })).person;
  const broken = await extract(await start(), { status: "failed" });
  const { cause } = await api.read(`/reviews/${broken.review_id}`);
  const { saved_fix_id } = await made("/saved-fixes", { name: `fix ${seed}`, cause, action: "retry" });
  const { fix_id } = await made("/fixes", { cause, action: "retry", try_first: true });
  const exported = (await (await api.send("GET", "/export")).text()).trim().split("\n").slice(1, -1).slice(0, 12);
  const lasting = { pipeline, destination_id, delivery_id, key_id, person_id, saved_fix_id, fix_id, cause };

  return async () => {
    const piped = dice.chance(50);
    const session_id = await start(piped && { pipeline, pipeline_version: "1" });
    const { delegation_id } = await made(`/sessions/${session_id}/delegations`, SPEC);
    const [lease] = piped ? (await made("/leases", { worker: "w", pipeline, versions: ["1"] })).items : [];
    await dice.pick([
      () => undefined,
      () => extract(session_id, { output: { company: "Hooli" } }),
      () => extract(session_id, { status: "failed" }),
      () => extract(session_id, { output: { company: "Hooli" }, hold: true }),
      () => made(`/sessions/${session_id}/reviews`, { kind: "question", title: "Which?", response_schema: SCHEMA }),
      () => made(`/sessions/${session_id}/reviews`, { kind: "flagged", title: "Look" }),
    ])();
    const session = await api.read(`/sessions/${session_id}`);
    const review_id = session.review_id ?? (await api.post("/handoffs", { payload: PAYLOAD })).body.review_id;
    const { seq, epoch, step_log } = session;
    const ids = { ...lasting, session_id, review_id, delegation_id, lease_id: lease?.lease_id };
    const handoff = { session_id, user_context: CONTEXT, payload: PAYLOAD };
    const stepped = {
      agent: "extract",
      step_index: step_log.length + 1,
      status: "passed",
      timestamp: "2026-03-04T09:30:00Z",
    };
    const agent_metadata = { source_agent: "extract", handoff_timestamp: stepped.timestamp, step_index: 1 };

    const choices: [RegExp, () => unknown][] = [
      [/^source_id$/, () => session_id],
      [/^review_ids$/, () => review_id],
      [/^(pipelines|name of pipeline)$/, () => pipeline],
      [/^(versions?|pipeline_version|version to)$/, () => dice.pick(["1", "2"])],
      [/^(expected_seq|base_seq)$/, () => seq],
      [/^epoch$/, () => epoch],
      [/^(agent|next|stages?|name)$/, () => dice.pick([...session.next, "extract", "send", `n${dice.below(999)}`])],
      [
        /^(path|paths|restore|pointer)$/,
        () => dice.pick(["", "/payload"]) + dice.pick(["/company", "/list/0", "/list/-", "/password", ""]),
      ],
      [/schema$|^(input|when)$/, () => (dice.chance(50) ? SCHEMA : mutateValue(dice, SCHEMA))],
      [/^(payload|output|answer|artifact)$/, () => (dice.chance(50) ? PAYLOAD : undefined)],
      [/^user_context$/, () => CONTEXT],
      [/^user_id$/, () => CONTEXT.user_id],
      [/^email$/, () => `p${dice.below(1e6)}@example.test`],
      [/^format$/, () => 1],
      [/^step$/, () => ({ agent: "extract", status: "passed", output: PAYLOAD })],
      [/^handoff$/, () => ({ ...handoff, ...dice.pick([{ step_log: [...step_log, stepped] }, { agent_metadata }]) })],
      [/^export$/, () => exported.map((line) => (dice.chance(15) ? damage(line) : line)).join("\n")],
      [/^cursor$/, () => (dice.chance(60) ? "" : Buffer.from(cursorText()).toString("base64url"))],
    ];
    const damage = (line) =>
      dice.chance(30) ? mutateText(dice, line) : JSON.stringify(mutateValue(dice, JSON.parse(line)));
    function cursorText() {
      const place = dice.pick([
        ["2026-03-04T09:30:00Z", session_id],
        1,
        "a",
        [1, "a"],
        ["a", "a"],
        [1, "2026-03-04T09:30:00Z", "a"],
        [1, 1],
      ]);
      return JSON.stringify(dice.chance(30) ? place : mutateValue(dice, place));
    }
    return (field) => (Object.hasOwn(ids, field) ? ids[field] : choices.find(([name]) => name.test(field))?.[1]());
  };
}
