import { LOOKS_RIGHT } from "../../core/protocol/constants.ts";
import type { Finding, SpotCheck } from "../../core/protocol/spot-check.ts";
import { invalidField, Refusal } from "../../core/refusal.ts";
import type { Caller } from "../caller.ts";
import { insertRows } from "../db/tables.ts";
import { addMark } from "../marks/writes.ts";
import type { Runtime } from "../runtime.ts";
import { auditRow } from "../store/audit-log.ts";
import { readCheckpoint } from "../store/state.ts";
import { getSpotCheck } from "./reads.ts";

/** The mark and the check land together. Of two people who finish it at once, the second leaves no mark. */
export async function finishSpotCheck(
  runtime: Runtime,
  caller: Caller,
  checkId: string,
  finding: Finding,
): Promise<SpotCheck> {
  const { status, note, expected_seq, label = status === "right" ? LOOKS_RIGHT : undefined } = finding;
  if ((label?.trim() === LOOKS_RIGHT) !== (status === "right"))
    throw invalidField("/label", status === "right" ? "is only for what is wrong" : "must say what is wrong");
  const check = await getSpotCheck(runtime, caller, checkId);
  const { session_id, review_id, pipeline, rule } = check;
  if (check.mark) throw new Refusal("already_decided", `${check.mark.actor} has finished this spot check already.`);
  if (expected_seq !== undefined && expected_seq !== check.seq)
    throw new Refusal("stale_seq", "This session has completed again since. Look at its new result.");

  const seq = finding.seq ?? (await usualEntry(runtime, check));
  const { value: mark } = await addMark(
    runtime,
    caller,
    session_id,
    { seq, label, note },
    {
      ofAnyKind: finding.seq === undefined || seq === check.seq,
      async landsWith(client, markId) {
        const sql = "UPDATE spot_checks SET mark_id = $3 WHERE check_id = $1 AND seq = $2 AND mark_id IS NULL";
        if ((await client.query(sql, [checkId, check.seq, markId])).rowCount === 0)
          throw new Refusal("already_decided", "This spot check has just been finished, or has changed. Look again.");
        const what = `find ${review_id ? "an approval" : "a result"} ${status}, in a spot check of the rule ${rule}`;
        const facts = {
          action: "spot_check.finished",
          what,
          session_id,
          review_id: review_id ?? undefined,
          pipeline,
        } as const;
        await insertRows(client, "audit_events", [auditRow(caller, facts)]);
      },
    },
  );
  return { ...check, status, mark };
}

/** A session with no step of its own, such as a lone question's, is marked where it ended. */
async function usualEntry(runtime: Runtime, { session_id, review_id, seq }: SpotCheck): Promise<number> {
  if (review_id !== null) return seq;
  const { step_log } = await readCheckpoint(runtime, session_id, seq);
  return step_log.findLast(({ status }) => status !== "skipped")?.seq || seq;
}
