import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colour = (token: string): string => `var(--color-${token})`;
const line = `1px solid ${colour("line")}`;
const floating = { backgroundColor: colour("raised"), color: colour("ink") };

export const editorTheme: Extension = [
  EditorView.theme({
    "&": { height: "100%", fontSize: "12px", color: colour("ink") },
    "&.cm-focused, .cm-content:focus-visible": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--font-mono)", lineHeight: "20px" },
    ".cm-content": { caretColor: colour("ink"), padding: "6px 0" },
    ".cm-gutters": { backgroundColor: colour("surface"), color: colour("faint"), border: "none", paddingLeft: "4px" },
    ".cm-foldPlaceholder": { backgroundColor: colour("sunken"), color: colour("muted"), border: line },
    ".cm-tooltip": { ...floating, border: line, borderRadius: "6px", overflow: "hidden" },
    ".cm-panels": { ...floating, borderColor: colour("line") },
    ".cm-textfield, .cm-button": { background: colour("surface"), border: line, borderRadius: "4px", fontSize: "12px" },
    ".cm-searchMatch": { backgroundColor: colour("warn-soft") },
    ".cm-lintRange-error": { backgroundColor: colour("bad-soft") },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: colour("muted") },
      { tag: tags.number, color: colour("info") },
      { tag: [tags.bool, tags.null], color: colour("warn") },
      { tag: tags.punctuation, color: colour("faint") },
    ]),
  ),
];
