import { count } from "../../core/checklist/tally.ts";
import type { Evidence, Verdict } from "../../core/protocol/checklist.ts";
import { describeOrigin } from "../files/records.ts";
import type { CheckResult } from "./check-files.ts";

const WORDS: Record<Verdict, string> = { holds: "holds", fails: "FAILS", cannot_tell: "cannot tell" };
const INDENT = " ".repeat(16);

export function formatEvidence({ message, file, line, session_id }: Evidence): string {
  const origin = file === undefined ? "" : `${describeOrigin({ file, line })}: `;
  const text = `${origin}${message}${session_id === undefined ? "" : ` [session ${session_id}]`}`;
  // Names come from the files, and must not steer the terminal.
  return text.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

export function formatChecklist({ points, sessions, trials, problems }: CheckResult): string {
  const lines = points.flatMap(({ number, title, verdict, summary, evidence }) => [
    `${WORDS[verdict].padEnd(13)}${number}. ${title}`,
    INDENT + summary,
    ...evidence.map((item) => `${INDENT}- ${formatEvidence(item)}`),
  ]);
  const withVerdict = (wanted: Verdict): number => points.filter(({ verdict }) => verdict === wanted).length;
  const totals = `holds ${withVerdict("holds")}, fails ${withVerdict("fails")}, cannot tell ${withVerdict("cannot_tell")}`;
  const partial = problems.length > 0 ? " Some input could not be checked." : "";
  return [
    ...lines,
    "",
    ...trials.map(formatEvidence),
    `${count(sessions, "session")} in the files: ${totals}.${partial}\n`,
  ].join("\n");
}
