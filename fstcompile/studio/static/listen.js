// A sentence in several accents, and the tree that they are chosen from.

import { ACCENTS, SENTENCE } from "./defaults.js";
import { closeDrawer, openDrawer } from "./drawer.js";
import { $, $$, debounced, element, filter, kept, on, rove, start } from "./page.js";
import { described, series } from "./server.js";
import { play, stop } from "./sound.js";

/** In the place of a bundled grammar's name: the one in the editor. */
const OWN = "";
const sentence = $("#sentence"), list = $("#rows"), tree = $("#tree");
let rows = [], own = null, asking = null, isPlayingAll = false;

const boxes = () => $$("input[type=checkbox]", tree);
const boxOf = (grammar, accent) => boxes().find((box) => box.dataset.grammar === grammar && box.value === accent);
const sourceOf = (row) => (row.grammar === OWN ? own.source : { name: row.grammar });
const remember = () => kept.set("listen", { text: sentence.value, rows: rows.map((row) => [row.grammar, row.accent]) });

function addRow(grammar, accent) {
  const view = $("#row").content.firstElementChild.cloneNode(true);
  const title = boxOf(grammar, accent)?.dataset.title ?? (grammar === OWN ? `Yours: ${accent}` : accent);
  const row = { grammar, accent, view, title, words: $(".words", view), asked: "", answer: null };
  $(".name", view).textContent = title;
  $(".play", view).ariaLabel = `Play ${title}`;
  $(".remove", view).ariaLabel = `Remove ${title}`;
  row.words.append(element("div", { class: "skeleton" }));
  if (grammar === OWN) $(".note", view).textContent = "Waiting for your grammar to compile…";
  $(".play", view).disabled = true;
  $(".play", view).onclick = () => say(row);
  $(".name", view).onclick = ({ currentTarget }) =>
    (grammar !== OWN || own) && open(row, currentTarget, { job: "settings", title, about: sourceOf(row).name });
  $(".remove", view).onclick = () => {
    const next = view.nextElementSibling ?? view.previousElementSibling;
    removeRow(row);
    (next ? $(".remove", next) : sentence).focus();
  };
  on(row.words, "click", ".word", (word) =>
    open(row, word, { job: "word", title: word.dataset.word, about: title, text: row.text, at: +word.dataset.at }));
  rows.push(row);
  list.append(view);
  return row;
}

function open(row, button, about) {
  openDrawer(button, { ...about, source: () => sourceOf(row), accent: row.accent });
}

function removeRow(row) {
  rows = rows.filter((other) => other !== row);
  row.view.remove();
  closeDrawer();
  stop();
  refreshRows();
}

function requestOf(row) {
  const first = rows.find((other) => other.grammar === row.grammar).accent;
  return { source: sourceOf(row), accent: row.accent, text: sentence.value.trim(), first };
}

const isOutdated = (row) => (row.grammar !== OWN || own) && row.asked !== JSON.stringify(requestOf(row));

const ask = series("row", (notice) => {
  for (const row of rows.filter(isOutdated)) row.view.classList.add("busy");
  $(".note", asking.view).textContent = notice || "Getting this accent ready. The first time takes longest…";
});

/** One at a time, from the top, as the server would take them anyway. */
async function catchUp() {
  if (asking) return;
  while ((asking = rows.find(isOutdated))) await refreshRow(asking);
}

async function refreshRow(row) {
  const request = requestOf(row), { text } = request;
  const answer = text ? await ask(request) : { html: "", against: "" };
  row.asked = JSON.stringify(request);
  if (!answer) return;
  Object.assign(row, { text, answer, note: answer.note ?? row.note });
  row.view.classList.remove("busy");
  $(".play", row.view).disabled = !answer.html;
  $(".note", row.view).textContent = $(".note", row.view).title = row.note ?? "";
  $(".against", row.view).textContent = answer.against ? `against ${answer.against}` : "";
  if (answer.error) row.words.replaceChildren(element("p", { class: "error" }, described(answer.error)));
  else row.words.innerHTML = answer.html;
  rove(row.words);
  alignWords();
}

/** Each word gets the same width in every row, so that the rows wrap alike and can be read downwards. */
function alignWords() {
  const words = $$(".word", list), widths = {};
  for (const word of words) word.style.width = "";
  for (const word of words) widths[word.dataset.at] = Math.max(widths[word.dataset.at] ?? 0, word.offsetWidth + 1);
  if (list.offsetWidth) for (const word of words) word.style.width = `${widths[word.dataset.at]}px`;
}

export function refreshRows() {
  for (const box of boxes()) box.checked = rows.some((row) => row.grammar === box.dataset.grammar && row.accent === box.value);
  $("#no-rows").hidden = rows.length > 0;
  $("#play-all").disabled = !rows.length || !sentence.value.trim();
  remember();
  if ($("#listen").hidden) return;
  fitSentence();
  alignWords();
  catchUp();
}

function fitSentence() {
  sentence.style.height = "";
  sentence.style.height = `${sentence.scrollHeight}px`;
}

function say(row) {
  const said = row.answer?.phones ? { phones: row.answer.phones } : { text: row.text ?? sentence.value };
  return play($(".play", row.view), { source: sourceOf(row), accent: row.accent, ...said }, $$(".word", row.words));
}

$("#play-all").onclick = async ({ currentTarget: button }) => {
  stop();
  if (isPlayingAll) return;
  isPlayingAll = true;
  button.lastChild.textContent = " Stop";
  $("use", button).setAttribute("href", "/static/icons.svg#stop");
  for (const row of rows.filter((each) => each.answer?.html)) {
    row.view.scrollIntoView({ block: "nearest" });
    if (!(await say(row))) break;
  }
  isPlayingAll = false;
  button.lastChild.textContent = " Play all";
  $("use", button).setAttribute("href", "/static/icons.svg#play");
};

/** The editor's grammar has compiled. If the studio was started with it, the accents `shown` become the rows. */
export function offerOwn(source, notes, shown, lines) {
  own = { source };
  $("#own-accents").hidden = false;
  $("#own-accents ul").replaceChildren(...notes.map(([name, note]) => {
    const box = element("input", { type: "checkbox", "data-item": "", tabindex: -1, "data-grammar": OWN, value: name });
    return element("li", { "data-words": `${name} ${note}` }, element("label", { title: note }, box, ` ${name}`));
  }));
  const isNew = start.grammar && kept.get("started with") !== start.grammar;
  for (const row of rows.filter((each) => isNew || (each.grammar === OWN && !boxOf(OWN, each.accent)))) removeRow(row);
  if (isNew) {
    kept.set("started with", start.grammar);
    if (lines[0]?.startsWith("/")) sentence.value = lines[0];
    for (const accent of shown) addRow(OWN, accent);
  }
  rove(tree);
  refreshRows();
}

on(tree, "change", "input[type=checkbox]", (box) => {
  if (!box.checked) return removeRow(rows.find((row) => row.grammar === box.dataset.grammar && row.accent === box.value));
  addRow(box.dataset.grammar, box.value).view.scrollIntoView({ block: "nearest" });
  refreshRows();
});

$("#tree-filter").oninput = ({ target }) => {
  const found = filter($$("li", tree), target.value, (item) => item.dataset.words);
  for (const item of $$("li", tree)) item.hidden = !found.some((match) => item.contains(match) || match.contains(item));
  for (const group of $$("details", tree)) {
    group.hidden = !$("li:not([hidden])", group);
    group.open ||= !group.hidden && Boolean(target.value);
  }
  $("#no-match").hidden = found.length > 0;
  rove(tree);
};

function showTree(isShown) {
  tree.classList.toggle("shown", isShown);
  $(isShown ? "#hide-tree" : "#show-tree").focus();
}
$("#show-tree").onclick = () => showTree(true);
$("#hide-tree").onclick = () => showTree(false);
tree.addEventListener("keydown", (event) => event.key === "Escape" && tree.matches(".shown") && showTree(false));

const refreshSoon = debounced(refreshRows, 150);
sentence.oninput = () => {
  closeDrawer();
  fitSentence();
  remember();
  refreshSoon();
};
sentence.onkeydown = (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  $("#play-all").click();
};
addEventListener("resize", debounced(refreshRows, 100));
document.addEventListener("reconnected", () => {
  for (const row of rows) row.asked = "";
  refreshRows();
});

const last = kept.get("listen") ?? { text: SENTENCE, rows: ACCENTS };
sentence.value = last.text;
for (const [grammar, accent] of last.rows) if (grammar === OWN || boxOf(grammar, accent)) addRow(grammar, accent);
rove(tree);
