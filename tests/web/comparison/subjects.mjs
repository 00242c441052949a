// The two servers under comparison, each with its defaults, in the same Chromium.
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { CHROMIUM, launch } from "../../support/browser.mjs";
import { connect } from "../../support/client.mjs";
import { newProfile, openWorkbench } from "../../support/workbench.mjs";

export async function startCraft(t, box) {
  const browser = await launch();
  box.defer(() => browser.close());
  const gateway = await box.serve();
  await openWorkbench(await newProfile(t, browser), gateway.workbenchUrl);
  return connect(box, gateway, { workspace: box.project });
}

export async function startPlaywright(box, flags) {
  const program = fileURLToPath(new URL("node_modules/@playwright/mcp/cli.js", import.meta.url));
  const args = [program, "--headless", "--isolated", "--no-sandbox", "--executable-path", CHROMIUM, ...flags];
  // Chromium may be a shell script.
  const env = { HOME: box.env.HOME, PATH: "/usr/bin:/bin" };
  const client = new Client({ name: "comparison", version: "0" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, cwd: box.project }));
  box.defer(() => client.close());
  return client;
}
