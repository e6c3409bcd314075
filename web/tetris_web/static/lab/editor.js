// CodeMirror, behind the few calls that lab/editor.py makes. The builder bundles it with esbuild.

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import * as language from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { EditorState } from "@codemirror/state";
import * as view from "@codemirror/view";
import { tags } from "@lezer/highlight";

const { EditorView } = view;

const colours = language.HighlightStyle.define([
  { tag: tags.keyword, color: "var(--code-keyword)" },
  { tag: tags.string, color: "var(--code-string)" },
  { tag: [tags.number, tags.bool, tags.null, tags.atom], color: "var(--code-number)" },
  { tag: [tags.propertyName, tags.function(tags.variableName)], color: "var(--code-name)" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
]);

const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--text)", padding: "8px 0" },
  ".cm-gutters": { background: "var(--surface)", color: "var(--quiet)", border: "none" },
  ".cm-activeLine": { background: "var(--active-line)" },
});

/**
 * @param {HTMLElement} host
 * @param {(text: string) => void} changed
 * @param {() => void} run
 */
export function createEditor(host, changed, run) {
  // In a shadow root CodeMirror adopts its style sheet, where the page's policy refuses a <style>.
  const root = host.attachShadow({ mode: "open" });
  const editor = new EditorView({ parent: root, root });
  const runKey = {
    key: "Mod-Enter",
    run() {
      run();
      return true;
    },
  };
  const common = [
    // Tab is left unbound, so that it moves the focus.
    view.keymap.of([runKey, ...defaultKeymap, ...historyKeymap]),
    view.lineNumbers(),
    view.highlightActiveLine(),
    view.highlightSpecialChars(),
    history(),
    language.indentUnit.of("    "),
    language.indentOnInput(),
    language.bracketMatching(),
    language.syntaxHighlighting(colours),
    theme,
    EditorView.lineWrapping,
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) changed(state.doc.toString());
    }),
  ];

  /** Each file that has been open, with its history. @type {Map<string, EditorState>} */
  const states = new Map();
  let current = "";

  /** As an edit, which can be undone. @param {string} insert */
  function replace(insert) {
    if (insert === editor.state.doc.toString()) return;
    const changes = { from: 0, to: editor.state.doc.length, insert };
    editor.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  return {
    /** @param {string} name @param {string} doc */
    open(name, doc) {
      const syntax = name.endsWith(".py") ? pythonLanguage : language.StreamLanguage.define(toml);
      const label = EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" });
      const extensions = [common, syntax, label];
      states.set(current, editor.state);
      current = name;
      editor.setState(states.get(name) ?? EditorState.create({ doc, extensions }));
      replace(doc); // which another tab may have changed
    },
    replace,
    focus: () => editor.focus(),
    /** @param {number} number */
    goTo(number) {
      const { doc } = editor.state;
      const line = doc.line(Math.min(number, doc.lines));
      editor.dispatch({ selection: { anchor: line.to }, scrollIntoView: true });
      editor.focus();
    },
  };
}
