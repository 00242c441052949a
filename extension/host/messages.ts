// What the extension tells the person: notifications, and the Craft output channel. No secret goes to either.
import * as vscode from "vscode";
import { messageOf } from "../link/text";

export const log = vscode.window.createOutputChannel("Craft", { log: true });

/** Buttons by label. */
export type Buttons = Record<string, () => unknown>;

export function inform(text: string, buttons: Buttons = {}): void {
  notify(vscode.window.showInformationMessage, text, buttons);
}

export function warn(text: string, buttons: Buttons = {}): void {
  log.warn(text);
  notify(vscode.window.showWarningMessage, text, buttons);
}

/** Runs work that nobody awaits, and tells the person if it fails. */
export async function guarded(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    warn(`Craft: ${messageOf(error)}`);
  }
}

/** True the first time that it is asked about `subject`, in any window. */
export function isFirstTime(memory: vscode.Memento, subject: string): boolean {
  const key = `said.v1.${subject}`;
  if (memory.get(key)) return false;
  void memory.update(key, true);
  return true;
}

function notify(
  show: (text: string, ...labels: string[]) => Thenable<string | undefined>,
  text: string,
  buttons: Buttons,
): void {
  // A notification turns `[text](command:...)` into a link that runs the command.
  const plain = text.replaceAll("](", "] (");
  void guarded(async () => {
    const pressed = await show(plain, ...Object.keys(buttons));
    if (pressed) await buttons[pressed]?.();
  });
}
