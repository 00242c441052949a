// The timeline of calls as a window holds it, and its words. It must not touch the DOM.
import type { ActivityCommand, ActivityEntry, CallOutcome } from "../contract/types";
import type { Tone } from "./summary";

const KEPT = 200;
const OUTCOMES: Record<CallOutcome, [label: string, tone: Tone]> = {
  running: ["running", "busy"],
  done: ["done", "good"],
  failed: ["failed", "bad"],
  notRun: ["not run", "idle"],
  unknown: ["outcome unknown", "bad"],
  cancelled: ["cancelled", "idle"],
};

/** Newest first. An entry that has not changed stays the same object. */
export function merged(known: ActivityEntry[], { entries, whole }: ActivityCommand): ActivityEntry[] {
  const byId = new Map([...(whole ? [] : known), ...entries].map((entry) => [entry.id, entry]));
  return [...byId.values()].toSorted((a, b) => b.id - a.id).slice(0, KEPT);
}

export function describeCall({ agent, outcome, milliseconds, began }: ActivityEntry): [text: string, tone: Tone] {
  const [label, tone] = OUTCOMES[outcome];
  const took = milliseconds === undefined ? [] : [duration(milliseconds)];
  return [[label, ...took, agent, new Date(began).toLocaleTimeString()].join(" · "), tone];
}

/** Anything else could make the window fetch from the network. */
export function thumbnailOf({ thumbnail = "" }: ActivityEntry): string | undefined {
  return /^data:image\/png;base64,[\w+/=]+$/.test(thumbnail) ? thumbnail : undefined;
}

function duration(milliseconds: number): string {
  return milliseconds < 1000 ? `${Math.ceil(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
}
