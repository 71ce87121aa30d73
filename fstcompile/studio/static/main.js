// Starts the page, and holds what belongs to no one view: switching between them, the theme, and shortcuts.

import { editor, openFirst, save } from "./draft.js";
import { closeDrawer } from "./drawer.js";
import "./exporting.js";
import { offerKeys } from "./keys.js";
import { refreshRows } from "./listen.js";
import { $, $$, kept, openDialog, start } from "./page.js";
import { goToError, list } from "./results.js";
import { stop } from "./sound.js";
import "./speakers.js";

let opening = null;

function showView() {
  const view = location.hash.match(/^#(listen|write)$/)?.[1] ?? (start.grammar ? "write" : "listen");
  for (const main of $$("main")) main.hidden = main.id !== view;
  for (const link of $$(".views a")) link.ariaCurrent = link.hash === `#${view}` ? "page" : null;
  // Someone who has only ever listened has no grammar to compile.
  if (view === "write" || start.grammar || kept.get("current")) opening ??= openFirst();
  closeDrawer();
  stop();
  refreshRows();
}
addEventListener("hashchange", showView);

$("#theme").onclick = () => {
  const root = document.documentElement.dataset, usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = (root.theme || usual) === "dark" ? "light" : "dark";
  localStorage.setItem("theme", (root.theme = other === usual ? "" : other));
};

let typedIn = editor;
for (const own of [editor, list]) own.view.dom.addEventListener("focusin", () => (typedIn = own));
offerKeys((symbol) => {
  if ($("#listen").hidden) return (typedIn.view.dom.checkVisibility() ? typedIn : editor).insert(symbol);
  const sentence = $("#sentence");
  sentence.setRangeText(symbol, sentence.selectionStart, sentence.selectionEnd, "end");
  sentence.focus();
  sentence.oninput();
});

addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey ? "Mod-" : "") + (event.shiftKey ? "Shift-" : "") + event.key.toLowerCase();
  const inWrite = { "Mod-s": save, "Mod-Shift-s": () => openDialog("save-as"), "Mod-o": () => openDialog("open"), f8: goToError };
  const act = { "Mod-i": () => openDialog("keys"), ...($("#write").hidden ? {} : inWrite) }[key];
  if (!act || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  act();
}, { capture: true });

showView();
