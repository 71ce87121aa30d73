// Transcriptions of real speakers, and whether an edit brought the accent nearer to them.

import { $, element, keptInTab, toast } from "./page.js";
import { shown } from "./results.js";
import { call, described, series } from "./server.js";

const MAX_BYTES = 20_000_000;
const choice = $("#heard"), panel = $("#distances"), ask = series("speakers");
/** A `file` of the folder, or one with the `content` that was loaded from elsewhere. */
let heard = keptInTab.get("heard");

async function measure() {
  $("#no-speakers").hidden = !(panel.hidden = !heard);
  const { source, before, accents } = shown, own = heard;
  const answer = heard && source && (await ask({ source, before: before ?? source.text, accents, ...heard }));
  if (!answer || own !== heard) return;
  if (answer.error) panel.replaceChildren(element("p", { class: "error padded" }, described(answer.error)));
  else panel.innerHTML = answer.html;
  panel.classList.toggle("busy", source !== shown.source);
}

async function offerFiles() {
  const { tables = [] } = await call("files"), names = [...new Set([...tables, ...(heard ? [heard.file] : [])])];
  const none = names.length ? "Choose transcriptions" : "No tables in this folder";
  choice.replaceChildren(new Option(none, ""), ...names.map((name) => new Option(name, name, false, name === heard?.file)));
  choice.disabled = !names.length;
}

function use(chosen) {
  heard = chosen;
  if (!keptInTab.set("heard", heard)) keptInTab.remove("heard");
  panel.replaceChildren(element("div", { class: "skeleton" }));
  offerFiles();
  measure();
}

choice.onchange = () => use(choice.value ? { file: choice.value } : null);
$("#heard-file").onchange = ({ target }) => {
  const [file] = target.files, reader = new FileReader();
  target.value = "";
  if (file.size > MAX_BYTES) return toast(`${file.name} is over 20 MB. Put it in the studio’s folder.`, "bad");
  reader.onload = () => use({ file: file.name, content: reader.result.split(",")[1] ?? "" });
  reader.readAsDataURL(file);
};
$("#tab-speakers").addEventListener("focus", offerFiles);
document.addEventListener("compiled", measure);
use(heard);
