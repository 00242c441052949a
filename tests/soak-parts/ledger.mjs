// Compares what each call's client was told with what the apps really ran.
import { textIn } from "../support/wire.mjs";

export function createLedger() {
  const calls = [];
  const faults = [];
  const blame = (number, fault) => faults.push(`call ${number} to ${calls[number].place}: ${fault}`);

  function outcomeOf(number, reply, expected) {
    if (!reply.result && !reply.error) return (blame(number, "lost: it got neither a result nor an error"), "lost");
    const said = textIn(reply);
    if (said === expected) return "answered";
    if (said.startsWith("Call not run:")) return "notRun";
    if (said.startsWith("Call outcome unknown:")) return "unknown";
    return (blame(number, `misrouted or garbled: it was told ${said.slice(0, 200)}`), "garbled");
  }

  return {
    /** Returns the call's number. */
    begin: (place) => calls.push({ place, runs: 0 }) - 1,
    ran(number, place) {
      if (place !== calls[number].place) blame(number, `misrouted: it ran in ${place}`);
      if (++calls[number].runs > 1) blame(number, "repeated");
    },
    replied: (number, reply, expected) => (calls[number].outcome = outcomeOf(number, reply, expected)),
    /** A client on HTTP sees a killed gateway as a broken connection, which nothing else excuses. */
    broke(number, error, wasGatewayKilled) {
      if (!wasGatewayKilled) blame(number, `lost: ${error.message}`);
      return (calls[number].outcome = error.code === "ECONNREFUSED" ? "notRun" : "connectionBroke");
    },
    /** To be asked only when nothing can run any more. */
    close() {
      const outcomes = {};
      calls.forEach(({ outcome, runs }, number) => {
        outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
        if (outcome === "notRun" && runs > 0) blame(number, "it was reported as not run, but ran");
        if (outcome === "answered" && runs === 0) blame(number, "it was answered, but never ran");
      });
      return { outcomes, faults };
    },
  };
}
