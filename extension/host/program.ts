// Runs the bundled `craft-gateway`. No setting can name another program.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import * as vscode from "vscode";
import { parseJson } from "../link/text";

const SUFFIX = process.platform === "win32" ? ".exe" : "";
const TIMEOUT_MS = 120_000;

export interface RunOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** For its stdin: the way for a secret, since every user can read a command line. */
  input?: string;
}

export class Program {
  readonly path: string;

  constructor(extensionPath: string) {
    this.path = join(extensionPath, "bin", `craft-gateway${SUFFIX}`);
  }

  /** Gives the JSON that a command printed. A report counts whatever the exit code, since it names its own failures. */
  run<Report>(
    args: string[],
    isReport: (value: unknown) => value is Report,
    options: RunOptions = {},
  ): Promise<Report> {
    const env = { CRAFT_CLAUDE_PROGRAM: claudeInExtension(), ...process.env, ...options.env };
    const settings = { cwd: options.cwd ?? homedir(), env, timeout: TIMEOUT_MS, windowsHide: true };
    return new Promise((resolve, reject) => {
      const child = execFile(this.path, args, settings, (error, stdout, stderr) => {
        const printed = parseJson(stdout);
        if (isReport(printed)) return resolve(printed);
        // Never quote stdout: it may hold a key.
        const said = /^error: (.+)/ms.exec(stderr)?.[1]?.trim();
        reject(new Error(said ?? this.describeFailure(args, error)));
      });
      // A program that has ended without reading is reported above.
      child.stdin?.on("error", () => {}).end(options.input);
    });
  }

  private describeFailure([command]: string[], error: { code?: unknown; killed?: boolean } | null): string {
    if (!error) return `craft-gateway ${command} printed no report`;
    if (error.killed) return `craft-gateway ${command} did not end within ${TIMEOUT_MS / 1000} s`;
    const platform = `${process.platform}-${process.arch}`;
    return `${this.path} ${command} failed (${String(error.code)}). Check that this is the extension for ${platform}`;
  }
}

/** Someone who uses Claude Code only through its extension has no `claude` on the PATH. */
function claudeInExtension(): string | undefined {
  const folder = vscode.extensions.getExtension("anthropic.claude-code")?.extensionPath;
  const path = folder && join(folder, "resources", "native-binary", `claude${SUFFIX}`);
  return path && existsSync(path) ? path : undefined;
}
