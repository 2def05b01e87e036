import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import { bracketMatching, foldGutter, indentOnInput } from "@codemirror/language";
import { type Diagnostic, linter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { type ReactNode, useEffect, useRef } from "react";
import { JsonError, parseJson } from "@/core/json/text.ts";
import type { FieldError } from "@/core/protocol/common.ts";
import { editorTheme } from "./editor-theme.ts";
import type { JsonEditorProps } from "./json-editor.tsx";
import { locate } from "./locate.ts";

const LINT_DELAY_MS = 300;
/** Beyond this many characters, the text is handed over when typing pauses, since copying it takes longer than a key. */
const LARGE_TEXT = 500_000;
const TYPING_PAUSE_MS = 400;

// Ctrl+Enter confirms the dialog around the editor.
const KEYMAP = [...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, ...searchKeymap];

function diagnose(text: string, faults: readonly FieldError[]): Diagnostic[] {
  try {
    parseJson(text);
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    const from = Math.min(error.offset ?? 0, text.length);
    return [{ from, to: Math.min(from + 1, text.length), severity: "error", message: error.message }];
  }
  return faults.map(({ path, message }) => {
    const { from, to } = locate(text, path);
    const isContainer = "[{".includes(text.charAt(from));
    return { from, to: isContainer ? from + 1 : to, severity: "error", message: `${path} ${message}` };
  });
}

/** Selects what typing should replace: the inside of a text, or a whole plain value. */
function focusOn(view: EditorView, text: string, path: string): void {
  const { from, to } = locate(text, path);
  const quote = text[from] === '"' ? 1 : 0;
  const selection = "[{".includes(text.charAt(from))
    ? { anchor: Math.min(from + 1, text.length) }
    : { anchor: from + quote, head: to - quote };
  view.dispatch({ selection, effects: EditorView.scrollIntoView(from, { y: "center" }) });
  view.focus();
}

export default function CodeMirror(props: JsonEditorProps): ReactNode {
  const { text, faults } = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const shown = useRef(text);
  const unsent = useRef<ReturnType<typeof setTimeout>>(undefined);
  const latest = useRef(props);
  useEffect(() => {
    latest.current = props;
  });

  useEffect(() => {
    const { label, focusPath } = latest.current;
    function handOver(): void {
      clearTimeout(unsent.current);
      unsent.current = undefined;
      const typed = editor.state.doc.toString();
      if (typed === shown.current) return;
      shown.current = typed;
      latest.current.onChange(typed);
    }
    const catchUp = (): void => void (unsent.current !== undefined && handOver());
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: shown.current,
      extensions: [
        [lineNumbers(), foldGutter(), history(), indentOnInput(), bracketMatching(), json(), linter(null)],
        [keymap.of(KEYMAP), editorTheme, EditorView.lineWrapping],
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (!docChanged) return;
          const isTyping = transactions.every((transaction) => transaction.isUserEvent("input.type"));
          if (!isTyping || state.doc.length <= LARGE_TEXT) return handOver();
          clearTimeout(unsent.current);
          unsent.current = setTimeout(handOver, TYPING_PAUSE_MS);
        }),
        // Saving begins with one of these, so it never misses what was just typed.
        EditorView.domEventObservers({
          blur: catchUp,
          keydown: ({ key }) => void (["Control", "Meta"].includes(key) && catchUp()),
        }),
      ],
    });
    view.current = editor;
    if (focusPath !== undefined) focusOn(editor, shown.current, focusPath);
    return () => {
      catchUp();
      editor.destroy();
    };
  }, []);

  useEffect(() => {
    const editor = view.current;
    if (!editor || text === shown.current) return;
    shown.current = text;
    editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: text } });
  }, [text]);

  useEffect(() => {
    const timer = setTimeout(() => {
      const editor = view.current;
      if (editor && text === shown.current && unsent.current === undefined)
        editor.dispatch(setDiagnostics(editor.state, diagnose(text, faults ?? [])));
    }, LINT_DELAY_MS);
    return () => clearTimeout(timer);
  }, [text, faults]);

  return <div ref={parent} className="absolute inset-0" />;
}
