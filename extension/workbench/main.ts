import "./base.css";
import "./shell.css";
import "./guide.css";
import { messageOf } from "../link/text";
import { setUpShell, showSignedIn, showSignedOut } from "./shell";
import { redeemTicket, storedKey, tabWorkspace } from "./sign-in";
import { WorkbenchWindow } from "./window";

let workbench: WorkbenchWindow | undefined;
/** Why the last ticket failed. It is shown only while there is no key that works. */
let refusal: string | undefined;

function showPage(): void {
  if (workbench && !workbench.lockedOut) showSignedIn();
  else showSignedOut(refusal);
}

function enter(): void {
  // Panels belong to one workspace, so a ticket for another starts the page afresh.
  if (workbench && workbench.workspace !== tabWorkspace()) return location.reload();
  if (!workbench && storedKey()) {
    workbench = new WorkbenchWindow(tabWorkspace(), showPage);
    workbench.start();
  }
  showPage();
}

async function signIn(): Promise<void> {
  refusal = await redeemTicket();
  try {
    enter();
  } catch (error) {
    showSignedOut(`The workbench could not start: ${messageOf(error)}`);
  }
}

setUpShell();
addEventListener("hashchange", () => void signIn());
// Another tab may sign this browser in.
addEventListener("storage", () => workbench ?? enter());
void signIn();
