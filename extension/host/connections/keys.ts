// The API keys in the editor's secret storage. A key's slot comes from the gateway, and ties it to its origins.
import type * as vscode from "vscode";
import { isWindowSettings } from "../../contract/validators.mjs";
import { parseJson } from "../../link/text";
import { Turns } from "../../panel/turns";

const SECRET = "craft.connectionKeys.v1";

/** By slot. */
export async function storedKeys(secrets: vscode.SecretStorage): Promise<Record<string, string>> {
  const stored = { connectionKeys: parseJson((await secrets.get(SECRET)) ?? "{}") };
  return (isWindowSettings(stored) && stored.connectionKeys) || {};
}

export class KeyStore {
  /** Changes take turns, since each writes all the keys. */
  private readonly changes = new Turns(1);

  constructor(private readonly secrets: vscode.SecretStorage) {}

  keep(slot: string, key: string): Promise<void> {
    return this.change((entries) => [...entries, [slot, key]]);
  }

  forget(slots: string[]): Promise<void> {
    return this.change((entries) => entries.filter(([slot]) => !slots.includes(slot)));
  }

  private change(edit: (entries: [string, string][]) => [string, string][]): Promise<void> {
    return this.changes.run(async () => {
      const entries = edit(Object.entries(await storedKeys(this.secrets)));
      await this.secrets.store(SECRET, JSON.stringify(Object.fromEntries(entries)));
    });
  }
}
