import type { Review } from "../../sdk/index.ts";
import { BLOCKS, taken } from "./pages.ts";
import type { deciding } from "./people.ts";

interface Scene {
  /** What the person does with each review. Default: approve. */
  decide?: (review: Review) => ReturnType<Parameters<typeof deciding>[0]>;
  /** Python that the page takes for granted. */
  before?: string;
  /** Python that checks what the page did. */
  after?: string;
  /** Words of the blocks that are not part of the page's program. Each must then be taken by another test. */
  without?: string[];
}

const SCENES: Record<string, Scene> = {
  "docs/python/langgraph.md": {
    decide: ({ call }) =>
      call
        ? { action: "approve", answer: { ...call.arguments, amount: 100 } }
        : { action: "approve", patch: [{ op: "replace", path: "/amount", value: 100 }] },
  },
  "docs/python/approval.md": {
    decide: ({ call }) => ({
      action: "approve",
      answer: call?.name === "refund" ? { ...call.arguments, amount: 100 } : undefined,
    }),
    after: `import asyncio
context = ToolContext(None, tool_name="cancel_order", tool_call_id="c-1", tool_arguments='{"order": "A-7"}')
assert asyncio.run(cancel_order.on_invoke_tool(context, context.tool_arguments)) == "Cancelled A-7"`,
  },
  "docs/python/worker.md": {
    decide: ({ call }) => ({ action: "approve", answer: call ? { ...call.arguments, amount: 100 } : undefined }),
  },
  "docs/python.md": {
    decide: ({ call }) =>
      call
        ? { action: "approve", answer: { ...call.arguments, amount: 100 } }
        : { action: "retry", patch: [{ op: "replace", path: "/text", value: "Write to sales@acme.example" }] },
  },
};

const pages = new Set(BLOCKS.filter(({ language }) => language === "python").map(({ page }) => page));

/** A page's `python` blocks are one program. A `text` block that comes next after one is a part of what it prints. */
export const PYTHON_PROGRAMS = [...pages].map((page) => {
  const { decide = () => ({ action: "approve" }), before = "", after = "", without = [] } = SCENES[page] ?? {};
  const blocks = BLOCKS.filter((block) => block.page === page);
  const samples = blocks.filter(
    ({ language, text }) => language === "python" && !without.some((words) => text.includes(words)),
  );
  for (const sample of samples) taken.add(sample);
  const prints = blocks.filter(({ language }, index) => language === "text" && samples.includes(blocks[index - 1]));
  const source = [before, ...samples.map(({ text }) => text), after].join("\n\n");
  return { page, source, decide, prints: prints.map(({ text }) => text) };
});
