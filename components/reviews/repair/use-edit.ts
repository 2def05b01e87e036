import { useMemo, useState } from "react";
import { useSettled } from "@/components/api/use-settled.ts";
import { useCheckpoint } from "@/components/timeline/use-checkpoint.ts";
import type { JsonObject } from "@/core/json/json.ts";
import type { Patch } from "@/core/json/patch.ts";
import { stringifyJson } from "@/core/json/text.ts";
import type { Change } from "@/core/protocol/common.ts";
import type { SessionHead } from "@/core/protocol/session.ts";
import { describeChanges } from "@/core/session/history/changes.ts";
import {
  blankRepair,
  carryEdit,
  editedPayload,
  parsePayload,
  patchOf,
  readUnsaved,
  type UnsavedRepair,
} from "./edit.ts";

export interface EditOutcome {
  mistake?: string;
  patch?: Patch;
  changes: Change[];
}

export type EditView = "form" | "json";

export interface EditControls {
  unsaved: UnsavedRepair;
  /** Whether it was left over from an earlier visit. */
  isLeftOver: boolean;
  update: (part: Partial<UnsavedRepair>) => void;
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

/** Beyond this many characters, reading the text on every keystroke would slow typing. */
const LARGE_TEXT = 200_000;
const TYPING_PAUSE_MS = 500;
/** Browsers store about five million characters for a site. */
const LARGEST_STORED = 4_000_000;

function stored(slot: string, unsaved?: UnsavedRepair | null): UnsavedRepair | undefined {
  try {
    if (unsaved === undefined) return readUnsaved(sessionStorage.getItem(slot));
    sessionStorage.removeItem(slot);
    const fits = (unsaved?.edit?.text?.length ?? 0) <= LARGEST_STORED;
    if (fits && (unsaved?.edit || unsaved?.note)) sessionStorage.setItem(slot, stringifyJson(unsaved));
  } catch {
    // Storage is full or forbidden: the edit lasts as long as the dialog.
  }
  return undefined;
}

function outcomeOf(target: JsonObject | undefined, edited: JsonObject | string | undefined): EditOutcome {
  if (!target || edited === undefined) return { changes: [] };
  const { payload, mistake } = typeof edited === "string" ? parsePayload(edited) : { payload: edited, mistake: "" };
  if (!payload) return { mistake, changes: [] };
  return { patch: patchOf(target, payload), changes: describeChanges(target, payload) };
}

export function useEdit(session: SessionHead, reviewId: string | undefined): EditControls {
  const slot = `holdshort.repair:${reviewId ?? ""}:${session.created_at}:${session.session_id}`;
  const [leftOver, setLeftOver] = useState(() => stored(slot));
  const [unsaved, setUnsaved] = useState(leftOver ?? blankRepair(session.seq));
  const [view, setView] = useState<EditView>(unsaved.edit?.text === undefined ? "form" : "json");
  const [formMistake, setFormMistake] = useState<string>();

  const targetSeq = unsaved.revertTo ?? unsaved.seenSeq;
  const baseSeq = unsaved.edit?.baseSeq ?? targetSeq;
  const targetQuery = useCheckpoint(session, targetSeq);
  const baseQuery = useCheckpoint(session, baseSeq);
  const target = targetQuery.checkpoint?.seq === targetSeq ? targetQuery.checkpoint.payload : undefined;
  const base = baseQuery.checkpoint?.seq === baseSeq ? baseQuery.checkpoint.payload : undefined;

  // Text where the JSON editor wrote last, and otherwise a value that shares all it can with its checkpoint.
  const edited = useMemo(() => {
    if (!target || !base) return undefined;
    if (unsaved.edit?.text === undefined) return editedPayload(unsaved.edit?.patch ?? [], base, target);
    return baseSeq === targetSeq ? unsaved.edit.text : carryEdit(unsaved.edit.text, base, target);
  }, [unsaved.edit, base, target, baseSeq, targetSeq]);
  const text = useMemo(() => {
    if (view === "form" || edited === undefined) return undefined;
    return typeof edited === "string" ? edited : stringifyJson(edited, 2);
  }, [view, edited]);

  const current = useMemo(() => ({ edited, target }), [edited, target]);
  const rested = useSettled(current, TYPING_PAUSE_MS);
  const settled = typeof edited === "string" && edited.length > LARGE_TEXT ? rested : current;
  const outcome = useMemo(() => outcomeOf(settled.target, settled.edited), [settled]);

  function update(part: Partial<UnsavedRepair>): void {
    const next = { ...unsaved, ...part };
    setUnsaved(next);
    stored(slot, next);
  }
  const setPatch = (patch: Patch | undefined): void => update({ edit: patch ? { baseSeq: targetSeq, patch } : null });
  const patchNow = (): Pick<EditOutcome, "mistake" | "patch"> =>
    formMistake ? { mistake: formMistake } : settled === current ? outcome : outcomeOf(target, edited);

  return {
    unsaved,
    isLeftOver: leftOver !== undefined,
    update,
    discard: () => {
      setLeftOver(undefined);
      update(blankRepair(session.seq));
    },
    forget: () => void stored(slot, null),
    loaded: edited !== undefined,
    view,
    setView: (next) => {
      const { mistake, patch } = patchNow();
      if (mistake || (edited === undefined && unsaved.edit)) return;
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
