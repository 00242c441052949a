// A gateway with a stand-in Fuuz tenant. Its proxy leads nowhere else, so no mistake can reach the platform.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { connect as dial } from "node:net";
import { pipeline } from "node:stream";
import { serveTenant } from "../stand-ins/fuuz/tenant.mjs";
import { call, connect, textOf } from "./client.mjs";
import { sandbox } from "./gateway.mjs";
import { askResources } from "./resources.mjs";
import { startTlsProxy } from "./tls-proxy.mjs";

export const HOST = "api.build.stand-in.fuuz.app";
export const APP = "fuuz-plantone-build";
export const DEPLOY = "system_deploy_app_component_version";

/** A sandbox whose `tunnels` are the hosts that its programs have asked the proxy for. See `behindItsHost`. */
export async function closedSandbox(t) {
  const tunnels = [];
  const proxy = createServer((_, response) => response.writeHead(502).end()).on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.on("error", () => {});
    if (!box.tlsPort) return socket.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(socket, dial(box.tlsPort, "127.0.0.1"), socket, () => {});
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const box = sandbox(t, { HTTPS_PROXY: `http://127.0.0.1:${proxy.address().port}` });
  box.defer(() => proxy.close());
  return Object.assign(box, { tunnels });
}

export async function standIn(box, habits) {
  const tenant = await serveTenant(habits);
  box.defer(tenant.close);
  return tenant;
}

/** Has the proxy lead to `tenant` under the host that its keys name, for programs started from now on. */
export async function behindItsHost(box, tenant) {
  const { port, authority } = await startTlsProxy(box, () => tenant.port, [HOST]);
  box.tlsPort = port;
  box.env.SSL_CERT_FILE = authority;
}

/** Runs `connection`, with a key on stdin if one is given. */
export async function connection(box, args, input) {
  const { code, stdout, stderr } = await box.run(["connection", ...args, "--json"], { input });
  const report = stdout && JSON.parse(stdout);
  return {
    code,
    said: stdout + stderr,
    all: report.connections,
    ...report.connections?.find(({ name }) => name === report.subject),
  };
}

export function add(box, tenant, key = tenant.key) {
  const endpoints = Object.entries(tenant.endpoints).flatMap((pair) => ["--endpoint", pair.join("=")]);
  return connection(box, ["add", ...endpoints, "--option", `app=${tenant.url}/app`], key);
}

export async function withTenant(t, { denied, ...habits } = {}) {
  const box = await closedSandbox(t);
  const [tenant, gateway] = [await standIn(box, habits), await box.serve()];
  const key = tenant.issueKey({ denied });
  const added = await add(box, tenant, key);
  assert.equal(added.code, 0, added.said);
  const client = await connect(box, gateway, { workspace: box.project });
  const run = (tool, args) => call(client, "craft_call", { app: APP, tool, arguments: args });
  async function json(tool, args) {
    const result = await run(tool, args);
    assert.ok(!result.isError, textOf(result));
    return JSON.parse(textOf(result));
  }
  async function failure(tool, args) {
    const result = await run(tool, args);
    assert.ok(result.isError, textOf(result));
    return textOf(result);
  }
  const nodes = async (...path) => (await askResources(gateway, { type: "children", path: [APP, ...path] })).nodes;
  const labels = async (...path) => (await nodes(...path)).map(({ label }) => label);
  return { box, tenant, gateway, key, added, client, run, json, failure, nodes, labels };
}
