import { useMemo, useState } from "react";
import { useCheckpoint } from "@/components/timeline/use-checkpoint.ts";
import { useSettled } from "@/components/ui/use-settled.ts";
import type { JsonObject } from "@/core/json/json.ts";
import type { Patch } from "@/core/json/patch.ts";
import { stringifyJson } from "@/core/json/text.ts";
import type { Change } from "@/core/protocol/common.ts";
import type { SessionHead } from "@/core/protocol/session.ts";
import { describeChanges } from "@/core/session/history/changes.ts";
import { blankDraft, carryEdit, editedPayload, parsePayload, patchOf, type RepairDraft, readDraft } from "./edit.ts";

export interface EditOutcome {
  mistake?: string;
  patch?: Patch;
  changes: Change[];
}

export type EditView = "form" | "json";

export interface DraftControls {
  draft: RepairDraft;
  /** Whether it was left over from an earlier visit. */
  restored: boolean;
  update: (part: Partial<RepairDraft>) => void;
  discard: () => void;
  forget: () => void;
  /** Whether the checkpoint under the edit has arrived. */
  loaded: boolean;
  view: EditView;
  /** Stays where it is while the view on show holds a mistake. */
  setView: (view: EditView) => void;
  /** The JSON editor's text, while that is on show. */
  text: string | undefined;
  setText: (text: string) => void;
  /** The form's value, while that is on show. */
  payload: JsonObject | undefined;
  setPayload: (payload: JsonObject) => void;
  setFormMistake: (mistake: string | undefined) => void;
  /** What the edit does to its checkpoint. In a large text it trails typing, unlike `patchNow`. */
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
    const fits = (draft?.edit?.text?.length ?? 0) <= LARGEST_STORED;
    if (fits && (draft?.edit || draft?.note)) sessionStorage.setItem(key, stringifyJson(draft));
  } catch {
    // Storage is full or forbidden: the draft lasts as long as the dialog.
  }
  return undefined;
}

function outcomeOf(target: JsonObject | undefined, edited: JsonObject | string | undefined): EditOutcome {
  if (!target || edited === undefined) return { changes: [] };
  const { payload, mistake } = typeof edited === "string" ? parsePayload(edited) : { payload: edited, mistake: "" };
  if (!payload) return { mistake, changes: [] };
  return { patch: patchOf(target, payload), changes: describeChanges(target, payload) };
}

export function useRepairDraft(session: SessionHead, reviewId: string | undefined): DraftControls {
  const key = `holdshort.repair:${reviewId ?? ""}:${session.created_at}:${session.session_id}`;
  const [leftOver, setLeftOver] = useState(() => stored(key));
  const [draft, setDraft] = useState(leftOver ?? blankDraft(session.seq));
  const [view, setView] = useState<EditView>(draft.edit?.text === undefined ? "form" : "json");
  const [formMistake, setFormMistake] = useState<string>();

  const targetSeq = draft.revertTo ?? draft.seenSeq;
  const baseSeq = draft.edit?.baseSeq ?? targetSeq;
  const targetQuery = useCheckpoint(session, targetSeq);
  const baseQuery = useCheckpoint(session, baseSeq);
  const target = targetQuery.checkpoint?.seq === targetSeq ? targetQuery.checkpoint.payload : undefined;
  const base = baseQuery.checkpoint?.seq === baseSeq ? baseQuery.checkpoint.payload : undefined;

  // Text where the JSON editor wrote last, and otherwise a value that shares all it can with its checkpoint.
  const edited = useMemo(() => {
    if (!target || !base) return undefined;
    if (draft.edit?.text === undefined) return editedPayload(draft.edit?.patch ?? [], base, target);
    return baseSeq === targetSeq ? draft.edit.text : carryEdit(draft.edit.text, base, target);
  }, [draft.edit, base, target, baseSeq, targetSeq]);
  const text = useMemo(() => {
    if (view === "form" || edited === undefined) return undefined;
    return typeof edited === "string" ? edited : stringifyJson(edited, 2);
  }, [view, edited]);

  const current = useMemo(() => ({ edited, target }), [edited, target]);
  const rested = useSettled(current, TYPING_PAUSE_MS);
  const settled = typeof edited === "string" && edited.length > LARGE_TEXT ? rested : current;
  const outcome = useMemo(() => outcomeOf(settled.target, settled.edited), [settled]);

  function update(part: Partial<RepairDraft>): void {
    const next = { ...draft, ...part };
    setDraft(next);
    stored(key, next);
  }
  const setPatch = (patch: Patch | undefined): void => update({ edit: patch ? { baseSeq: targetSeq, patch } : null });
  const patchNow = (): Pick<EditOutcome, "mistake" | "patch"> =>
    formMistake ? { mistake: formMistake } : settled === current ? outcome : outcomeOf(target, edited);

  return {
    draft,
    restored: leftOver !== undefined,
    update,
    discard: () => {
      setLeftOver(undefined);
      update(blankDraft(session.seq));
    },
    forget: () => void stored(key, null),
    loaded: edited !== undefined,
    view,
    setView: (next) => {
      const { mistake, patch } = patchNow();
      if (mistake || (edited === undefined && draft.edit)) return;
      if (next === "form") setPatch(patch);
      setView(next);
    },
    text,
    setText: (next) => update({ edit: { baseSeq: targetSeq, text: next } }),
    payload: typeof edited === "string" ? undefined : edited,
    setPayload: (next) => target && setPatch(patchOf(target, next)),
    setFormMistake,
    edit: formMistake ? { ...outcome, mistake: formMistake } : outcome,
    patchNow,
    error: targetQuery.error ?? baseQuery.error,
    retry: () => {
      targetQuery.retry();
      baseQuery.retry();
    },
  };
}
