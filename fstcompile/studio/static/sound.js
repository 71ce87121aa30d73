// Plays one thing at a time, and shows on its button what is happening.

import { $, bytesOf, toast } from "./page.js";
import { described, series } from "./server.js";

const fetchSound = series("sound", (notice) => notice && toast(notice));
let playing = null;

export function stop() {
  playing?.finish(false);
}

function show(button, state) {
  button.dataset.state = state;
  $("use", button).setAttribute("href", `/static/icons.svg#${state === "playing" ? "stop" : "play"}`);
}

function explain(error, button) {
  const banner = $("#no-sound");
  if (!button.closest("#rows")) return toast(`No sound. ${described(error)}`, "bad");
  banner.textContent = `No sound. ${described(error)}`;
  banner.hidden = false;
  banner.scrollIntoView({ block: "nearest" });
}

/** Resolves to whether it was played to its end. `words` are lit as they are said. */
export function play(button, request, words = []) {
  const wasThis = playing?.button === button;
  stop();
  if (wasThis) return Promise.resolve(false);
  return new Promise(async (resolve) => {
    const audio = new Audio();
    const light = (at) => words.forEach((word, place) => word.classList.toggle("said", place === at));
    const own = (playing = {
      button,
      finish(isComplete) {
        if (playing !== own) return;
        playing = null;
        audio.pause();
        URL.revokeObjectURL(audio.src);
        show(button, "");
        light(-1);
        resolve(isComplete);
      },
    });
    show(button, "waiting");
    const answer = await fetchSound(request);
    if (playing !== own) return;
    if (!answer || answer.error) {
      if (answer) explain(answer.error, button);
      return own.finish(false);
    }
    $("#no-sound").hidden = true;
    const remark = answer.notices.find((notice) => !notice.startsWith("guessed"));
    if (remark) toast(described({ message: remark }));
    audio.src = URL.createObjectURL(new Blob([bytesOf(answer.wav)], { type: "audio/wav" }));
    audio.onended = () => own.finish(true);
    audio.play().catch(() => own.finish(false));
    show(button, "playing");
    (function follow() {
      if (playing !== own) return;
      light(answer.starts.findLastIndex((time) => time <= audio.currentTime));
      requestAnimationFrame(follow);
    })();
  });
}
