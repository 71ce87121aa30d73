// Calls to the studio's server. Each gives an answer, which may be an `error`; none throws.

import { $, sentenceOf } from "./page.js";

const PAGE = Math.random().toString(36).slice(2);
const SLOW = 700;

export async function call(name, values = {}, sequence = "", signal = undefined) {
  try {
    const response = await fetch(`/api/${name}`, {
      method: "POST",
      headers: { "content-type": "application/json", "x-sequence": sequence && `${PAGE} ${sequence}` },
      body: JSON.stringify(values),
      signal,
    });
    return response.ok ? await response.json() : { error: { message: await response.text() } };
  } catch {
    if (signal?.aborted) return { outdated: true };
    awaitReturn();
    return { error: { message: "the studio is not running" }, offline: true };
  }
}

async function awaitReturn() {
  if (!$("#offline").hidden) return;
  $("#offline").hidden = false;
  do await new Promise((resolve) => setTimeout(resolve, 1500));
  while ((await call("notices")).offline);
  $("#offline").hidden = true;
  document.dispatchEvent(new Event("reconnected"));
}

/**
 * A function that calls one job again and again. It gives null in place of an answer that a later one has overtaken.
 * While an answer is slow, `waiting` is told what the library says it is doing, if anything.
 */
export function series(name, waiting = () => {}, label = name) {
  let sent = 0, answered = 0;
  const open = new Set();
  return async (values) => {
    const number = ++sent, request = new AbortController();
    // A browser opens few connections, and saving needs one. So only the oldest request stays, which is being worked on.
    for (const queued of [...open].slice(1)) queued.abort();
    open.add(request);
    const isAwaited = () => number === sent && answered < number;
    const poll = setInterval(async () => {
      const notice = isAwaited() && (await call("notices"))[name];
      if (isAwaited()) waiting(notice ? `${sentenceOf(notice)}…` : "");
    }, SLOW);
    const answer = await call(name, values, label, request.signal);
    open.delete(request);
    clearInterval(poll);
    if (answer.outdated || number < answered) return null;
    answered = number;
    return { ...answer, isLatest: number === sent };
  };
}

export function described({ message, file, line }) {
  return file ? `${file}${line ? `:${line}` : ""}: ${message}` : sentenceOf(message);
}
