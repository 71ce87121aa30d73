// The panel that tells of one word or one accent.

import { $, element, on } from "./page.js";
import { described, series } from "./server.js";
import { play } from "./sound.js";

const drawer = $("#drawer"), body = $("#drawer-body");
const ask = { word: series("word", undefined, "drawer"), settings: series("settings", undefined, "drawer") };
let shown = null, opener = null;

/** `source` is a function, so that the panel follows a grammar that is being edited. With `lines`, another may be chosen. */
export function openDrawer(button, { job, title, about, source, lines, ...values }) {
  opener?.classList.remove("chosen");
  (opener = button).classList.add("chosen");
  shown = { job, source, values };
  $("#drawer-title").textContent = title;
  $("#drawer-about").textContent = about;
  $("#drawer-pick").hidden = !lines;
  $("#drawer-word").replaceChildren(...(lines ?? []).map((line) => new Option(line, line, false, line === values.text)));
  body.replaceChildren(element("div", { class: "skeleton" }));
  drawer.hidden = false;
  drawer.focus();
  refreshDrawer();
}

export async function refreshDrawer() {
  const own = shown;
  const answer = own && (await ask[own.job]({ source: own.source(), ...own.values }));
  if (!answer || own !== shown) return;
  const hadFocus = document.activeElement.id === "why-rule";
  if (answer.error) body.replaceChildren(element("p", { class: "error" }, described(answer.error)));
  else body.innerHTML = answer.html;
  if (hadFocus) $("#why-rule")?.focus();
}

export function closeDrawer() {
  const hadFocus = drawer.contains(document.activeElement);
  drawer.hidden = true;
  shown = null;
  opener?.classList.remove("chosen");
  if (hadFocus) (opener.isConnected ? opener : $('main:not([hidden]) [data-item][tabindex="0"]'))?.focus();
}

function change(values) {
  Object.assign(shown.values, values);
  refreshDrawer();
}

$("#drawer-close").onclick = closeDrawer;
on(drawer, "change", "#why-rule", (select) => change({ rule: select.value }));
on(drawer, "change", "#drawer-word", (select) => change({ text: ($("#drawer-title").textContent = select.value) }));
on(drawer, "click", "[data-phones]", (button) =>
  play(button, { source: shown.source(), accent: shown.values.accent, phones: button.dataset.phones }));
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.target.closest("dialog, .cm-editor")) closeDrawer();
});
