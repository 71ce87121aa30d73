// What all parts of the page share: elements, storage, messages, and moving by arrow keys.

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];
export const start = JSON.parse($("#start").textContent);

/** Strings among the children are text. Only HTML that the server has escaped is ever set as HTML. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function on(root, type, selector, act) {
  root.addEventListener(type, (event) => {
    const target = event.target.closest(selector);
    if (target) act(target, event);
  });
}

export function debounced(act, milliseconds) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(act, milliseconds);
  };
}

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const sentenceOf = (text) => text.replace(/^[a-z](?=[a-z ])/, (letter) => letter.toUpperCase());

export function toast(text, kind = "") {
  const note = element("p", { class: kind }, text);
  $("#toasts").replaceChildren(note);
  setTimeout(() => note.remove(), kind === "bad" ? 9000 : 3500);
}

export function download(name, content) {
  const address = URL.createObjectURL(new Blob([content]));
  element("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

export const bytesOf = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

/** Values for this folder alone, since another may be served at the same address tomorrow. */
function storage(area) {
  const prefix = `${start.folder}\n`;
  return {
    get: (key) => JSON.parse(area.getItem(prefix + key)),
    remove: (key) => area.removeItem(prefix + key),
    keys: () => Object.keys(area).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length)),
    /** Whether there was room. */
    set(key, value) {
      try {
        area.setItem(prefix + key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}
export const kept = storage(localStorage);
export const keptInTab = storage(sessionStorage);

/** Hide the items whose text lacks a word of the query, and return the others. */
export function filter(items, query, textOf) {
  const words = query.toLowerCase().split(/\s+/);
  for (const item of items) item.hidden = !words.every((word) => textOf(item).toLowerCase().includes(word));
  return items.filter((item) => !item.hidden);
}

// A [data-roving] group is one stop for Tab, and the arrow keys move among its [data-item] elements.

const itemsOf = (group) => $$("[data-item]", group).filter((item) => item.checkVisibility());

/** Call it when a group's items have changed. */
export function rove(root, item) {
  for (const group of root.matches("[data-roving]") ? [root] : $$("[data-roving]", root)) {
    const stops = $$('[data-item][tabindex="0"]', group);
    const stop = item ?? stops.find((own) => !own.closest("[hidden]")) ?? $("[data-item]:not([hidden], [hidden] *)", group)
      ?? $("[data-item]", group);
    for (const other of stops) other.tabIndex = -1;
    if (stop) stop.tabIndex = 0;
  }
}

function neighbour(items, from, key) {
  const at = items.indexOf(from);
  const along = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: items.length - 1 }[key];
  if (along !== undefined) return items[along];
  const here = from.getBoundingClientRect();
  let best, nearest = Infinity, line;
  for (const item of key === "ArrowDown" ? items.slice(at + 1) : items.slice(0, at).reverse()) {
    const box = item.getBoundingClientRect();
    const overlaps = (other) => box.top < other.bottom - 2 && box.bottom > other.top + 2;
    if (overlaps(here)) continue;
    if (!overlaps((line ??= box))) break;
    if (Math.abs(box.left - here.left) < nearest) [best, nearest] = [item, Math.abs(box.left - here.left)];
  }
  return best;
}

on(document, "focusin", "[data-item]", (item) => rove(item.closest("[data-roving]"), item));
on(document, "keydown", "[data-item]", (item, event) => {
  if (!/^(Arrow|Home|End)/.test(event.key) || event.altKey || event.metaKey) return;
  event.preventDefault();
  neighbour(itemsOf(item.closest("[data-roving]")), item, event.key)?.focus();
});
on(document, "keydown", "input[type=search]", (field, event) => {
  const group = $("[data-roving]", field.closest("dialog, aside"));
  if (event.key !== "ArrowDown" && event.key !== "Enter") return;
  event.preventDefault();
  const first = itemsOf(group).find((item) => item.tagName !== "SUMMARY");
  event.key === "Enter" && field.value ? first?.click() : first?.focus();
});

export function openDialog(name) {
  for (const other of $$("dialog[open]")) other.close();
  const dialog = $(`#${name}`);
  dialog.dispatchEvent(new Event("opening"));
  dialog.showModal();
  $(".dialog-scroll", dialog)?.scrollTo(0, 0);
}

on(document, "click", "[data-opens]", (button) => openDialog(button.dataset.opens));
on(document, "click", "[data-closes]", (button) => button.closest("dialog").close());
on(document, "keydown", "dialog", (dialog, event) => event.key === "Escape" && dialog.close());
on(document, "mousedown", "dialog", (dialog, { target, offsetX: x, offsetY: y }) => {
  if (target === dialog && (x < 0 || y < 0 || x > dialog.offsetWidth || y > dialog.offsetHeight)) dialog.close();
});
