// Downloads of the grammar, as it last compiled, in the formats of other tools.

import { draft } from "./draft.js";
import { $, bytesOf, download, element, sentenceOf } from "./page.js";
import { shown } from "./results.js";
import { described, series } from "./server.js";

const form = $("#export-form"), outcome = $("#exported");
const say = (text, kind) => outcome.replaceChildren(element("p", { class: kind }, text));
const ask = series("export", (notice) => say(notice || "Exporting. A whole lexicon can take a minute…", "faint"));
const holdsWords = () => "words" in $(":checked[name=format]", form).dataset;

form.onchange = () => (form.words.disabled = !holdsWords());
$("#download-yaml").onclick = () => download(draft.name.split("/").pop(), draft.text);

$("#export").addEventListener("opening", () => {
  outcome.replaceChildren();
  $("fieldset", form).disabled = !($("#no-lexicon").hidden = Boolean(shown.hasWords));
  if (!shown.hasWords && holdsWords()) form.format.value = "compiled";
  form.onchange();
  $("#download").disabled = shown.source?.text !== draft.text;
  if ($("#download").disabled) say("The grammar must compile before it can be exported.", "error");
});

form.onsubmit = async (event) => {
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  form.ariaBusy = true;
  say("Exporting…", "faint");
  const answer = await ask({
    source: shown.source,
    format: form.format.value,
    accents: form.accents.value === "shown" ? shown.accents : [],
    lines: holdsWords() && form.words.value === "list" ? shown.lines : null,
  });
  form.ariaBusy = false;
  if (!answer) return;
  if (answer.error) return say(described(answer.error), "error");
  download(answer.name, bytesOf(answer.content));
  outcome.innerHTML = answer.html;
  outcome.append(...answer.notices.slice(0, 3).map((notice) => element("p", { class: "small faint" }, sentenceOf(notice))));
};
