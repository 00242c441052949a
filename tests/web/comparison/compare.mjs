// Measures the web viewer beside Playwright MCP, and prints a table. Arguments go to Playwright MCP.
//   npm ci --prefix tests/web/comparison && node tests/web/comparison/compare.mjs
import { readFile } from "node:fs/promises";
import { json } from "node:stream/consumers";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { call, textOf } from "../../support/client.mjs";
import { sandbox } from "../../support/gateway.mjs";
import { listen } from "../../support/workbench.mjs";
import { PAGES } from "./pages.mjs";
import { startCraft, startPlaywright } from "./subjects.mjs";
import { hasSeenSaved, TASKS } from "./tasks.mjs";

const ROUNDS = 5;
const ACTIONS = /click|fill|input|type/;

const cleanups = [];
const scope = { after: (cleanup) => cleanups.unshift(cleanup) };
let saved;

async function serve(request, response) {
  const { pathname } = new URL(request.url, "http://any");
  if (pathname === "/saved") saved = await json(request);
  const type = { css: "text/css", js: "text/javascript" }[pathname.split(".").at(-1)] ?? "text/html";
  const body = PAGES[pathname] ?? (await readFile(new URL(`node_modules${pathname}`, import.meta.url)).catch(() => ""));
  response.writeHead(200, { "content-type": type }).end(body);
}

/** Tokens are those of each call's name, arguments and result. */
async function attempt(client, task, route, url) {
  const calls = [];
  async function run(name, input) {
    const began = performance.now();
    const result = await call(client, name, input);
    const [ms, text] = [performance.now() - began, textOf(result)];
    calls.push({ name, ms, tokens: countTokens(name + JSON.stringify(input) + text) });
    if (result.isError) throw new Error(`${name}: ${text}`);
    return text;
  }
  saved = {};
  const last = await route(run, url).catch((error) => error.message);
  const isDone = task.isDone(saved) && hasSeenSaved(last);
  if (!isDone) console.error(`${task.name} failed, having saved ${JSON.stringify(saved)}:\n${last}`);
  const actions = calls.filter(({ name }) => ACTIONS.test(name));
  const sum = (some, key) => some.reduce((total, each) => total + each[key], 0);
  return {
    isDone,
    calls: calls.length,
    tokens: sum(calls, "tokens"),
    action: sum(actions, "ms") / actions.length,
    ms: sum(calls, "ms"),
  };
}

const median = (runs, key) => Math.round(runs.map((run) => run[key]).sort((a, b) => a - b)[runs.length >> 1]);
const versus = (ours, theirs) => `${ours} / ${theirs} (${Math.round((100 * ours) / theirs)}%)`;
const listTokens = (tools) =>
  countTokens(JSON.stringify(tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }))));

try {
  const box = sandbox(scope);
  const { origin } = await listen(scope, serve);
  const clients = {
    craft: await startCraft(scope, box),
    playwright: await startPlaywright(box, process.argv.slice(2)),
  };
  console.log(
    "| Viewer / Playwright MCP | Done | Calls | Tokens | ms an action | ms in all |\n|---|---|---|---|---|---|",
  );
  for (const task of TASKS) {
    const runs = { craft: [], playwright: [] };
    for (let round = 0; round < ROUNDS; round++) {
      for (const name in clients) runs[name].push(await attempt(clients[name], task, task[name], origin + task.path));
    }
    const both = (read) => Object.values(runs).map(read);
    const done = both((each) => each.filter(({ isDone }) => isDone).length).join(" / ");
    const figures = ["tokens", "action", "ms"].map((key) => versus(...both((each) => median(each, key))));
    console.log(`| ${[task.name, done, both((each) => median(each, "calls")).join(" / "), ...figures].join(" | ")} |`);
  }
  const [ours, theirs] = [(await clients.craft.listTools()).tools, (await clients.playwright.listTools()).tools];
  const web = ours.filter(({ name }) => name.startsWith("web_"));
  console.log(`| Tool list, the viewer's | | | ${versus(listTokens(web), listTokens(theirs))} | | |`);
  console.log(`| Tool list, with the gateway's own | | | ${versus(listTokens(ours), listTokens(theirs))} | | |`);
} finally {
  for (const cleanup of cleanups) await cleanup();
}
