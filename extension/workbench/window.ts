// The workbench as a window: it carries messages between the link and its panels.
import type { AppStatus, PanelToWindow } from "../contract/types";
import { Link, type LinkStatus, type WindowCommand } from "../link/link";
import { QuestionCard } from "../panel/question";
import { AppList } from "./app-list";
import { setUpChat, showChat } from "./chat-pane";
import { Oversight } from "./oversight";
import { byId } from "./page";
import { showFailure, showLinkStatus, showSetUp, showStage, showWorkspace } from "./shell";
import { storedKey } from "./sign-in";
import { Tabs } from "./tabs";

const FOCUS_CHECK_MS = 500;

export class WorkbenchWindow {
  private readonly link: Link;
  private readonly tabs: Tabs;
  private readonly appList: AppList;
  private readonly oversight = new Oversight((pattern, policy) => {
    if (this.link.status.state === "linked") this.link.reportRule(pattern, policy);
    else showFailure("The rule was not changed, because the gateway is not running.");
  });
  private readonly question = new QuestionCard(
    (answer) => this.link.reportAnswer(answer),
    () => byId("toggle-oversight").focus(),
  );
  private apps?: AppStatus[];
  private focusChecks?: ReturnType<typeof setInterval>;

  constructor(
    readonly workspace: string,
    private readonly onChange: () => void,
  ) {
    this.link = new Link({
      WebSocket,
      access: async () => {
        const key = storedKey();
        if (!key) throw new Error("This browser is signed out.");
        return { origin: location.origin, key };
      },
      describe: () => ({ kind: "workbench", name: "the workbench", folders: workspace ? [workspace] : [] }),
      roundTrip: () => Promise.resolve(),
      onCommand: (command) => this.obey(command),
      onMcp: (app, message) => this.tabs.panel(app)?.receive(message),
      onStatus: (status) => this.showStatus(status),
      warn: (text) => console.warn(text),
    });
    this.tabs = new Tabs(byId("tabs"), byId("stage"), workspace, {
      onMessage: (app, message) => this.hear(app, message),
      onClosed: (app) => this.link.reportClosed(app),
      onSelect: () => {
        showStage(this.tabs.selected !== undefined);
        this.showApps();
      },
    });
    this.appList = new AppList(byId("apps"), this.tabs);
  }

  /** True when the key has never worked in this page, which so has nothing to show but how to sign in. */
  get lockedOut(): boolean {
    return this.link.status.state === "unproven" && !this.apps;
  }

  start(): void {
    showWorkspace(this.workspace);
    this.tabs.restore();
    setUpChat();
    byId("asking").firstElementChild?.append(this.question.element);

    for (const type of ["focus", "blur", "visibilitychange"]) addEventListener(type, this.checkFocus);
    this.checkFocus();

    addEventListener("pagehide", () => this.link.close());
    // A page that returns from the back-forward cache has closed its link for good.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    this.link.start();
  }

  private readonly checkFocus = (): void => this.link.reportFocus(document.hasFocus());

  /** When focus goes straight into an app's frame, or leaves from there, this page gets no event. */
  private watchFocus(matters: boolean): void {
    clearInterval(this.focusChecks);
    if (matters) this.focusChecks = setInterval(this.checkFocus, FOCUS_CHECK_MS);
    this.checkFocus();
  }

  private obey(command: WindowCommand): void {
    switch (command.type) {
      case "apps":
        this.apps = command.apps;
        this.watchFocus(!command.alone);
        showSetUp(command);
        this.oversight.showPolicy(command.policy);
        this.question.show(command.question);
        return this.showApps();
      case "activity":
        return this.oversight.showActivity(command);
      case "open":
        return this.tabs.open(command);
      case "close":
        return this.tabs.close(command.app);
      case "view":
        this.tabs.setTitle(command.app, command.title);
        return this.tabs.panel(command.app)?.receive(command);
      case "files-reply":
      case "hand":
        return this.tabs.panel(command.app)?.receive(command);
      case "show-chat":
        return void showChat(true);
      case "tell":
        return showFailure(command.text);
      case "locate": {
        // Under the page's own host name the frame is same-site, so the browser lets it keep its storage.
        const outside = new URL(command.url);
        outside.hostname = location.hostname;
        return this.link.reportLocated(command.url, outside.href);
      }
    }
  }

  private hear(app: string, message: PanelToWindow): void {
    switch (message.type) {
      case "panel":
        return this.link.reportPanel(message.panel);
      case "mcp":
        return this.link.sendMcp(app, message);
      case "files":
      case "answer":
      case "pause":
        return this.link.reportFrom(app, message);
      case "action": {
        if (message.action === "trust") return this.link.reportTrust(app);
        const url = this.tabs.panel(app)?.url;
        if (message.action === "signIn" && url) window.open(url, "_blank", "noopener");
      }
    }
  }

  private showStatus(status: LinkStatus): void {
    showLinkStatus(status);
    this.showApps();
    this.onChange();
  }

  private showApps(): void {
    this.appList.show(this.apps ?? [], this.link.status.state === "linked");
  }
}
