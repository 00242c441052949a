// The chat view, in the workbench.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launch, screenshot } from "../support/browser.mjs";
import { askForStar, installClaude, installStandIn, joinChat, prompts, said, starScript } from "../support/chat.mjs";
import { sandbox } from "../support/gateway.mjs";
import { listen, newProfile, openWorkbench, sketchFills } from "../support/workbench.mjs";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function openChat(t, box, { env, profile } = {}) {
  const gateway = await box.serve([], { env });
  const context = await newProfile(t, browser, profile);
  context.setDefaultTimeout(40_000);
  const page = await openWorkbench(context, gateway.workbenchUrl);
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.ok(!loaded.some((url) => url.includes("/chat")));
  await page.getByRole("button", { name: "Chat" }).click();
  const chat = page.locator(".chat");
  const press = (name) => chat.getByRole("button", { name, exact: true }).click();
  await chat.getByRole("button", { name: "Send", disabled: false }).waitFor();
  return { gateway, page, chat, press, input: chat.getByLabel("Prompt", { exact: true }) };
}

test("a person asks real Claude Code for a gold star, and the chat outlasts a reload and a restart", async (t) => {
  const box = sandbox(t);
  const { script, finish } = starScript();
  const { env } = await installClaude(box, script);
  const { gateway, page, chat } = await openChat(t, box, { env });
  const client = await joinChat(box, gateway);
  // Nobody answers a second question, so the star shows that none was asked.
  assert.equal((await box.run(["policy", "set", "sketch_draw_*", "ask"])).code, 0);
  await askForStar(chat, finish);
  assert.deepEqual(await sketchFills(page), ["gold"]);
  assert.deepEqual(prompts(await client.takeUntil(({ status }) => status === "exited")), ["draw a gold star"]);
  await page.getByRole("button", { name: "Activity" }).click();
  await page.locator("#calls li", { hasText: "sketch_draw_shape" }).filter({ hasText: "done" }).waitFor();
  await screenshot(page, "chat-light");

  await client.turn("thank you");
  await chat.locator(".chat-prompt", { hasText: "From a client" }).getByText("thank you").waitFor();
  await chat
    .getByText(/^Done ·/)
    .nth(1)
    .waitFor();
  const shown = await chat.getByRole("log").innerText();
  await gateway.kill();
  await chat.getByText("Connecting…").waitFor();
  await box.serve([], { env });
  await chat.getByRole("button", { name: "Send", disabled: false }).waitFor();
  await page.reload();
  await chat
    .getByText(/^Done ·/)
    .nth(1)
    .waitFor();
  assert.equal(await chat.getByRole("log").innerText(), shown);
});

test("on a narrow touch screen: queue, approve across a reload, stop and clear", async (t) => {
  const box = sandbox(t);
  const profile = { viewport: { width: 420, height: 860 }, hasTouch: true, isMobile: true, colorScheme: "dark" };
  const { gateway, page, chat, press, input } = await openChat(t, box, { profile });
  const say = async (text) => (await input.fill(text), chat.getByRole("button", { name: /^(Send|Queue)$/ }).tap());
  await say("hello");
  await chat.locator(".chat-error", { hasText: "Claude Code was not found" }).waitFor();
  await say("é".repeat(140_000));
  await chat.getByRole("alert").getByText("256 KiB").waitFor();
  assert.equal((await input.inputValue()).length, 140_000);

  installStandIn(box);
  await page.getByRole("button", { name: "Chat", expanded: true }).tap();
  await chat.waitFor({ state: "hidden" });
  (await joinChat(box, gateway)).prompt([{ ask: "Bash", input: { command: "ls \u202etxt" } }, { hold: true }]);
  await chat.getByText("Waiting…", { exact: true }).waitFor();
  await say("and then this");
  await chat.getByLabel("Queued prompts").getByText("and then this").waitFor();
  await page.reload();
  assert.match(await chat.getByLabel("Allow Bash?").innerText(), /ls \\u\{202e\}txt/);
  await chat.getByRole("button", { name: "Deny", disabled: false }).waitFor();
  await screenshot(page, "chat-narrow-dark");
  await chat.getByRole("button", { name: "For this conversation" }).tap();
  await chat.getByText("Working…").waitFor();
  await press("Stop");
  await chat.locator(".chat-prompt", { hasText: "and then this" }).waitFor();
  await press("Clear");
  await press("Clear all?");
  await chat.locator(".chat-prompt").first().waitFor({ state: "detached" });
});

test("hostile Markdown and tool text stay text, and load nothing", async (t) => {
  const box = sandbox(t);
  installStandIn(box);
  const fetched = [];
  const { origin } = await listen(t, (request, response) => response.end(String(fetched.push(request.url))));
  // The page's policy is a second guard, which must not be what passes this test.
  const { gateway, page, chat } = await openChat(t, box, { profile: { bypassCSP: true, colorScheme: "dark" } });
  const html = `<img src="${origin}/html" onerror="window.ran=1"><script>window.ran=1</script>`;
  const markdown = [
    "## A heading\n\n| Left | Right |\n|---|--:|\n| `code` | *slant* |\n\n3. three\n4. four\n\n> quoted\n\n```js\nlet a = '<b>';\n```",
    html,
    `![remote](${origin}/image) [run](javascript:window.ran=1) [editor](command:craft.newMcpToken) [own](/control)`,
    `[web](${origin}/link "a\\" onclick=\\"window.ran=1")`,
  ].join("\n\n");
  const results = [
    { type: "text", text: html },
    { type: "image", source: { type: "url", url: `${origin}/tool` } },
    { type: "image", source: { media_type: "image/svg+xml", data: btoa("<svg/>") } },
    null,
  ];
  const call = { type: "tool_use", id: "1", name: html, input: { html } };
  const peer = await joinChat(box, gateway);
  peer.prompt([
    { say: [said(`${">".repeat(5000)} ${"[*".repeat(10_000)}`), { type: "assistant", message: { content: 7 } }] },
    { say: { type: "assistant", message: { content: [call] } } },
    { say: { type: "user", message: { content: [{ type: "tool_result", tool_use_id: "1", content: results }] } } },
    { say: said(markdown) },
    { ask: html, input: { html } },
  ]);
  await chat.getByRole("alertdialog").waitFor();
  await chat.getByRole("cell", { name: "slant" }).waitFor();
  assert.equal(await chat.locator("img, script, svg, iframe, [onclick], [onerror]").count(), 0);
  const links = await chat.locator("a").evaluateAll((all) => all.map(({ href }) => href));
  assert.ok(links.includes(`${origin}/link`) && links.every((href) => href.startsWith(origin)), links.join());
  assert.equal(await chat.locator(".chat-output").textContent(), html);
  assert.deepEqual([fetched, await page.evaluate(() => window.ran)], [[], undefined]);
  await screenshot(page, "chat-dark");
});

test("a conversation of 10,000 events stays responsive", async (t) => {
  const box = sandbox(t);
  installStandIn(box);
  const { gateway, page, chat, input } = await openChat(t, box);
  const round = [
    said("Some **Markdown**, with `code`:\n\n- one\n- two"),
    { type: "assistant", message: { content: [{ type: "thinking", thinking: "Next." }] } },
    { type: "assistant", message: { content: [{ type: "tool_use", id: "1", name: "Read", input: { path: "a" } }] } },
    { type: "user", message: { content: [{ type: "tool_result", tool_use_id: "1", content: "x ".repeat(200) }] } },
  ];
  const timed = async (work) => {
    const began = performance.now();
    await work();
    return Math.round(performance.now() - began);
  };
  const end = chat.locator(".chat-text", { hasText: "The end" });
  await page.evaluate(() => {
    window.longest = 0;
    const note = (list) =>
      (window.longest = Math.max(window.longest, ...list.getEntries().map((task) => task.duration)));
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  const peer = await joinChat(box, gateway);
  const live = await timed(() => (peer.prompt([{ say: round, times: 2500 }, { say: said("The end") }]), end.waitFor()));
  const longest = await page.evaluate(() => window.longest);
  const reloaded = await timed(async () => (await page.reload(), end.waitFor()));
  const typed = await timed(() => input.pressSequentially("0123456789"));
  t.diagnostic(`shown in ${live} ms, longest task ${longest} ms, reload ${reloaded} ms, a key ${typed / 10} ms`);

  const { y } = await end.boundingBox();
  assert.ok(y > 0 && y < page.viewportSize().height);
  const entries = chat.locator(".chat-entries > *");
  assert.equal(await entries.count(), 150);
  await chat.getByRole("button", { name: "Show earlier" }).click();
  assert.equal(await entries.count(), 300);
});
