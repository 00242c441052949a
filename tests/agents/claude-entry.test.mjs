// `register claude` for the user, which goes through the real Claude Code.
import assert from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { QUIET, agentProgram, installAgent } from "../support/agents.mjs";
import { sandbox } from "../support/gateway.mjs";
import { assertSetUp, lastingCopy, read, readJson, setUp, userFile } from "../support/settings.mjs";

const ours = (box) => ({
  type: "stdio",
  command: lastingCopy(box),
  args: ["stdio"],
  env: { CRAFT_HOME: box.env.CRAFT_HOME },
});

test("of ten at once, one replaces the original extension's entry, and the rest of the file stays", async (t) => {
  const box = sandbox(t);
  installAgent(box, "claude");
  const other = { type: "stdio", command: "x", args: ["${HOME}"], env: {} };
  const craft = { type: "http", url: "http://127.0.0.1:47811/mcp", headers: { Authorization: "Bearer old-token" } };
  const file = userFile(box, "claude", { mine: "half \ud83d", mcpServers: { other, craft } });
  const reports = await Promise.all(Array.from({ length: 10 }, () => setUp(box, ["register", "claude"])));
  assert.deepEqual(reports.map(([{ outcome }]) => outcome).toSorted(), [...Array(9).fill("unchanged"), "updated"]);
  assert.deepEqual(readJson(file).mcpServers, { other, craft: ours(box) });
  await assertSetUp(box, "unregister claude", "current removed");
  assert.deepEqual([readJson(file).mine, readJson(file).mcpServers], ["half \ud83d", { other }]);
});

test("an update keeps the user's keys, through the `claude` inside its editor extension", async (t) => {
  const box = sandbox(t, QUIET);
  const inside = box.folder("home/.vscode/extensions/anthropic.claude-code-2.1.358-linux-x64/resources/native-binary");
  symlinkSync(agentProgram("claude"), join(inside, "claude"));
  const own = { args: ["stdio", "--tools", "all"], timeout: 90_000, alwaysLoad: true };
  const craft = { command: "/old/craft-gateway", ...own, env: { MINE: "${HOME}" } };
  const file = userFile(box, "claude", { mcpServers: { craft } });
  await assertSetUp(box, "register claude", "outdated updated");
  assert.deepEqual(readJson(file).mcpServers.craft, { ...ours(box), ...own, env: { ...craft.env, ...ours(box).env } });
  await assertSetUp(box, "register claude", "current unchanged");
});

test("a half-written file is left alone, and a failing `claude` is reported with the command to run", async (t) => {
  const box = sandbox(t);
  writeFileSync(join(box.folder("bin"), "claude"), "#!/bin/sh\necho 'Out of order.' >&2\nexit 1\n", { mode: 0o755 });
  for (const content of ["", '{\n"mcpServers": {']) {
    const file = userFile(box, "claude", content);
    assert.match(
      (await assertSetUp(box, "register claude", "unreadable failed")).message,
      /line \d: it (ends too early|is empty)/,
    );
    assert.equal(read(file), content);
  }
  userFile(box, "claude", {});
  const { message } = await assertSetUp(box, "register claude", "missing failed");
  assert.match(message, /Out of order\. To do it by hand, run `claude mcp add-json --scope user craft '\{/);
});
