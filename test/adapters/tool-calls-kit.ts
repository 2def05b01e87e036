import { z } from "zod";
import { logOf } from "../support/api.ts";

export const set = (key, value) => ({ patch: [{ op: "add", path: `/${key}`, value }] });

/** An agent whose model makes the calls of each turn, such as "refund email", and then repeats all their results. */
export function script(turns, tools, more = {}) {
  const agent = {
    name: "planner",
    tools: Object.fromEntries(
      Object.entries(tools).map(([name, tool]) => [name, { schema: z.object({ sum: z.number() }), ...tool }]),
    ),
    asked: 0,
    answer(results) {
      agent.asked += 1;
      agent.beforeAnswer?.(results);
      const names = turns.flatMap((turn) => turn.split(" ").map(() => turn))[results.length]?.split(" ");
      // Ids are reused from turn to turn, as some models do.
      const calls = names?.map((name, index) => ({ id: `c${index}`, name, args: '{"sum":10,"input":"go"}' }));
      return { calls, text: results.toSorted().join(" | ") };
    },
    ...more,
  };
  return agent;
}

let sessions = 0;
/** Each start and resume builds its agents and its client afresh. */
export function sessionOn(api, sdk) {
  const id = `run-${sessions++}`;
  const options = { session_id: id, holdshort: { url: api.url() }, inDoubtAfterMs: 0 };
  const ran = [];
  const reviews = async () => Promise.all((await api.session(id)).review_ids.map((one) => api.read(`/reviews/${one}`)));
  return {
    id,
    ran,
    reviews,
    tool: (name, more = {}) => ({ execute: ({ sum }) => ran.push(`${name} ${sum}`) && `${name} ${sum}`, ...more }),
    start: (agent, more = {}, prompt = "Help") => sdk.start(agent, { ...options, ...more }, prompt),
    resume: (agent, more = {}) => sdk.resume(agent, { ...options, ...more }),
    decide: async (action, more) => api.decided((await reviews())[0].review_id, action, more),
    log: async () => logOf(await api.session(id)),
  };
}

/** A tool that stops midway until it is let go. If it never is, the server sees what a crash leaves. */
export function stalling(ran) {
  const control = {};
  control.reached = new Promise((resolve) => Object.assign(control, { reach: resolve }));
  const released = new Promise((resolve) => Object.assign(control, { release: resolve }));
  control.execute = async (_, context) => {
    if (ran.push("charge") > 1) return "charged again";
    control.reach();
    await released;
    Object.assign(context, { charged: true, limit: 1 });
    return "charged";
  };
  return control;
}
