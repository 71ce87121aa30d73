// Typing IPA: by a backslash and a few letters, or from a table of all the symbols.

import { NOTATION } from "./defaults.js";
import { $, $$, element, filter, on, rove, start } from "./page.js";

const KEYS = [...start.keys, ...NOTATION];
const drawn = (key) => (/^\p{Mn}/u.test(key.symbol) ? `◌${key.symbol}` : key.symbol);

/** X-SAMPA gave the common sounds its shortest codes. */
const byCommonness = (one, other) => (one.xsampa.length || 9) - (other.xsampa.length || 9);

/** The keys that some letters may mean, the likeliest first. */
function keysFor(typed) {
  const terms = typed.toLowerCase().split("-");
  const isNamed = (key) => terms.every((term) => key.name.split(/[ ,-]+/).some((word) => word.startsWith(term)));
  const found = [
    ...KEYS.filter((key) => key.xsampa === typed),
    ...KEYS.filter((key) => key.xsampa.startsWith(typed)),
    ...(typed.length > 1 ? KEYS.filter(isNamed).sort(byCommonness) : []),
  ];
  return [...new Set(found)];
}

/** A source of completions for CodeMirror. */
export function completeIpa(context) {
  const typed = context.matchBefore(/\\[!-~]*/);
  if (!typed) return null;
  const options = keysFor(typed.text.slice(1)).map((key) => (
    { label: drawn(key), apply: key.symbol, detail: `${key.name}${key.xsampa && `  \\${key.xsampa}`}` }
  ));
  return { from: typed.from, options, filter: false };
}

/** Turns a whole X-SAMPA code before the cursor into its symbol, for those who type faster than the list appears. */
export function takeCode(view) {
  const { head } = view.state.selection.main, line = view.state.doc.lineAt(head);
  const code = line.text.slice(0, head - line.from).match(/\\([!-~]+)$/)?.[1], key = KEYS.find((own) => own.xsampa === code);
  if (key) view.dispatch({ changes: { from: head - code.length - 1, to: head, insert: key.symbol } });
  return Boolean(key);
}

export function offerKeys(insert) {
  const dialog = $("#keys"), search = $("#keys-filter"), groups = $("#key-groups");
  const keyOf = (button) => KEYS[button.dataset.at];
  for (const [name, keys] of Object.entries(Object.groupBy(KEYS, (key) => key.group))) {
    const buttons = keys.map((key) => element(
      "button", { class: "ipa", "data-item": "", "data-at": KEYS.indexOf(key), tabindex: -1, "aria-label": key.name }, drawn(key),
    ));
    groups.append(element("section", {}, element("h3", {}, name), element("div", { class: "keys" }, ...buttons)));
  }
  const describe = (button) => {
    const key = button && keyOf(button), code = key?.xsampa ? [" · type ", element("kbd", {}, `\\${key.xsampa}`)] : [];
    $("#key-about").replaceChildren(...(key ? [element("b", { class: "ipa" }, drawn(key)), ` ${key.name}`, ...code] : ["No symbol matches."]));
  };
  search.oninput = () => {
    const typed = search.value.trim().replace(/^\\/, ""), buttons = $$("button", groups);
    const exact = buttons.filter((button) => typed && keyOf(button).xsampa === typed);
    filter(buttons, exact.length ? "" : typed, (button) => keyOf(button).name);
    if (exact.length) for (const button of buttons) button.hidden = !exact.includes(button);
    for (const section of groups.children) section.hidden = !$("button:not([hidden])", section);
    describe($("button:not([hidden])", groups));
    rove(groups);
  };
  for (const type of ["mouseover", "focusin"]) on(groups, type, "button", describe);
  on(groups, "click", "button", (button) => {
    dialog.close();
    insert(keyOf(button).symbol);
  });
  dialog.addEventListener("opening", () => {
    search.value = "";
    search.oninput();
  });
}
