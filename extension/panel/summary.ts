import type { AppState, AppStatus } from "../contract/types";

export type Tone = "idle" | "busy" | "good" | "bad";

const STATES: Record<AppState, [label: string, tone: Tone]> = {
  closed: ["Closed", "idle"],
  dormant: ["Not shown yet", "idle"],
  loading: ["Loading…", "busy"],
  silent: ["Not answering", "bad"],
  refused: ["Origin refused", "bad"],
  untrusted: ["Needs your trust", "bad"],
  asleep: ["Asleep", "busy"],
  failed: ["Failed", "bad"],
  off: ["Not connected", "bad"],
  connecting: ["Connecting…", "busy"],
  on: ["Connecting…", "busy"],
  replaced: ["In use in another tab", "bad"],
  expired: ["Key expired", "bad"],
  unsupported: ["No agent support", "bad"],
};

/** An app's state in a few words. Without a link, the last state that was heard no longer holds. */
export function summary(status: AppStatus, linked: boolean, needsNoPanel: boolean): [label: string, tone: Tone] {
  if (!linked) return ["Waiting for the gateway", "idle"];
  if (!status.connected) return STATES[status.state];
  const tools = `${status.tools} ${status.tools === 1 ? "tool" : "tools"}`;
  return [needsNoPanel ? `No panel · ${tools}` : `Connected · ${tools}`, "good"];
}
