// Runs the official conformance suite against a gateway, and reads what it found.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { fileURLToPath } from "node:url";

const NODE = process.env.CRAFT_TEST_NODE22 ?? process.execPath;

/** Returns each scenario's checks by its name, and every exchange as `{ asked, answer }`. */
export async function runSuite(box, gateway, { name, args }) {
  const program = fileURLToPath(new URL(`node_modules/${name}/dist/index.js`, import.meta.url));
  if (!existsSync(program)) throw new Error("The suite is not installed. Run `npm ci --prefix tests/conformance`.");
  const output = box.folder("results");
  const { url, exchanges } = await addToken(box, gateway);
  const command = [program, "server", "--url", url, "--output-dir", output, ...args];
  // It exits with 1 for any failure, expected or not.
  const log = await new Promise((resolve) =>
    execFile(NODE, command, { env: box.env, cwd: output, timeout: 240_000 }, (...all) => resolve(all.join("\n"))),
  );
  const folders = readdirSync(output);
  if (folders.length === 0) throw new Error(`The suite did not run. It needs Node 22: set CRAFT_TEST_NODE22.\n${log}`);
  const checksIn = (folder) => JSON.parse(readFileSync(join(output, folder, "checks.json"), "utf8"));
  const scenarioOf = (folder) => folder.match(/^server-(.+)-\d{4}-\d\d-\d\dT/)[1];
  return { scenarios: Object.fromEntries(folders.map((folder) => [scenarioOf(folder), checksIn(folder)])), exchanges };
}

/**
 * The suite cannot send a token, so this proxy does. Where Host or Origin is the proxy's own address it becomes the
 * gateway's, and any other passes unchanged for the gateway to judge.
 */
async function addToken(box, { mcpUrl, token }) {
  const exchanges = [];
  const proxy = createServer((incoming, outgoing) => {
    const exchange = { asked: "", answer: "" };
    exchanges.push(exchange);
    const copy = (stream, side) => stream.on("data", (data) => (exchange[side] += data));
    const headers = { ...incoming.headers, authorization: `Bearer ${token}` };
    for (const name of ["host", "origin"]) headers[name] &&= headers[name].replace(address, new URL(mcpUrl).host);
    const forwarded = request(mcpUrl, { method: incoming.method, headers, agent: false }, (response) =>
      pipeline(copy(response, "answer"), outgoing.writeHead(response.statusCode, response.headers), () => {}),
    );
    outgoing.on("close", () => forwarded.destroy());
    copy(incoming, "asked").pipe(forwarded.on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const address = `127.0.0.1:${proxy.address().port}`;
  box.defer(() => proxy.close().closeAllConnections());
  return { url: `http://${address}/mcp`, exchanges };
}
