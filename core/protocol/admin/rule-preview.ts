import { z } from "zod";
import { ours, sessionId } from "../contents.ts";
import { rules } from "./rule.ts";

export const MOST_PREVIEWED = 10_000;

export const deed = z.enum(["approved", "denied", "edited", "answered"]);
export type Deed = z.infer<typeof deed>;

export const disagreement = z
  .object({
    review_id: ours,
    session_id: sessionId,
    title: z.string(),
    preview: z.string().describe("One line with the first values of its card. After an edit, those that were approved"),
    actor: ours,
    did: deed.describe("To answer is to give a result in a tool's place, or anything but a yes to a question"),
    decided_at: ours,
    past_cap: z.boolean().describe("The rule fits it, but would have reached its daily cap by then"),
  })
  .meta({ id: "Disagreement" });
export type Disagreement = z.infer<typeof disagreement>;

const count = (what: string): z.ZodInt => z.int().describe(what);

export const rulePreview = z
  .object({
    name: ours,
    decided: count("It would have approved or denied them"),
    routed: count("It would have sent them to people"),
    unjudged: count("It could not have judged them"),
    left: count("It fits them, but they need a person, as under four eyes"),
    capped: count("It fits them, but past its daily cap"),
    also_routed: count("An earlier rule could not have judged them, and they would have had this one's routing"),
    agreed: count("Of `decided` and `capped`: a person decided the same"),
    disagreed: count("Of those: a person decided otherwise"),
    open: count("Of those: still open"),
    not_by_people: count("Of those: ended by a rule, a deadline, a fix that applies by itself, or their run"),
    disagreements: z.array(disagreement).describe("Newest first. Fewer than `disagreed` where there are very many"),
  })
  .meta({ id: "RulePreview" });
export type RulePreview = z.infer<typeof rulePreview>;

export const rulesPreview = z
  .object({
    looked_at: count("How many reviews were judged, from the newest back"),
    since: ours.nullable().describe("When the oldest of them opened"),
    cut: z.boolean().describe("Whether older ones were left out"),
    rules: z.array(rulePreview),
  })
  .meta({ id: "RulesPreview" });
export type RulesPreview = z.infer<typeof rulesPreview>;

export const rulesAnswer = rules.extend({ preview: rulesPreview.optional().describe("Only with `dry_run`") });
