// What the person sees and uses around the page: the bar, the notice, the start page and the highlight.
import type { WebBox } from "../../../contract/types";
import { button } from "../../../panel/dom";
import { clip } from "../text";
import type { Stage } from "./stage";

const MARK_MS = 900;
const PICKED_MS = 4000;

export const part = <Kind extends HTMLElement = HTMLButtonElement>(id: string): Kind =>
  document.getElementById(id) as Kind;

export function mountView(stage: Stage): void {
  const [address, notice, mark] = [part<HTMLInputElement>("address"), part("notice"), part("mark")];
  let pickingIn: string | undefined;
  let news = "";
  let isTyping = false;
  let fading: ReturnType<typeof setTimeout> | undefined;

  function render(): void {
    const { trail, status, place } = stage;
    if (pickingIn && pickingIn !== status?.document) [pickingIn, mark.hidden] = [undefined, true];
    if (!isTyping) address.value = stage.url ?? "";
    part("bar").setAttribute("aria-busy", String(stage.isLoading));
    part("back").disabled = !trail.at(-1) && !(place && !status && !stage.isLoading && trail.at(0));
    part("forward").disabled = !trail.at(1);
    part("reload").disabled = !place;
    part("pick").disabled = !status;
    part("pick").setAttribute("aria-pressed", String(!!pickingIn));
    const trouble = stage.refusal ?? stage.fault;
    notice.textContent = trouble ?? news;
    notice.hidden = !notice.textContent;
    notice.classList.toggle("calm", !trouble);
    part("start").hidden = !!place;
    if (!place)
      part("recent").replaceChildren(...trail.recent.map((url) => button({}, () => void stage.visit(url), url)));
  }

  function highlight(box: WebBox | undefined, ms?: number): void {
    clearTimeout(fading);
    mark.hidden = !box;
    const { x, y, width, height } = box ?? {};
    Object.assign(mark.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    if (ms) fading = setTimeout(() => (([mark.hidden, news] = [true, ""]), render()), ms);
  }

  function pick(isOn: boolean): void {
    pickingIn = isOn ? stage.status?.document : undefined;
    stage.post({ type: "craft-web:pick", on: isOn });
    highlight(undefined);
    news = "";
    render();
  }

  stage.addEventListener("change", render);
  stage.onMessage((message) => {
    if (message.type === "craft-web:acting") highlight(message.box, MARK_MS);
    if (message.type !== "craft-web:pointed" || !pickingIn) return;
    if (message.chosen) pick(false);
    if (message.chosen && message.box)
      news = `Picked ${clip(message.label.replace(/ \[e\d+\]$/, ""), 80)}. Your agent can read it.`;
    highlight(message.box, message.chosen ? PICKED_MS : undefined);
  });
  for (const step of ["back", "forward", "reload"] as const)
    part(step).addEventListener("click", () => void stage.step(step));
  part("pick").addEventListener("click", () => pick(!pickingIn));
  addEventListener("keydown", ({ key }) => key === "Escape" && pick(false));
  address.addEventListener("input", () => (isTyping = true));
  address.addEventListener("blur", () => (isTyping = false));
  part("bar").addEventListener("submit", async (event) => {
    event.preventDefault();
    const typed = address.value.trim();
    if (typed) await stage.visit(/^[/?#]/.test(typed) ? stage.resolve(typed) : typed);
    // What was refused stays, to be mended.
    if (!stage.refusal) address.blur();
    render();
  });
  render();
}
