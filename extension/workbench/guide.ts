import type { AppsCommand } from "../contract/types";
import { button, element } from "../panel/dom";

const FIRST_PROMPT = "open Sketch and draw a gold star";
const COPIED_MS = 1600;

/** The steps that connect an agent. */
export function guide({ program, mcpUrl }: Pick<AppsCommand, "program" | "mcpUrl">): HTMLElement[] {
  const command = (verb: string): string => `${shellProgram(program)} ${verb}`;
  return [
    step(
      "1",
      "Set up your agents",
      element("p", {}, "This sets up the agents that it finds on this machine. No secret goes into a file."),
      copyable("the register command", command("register")),
    ),
    step(
      "2",
      "Try a first prompt",
      element("p", {}, "Start your agent in this project’s folder, and tell it:"),
      copyable("the first prompt", FIRST_PROMPT),
    ),
    element(
      "section",
      { class: "by-hand" },
      element("h2", {}, "Or connect any MCP client by hand"),
      element("p", {}, "Over stdio, give it this command:"),
      copyable("the stdio command", command("stdio")),
      element(
        "p",
        {},
        "Over HTTP, give it this URL and the header ",
        element("code", {}, "Authorization: Bearer <token>"),
      ),
      copyable("the MCP URL", mcpUrl),
      element("p", {}, "This prints the token:"),
      copyable("the token command", command("token")),
    ),
  ];
}

function step(number: string, title: string, ...body: HTMLElement[]): HTMLElement {
  return element("section", { class: "step", "data-number": number }, element("h2", {}, title), ...body);
}

/** A line of text with a Copy button. */
export function copyable(name: string, text: string): HTMLElement {
  const code = element("code", {}, text);
  const copy = button({ class: "button", "aria-label": `Copy ${name}` }, () => void copyText(), "Copy");
  async function copyText(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      copy.textContent = "Copied";
    } catch {
      getSelection()?.selectAllChildren(code);
      copy.textContent = "Selected";
    }
    setTimeout(() => (copy.textContent = "Copy"), COPIED_MS);
  }
  return element("div", { class: "copyable" }, code, copy);
}

/** A program's path as the first word of a command: for PowerShell if it is a Windows path, else for a POSIX shell. */
function shellProgram(path: string): string {
  if (/^([a-z]:|\\)\\/i.test(path)) return /^[\w:.\\-]+$/.test(path) ? path : `& '${path.replace(/['‘’‚‛]/g, "$&$&")}'`;
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", String.raw`'\''`)}'`;
}
