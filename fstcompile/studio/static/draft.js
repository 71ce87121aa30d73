// The grammar in the editor: opening it, keeping it in the browser, and saving it.

import { NEW_GRAMMAR, NEW_WORDS } from "./defaults.js";
import { Editor } from "./editor.js";
import { $, $$, element, filter, kept, keptInTab, on, openDialog, rove, start, toast } from "./page.js";
import { call, described } from "./server.js";

const PREFIX = "draft ";

/**
 * `saved` is the text that was opened or saved, and `version` that of the file then; with no file it is empty.
 * `good` is the last text that compiled. `words` is null until the list is edited: the examples stand in for it.
 */
export const draft = { name: "", text: "", saved: "", version: "", good: null, words: null, accents: [] };

const tell = (what) => document.dispatchEvent(new Event(what));
const isUnsaved = (own) => own.text !== own.saved;

export const editor = new Editor($("#editor"), {
  label: "Grammar",
  isGrammar: true,
  onChange() {
    draft.text = editor.text;
    keep();
    tell("edited");
  },
  onMove: () => ($("#cursor").textContent = `Ln ${editor.cursor.line}, Col ${editor.cursor.column}`),
});

let isKept = true;
addEventListener("beforeunload", (event) => !isKept && isUnsaved(draft) && event.preventDefault());

export function keep() {
  const wasKept = isKept;
  kept.set("current", draft.name);
  // The tab has a copy of its own, so two tabs with one file never take each other's work.
  isKept = [keptInTab.set("draft", draft), kept.set(PREFIX + draft.name, draft)].includes(true);
  if (wasKept && !isKept) toast("The browser has no room to keep this draft. Save it before you leave.", "bad");
  $("#file-name").textContent = $("#file-name").title = draft.name;
  $("#file-state").textContent = isUnsaved(draft) ? "Unsaved" : draft.version ? "Saved" : "Not on disk";
  $("#file-state").className = isUnsaved(draft) ? "unsaved" : "";
  document.title = `${isUnsaved(draft) ? "• " : ""}${draft.name} – fstcompile studio`;
}

function show(own) {
  Object.assign(draft, own);
  editor.open(draft.text);
  $("#on-disk").hidden = true;
  $("#cursor").textContent = "";
  keep();
  tell("opened");
  watchDisk();
}

/** A file as it is, or the unsaved work that there is under its name. */
function showFile({ name, text, version }, words = null) {
  const earlier = kept.get(PREFIX + name);
  if (!earlier || !isUnsaved(earlier)) {
    return show({ name, text, version, saved: text, good: null, words: earlier?.words ?? words, accents: earlier?.accents ?? [] });
  }
  show(earlier);
  toast(`Your unsaved changes to ${name} are back.`);
}

async function open(name) {
  const answer = await call("read", { name });
  answer.error ? toast(described(answer.error), "bad") : showFile(answer);
  return !answer.error;
}

async function openNew() {
  let stem = "my-accent", name;
  for (let number = 2; ; stem = `my-accent-${number++}`) {
    ({ name = `${stem}.yaml` } = await call("unused", { stem }));
    if (!isUnsaved(kept.get(PREFIX + name) ?? {})) break;
  }
  showFile({ name, text: NEW_GRAMMAR, version: "" }, NEW_WORDS);
}

export async function openFirst() {
  const inTab = keptInTab.get("draft"), last = inTab ?? kept.get(PREFIX + kept.get("current"));
  const isReload = inTab && keptInTab.get("launch") === start.launch;
  keptInTab.set("launch", start.launch);
  if (start.grammar && !isReload && (await open(start.grammar))) return;
  last ? show(last) : await openNew();
}

async function takeDisk() {
  const { name } = draft, answer = await call("read", { name: `./${name}` });
  if (answer.error) return toast(described(answer.error), "bad");
  if (name !== draft.name) return;
  Object.assign(draft, { saved: answer.text, version: answer.version });
  $("#on-disk").hidden = true;
  editor.replace(answer.text);
  toast(`Loaded ${name} from disk. Undo brings back what was here.`);
}

/** A file that another program has changed is loaded again, unless that would lose work. */
async function watchDisk() {
  const { name, version: known } = draft, { version } = await call("version", { name });
  if (version === undefined || name !== draft.name || known !== draft.version) return;
  const differs = Boolean(version) && version !== known;
  if (differs && known && !isUnsaved(draft)) return takeDisk();
  $("#on-disk").hidden = !differs;
  if (!version) draft.version = "";
  keep();
}

/** Gives the error, if there is one. */
async function write(name) {
  const { text, name: old } = draft;
  const answer = await call("save", { name, text, version: name === old ? draft.version : "" });
  if (answer.error || draft.name !== old) return answer.error;
  if (name !== old) kept.remove(PREFIX + old);
  Object.assign(draft, { name, saved: text, version: answer.version });
  $("#on-disk").hidden = true;
  keep();
  tell("saved");
  toast(`Saved ${name}`);
}

export async function save() {
  if (!draft.version) return openDialog("save-as");
  const error = await write(draft.name);
  if (!error) return;
  toast(described(error), "bad");
  watchDisk();
}

$("#save").onclick = save;
$("#take-disk").onclick = takeDisk;
addEventListener("focus", () => draft.name && watchDisk());

$("#save-as").addEventListener("opening", () => {
  $("#save-error").textContent = "";
  $("#save-name").value = draft.name;
  $("#save-name").setSelectionRange(0, draft.name.lastIndexOf("."));
});
$("#save-form").onsubmit = async (event) => {
  event.preventDefault();
  const typed = $("#save-name").value.trim(), name = /\.\w+$/.test(typed) ? typed : `${typed}.yaml`;
  const hasOther = name !== draft.name && isUnsaved(kept.get(PREFIX + name) ?? {});
  const error = hasOther ? { message: "an unsaved draft has this name; choose another" } : await write(name);
  error ? ($("#save-error").textContent = described(error)) : $("#save-as").close();
};

const dialog = $("#open"), search = $("#open-filter");

function card(name, about, attribute) {
  const attributes = { class: "card", "data-item": "", tabindex: -1, [attribute]: attribute === "data-name" ? `./${name}` : name };
  return element("button", attributes, element("b", {}, name), element("span", {}, about));
}

search.oninput = () => {
  $("#open-none").hidden = filter($$(".card", dialog), search.value, (own) => own.textContent).length > 0;
  for (const section of $$("section", dialog)) section.hidden = !$(".card:not([hidden])", section);
  rove(dialog);
};
dialog.addEventListener("opening", async () => {
  const drafts = kept.keys().filter((key) => key.startsWith(PREFIX)).map(kept.get).filter(isUnsaved);
  $("#open-drafts").replaceChildren(...drafts.map(({ name }) => card(name, "Kept in this browser", "data-draft")));
  $("#revert").disabled = !isUnsaved(draft);
  search.value = "";
  search.oninput();
  const { grammars = [] } = await call("files");
  $("#open-files").replaceChildren(...grammars.map((name) => card(name, "", "data-name")));
  search.oninput();
});
on(dialog, "click", ".card, #new, #revert", async ({ id, dataset }) => {
  dialog.close();
  if (id === "revert") editor.replace(draft.saved);
  else if (id === "new") await openNew();
  else if (dataset.draft) show(kept.get(PREFIX + dataset.draft));
  else await open(dataset.name);
  editor.view.focus();
});
