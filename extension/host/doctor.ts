import * as vscode from "vscode";
import { isDoctorReport } from "../contract/validators.mjs";
import { inform, log, warn } from "./messages";
import type { Program, RunOptions } from "./program";
import { describeLink, type EditorWindow } from "./window";

export async function runDoctor(program: Program, options: RunOptions, window: EditorWindow): Promise<void> {
  const progress = { location: vscode.ProgressLocation.Window, title: "Checking Craft's set-up" };
  const report = await vscode.window.withProgress(progress, () =>
    program.run(["doctor", "--json"], isDoctorReport, options),
  );
  // The gateway cannot tell a window that fails to link from one that is not open.
  if (!window.isLinked)
    report.checks.push({ name: "This window", verdict: "failed", detail: describeLink(window.status) });
  const lines = report.checks.map(
    ({ verdict, name, detail, fix }) => `  ${verdict.padEnd(6)} ${name}: ${detail}${fix ? `\n         ${fix}` : ""}`,
  );
  log.info(["Doctor:", ...lines, `  The gateway's log is ${report.log}`].join("\n"));

  const buttons = { "Show All Checks": () => log.show() };
  const [first, ...others] = report.checks.filter(({ verdict }) => verdict === "failed");
  if (!first) return inform(`Craft's doctor found no fault in ${report.checks.length} checks.`, buttons);
  const more = others.length > 0 ? ` (${others.length} more failed.)` : "";
  warn(`${first.name}: ${first.detail} ${first.fix ?? ""}${more}`, buttons);
}
