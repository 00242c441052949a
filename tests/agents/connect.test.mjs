// The real agents, with a scripted model, reach the tools through what `register` wrote.
import assert from "node:assert/strict";
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { installAgent, rememberFreePort, runClaude, runCodex, runGemini } from "../support/agents.mjs";
import { BINARY, sandbox } from "../support/gateway.mjs";
import { assertSetUp, userFile } from "../support/settings.mjs";
import { serveWith, text, upstream } from "../support/upstream.mjs";
import { linkWindow } from "../support/window.mjs";

const AGENTS = { claude: runClaude, codex: runCodex, gemini: runGemini };

async function register(box, agent) {
  installAgent(box, agent);
  await assertSetUp(box, `register ${agent}`, "missing added");
}

for (const [agent, run] of Object.entries(AGENTS)) {
  test(`${agent} starts the gateway through the user's entry`, async (t) => {
    const box = sandbox(t);
    await rememberFreePort(box);
    await register(box, agent);
    // The entry alone must lead to this CRAFT_HOME.
    const { requests } = await run(box, { script: [{ tool: "craft_apps" }], env: { CRAFT_HOME: undefined } });
    assert.ok(requests[0].tools.includes("craft_open"));
    assert.match(requests[1].results[0], /"app": ?"sketch"/);
    assert.equal(JSON.parse((await box.run(["status", "--json"])).stdout).detached, true);
  });

  test(`${agent} reaches its own window through a project's entry, on a teammate's machine`, async (t) => {
    const [author, box] = [sandbox(t), sandbox(t)];
    await assertSetUp(author, `register ${agent} --scope project`, "missing added");
    cpSync(author.project, box.project, { recursive: true });
    const gateway = await box.serve();
    await linkWindow(box, gateway, { label: "teammate's window", folders: [box.project] });
    (await linkWindow(box, gateway, { label: "another window", folders: [box.folder("other")] })).focus();
    if (agent === "codex") {
      symlinkSync(BINARY, join(box.folder("bin"), "craft-gateway"));
      userFile(box, "codex", `[projects."${box.project}"]\ntrust_level = "trusted"\n`);
    } else {
      // As the extension does, this leaves the program in CRAFT_HOME, and not on PATH.
      userFile(box, "cursor");
      await assertSetUp(box, "register cursor", "missing added");
    }
    const script = [
      { tool: "craft_open", input: { app: "sketch" } },
      { tool: "craft_call", input: { app: "sketch", tool: "where" } },
    ];
    assert.match((await run(box, { script })).requests[2].results[1], /teammate's window/);
  });
}

test("Claude Code has an app's tools in the model request that follows craft_open", async (t) => {
  const box = sandbox(t);
  await linkWindow(box, await box.serve(), { folders: [box.project] });
  await register(box, "claude");
  const script = [
    { tool: "craft_open", input: { app: "sketch" } },
    { tool: "sketch_where", input: { tag: " drew" } },
  ];
  const { requests } = await runClaude(box, { script });
  assert.deepEqual(
    requests.map(({ tools }) => tools.includes("sketch_where")),
    [false, true, true],
  );
  assert.match(requests[2].results[1], /^window drew/);
});

for (const transport of ["stdio", "HTTP"]) {
  test(`Gemini CLI takes a result whose text is JSON but no object, over ${transport}`, async (t) => {
    const box = sandbox(t);
    const notes = await upstream(box, { methods: { say: ({ json }) => text(json) } });
    const { mcpUrl: url, token } = await serveWith(box, { notes });
    const craft = { type: "http", url, headers: { Authorization: `Bearer ${token}` } };
    if (transport === "stdio") await register(box, "gemini");
    else userFile(box, "gemini", { mcpServers: { craft } });
    const texts = ["[1,\n2]", "42", '"a word"', "null", "false", '{"a":1}', "[not JSON"];
    const { requests } = await runGemini(box, {
      script: texts.map((json) => ({ tool: "notes_say", input: { json } })),
    });
    const unwrapped = (result) => result.replace(/<\/?untrusted_context>/g, "").trim();
    assert.deepEqual(requests.at(-1).results.map(unwrapped), texts);
  });
}
