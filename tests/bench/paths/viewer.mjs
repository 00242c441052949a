// The web viewer beside Playwright MCP, each with its defaults, in the same Chromium.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { CHROMIUM } from "../../support/browser.mjs";
import { call, textOf } from "../../support/client.mjs";
import { agentIn } from "../../support/editor.mjs";
import { listen } from "../../support/workbench.mjs";
import { compare, inRounds, note, OURS, path, peer, timed } from "../support/measure.mjs";
import { workbench } from "../support/windows.mjs";
import { PAGES } from "./viewer/pages.mjs";
import { hasSeenSaved, TASKS } from "./viewer/tasks.mjs";

const packaged = (name) => fileURLToPath(new URL(`../node_modules${name}`, import.meta.url));
let saved;

async function serve(request, response) {
  const { pathname } = new URL(request.url, "http://any");
  if (pathname === "/saved") saved = await json(request);
  const type = { css: "text/css", js: "text/javascript" }[pathname.split(".").at(-1)] ?? "text/html";
  const body = PAGES[pathname] ?? (await readFile(packaged(pathname)).catch(() => ""));
  response.writeHead(200, { "content-type": type }).end(body);
}

async function startPlaywright(box) {
  const flags = ["--headless", "--isolated", "--no-sandbox", "--executable-path", CHROMIUM];
  const args = [packaged("/@playwright/mcp/cli.js"), ...flags];
  // Chromium may be a shell script.
  const env = { HOME: box.env.HOME, PATH: "/usr/bin:/bin" };
  const client = new Client({ name: "benchmark", version: "0" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, cwd: box.project }));
  box.defer(() => client.close());
  return client;
}

/** Tokens are those of each call's name, arguments and result. */
async function attempt({ client, route }, task, origin) {
  const cost = { ms: 0, tokens: 0 };
  async function run(name, input) {
    let text;
    cost.ms += await timed(
      () => call(client, name, input),
      (result) => ((text = textOf(result)), assert.ok(!result.isError, text)),
    );
    cost.tokens += countTokens(name + JSON.stringify(input) + text);
    return text;
  }
  saved = {};
  const last = await task[route](run, origin + task.path);
  assert.ok(task.isDone(saved) && hasSeenSaved(last), `${task.name} saved ${JSON.stringify(saved)}:\n${last}`);
  return cost;
}

await path(async (box, scope) => {
  const { origin } = await listen(scope, serve);
  await workbench(box, { apps: {} });
  const servers = [
    { who: OURS, route: "craft", client: await agentIn(box, box.project), camera: "web_screenshot" },
    {
      who: peer("Playwright MCP"),
      route: "playwright",
      client: await startPlaywright(box),
      camera: "browser_take_screenshot",
    },
  ];
  // Starts Playwright's browser, and opens the viewer's panel.
  for (const server of servers) await attempt(server, TASKS[0], origin);
  for (const task of TASKS) {
    await inRounds(servers, async (server) => {
      const { ms, tokens } = await attempt(server, task, origin);
      note(`viewer: ${task.name}`, server.who, ms);
      note(`viewer: ${task.name}`, server.who, tokens, "tokens");
    });
  }
  const isPicture = ({ content }) => assert.ok(content.find(({ type }) => type === "image").data.length > 5000);
  await compare(
    "viewer: a screenshot of 100 rows",
    2,
    ...servers.map(({ who, client, camera }) => [who, () => timed(() => call(client, camera), isPicture)]),
  );
  for (const { who, client } of servers) {
    const { tools } = await client.listTools();
    const listed = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
    note("viewer: the whole tool list", who, countTokens(JSON.stringify(listed)), "tokens");
  }
});
