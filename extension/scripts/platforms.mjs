// The platforms that a release has, by VS Code's names for them, with Rust's.
export const TARGETS = {
  "linux-x64": "x86_64-unknown-linux-gnu",
  "linux-arm64": "aarch64-unknown-linux-gnu",
  "alpine-x64": "x86_64-unknown-linux-musl",
  "alpine-arm64": "aarch64-unknown-linux-musl",
  "darwin-x64": "x86_64-apple-darwin",
  "darwin-arm64": "aarch64-apple-darwin",
  "win32-x64": "x86_64-pc-windows-msvc",
  "win32-arm64": "aarch64-pc-windows-msvc",
};

export function targetOf(platform) {
  if (!Object.hasOwn(TARGETS, platform)) {
    throw new Error(`There is no platform ${platform}. The platforms are: ${Object.keys(TARGETS).join(", ")}.`);
  }
  return TARGETS[platform];
}

export function thisPlatform() {
  const isMusl = process.platform === "linux" && !process.report.getReport().header.glibcVersionRuntime;
  return `${isMusl ? "alpine" : process.platform}-${process.arch}`;
}
