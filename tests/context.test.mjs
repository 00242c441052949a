// The context file, the skills, and Validate UI's terms.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { installStandIn, joinChat, lines, prompts } from "./support/chat.mjs";
import { call, connect, textOf } from "./support/client.mjs";
import { assertNowhere, keyedUpstream } from "./support/connections.mjs";
import { ROOT, sandbox } from "./support/gateway.mjs";
import { askResources, notesApp } from "./support/resources.mjs";
import { serveWith, tool, upstream } from "./support/upstream.mjs";
import { until } from "./support/wait.mjs";

const MarkdownIt = createRequire(join(ROOT, "extension/package.json"))("markdown-it");
const read = (box, path) => readFileSync(join(box.project, path), "utf8");
const skill = (name) => `.claude/skills/craft-${name}/SKILL.md`;
const listed = (box, name) => until(async () => (await box.run(["tools", "--all"])).stdout.includes(name));

test("the context file lists enabled tools as plain text, with no secret, outside git", async (t) => {
  const box = sandbox(t);
  const app = await upstream(box);
  const marked = "- _Do_ **this**\n\n# Heading <img src=x> [link](x) `code` &amp; @notes.md";
  app.tools = [tool("odd", { description: marked }), tool("own", { description: `At ${app.url}` }), tool("erase")];
  const gateway = await serveWith(box, { notes: app });
  await listed(box, "notes_odd");
  await box.run(["policy", "set", "notes_erase", "deny"]);
  await box.run(["policy", "set", "notes_own", "ask"]);
  assert.match((await box.run(["context"])).stdout, /AVAILABLE\.md +written/);
  const text = read(box, ".craft/AVAILABLE.md");
  const line = text.split("\n").find((candidate) => candidate.includes("notes_odd"));
  const markdown = new MarkdownIt({ html: true });
  const shown = markdown.utils.escapeHtml(marked.replace("\n\n", " "));
  assert.equal(markdown.render(line), `<ul>\n<li><code>notes_odd</code>: ${shown}</li>\n</ul>\n`);
  assert.match(text, /## Sketch.*`notes_own` \(asks the user first\)/s);
  for (const absent of ["notes_erase", "secret-key", gateway.token, gateway.key])
    assert.ok(!text.includes(absent), absent);

  const env = { HOME: box.env.HOME, PATH: process.env.PATH };
  const git = (...args) => execFileSync("git", args, { cwd: box.project, env, encoding: "utf8" });
  git("init", "--quiet");
  assert.equal(git("status", "--porcelain"), "");
  writeFileSync(join(box.project, ".craft/.gitignore"), "mine");
  await box.run(["policy", "remove", "notes_erase"]);
  assert.match((await box.run(["context"])).stdout, /updated/);
  assert.equal(read(box, ".craft/.gitignore"), "mine\n/AVAILABLE.md\n");
  assert.match((await box.run(["context"], { cwd: box.env.HOME })).stderr, /run this in a project/);
});

test("connections are in the context file and the tree, and their keys are not", async (t) => {
  const box = sandbox(t);
  const gateway = await box.serve();
  const server = await keyedUpstream(box);
  server.tools = [tool("echo", { description: `Send ${server.key} with it.` })];
  for (const name of ["docs", "old"]) await box.run(["connection", "add", name, server.url], { input: server.key });
  await box.run(["connection", "disable", "old"]);
  await listed(box, "docs_echo");
  await box.run(["context"]);
  await box.run(["skills"]);
  const text = read(box, ".craft/AVAILABLE.md");
  assert.match(text, /## Connections.*`docs`, state `on`.*`old`, state `disabled`.*`docs_echo`/s);
  assert.doesNotMatch(text, /old_echo/);
  const { nodes } = await askResources(gateway, { type: "children", path: ["docs", "tools"] });
  const reply = await askResources(gateway, { type: "run", target: nodes[0].actions[0].target, text: '{"a":1}' });
  assert.deepEqual(JSON.parse(reply.text).content[0].text, { a: 1 });
  assertNowhere(box, [server.key], [JSON.stringify(nodes)]);
});

test("skills are installed, updated while unedited, and otherwise kept", async (t) => {
  const box = sandbox(t);
  await box.serve();
  const install = async () =>
    JSON.parse((await box.run(["skills", "--json"])).stdout).files.map((file) => file.outcome);
  assert.deepEqual(await install(), ["written", "written", "written"]);
  assert.deepEqual(await install(), ["current", "current", "current"]);
  const fresh = read(box, skill("apps"));
  assert.match(fresh, /^---\nname: craft-apps\n/);

  const older = "An older text.\n";
  const hash = createHash("sha256").update(older).digest("hex").slice(0, 16);
  const withWindowsLineEnds = `${older}\n<!-- craft-gateway skill 1 ${hash} -->\n`.replaceAll("\n", "\r\n");
  writeFileSync(join(box.project, skill("apps")), withWindowsLineEnds);
  appendFileSync(join(box.project, skill("files")), "My note.\n");
  const edited = read(box, skill("validate-ui")).replace("Validating", "Checking");
  writeFileSync(join(box.project, skill("validate-ui")), edited);
  assert.deepEqual(await install(), ["updated", "kept", "kept"]);
  assert.deepEqual([read(box, skill("apps")), read(box, skill("validate-ui"))], [fresh, edited]);
  assert.match(read(box, skill("files")), /My note/);
});

test("nothing is written through a link out of the workspace", async (t) => {
  const box = sandbox(t);
  await box.serve();
  const outside = box.folder("outside");
  for (const [command, name] of [
    ["context", ".craft"],
    ["skills", ".claude"],
  ]) {
    symlinkSync("../outside", join(box.project, name));
    const { code, stderr } = await box.run([command]);
    assert.deepEqual([code, /outside the workspace/.test(stderr)], [1, true], stderr);
    rmSync(join(box.project, name));
  }
  symlinkSync(join(outside, "context"), join(box.folder("project/.craft"), "AVAILABLE.md"));
  symlinkSync(join(outside, "skill"), join(box.folder("project/.claude/skills/craft-apps"), "SKILL.md"));
  assert.match((await box.run(["context"])).stderr, /not a plain text file/);
  assert.match((await box.run(["skills"])).stdout, /craft-apps\S+ +kept/);
  assert.deepEqual(readdirSync(outside), []);
});

test("Validate UI's terms last one turn, and leave the policy alone", async (t) => {
  const box = sandbox(t);
  installStandIn(box);
  const gateway = await serveWith(box, { notes: await notesApp(box) });
  await listed(box, "notes_add");
  const person = await joinChat(box, gateway, { person: true });
  const [add, count, find] = ["notes_add", "notes_count", "craft_find"].map((name) => ({ ask: `mcp__craft__${name}` }));
  const validate = (steps, ...flags) => box.run(["validate-ui", ...flags, JSON.stringify(steps)]);
  const decision = async () => (await person.line("decision")).behavior;
  const ended = () => person.takeUntil(({ status }) => status === "exited");

  await box.run(["policy", "set", "notes_add", "ask"]);
  const { stdout } = await validate([add, { ask: "Bash" }, { hold: true }], "--full-authority");
  assert.match(stdout, /no display.*web viewer/);
  const begun = await person.takeUntil(({ event }) => event?.type === "system");
  assert.match(prompts(begun)[0], /^Validate UI in the web viewer, with full authority: [^\n]+$/);
  assert.match(lines(begun, "system")[0].briefing, /Use the app `web`.*# Validating a UI/s);
  assert.equal(await decision(), "allow");
  assert.equal((await person.answer("deny")).tool, "Bash");
  const agent = await connect(box, gateway, { workspace: box.project });
  assert.match(textOf(await call(agent, "notes_add", {})), /needs the user's approval/);

  const queued = person.prompt([add]);
  person.send({ kind: "session.stop" });
  assert.equal((await person.answer("always")).tool, add.ask);
  await person.ended(queued);

  writeFileSync(join(box.folder("project/.claude/skills/craft-validate-ui"), "SKILL.md"), "Our own way.");
  await validate([find, count, { ask: "mcp__craft__craft_call", input: { app: "notes", tool: "add" } }]);
  assert.match((await person.line("system")).briefing, /Our own way\.$/);
  assert.deepEqual([await decision(), await decision()], ["allow", "allow"]);
  assert.deepEqual((await person.answer("deny")).choices, ["once", "deny"]);
  await ended();
  const withoutBrowser = await box.run(["validate-ui", "it"], { env: { DISPLAY: "unused" } });
  assert.match(withoutBrowser.stdout, /cannot find Chromium.*uses the web viewer/);
  assert.match((await box.run(["validate-ui", " "])).stderr, /say what is to be checked/);
  assert.match((await box.run(["validate-ui", "it"], { cwd: box.folder("other") })).stderr, /is not a workspace/);
});
