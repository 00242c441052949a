// The commands that prepare an agent's work: the context file, the skills, the signed-in browser and Validate UI.
import { join } from "node:path";
import * as vscode from "vscode";
import type { WriteOutcome } from "../../contract/types";
import { isBrowserReport, isWrittenFiles } from "../../contract/validators.mjs";
import { messageOf } from "../../link/text";
import { showChat } from "../chat";
import { guarded, inform, warn } from "../messages";
import type { Program } from "../program";
import { folderPaths } from "../settings";
import type { EditorWindow } from "../window";

const AUTHORITIES = [
  { label: "Confirm writes", detail: "You are asked before each step that may change something.", flags: [] },
  {
    label: "Full authority",
    detail: "Apps' tools run unasked until this job ends. Your policy still applies.",
    flags: ["--full-authority"],
  },
];

const OUTCOMES: Record<WriteOutcome, string> = {
  written: "Installed",
  updated: "Updated",
  current: "Up to date",
  kept: "Kept with your edits",
};

export function registerContextCommands(window: EditorWindow, program: Program): vscode.Disposable {
  async function run<Report>(
    args: string[],
    isReport: (value: unknown) => value is Report,
    cwd?: string,
  ): Promise<Report> {
    // The command would otherwise start the gateway without this window's settings.
    await window.linked();
    const progress = { location: vscode.ProgressLocation.Window, title: `craft-gateway ${args[0]}` };
    return vscode.window.withProgress(progress, () => program.run(["--json", ...args], isReport, { cwd }));
  }

  async function generateContext(): Promise<void> {
    const folder = trustedFolder();
    const { files } = await run(["context"], isWrittenFiles, folder);
    for (const { path } of files) await vscode.window.showTextDocument(vscode.Uri.file(join(folder, path)));
  }

  async function installSkills(): Promise<void> {
    const { files } = await run(["skills"], isWrittenFiles, trustedFolder());
    const sentences = Object.entries(OUTCOMES).flatMap(([outcome, words]) => {
      const names = files.filter((file) => file.outcome === outcome).map(({ path }) => path.split("/").at(-2));
      return names.length > 0 ? `${words}: ${names.join(", ")}.` : [];
    });
    inform(`Craft: ${sentences.join(" ")} They are in .claude/skills.`);
  }

  async function openBrowser(): Promise<void> {
    const buttons = { "Open Web Viewer": () => vscode.commands.executeCommand("craft.openWebViewer") };
    await run(["browser"], isBrowserReport).then(
      ({ note }) => inform(`Craft: ${note}`),
      (error) => warn(`Craft: ${messageOf(error)}`, buttons),
    );
  }

  async function validateUi(): Promise<void> {
    const folder = trustedFolder();
    const [title, prompt] = ["Validate UI", "What should be checked, and at which address?"];
    const task = (await vscode.window.showInputBox({ title, prompt, ignoreFocusOut: true }))?.trim();
    const options = { title: "What may the agent do?", ignoreFocusOut: true };
    const chosen = task && (await vscode.window.showQuickPick(AUTHORITIES, options));
    if (!chosen) return;
    const { app, note } = await run(["validate-ui", ...chosen.flags, "--", task], isBrowserReport, folder);
    if (app === "web") inform(`Craft: ${note}`);
    await showChat();
  }

  const commands = Object.entries({ generateContext, installSkills, openBrowser, validateUi });
  return vscode.Disposable.from(
    ...commands.map(([name, work]) => vscode.commands.registerCommand(`craft.${name}`, () => guarded(work))),
  );
}

function trustedFolder(): string {
  const [folder] = folderPaths();
  if (!folder) throw new Error("Open a folder first.");
  if (!vscode.workspace.isTrusted) throw new Error("Trust this workspace first.");
  return folder;
}
