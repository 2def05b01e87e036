import { canonicalJson } from "../../../core/json/equal.ts";
import { stringifyJson } from "../../../core/json/text.ts";
import { SESSIONS_USER } from "../../../core/protocol/record.ts";
import type { Call } from "../../../core/protocol/reviews/call.ts";
import { type HoldshortError, hasCode, refusal } from "../../errors.ts";
import { Journal } from "../tool-calls/journal.ts";
import { type Item, reviewKey, toRecordItem } from "../tool-calls/records.ts";
import type { Writer } from "../writer.ts";
import type { Answer } from "./messages.ts";
import { type RunOptions, userMayApprove } from "./settings.ts";

export async function readJournal(writer: Writer): Promise<Journal> {
  const journal = new Journal(await writer.entries());
  writer.seq = journal.seq;
  return journal;
}

export function stillWaiting(why = "A reviewer has to decide first."): HoldshortError {
  return refusal("session_waiting", `${why} Nothing has run. Send this again once they have decided.`);
}

/**
 * Records a chat's answers to the calls that are still open, and says why if a yes did not pass. Each write is made on
 * the session as it stands, so whoever has decided a call first has decided it.
 */
export async function passOn(
  answers: Answer[],
  writer: Writer,
  read: Journal,
  options: RunOptions,
): Promise<string | undefined> {
  let journal = read;
  let why: string | undefined;
  const write = (make: () => Item | undefined): Promise<unknown> =>
    writer.append(
      () => [make() ?? []].flat().map(toRecordItem),
      async () => {
        journal = await readJournal(writer);
      },
    );

  function itemFor(answer: Answer): Item | undefined {
    const { id: call, approved } = answer;
    const [key, reason] = [reviewKey("approval", call), answer.reason?.slice(0, 10_000)];
    const review = journal.openUnder(key);
    if (!review) return undefined;
    const item = { actor: SESSIONS_USER, status: "running" as const };
    if (approved !== true) return { ...item, record: { op: "declined", call, reason }, closes: [key] };
    if (!review.user_may_approve) return undefined;
    if (!isAsShown(answer, review.call))
      why = "This is not the call that is under review, so a reviewer has to decide.";
    else if (userMayApprove(options, answer.name, answer.input)) {
      const user_approves = [{ review_id: review.review_id, user_id: options.user_context?.user_id, note: reason }];
      return { ...item, record: { op: "approved", call }, user_approves };
    }
    return undefined;
  }

  for (const answer of answers) {
    await write(() => itemFor(answer)).catch((error) => {
      if (!hasCode(error, "forbidden")) throw error;
      why = `${error.message} Reviewers have to decide.`;
    });
  }
  // Sending it again after the model has failed is a retry, as a new message would be.
  await write(
    () =>
      journal.openUnder("run") && {
        actor: SESSIONS_USER,
        record: { op: "failed" },
        closes: ["run"],
        status: "running",
      },
  );
  return why;
}

/** The chat holds the arguments as JavaScript read them. */
function isAsShown({ name, input }: Answer, shown: Call | undefined): boolean {
  const isObject = typeof input === "object" && input !== null && !Array.isArray(input);
  const [said, asked] = [JSON.stringify(isObject ? input : { input }), stringifyJson(shown?.arguments ?? null)];
  return name === shown?.name && canonicalJson(JSON.parse(said)) === canonicalJson(JSON.parse(asked));
}
