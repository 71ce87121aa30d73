// A CodeMirror editor, with colours for grammars, IPA completion, and problems shown under their lines.

import * as CM from "/codemirror/index.js";
import { completeIpa, takeCode } from "./keys.js";
import { element } from "./page.js";

const TOKEN = /(?<comment>(?<=^|\s)#.*)|(?<key>(?<=^\s*|[{,] ?)[^\s"'{[#,][^"{},#:]*(?=:(\s|$)))|(?<text>"[^"]*"?)|(?<number>(?<=: |: \S+ )(\d[\d.]*|on|off)(?=\s*([,}#]|$)))/g;
const OPERATOR = /->|→|\/\/?|(?<=[\s/])_(?=[\s"])|∅/g;
const styled = (name) => CM.Decoration.mark({ class: `token-${name}` });

const tokens = new CM.MatchDecorator({
  regexp: TOKEN,
  decorate(add, from, to, match) {
    const kind = Object.keys(match.groups).find((name) => match.groups[name]);
    add(from, to, styled(kind === "key" && match.index === 0 ? "heading" : kind));
    for (const { 0: sign, index } of kind === "text" ? match[0].matchAll(OPERATOR) : []) {
      add(from + index, from + index + sign.length, styled("operator"));
    }
  },
});
const colours = CM.ViewPlugin.define(
  (view) => ({
    marks: tokens.createDeco(view),
    update({ view: changed, docChanged, viewportChanged }) {
      if (docChanged || viewportChanged) this.marks = tokens.createDeco(changed);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

class Message extends CM.WidgetType {
  constructor(text, kind) {
    super();
    Object.assign(this, { text, kind });
  }
  eq(other) {
    return other.text === this.text && other.kind === this.kind;
  }
  toDOM() {
    return element("div", { class: "problem-space" }, element("div", { class: `problem ${this.kind}` }, this.text));
  }
}

const setProblems = CM.StateEffect.define();
const problems = CM.StateField.define({
  create: () => CM.Decoration.none,
  update: (marks, change) => change.effects.find((effect) => effect.is(setProblems))?.value ?? marks.map(change.changes),
  provide: (field) => CM.EditorView.decorations.from(field),
});

/** Tab indents, except for someone who is only passing through the editor by that key. */
function tabbing() {
  let isPassing = true;
  const passing = (value) => () => void (isPassing = value);
  const unlessPassing = (command) => (view) => !isPassing && command(view);
  return [
    CM.Prec.highest(CM.EditorView.domEventHandlers({
      blur: passing(true),
      mousedown: passing(false),
      keydown: ({ key }) => void (["Tab", "Shift"].includes(key) || (isPassing = key === "Escape")),
    })),
    CM.keymap.of([{ key: "Tab", run: unlessPassing(CM.indentMore), shift: unlessPassing(CM.indentLess) }]),
  ];
}

const yaml = await CM.languages.find((language) => language.name === "YAML").load();

export class Editor {
  constructor(parent, { label, isGrammar, onChange, onMove = () => {} }) {
    this.extensions = [
      CM.Prec.high(CM.keymap.of([{ key: "Enter", run: takeCode }, { key: "Space", run: (view) => void takeCode(view) }])),
      CM.basicSetup,
      CM.EditorView.lineWrapping,
      CM.EditorView.contentAttributes.of({ "aria-label": label }),
      // X-SAMPA uses quotes and brackets as letters, so none is closed unasked.
      CM.EditorState.languageData.of(() => [{ autocomplete: completeIpa, closeBrackets: { brackets: [] } }]),
      CM.syntaxHighlighting(CM.HighlightStyle.define([])),
      CM.EditorView.updateListener.of((update) => {
        if (update.docChanged) onChange();
        if (update.selectionSet || update.docChanged) onMove();
      }),
      problems,
      isGrammar ? [yaml, colours, tabbing()] : [],
    ];
    this.view = new CM.EditorView({ parent, extensions: this.extensions });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  get cursor() {
    const { doc, selection } = this.view.state, line = doc.lineAt(selection.main.head);
    return { line: line.number, column: [...line.text.slice(0, selection.main.head - line.from)].length + 1 };
  }

  /** Another document, with no history. */
  open(doc) {
    this.view.setState(CM.EditorState.create({ doc, extensions: this.extensions }));
    this.view.dispatch({ effects: CM.EditorView.scrollIntoView(0) });
  }

  /** As an edit, which can be undone. */
  replace(insert) {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, annotations: CM.isolateHistory.of("full") });
  }

  insert(text) {
    this.view.dispatch(this.view.state.replaceSelection(text), { scrollIntoView: true });
    this.view.focus();
  }

  /** The line, and the offset of a column that is counted in characters. */
  #find({ line: number, column }) {
    const { doc } = this.view.state, line = doc.line(Math.min(number, doc.lines));
    return [line, line.from + [...line.text].slice(0, (column ?? 1) - 1).join("").length];
  }

  goTo(place) {
    const anchor = this.#find(place)[1];
    this.view.dispatch({ selection: { anchor }, effects: CM.EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }

  show(found, kind) {
    const marks = found.flatMap((problem) => {
      const [line, at] = this.#find(problem), from = Math.max(line.from, Math.min(at, line.to - 1));
      const to = from + (line.text.slice(from - line.from).match(/^[^\s,:"\]})]+|^./u)?.[0].length ?? 0);
      const text = problem.message.replace(/\n {4}.*\n *\^$/, ""); // the underline takes the place of the caret
      return [
        CM.Decoration.line({ class: `line-${kind}` }).range(line.from),
        ...(to > from ? [CM.Decoration.mark({ class: `culprit ${kind}` }).range(from, to)] : []),
        CM.Decoration.widget({ widget: new Message(text, kind), block: true, side: 1 }).range(line.to),
      ];
    });
    this.view.dispatch({ effects: setProblems.of(CM.Decoration.set(marks, true)) });
  }
}
