// Claude Code's entry for the user is written by the real program, so its tests are in agents/claude-entry.test.mjs.
import assert from "node:assert/strict";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  lstatSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { BINARY, sandbox } from "./support/gateway.mjs";
import { assertSetUp, lastingCopy, read, readJson, setUp, userFile } from "./support/settings.mjs";

const BUILT_IN = ["stdio", "--tools", "builtin"];
const IN_AN_EDITOR = [...BUILT_IN, "--workspace", "${workspaceFolder}"];
const BY_FILE = ["claude-desktop", "codex", "gemini", "cursor", "vscode"];
const outcomes = (agents) => agents.map(({ agent, found, outcome }) => `${agent} ${found} ${outcome}`);

test("each agent gets an entry with CRAFT_HOME, its listing and no secret, and loses it again", async (t) => {
  const box = sandbox(t, { CRAFT_RELAY_TOKEN: "relay-secret", CRAFT_MCP_TOKEN: "given-secret" });
  const { token, key } = await box.serve();
  const files = Object.fromEntries(BY_FILE.map((agent) => [agent, userFile(box, agent)]));
  const each = (what) => BY_FILE.map((agent) => `${agent} ${what}`);

  assert.deepEqual(outcomes(await setUp(box, ["register", ...BY_FILE])), each("missing added"));
  const shared = { command: lastingCopy(box), env: { CRAFT_HOME: box.env.CRAFT_HOME } };
  const inEditor = { craft: { type: "stdio", ...shared, args: IN_AN_EDITOR } };
  assert.deepEqual(readJson(files["claude-desktop"]), { mcpServers: { craft: { ...shared, args: ["stdio"] } } });
  assert.deepEqual(readJson(files.gemini), readJson(files["claude-desktop"]));
  assert.deepEqual(readJson(files.cursor), { mcpServers: inEditor });
  assert.deepEqual(readJson(files.vscode), { servers: inEditor });
  assert.deepEqual(read(files.codex).split("\n").slice(0, 4), [
    "[mcp_servers.craft]",
    `command = "${shared.command}"`,
    'args = ["stdio", "--tools", "builtin"]',
    `env = { CRAFT_HOME = "${box.env.CRAFT_HOME}" }`,
  ]);
  for (const file of Object.values(files)) {
    assert.doesNotMatch(read(file), new RegExp(`${token}|${key}|-secret`));
    assert.equal(statSync(file).mode & 0o777, 0o600);
  }
  assert.match((await box.run(["--version"], { binary: shared.command })).stdout, /^craft-gateway /);

  assert.deepEqual(outcomes(await setUp(box, ["register", ...BY_FILE])), each("current unchanged"));
  assert.deepEqual(outcomes(await setUp(box, ["unregister"])), ["claude absent unchanged", ...each("current removed")]);
  for (const file of Object.values(files)) assert.doesNotMatch(read(file), /craft/);
  assert.deepEqual(outcomes(await setUp(box, ["unregister", ...BY_FILE])), each("missing unchanged"));
});

test("with no agent named, it takes those installed but VS Code; a dry run writes nothing", async (t) => {
  const box = sandbox(t);
  assert.match((await box.run(["register"])).stdout, /^No agent was found/);
  assert.match((await assertSetUp(box, "register codex", "absent failed")).message, /Codex is not installed/);
  assert.match((await box.run(["register", "emacs"])).stderr, /possible values: claude, claude-desktop/);

  const [gemini, vscode] = [userFile(box, "gemini"), userFile(box, "vscode")];
  assert.equal((await box.run(["register", "--dry-run"])).stdout, `Gemini CLI: would be added to ${gemini}.\n`);
  assert.deepEqual([gemini, box.env.CRAFT_HOME].filter(existsSync), []);
  assert.equal((await box.run(["register"])).stdout, `Gemini CLI: added to ${gemini}. Restart Gemini CLI to use it.\n`);
  assert.ok(!existsSync(vscode));
  await assertSetUp(box, "unregister gemini --dry-run", "current removed");
  assert.ok(readJson(gemini).mcpServers.craft);
});

test("an agent's own variable moves its file, and an empty one does not", async (t) => {
  const box = sandbox(t);
  const [moved, usual] = [box.folder("elsewhere"), userFile(box, "codex")];
  const pathWith = async (CODEX_HOME) =>
    (await assertSetUp(box, "register codex", "missing added", { env: { CODEX_HOME } })).path;
  assert.deepEqual([await pathWith(moved), await pathWith("")], [join(moved, "config.toml"), usual]);
});

test("an update keeps the user's keys and options, and drops a CRAFT_HOME that is the default", async (t) => {
  const box = sandbox(t);
  const own = { args: ["stdio", "--tools=all"], timeout: 5 };
  const old = { command: "/old/craft-gateway", ...own, env: { CRAFT_HOME: "/old", MINE: "1" } };
  const file = userFile(box, "cursor", { mcpServers: { craft: old } });
  await assertSetUp(box, "register cursor", "outdated updated", { env: { CRAFT_HOME: "" } });
  const { command, ...rest } = readJson(file).mcpServers.craft;
  assert.ok(command.startsWith(box.env.HOME) && existsSync(command));
  assert.deepEqual(rest, { ...own, type: "stdio", args: [...own.args, ...IN_AN_EDITOR.slice(3)], env: { MINE: "1" } });
});

const OTHER = '"other": { "command": "x", "args": [1.50, "\\u00e9"] }';
const SAMPLES = {
  gemini: [
    `// Mine.\n{\n\t"z": 1, /* why */\n\t"mcpServers": {\n\t\t// First.\n\t\t${OTHER}, // Beside.\n\t\t// Last.\n\t},\n\t"a": [],\n}\n`,
    `{\n    "mcpServers": {\n        ${OTHER} // Beside.\n    }\n}`,
    '{\n  "mcpServers": {\n    // None yet.\n  }\n}\n',
  ],
  codex: [
    '# Mine.\nmodel = "x" # Beside.\n\n[mcp_servers.other]\ncommand = \'x\'\n\n# Of z.\n[z]\nb.c = 1\na = """\n# text\n"""\nb.d = 2\n# Last.\n',
    'model = "x"\n\n[z]\nb.c = 1\na = 0x10\nb.d = 1979-05-27\n\n# Last.\n',
    'mcp_servers.other.command = "x"\nmodel = "x"\nmcp_servers.other.args = []\n',
    'mcp_servers = { other = { command = "x" } } # Beside.\nmodel = "x"\n',
    "# Only a comment.\n",
  ],
};
const SAVED_AS = {
  "as it is": (text) => text,
  "with CRLF and a byte order mark": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
};

for (const [agent, samples] of Object.entries(SAMPLES)) {
  for (const [how, save] of Object.entries(SAVED_AS)) {
    test(`${agent}: a file saved ${how} is the same to the byte after register and unregister`, async (t) => {
      const box = sandbox(t);
      for (const before of samples.map(save)) {
        const file = userFile(box, agent, before);
        await assertSetUp(box, `register ${agent}`, "missing added");
        assert.doesNotMatch(read(file), before.includes("\r") ? /[^\r]\n/ : /\r/);
        await assertSetUp(box, `unregister ${agent}`, "current removed");
        assert.equal(read(file), before);
      }
    });
  }
}

test("comments in and around an entry outlive its update, and those around it its removal", async (t) => {
  const box = sandbox(t);
  const samples = {
    gemini: `{\n  "mcpServers": {\n    // Above.\n    "craft": {\n      // Inside.\n      "command": "craft-gateway", // Inline.\n      "trust": true\n    },\n    // Below.\n    ${OTHER}\n  }\n}\n`,
    codex:
      '# Above.\n[mcp_servers.craft]\n# Inside.\ncommand = "craft-gateway" # Inline.\ntrust = true\n\n# Below.\n[z]\nb = 1\na = 1\n\n[mcp_servers.craft.env]\nA = "b"\n\n[y]\nend = 1',
  };
  const comments = (file) => read(file).match(/[A-Z]\w+(?=\.\n)/g);
  for (const [agent, before] of Object.entries(samples)) {
    const file = userFile(box, agent, before);
    await assertSetUp(box, `register ${agent}`, "outdated updated");
    assert.deepEqual(comments(file), ["Above", "Inside", "Inline", "Below"]);
    assert.match(read(file), /trust"?(:| =) true/);
    await assertSetUp(box, `unregister ${agent}`, "current removed");
    assert.match(comments(file).join(), /^Above,(Inside,)?Below$/);
    assert.doesNotMatch(read(file), /craft/);
  }
  assert.match(read(userFile(box, "codex")), /\[z\]\nb = 1\na = 1\n\n\[y\]\nend = 1$/);
});

test("a symlink and the file's mode stay, and a read-only file is refused", async (t) => {
  const box = sandbox(t);
  const [link, target] = [userFile(box, "cursor"), join(box.folder("dotfiles"), "cursor.json")];
  symlinkSync("../../dotfiles/cursor.json", link);
  await assertSetUp(box, "register cursor", "missing added");
  chmodSync(target, 0o440);
  assert.match((await assertSetUp(box, "unregister cursor", "current failed")).message, /read-only/);
  chmodSync(target, 0o640);
  await assertSetUp(box, "unregister cursor", "current removed");
  assert.ok(lstatSync(link).isSymbolicLink());
  assert.equal(statSync(target).mode & 0o777, 0o640);
  assert.deepEqual(readdirSync(dirname(target)), ["cursor.json"]);
});

test("a file that cannot be parsed is left alone, its line is named, and the other agents are served", async (t) => {
  const box = sandbox(t);
  const broken = [
    ["gemini", '{\n  "key": "secret"\n  "b": 2\n}', /line [23]/],
    ["gemini", '{\n  "a": 1,\n  "key": secret\n}', /line 3/],
    ["gemini", '{\n  "mcpServers": ["secret"]\n}', /line 2: `mcpServers` must hold servers/],
    ["gemini", '\n["secret"]', /line 2: it must hold one object/],
    ["codex", 'a = 1\nkey = "secret\n', /line 2/],
    ["codex", "a = 1\n\na = 2\n", /line 3: duplicate key/],
  ];
  for (const [agent, content, cause] of broken) {
    const file = userFile(box, agent, content);
    userFile(box, "cursor", "");
    const [report, next] = await setUp(box, ["register", agent, "cursor"]);
    assert.deepEqual([report.found, report.outcome, next.outcome], ["unreadable", "failed", "added"]);
    assert.match(report.message, cause);
    assert.ok(report.message.includes(file) && !report.message.includes("secret"), report.message);
    assert.equal(read(file), content);
  }
  const twice = '{"mcpServers": {"a": {}}, "mcpServers": {"b": {}}}';
  const file = userFile(box, "gemini", twice);
  assert.match((await assertSetUp(box, "register gemini", "missing failed")).message, /twice/);
  assert.equal(read(file), twice);
});

test("the original extension's entry is replaced with its token, and a foreign one is left", async (t) => {
  const box = sandbox(t);
  const url = "http://127.0.0.1:47811/mcp";
  const originals = {
    gemini: { mcpServers: { craft: { type: "http", url, headers: { Authorization: "Bearer old-token" } } } },
    codex: `[mcp_servers.craft]\nurl = "${url}"\n\n[mcp_servers.craft.http_headers]\nAuthorization = "Bearer old-token"\n`,
  };
  for (const [agent, content] of Object.entries(originals)) {
    const file = userFile(box, agent, content);
    assert.match((await assertSetUp(box, `register ${agent}`, "original updated")).message, /original Craft Apps/);
    assert.doesNotMatch(read(file), /old-token|http/);
    await assertSetUp(box, `register ${agent}`, "current unchanged");
  }
  for (const craft of [{ command: "npx", args: ["craft-cms"] }, { url: "https://mcp.example.com/mcp" }]) {
    const file = userFile(box, "cursor", { mcpServers: { craft } });
    assert.match((await assertSetUp(box, "register cursor", "foreign failed")).message, /Rename or remove it/);
    await assertSetUp(box, "unregister cursor", "foreign unchanged");
    assert.equal(read(file), JSON.stringify({ mcpServers: { craft } }));
  }
});

test("VS Code gets no entry beside the extension, until that is uninstalled", async (t) => {
  const box = sandbox(t);
  const file = userFile(box, "vscode");
  const extension = "someone.craft-gateway-0.1.0-linux-x64";
  box.folder(`home/.vscode/extensions/${extension}`);
  for (const line of ["register vscode", "register vscode --scope project"]) {
    assert.match((await assertSetUp(box, line, "missing failed")).message, /every tool twice/);
  }
  assert.ok(!existsSync(file));
  writeFileSync(join(box.env.HOME, ".vscode/extensions/.obsolete"), JSON.stringify({ [extension]: true }));
  await assertSetUp(box, "register vscode", "missing added");
});

test("of ten at once, one writes and none fails", async (t) => {
  const box = sandbox(t);
  const file = userFile(box, "gemini", { mcpServers: { other: { command: "x" } } });
  const reports = await Promise.all(Array.from({ length: 10 }, () => setUp(box, ["register", "gemini"])));
  assert.deepEqual(outcomes(reports.flat()).toSorted(), [
    ...Array(9).fill("gemini current unchanged"),
    "gemini missing added",
  ]);
  assert.deepEqual(Object.keys(readJson(file).mcpServers), ["other", "craft"]);
});

test("a project's files hold nothing of this machine, and are current for a teammate", async (t) => {
  const [box, teammate] = [sandbox(t), sandbox(t)];
  const theirs = '{\r\n\t"mcpServers": {\r\n\t\t"other": { "command": "x", "args": ["${KEY}"] }\r\n\t}\r\n}\r\n';
  writeFileSync(join(box.project, ".mcp.json"), theirs);
  const line = ["--scope", "project", "claude", "codex", "gemini", "cursor", "vscode"];
  const reports = await setUp(box, ["register", ...line], { env: { KEY: "secret" } });
  assert.deepEqual(
    reports.map(({ path }) => path.slice(box.project.length + 1)),
    [".mcp.json", ".codex/config.toml", ".gemini/settings.json", ".cursor/mcp.json", ".vscode/mcp.json"],
  );
  for (const { path, outcome } of reports) {
    assert.equal(outcome, "added");
    assert.doesNotMatch(read(path), new RegExp(`${box.root}|secret`));
    assert.equal(statSync(path).mode & 0o044, 0o044);
  }
  assert.deepEqual(readdirSync(box.env.HOME), []);
  for (const { found } of await setUp(teammate, ["register", ...line], { cwd: box.project })) {
    assert.equal(found, "current");
  }
  await setUp(box, ["unregister", ...line]);
  assert.equal(read(reports[0].path), theirs);

  const desktop = await assertSetUp(box, "register claude-desktop --scope project", "absent failed");
  assert.match(desktop.message, /no project settings/);
  assert.match((await box.run(["register", ...line], { cwd: box.env.HOME })).stderr, /not in a home or root folder/);
});

test("an extension that is uninstalled leaves the entries while another installation uses them", async (t) => {
  const box = sandbox(t);
  const file = userFile(box, "gemini");
  await assertSetUp(box, "register gemini", "missing added");
  const binary = join(box.folder("home/.vscode/extensions/a.craft-gateway-0.1.0/bin"), "craft-gateway");
  copyFileSync(BINARY, binary);
  const keepsEntry = async () => {
    assert.equal((await box.run(["unregister", "--if-last"], { binary })).code, 0);
    return "craft" in readJson(file).mcpServers;
  };

  symlinkSync(BINARY, join(box.env.PATH, "craft-gateway"));
  assert.ok(await keepsEntry());
  rmSync(join(box.env.PATH, "craft-gateway"));
  const ofCursor = box.folder("home/.cursor/extensions/a.craft-gateway-0.1.0-linux-x64");
  assert.ok(await keepsEntry());
  writeFileSync(join(ofCursor, "../.obsolete"), JSON.stringify({ [basename(ofCursor)]: true }));
  assert.ok(!(await keepsEntry()));
});
