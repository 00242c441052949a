// Everything around the panels: the sidebar, the link's state, the guide and the signed-out page.
import type { AppsCommand } from "../contract/types";
import type { LinkStatus } from "../link/link";
import { button, element } from "../panel/dom";
import { copyable, guide } from "./guide";
import { byId, showText } from "./page";

const SIGN_IN_COMMAND = "craft-gateway open";
const narrow = matchMedia("(max-width: 900px)");
let shownGuide = "";

export function setUpShell(): void {
  byId("sign-in-command").append(copyable("the sign-in command", SIGN_IN_COMMAND));
  byId("toggle-sidebar").addEventListener("click", () => showSidebar(Boolean(byId("sidebar").hidden)));
  showSidebar(true);

  const dialog = byId<HTMLDialogElement>("connect-dialog");
  byId("connect").addEventListener("click", () => dialog.showModal());
  // The dialog's children fill it, so only a press on its backdrop has it as the target.
  dialog.addEventListener("pointerdown", ({ target }) => target === dialog && dialog.close());
}

export function showSignedOut(refusal: string | undefined): void {
  showText(byId("refusal"), refusal);
  byId("signed-out").hidden = false;
  byId("shell").hidden = true;
}

export function showSignedIn(): void {
  byId("signed-out").hidden = true;
  byId("shell").hidden = false;
}

export function showWorkspace(workspace: string): void {
  const name = workspace.split(/[\\/]/).findLast(Boolean) ?? workspace;
  byId("workspace").textContent = name || "No workspace";
  byId("workspace").title = workspace;
  if (name) document.title = `${name} · Craft Gateway`;
}

/** With no panel the guide shows. On a narrow screen, a panel takes the sidebar's room. */
export function showStage(hasPanel: boolean): void {
  byId("welcome").hidden = hasPanel;
  if (narrow.matches) showSidebar(!hasPanel);
}

export function showSetUp({ program, mcpUrl, notice }: AppsCommand): void {
  showText(byId("notice"), notice);
  const wanted = JSON.stringify([program, mcpUrl]);
  if (wanted === shownGuide) return;
  shownGuide = wanted;
  for (const holder of document.querySelectorAll(".guide")) holder.replaceChildren(...guide({ program, mcpUrl }));
  byId<HTMLButtonElement>("connect").disabled = false;
}

export function showLinkStatus(status: LinkStatus): void {
  const linked = status.state === "linked";
  const label = byId("link-state");
  label.textContent = linked ? "Gateway running" : "Waiting for the gateway…";
  label.parentElement?.setAttribute("data-tone", linked ? "good" : "busy");
  const text = bannerText(status);
  byId("banner").hidden = text.length === 0;
  byId("banner").replaceChildren(...text);
}

/** It stays until the person hides it, or the link has something to say. */
export function showFailure(text: string): void {
  const banner = byId("banner");
  banner.hidden = false;
  banner.replaceChildren(
    `${text} `,
    button({ class: "button" }, () => (banner.hidden = true), "Hide"),
  );
}

function bannerText({ state, bye }: LinkStatus): (string | Node)[] {
  const command = element("code", {}, SIGN_IN_COMMAND);
  if (state === "unproven") {
    return [
      "This browser’s sign-in is out of date, or another program has the gateway’s port. Run ",
      command,
      " for a new sign-in link.",
    ];
  }
  if (state !== "away") return [];
  if (bye && bye.reason !== "stopped") return [bye.message];
  const cause = bye ? "The gateway was stopped." : "The gateway is not answering.";
  return [
    `${cause} Your apps keep running, and agents can reach them again once you start `,
    element("code", {}, "craft-gateway"),
    ".",
  ];
}

function showSidebar(shown: boolean): void {
  byId("sidebar").hidden = !shown;
  byId("toggle-sidebar").setAttribute("aria-expanded", String(shown));
}
