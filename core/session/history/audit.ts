import { shorten } from "../../json/describe.ts";
import type { AuditAction } from "../../protocol/admin/audit.ts";
import type { Entry } from "../../protocol/entry.ts";

export interface Deed {
  action: AuditAction;
  /** Names paths and never their values, so that it needs no masking or erasing. */
  what: string;
  review_id?: string;
  why?: string;
}

const MOST_PATHS = 20;

/** What a person did in an entry, if it is a person's doing. */
export function deedOf(entry: Entry): Deed | undefined {
  switch (entry.kind) {
    case "decision": {
      const fix = entry.fix_id === undefined ? "" : `, as part of ${entry.fix_id}`;
      const by = entry.by_user ? ", by the session's user" : fix;
      return {
        action: "review.decided",
        what: `${entry.attaches ? "attach" : entry.action}${by}`,
        review_id: entry.review_id,
      };
    }
    case "edit":
      return { action: "session.edited", what: `edit ${pathsOf(entry)}`, review_id: entry.review_id };
    case "revert":
      return { action: "session.reverted", what: `revert to checkpoint ${entry.parent}`, review_id: entry.review_id };
    case "migration":
      return {
        action: "session.migrated",
        what: `migrate from version ${entry.from} to ${entry.pipeline_version}`,
        review_id: entry.review_id,
      };
    case "cancel":
      return { action: "session.cancelled", what: "cancel" };
    case "review": {
      const flag = entry.opens?.find(({ kind, budget }) => kind === "flagged" && !budget);
      return flag && { action: "session.flagged", what: "flag", review_id: flag.review_id, why: flag.title };
    }
    case "start":
      return (
        entry.forked_from && {
          action: "session.forked",
          what: `fork ${entry.forked_from.session_id} at checkpoint ${entry.forked_from.seq}${entry.patched ? `, and edit ${listPaths(entry.patched)}` : ""}`,
        }
      );
    default:
      return undefined;
  }
}

function pathsOf({ patch = [] }: Entry): string {
  return listPaths(patch.filter(({ op }) => op !== "test").map(({ path }) => path));
}

function listPaths(all: string[]): string {
  const paths = [...new Set(all.map((path) => shorten(path, 100) || "the whole payload"))];
  const more = paths.length > MOST_PATHS ? ` and ${paths.length - MOST_PATHS} more` : "";
  return paths.slice(0, MOST_PATHS).join(", ") + more || "nothing";
}
