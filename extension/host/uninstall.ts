// The editor runs this, without its API, when it next starts after the extension was uninstalled.
// If an entry cannot be removed it goes on working, since the program that it names stays in CRAFT_HOME.
import { spawn } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";

// Detached, since the editor ends this script after five seconds and Claude Code may take longer.
const options = { cwd: homedir(), detached: true, stdio: "ignore", windowsHide: true } as const;
spawn(join(__dirname, "..", "bin", "craft-gateway"), ["unregister", "--if-last"], options);
