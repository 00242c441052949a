// How the person's browser reaches things, which may be on another machine than this process.
import * as vscode from "vscode";
import { isTicket } from "../contract/validators.mjs";
import { warn } from "./messages";
import type { Program, RunOptions } from "./program";

/** Where the browser reaches the root of a loopback server. Ask only about roots: code-server drops the path. */
export async function outsideUrl(root: string): Promise<URL> {
  const outside = new URL((await vscode.env.asExternalUri(vscode.Uri.parse(root))).toString(true));
  if (!outside.pathname.endsWith("/")) outside.pathname += "/";
  return outside;
}

export async function openWorkbench(program: Program, options: RunOptions): Promise<void> {
  const inside = new URL((await program.run(["open", "--json"], isTicket, options)).url);
  const outside = await outsideUrl(inside.origin);
  // The gateway answers under its own loopback address only, so a proxy or a forward to another port is refused.
  if (["127.0.0.1", "localhost"].includes(outside.hostname) && outside.port === inside.port) {
    outside.hash = inside.hash;
    await vscode.env.openExternal(vscode.Uri.parse(outside.href));
    return;
  }
  warn(
    `This editor cannot take your browser to the workbench, which answers only at ${inside.host} on the workspace's ` +
      `machine. Use the link in a browser on that machine, or forward port ${inside.port} to the same port on yours.`,
    { "Copy the Link": () => vscode.env.clipboard.writeText(inside.href) },
  );
}
