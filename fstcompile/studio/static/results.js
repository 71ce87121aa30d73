// What follows each edit: the word list, errors, the rules' counts and the checks.

import { draft, editor, keep } from "./draft.js";
import { closeDrawer, openDrawer, refreshDrawer } from "./drawer.js";
import { Editor } from "./editor.js";
import { offerOwn } from "./listen.js";
import { $, $$, counted, debounced, element, keptInTab, on, rove, toast } from "./page.js";
import { described, series } from "./server.js";

/** In milliseconds. Keystrokes with shorter pauses between them are one edit. */
const PAUSE = 1500;
/** Half a rule is no mistake yet, so an error waits for the typing to stop. */
const ERROR_DELAY = 350;
const FEW_ACCENTS = 8, MAX_LIST_BYTES = 200_000;

/** The last good result, and the text that it is compared with. */
export const shown = { source: null, before: null, lines: [], accents: [] };
let beforeEdit = null, editedAt = 0, error = null, errorTimer, problemCount = 0, rowsByHtml = new Map(), lastChosen;

function setState(text, kind = "") {
  $("#state").textContent = $("#state").title = text;
  $("#state").className = kind;
}

const askWords = series("words", (notice) => setState(notice || "Compiling…", "busy"));
const askReport = series("report");

export async function update(text = draft.text, settle = false) {
  const source = { name: draft.name, text }, isCurrent = text === draft.text;
  const before = $("#baseline").value === "saved" ? draft.saved : beforeEdit;
  const answer = await askWords({ source, before, lines: draft.words, accents: draft.accents, settle });
  if (!answer || source.name !== draft.name) return;
  if (answer.error) {
    if (!answer.isLatest || text !== draft.text) return;
    clearTimeout(errorTimer);
    errorTimer = setTimeout(() => showError(answer.error), ERROR_DELAY);
    if (!shown.source && draft.good && draft.good !== text) update(draft.good);
    return;
  }
  const { lines, accents, unsettled, hasWords } = answer;
  Object.assign(shown, { source, before, lines, accents, unsettled, hasWords });
  draft.good = text;
  showWords(answer);
  if (isCurrent) showError(null);
  else showStale();
  keep();
  offerOwn(source, answer.notes, accents, lines);
  for (const panel of $$("#rules, #checks, #distances")) panel.classList.add("busy");
  followSoon();
}

function showStale() {
  $("#stale").hidden = !error;
  const cause = error && !error.line ? error.message : "The grammar has an error";
  $("#stale").textContent = `${cause}${/[.?]$/.test(cause) ? "" : "."} ${shown.source ? "This is the last good result." : ""}`;
  $("#first-result").hidden = Boolean(error || shown.source);
}

function showError(found) {
  clearTimeout(errorTimer);
  const isHere = found?.file === draft.name && found.line;
  if (found || error) editor.show(isHere ? [found] : [], "error");
  error = found && (isHere ? found : { message: described(found) });
  const where = isHere ? `Line ${found.line}, column ${found.column ?? 1}: ` : "";
  if (found) setState(where ? where + found.message.split("\n")[0] : described(found), "bad");
  else showCompiled();
  showStale();
}

function showCompiled() {
  setState(problemCount ? `Compiled, with ${counted(problemCount, "problem")}` : "Compiled", problemCount ? "warn" : "good");
}

export const goToError = () => error?.line && editor.goTo(error);

function showWords({ rows, lines, accents, notes, edited }) {
  const table = $("#word-table"), body = table.tBodies[0], parser = document.createElement("template");
  const fresh = rows.filter((html) => !rowsByHtml.has(html));
  parser.innerHTML = fresh.join("");
  fresh.forEach((html, at) => rowsByHtml.set(html, parser.content.children[at]));
  rowsByHtml = new Map(rows.map((html) => [html, rowsByHtml.get(html)]));
  const wanted = new Set(rowsByHtml.values());
  for (const row of [...body.rows]) if (!wanted.has(row)) row.remove();
  let next = body.firstElementChild;
  for (const row of wanted) row === next ? (next = row.nextElementSibling) : body.insertBefore(row, next);

  table.tHead.rows[0].replaceChildren(...["Word", ...accents].map((name) => element("th", { scope: "col" }, name)));
  table.style.setProperty("--columns", accents.length + 1);
  table.hidden = !($("#no-words").hidden = lines.length > 0);
  if (edited) table.parentElement.scrollTop = 0;
  const change = edited === null ? [] : [element("span", { class: edited ? "pill edit" : "pill" }, edited ? `${edited} changed` : "none changed")];
  $("#word-summary").replaceChildren(counted(lines.length, "word"), " ", ...change);
  if (draft.words === null && list.text !== lines.join("\n")) list.open(lines.join("\n"));
  showAccents(notes, accents);
  rove(table);
}

function showAccents(notes, chosen) {
  const group = $("#accents"), key = JSON.stringify([notes, chosen]), focused = group.contains(document.activeElement) && document.activeElement;
  if (group.dataset.key === key) return;
  group.dataset.key = key;
  const isChip = ([name]) => notes.length <= FEW_ACCENTS || chosen.includes(name);
  const chips = notes.filter(isChip).map(([name, note]) => {
    const box = element("input", { type: "checkbox", value: name, ...(chosen.includes(name) && { checked: "" }) });
    return element("label", { class: "chip", title: note }, box, name);
  });
  const others = notes.filter((own) => !isChip(own)).map(([name]) => new Option(name, name));
  const more = element("select", { class: "quiet", "aria-label": "Add an accent" }, new Option("Add…", ""), ...others);
  group.replaceChildren(element("span", { class: "eyebrow" }, "Accents"), ...chips, ...(others.length ? [more] : []));
  if (focused) ($$("input", group).find((box) => focused.type === "checkbox" && box.value === focused.value) ?? more).focus();
}

async function showReport() {
  const { source, lines, accents } = shown;
  const answer = source && (await askReport({ source, lines, accents }));
  if (!answer || source !== shown.source) return;
  const problems = answer.problems ?? [answer.error];
  for (const name of ["rules", "checks"]) {
    const panel = $(`#${name}`);
    if (answer.error) panel.replaceChildren(element("p", { class: "error padded" }, described(answer.error)));
    else panel.innerHTML = answer[name];
    panel.classList.remove("busy");
    rove(panel);
  }
  $("#problem-count").hidden = !problems.length;
  $("#problem-count").textContent = problemCount = problems.length;
  if (error || source.text !== draft.text) return;
  editor.show(problems.filter((problem) => problem.file === draft.name && problem.line), "warning");
  showCompiled();
}

/** The slower results wait until the typing has stopped. */
const followSoon = debounced(() => {
  if (shown.unsettled && shown.source?.text === draft.text) return update(draft.text, true);
  showReport();
  refreshDrawer();
  document.dispatchEvent(new Event("compiled"));
}, 350);
const updateSoon = debounced(update, 10);

export const list = new Editor($("#list-editor"), {
  label: "Word list",
  onChange() {
    draft.words = [...new Set(list.text.split("\n").map((line) => line.trim()).filter(Boolean))];
    keep();
    updateSoon();
  },
});

document.addEventListener("edited", () => {
  if (performance.now() - editedAt > PAUSE && !error) beforeEdit = shown.source?.text ?? null;
  editedAt = performance.now();
  clearTimeout(errorTimer);
  updateSoon();
});
document.addEventListener("opened", () => {
  Object.assign(shown, { source: null, lines: [], accents: [] });
  [beforeEdit, error, editedAt, problemCount] = [null, null, -PAUSE, 0];
  clearTimeout(errorTimer);
  closeDrawer();
  list.open(draft.words?.join("\n") ?? "");
  $("#word-table").hidden = $("#no-words").hidden = $("#problem-count").hidden = true;
  $("#word-summary").textContent = $("#accents").textContent = $("#accents").dataset.key = "";
  for (const panel of $$("#rules, #checks")) panel.replaceChildren(element("div", { class: "skeleton" }));
  setState("Compiling…", "busy");
  showStale();
  update();
});
for (const type of ["saved", "reconnected"]) document.addEventListener(type, updateSoon);
$("#baseline").onchange = updateSoon;
$("#state").onclick = () => (error ? goToError() : problemCount && $("#tab-checks").click());

on($("#accents"), "change", "input, select", (control) => {
  const chosen = $$("input:checked, select", $("#accents")).map((own) => own.value).filter(Boolean);
  if (!chosen.length) return (control.checked = true);
  draft.accents = chosen;
  updateSoon();
});

$("#edit-list").onclick = ({ currentTarget: button }) => {
  button.ariaExpanded = !($("#list").hidden = !$("#list").hidden);
  if (!$("#list").hidden) list.view.focus();
};
$("#list-examples").onclick = () => {
  list.replace(""); // so that Undo brings the list back
  draft.words = null;
};
$("#list-file").onchange = async ({ target }) => {
  const [file] = target.files;
  target.value = "";
  if (file.size > MAX_LIST_BYTES) return toast(`${file.name} is too large for a word list.`, "bad");
  try {
    list.replace(new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()));
  } catch {
    toast(`${file.name} is not UTF-8 text; save it as that.`, "bad");
  }
};

on($(".results"), "click", "[data-line]", ({ dataset }) => editor.goTo({ line: +dataset.line, column: +(dataset.column ?? 1) }));
on($(".results"), "click", "[data-accent]", (button) => {
  const { accent, rule = "", example } = button.dataset;
  const known = (text) => shown.lines.includes(text) && text;
  const text = (lastChosen = button.closest("tr").dataset.text ?? (known(example) || known(lastChosen) || shown.lines[0]));
  const about = `Accent ${accent}`, source = () => shown.source;
  openDrawer(button, { job: "word", title: text, about, source, accent, text, rule, lines: shown.lines });
});

function showTab(name) {
  keptInTab.set("tab", name);
  for (const tab of $$("[role=tab]")) {
    const isShown = (tab.ariaSelected = tab.id === `tab-${name}`);
    $(`#${tab.getAttribute("aria-controls")}`).hidden = !isShown;
    tab.tabIndex = isShown ? 0 : -1;
  }
}
for (const type of ["click", "focusin"]) on($(".tabs"), type, "[role=tab]", (tab) => showTab(tab.getAttribute("aria-controls")));
showTab(keptInTab.get("tab") ?? "words");
