// The Activity and Policy views.
import * as vscode from "vscode";
import type { ActivityEntry, PolicyRule, ToolPolicy } from "../contract/types";
import { describeCall, thumbnailOf } from "../panel/activity";
import { guarded } from "./messages";
import { ICONS } from "./view";
import type { EditorWindow } from "./window";

const POLICIES: { label: ToolPolicy; description: string; icon: string }[] = [
  { label: "ask", description: "Run it only if you say yes", icon: "question" },
  { label: "deny", description: "Hide it from agents, and never run it", icon: "circle-slash" },
  { label: "allow", description: "Run it, whatever a wider rule says", icon: "check" },
];

export function showOversight(window: EditorWindow): vscode.Disposable {
  const command = (name: string, run: (rule?: PolicyRule) => unknown): vscode.Disposable =>
    vscode.commands.registerCommand(name, (rule?: PolicyRule) => guarded(() => run(rule)));
  return vscode.Disposable.from(
    vscode.window.registerTreeDataProvider<ActivityEntry>("craft.activity", {
      onDidChangeTreeData: window.onActivity,
      getChildren: () => window.activity,
      getTreeItem: callRow,
    }),
    vscode.window.registerTreeDataProvider<PolicyRule>("craft.policy", {
      onDidChangeTreeData: window.onChange,
      getChildren: () => window.policy,
      getTreeItem: ruleRow,
    }),
    command("craft.addRule", () => addRule(window)),
    command("craft.changeRule", (rule) => rule && chooseFor(window, rule.pattern)),
    command("craft.removeRule", (rule) => rule && window.setRule(rule.pattern)),
  );
}

function callRow(entry: ActivityEntry): vscode.TreeItem {
  const [description, tone] = describeCall(entry);
  const thumbnail = thumbnailOf(entry);
  const tooltip = new vscode.MarkdownString().appendText(`${entry.tool}\n${description}\n${entry.arguments}`);
  if (thumbnail) tooltip.appendMarkdown(`\n\n![The result's image](${thumbnail})`);
  return {
    id: String(entry.id),
    label: entry.tool,
    description,
    tooltip,
    accessibilityInformation: { label: `${entry.tool}: ${description}` },
    iconPath: thumbnail ? vscode.Uri.parse(thumbnail) : ICONS[tone],
  };
}

function ruleRow(rule: PolicyRule): vscode.TreeItem {
  return {
    id: rule.pattern,
    label: rule.pattern,
    description: rule.policy,
    iconPath: new vscode.ThemeIcon(POLICIES.find(({ label }) => label === rule.policy)!.icon),
    command: { title: "Change", command: "craft.changeRule", arguments: [rule] },
  };
}

async function addRule(window: EditorWindow): Promise<void> {
  const prompt = "A tool as <app>_<tool>. * and ? are wildcards, as in sketch_delete_*.";
  const pattern = (await vscode.window.showInputBox({ title: "Add a rule", prompt, ignoreFocusOut: true }))?.trim();
  if (pattern) await chooseFor(window, pattern);
}

async function chooseFor(window: EditorWindow, pattern: string): Promise<void> {
  const chosen = await vscode.window.showQuickPick(POLICIES, { title: `When an agent calls ${pattern}` });
  if (chosen) await window.setRule(pattern, chosen.label);
}
