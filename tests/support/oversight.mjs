// What a person does in a panel to steer an agent. It is the same in the workbench and in an editor.
import assert from "node:assert/strict";
import { call, textOf } from "./client.mjs";
import { until } from "./wait.mjs";

const STAR = { shape: "star", fill: "gold" };
const WAYS = [
  ["sketch_draw_shape", STAR],
  ["craft_call", { app: "sketch", tool: "draw_shape", arguments: STAR }],
];

/** Draws four stars. `setRule(pattern, policy)` uses the window's own controls, and `look(name)` takes a picture. */
export async function steer({ client, panel, stars, setRule, look }) {
  const press = (name) => panel.getByRole("button", { name, exact: true }).click();
  const drawn = (count) => until(async () => (await stars()).length === count);
  let count = 0;
  for (const way of WAYS) {
    await press("Pause");
    await panel.getByText("Paused.").waitFor();
    const held = call(client, ...way);
    await panel.getByText(/Paused\. .* is calling draw_shape/).waitFor();
    await look("paused");
    await drawn(count);
    await press("Resume");
    await held;
    await drawn(++count);
  }

  await setRule("sketch_draw_*", "ask");
  for (const way of WAYS) {
    const declined = call(client, ...way);
    await panel.getByText('"fill":"gold"').first().waitFor();
    await look("asking");
    await press("Deny");
    assert.match(textOf(await declined), /declined/);
    await Promise.all([call(client, ...way), press("Allow once")]);
    await drawn(++count);
  }

  await setRule("sketch_draw_*", "deny");
  for (const way of WAYS) assert.match(textOf(await call(client, ...way)), /policy denies/);
  await drawn(count);
}
