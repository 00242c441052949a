import type { ViewCommand } from "../contract/types";
import { button, element } from "./dom";

/** Says what agents do in the app, and lets the person hold them. It is always there, so the app never jumps. */
export class AgentBar {
  private readonly text = element("span");
  private readonly toggle = button({}, () => this.onPause(!this.paused), "Pause");
  readonly element = element("div", { class: "panel-bar" }, this.text, this.toggle);
  private paused = false;

  constructor(private readonly onPause: (paused: boolean) => void) {}

  show({ paused = false, activity }: ViewCommand): void {
    const waiting = activity?.running ? `${activity.text}.` : "Agents wait until you resume.";
    this.paused = paused;
    this.element.dataset.state = paused ? "paused" : activity?.running ? "running" : "idle";
    this.text.textContent = paused ? `Paused. ${waiting}` : (activity?.text ?? "No agent has used this app yet");
    this.toggle.textContent = paused ? "Resume" : "Pause";
  }
}
