import type { z } from "zod";
import { pageOf } from "../../core/protocol/common.ts";
import { allOurs } from "../../core/protocol/contents.ts";
import {
  type CaseTally,
  caseOrLeftOut,
  decisionFilter,
  decisionQuery,
  decisionRecord,
  repairCase,
} from "../../core/protocol/reviews/case.ts";
import { download, operation } from "../http/operation.ts";
import { ownPipelines } from "../http/scope.ts";
import { aReview } from "../reviews/scope.ts";
import { caseOf, getCase } from "./cases.ts";
import { decisionRecordOf } from "./decisions.ts";
import { auditExport, linesOf, listDecided, type Maker, tallyCases } from "./reads.ts";

export const cases = {
  tally: operation({
    permission: "view",
    scope: ownPipelines,
    method: "GET",
    query: decisionFilter,
    answer: allOurs<CaseTally>(),
    handle: ({ runtime, query }) => tallyCases(runtime, query),
  }),
};

/** A list and a download of what is made of each decided review. */
function exportsOf<Item>(what: "cases" | "decisions", words: string, schema: z.ZodType<Item>, make: Maker<Item>) {
  const shared = { permission: "view", scope: ownPipelines, method: "GET", alwaysMasked: true } as const;
  const name = what === "cases" ? "Cases" : "Decisions";
  return {
    list: operation({
      ...shared,
      route: { id: `list${name}`, path: `/${what}`, summary: `List ${words}`, statuses: { 200: "A page" } },
      query: decisionQuery,
      answer: pageOf(schema),
      async handle({ runtime, caller, query }) {
        await auditExport(runtime, caller, what, query);
        return listDecided(runtime, query, make);
      },
    }),
    export: operation({
      ...shared,
      route: {
        id: `export${name}`,
        path: `/${what}/export`,
        summary: `Download ${words}, as JSON Lines`,
        statuses: { 200: "The file" },
      },
      query: decisionFilter,
      async handle({ runtime, caller, query }) {
        await auditExport(runtime, caller, what, query);
        return download(`${what}.jsonl`, (shown) => linesOf(runtime, query, { make, schema }, shown));
      },
    }),
  };
}

export const caseRoutes = {
  get: operation({
    permission: "read",
    scope: aReview,
    method: "GET",
    route: {
      id: "getCase",
      path: "/reviews/{id}/case",
      summary: "Read a decided repair as a case for `holdshort test`",
      statuses: { 200: "The case" },
      refusals: ["nothing_to_test"],
    },
    answer: repairCase,
    handle: ({ runtime, params }) => getCase(runtime, params.review_id),
  }),
  cases: exportsOf("cases", "each decided review's case, or why it has none", caseOrLeftOut, caseOf),
  decisions: exportsOf(
    "decisions",
    "decisions with their input, proposal and correction",
    decisionRecord,
    decisionRecordOf,
  ),
};
