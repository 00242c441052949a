// The Fuuz commands, which exist only while a tenant is enabled. The gateway says what each offers to choose from.
import * as vscode from "vscode";
import type { ConnectionStatus } from "../../contract/types";
import { isConnectionReport } from "../../contract/validators.mjs";
import { guarded, inform } from "../messages";
import type { Program } from "../program";
import type { EditorWindow } from "../window";

type Command = (tenant: ConnectionStatus) => unknown;

export function provideFuuz(window: EditorWindow, program: Program): vscode.Disposable {
  let registered: vscode.Disposable | undefined;
  const tenants = (): ConnectionStatus[] =>
    window.connections.filter(({ provider, state }) => provider === "fuuz" && state !== "disabled");

  /** A row of the Connections view gives its name. Otherwise the active tenant is meant. */
  function register([id, run]: [string, Command]): vscode.Disposable {
    return vscode.commands.registerCommand(`craft.fuuz.${id}`, (given: unknown) => {
      const tenant = tenants().find(({ name }) => name === given) ?? tenants().find(({ active }) => active);
      return guarded(() => tenant && run(tenant));
    });
  }

  function follow(): void {
    const isWanted = tenants().length > 0;
    if (isWanted === (registered !== undefined)) return;
    registered?.dispose();
    registered = isWanted
      ? vscode.Disposable.from(...Object.entries(commands(program, tenants)).map(register))
      : undefined;
    void vscode.commands.executeCommand("setContext", "craft.hasFuuz", isWanted);
  }

  return vscode.Disposable.from(window.onChange(follow), { dispose: () => registered?.dispose() });
}

function commands(program: Program, tenants: () => ConnectionStatus[]): Record<string, Command> {
  const set = (name: string, flag: string): Promise<unknown> =>
    program.run(["connection", "--json", "set", flag, "--", name], isConnectionReport);

  async function switchDeploy(tenant: ConnectionStatus): Promise<boolean> {
    const [{ name, title }, isOn] = [tenant, canDeploy(tenant)];
    const detail = "You confirm each deploy, your agents' included. Deploying a data model may alter its records.";
    const question = `Turn deploying on for ${title}?`;
    if (!isOn && !(await vscode.window.showWarningMessage(question, { modal: true, detail }, "Turn On"))) return false;
    await set(name, `--option=deploy=${!isOn}`);
    inform(`Deploying to ${title} is ${isOn ? "off" : "on"}.`);
    return !isOn;
  }

  return {
    open: only("open"),
    sendWebhook: only("webhook"),
    showApplication: only("application"),
    executeFlow: pick("Execute a flow", "flow"),
    queryModel: pick("Query a data model", "query"),
    findModel: pick("Find a data model", "model"),
    showModule: pick("Show a module", "module"),
    switchDeploy,
    async deploy(tenant) {
      if (canDeploy(tenant) || (await switchDeploy(tenant))) await pick("Deploy a component", "deploy")(tenant);
    },
    activate: ({ name }) => set(name, "--active"),
    async selectTenant() {
      const items = tenants().map(({ name, title, active }) => ({
        label: title,
        description: active ? `${name} · Active` : name,
        name,
      }));
      const chosen = await vscode.window.showQuickPick(items, { title: "Select the active tenant" });
      if (chosen) await set(chosen.name, "--active");
    },
    async overrideEndpoint({ name, title, endpoints }) {
      const items = endpoints.map(({ name: label, url }) => ({ label, description: url }));
      const chosen = await vscode.window.showQuickPick(items, { title: `Override an endpoint of ${title}` });
      if (!chosen) return;
      const prompt = "A key goes to a new host only once you have entered it again.";
      const url = await vscode.window.showInputBox({
        title: `The address of ${chosen.label}`,
        value: chosen.description,
        prompt,
        ignoreFocusOut: true,
      });
      if (url) await set(name, `--endpoint=${chosen.label}=${url.trim()}`);
    },
  };
}

const canDeploy = ({ options = {} }: ConnectionStatus): boolean => Reflect.get(options, "deploy") === true;

function only(list: string): Command {
  return ({ name }) => vscode.commands.executeCommand("craft.resources.first", [name, "choose", list]);
}

function pick(job: string, list: string): Command {
  return ({ name, title }) =>
    vscode.commands.executeCommand("craft.resources.pick", `${job} of ${title}`, [name, "choose", list]);
}
