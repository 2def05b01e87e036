import { useMemo, useState } from "react";
import { useCheckpoint } from "@/components/sessions/use-checkpoint.ts";
import { useSettled } from "@/components/sessions/use-settled.ts";
import type { Change } from "@/core/protocol/common.ts";
import type { Session } from "@/core/protocol/session.ts";
import { describeChanges } from "@/core/session/changes.ts";
import type { Patch } from "@/core/state/patch.ts";
import { stringifyJson } from "@/core/state/text.ts";
import { blankDraft, carryEdit, parsePayload, patchOf, type RepairDraft, readDraft } from "./draft.ts";

export interface EditOutcome {
  mistake?: string;
  patch?: Patch;
  changes: Change[];
}

export interface DraftControls {
  draft: RepairDraft;
  /** Whether it was left over from an earlier visit. */
  restored: boolean;
  update: (part: Partial<RepairDraft>) => void;
  discard: () => void;
  forget: () => void;
  /** The editor's text; undefined while its checkpoint loads. */
  text: string | undefined;
  setText: (text: string) => void;
  /** What the text does to its checkpoint. In a large payload it trails typing, unlike `patchNow`. */
  edit: EditOutcome;
  patchNow: () => Pick<EditOutcome, "mistake" | "patch">;
  error: unknown;
  retry: () => void;
}

/** Beyond this many characters, reading the text on every key would slow typing. */
const LARGE_TEXT = 200_000;
const TYPING_PAUSE_MS = 500;
/** Browsers store about five million characters for a site. */
const LARGEST_STORED = 4_000_000;

function stored(key: string, draft?: RepairDraft | null): RepairDraft | undefined {
  try {
    if (draft === undefined) return readDraft(sessionStorage.getItem(key));
    sessionStorage.removeItem(key);
    const fits = (draft?.edit?.text.length ?? 0) <= LARGEST_STORED;
    if (fits && (draft?.edit || draft?.note)) sessionStorage.setItem(key, stringifyJson(draft));
  } catch {
    // Storage is full or forbidden: the draft lasts as long as the dialog.
  }
  return undefined;
}

export function useRepairDraft(session: Session, reviewId: string | undefined): DraftControls {
  const key = `holdshort.repair:${reviewId ?? ""}:${session.created_at}:${session.session_id}`;
  const [leftOver, setLeftOver] = useState(() => stored(key));
  const [draft, setDraft] = useState(leftOver ?? blankDraft(session.seq));

  const targetSeq = draft.revertTo ?? draft.seenSeq;
  const baseSeq = draft.edit?.baseSeq ?? targetSeq;
  const targetQuery = useCheckpoint(session, targetSeq);
  const baseQuery = useCheckpoint(session, baseSeq);
  const target = targetQuery.checkpoint?.seq === targetSeq ? targetQuery.checkpoint.payload : undefined;
  const base = baseQuery.checkpoint?.seq === baseSeq ? baseQuery.checkpoint.payload : undefined;

  const text = useMemo(() => {
    if (!target || !base) return undefined;
    if (!draft.edit) return stringifyJson(target, 2);
    return baseSeq === targetSeq ? draft.edit.text : carryEdit(draft.edit.text, base, target);
  }, [draft.edit, base, target, baseSeq, targetSeq]);

  const typed = draft.edit ? text : undefined;
  const current = useMemo(() => ({ typed, target }), [typed, target]);
  const isLarge = (text?.length ?? 0) > LARGE_TEXT;
  const rested = useSettled(current, TYPING_PAUSE_MS);
  const settled = isLarge ? rested : current;
  const edit = useMemo((): EditOutcome => {
    if (settled.typed === undefined || !settled.target) return { changes: [] };
    const { payload, mistake } = parsePayload(settled.typed);
    if (!payload) return { mistake, changes: [] };
    return { patch: patchOf(settled.target, payload), changes: describeChanges(settled.target, payload) };
  }, [settled]);

  function update(part: Partial<RepairDraft>): void {
    const next = { ...draft, ...part };
    setDraft(next);
    stored(key, next);
  }

  return {
    draft,
    restored: leftOver !== undefined,
    update,
    discard: () => {
      setLeftOver(undefined);
      update(blankDraft(session.seq));
    },
    forget: () => void stored(key, null),
    text,
    setText: (next) => update({ edit: { baseSeq: targetSeq, text: next } }),
    edit,
    patchNow: () => {
      if (typed === undefined || !target) return {};
      const { payload, mistake } = parsePayload(typed);
      return payload ? { patch: patchOf(target, payload) } : { mistake };
    },
    error: targetQuery.error ?? baseQuery.error,
    retry: () => {
      targetQuery.retry();
      baseQuery.retry();
    },
  };
}
