// Watches and caps a process. Both need Linux: /proc and prlimit.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

export const MIB = 2 ** 20;
export const ON_LINUX = { skip: process.platform !== "linux" && "needs /proc and prlimit" };

/** In MiB. `heap` leaves out the program's own pages; `resident` and its `peak` do not. */
export function memoryOf(pid) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const read = (field) => Number(status.match(new RegExp(`${field}:\\s+(\\d+) kB`))[1]) / 1024;
  return { heap: read("RssAnon"), resident: read("VmRSS"), peak: read("VmHWM") };
}

export const openFilesOf = (pid) => readdirSync(`/proc/${pid}/fd`).length;

/** The processor time, in ms, of the threads that it has now. */
export const cpuOf = (pid) =>
  readdirSync(`/proc/${pid}/task`)
    .map((task) => parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, "utf8")) / 1e6)
    .reduce((sum, ms) => sum + ms);

const prlimit = (pid, ...options) => execFileSync("prlimit", [`--pid=${pid}`, ...options], { encoding: "utf8" }).trim();

/** Past the cap an allocation fails, which ends the gateway. */
export function capMemory(gateway, mebibytes) {
  prlimit(gateway.pid, `--data=${mebibytes * MIB}`);
  return gateway;
}

/** Runs `start` with a shell's usual limit on open files, which a child inherits. Node has raised its own. */
export function withUsualFileLimit(start) {
  const raised = prlimit(process.pid, "--nofile", "--output=SOFT", "--noheadings");
  prlimit(process.pid, "--nofile=1024:");
  try {
    return start();
  } finally {
    prlimit(process.pid, `--nofile=${raised}:`);
  }
}
