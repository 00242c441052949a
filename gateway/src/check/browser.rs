//! Finds Chromium or Chrome, and runs it for as long as a `Browser` lives.

use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::Child;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use serde_json::json;

use super::cdp::{BROWSER, Cdp, text};
use super::profile::Profile;
use super::{COOKIE_VARIABLE, pipes};
use crate::agents::find_on_path;
use crate::text::one_line;

const CLOSE_TIME: Duration = Duration::from_secs(10);

const NAMES: [&str; 5] = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const ON_MACOS: [&str; 2] = ["Google Chrome.app/Contents/MacOS/Google Chrome", "Chromium.app/Contents/MacOS/Chromium"];
const ON_WINDOWS: [&str; 3] = [
    r"Google\Chrome\Application\chrome.exe",
    r"Chromium\Application\chrome.exe",
    r"Microsoft\Edge\Application\msedge.exe",
];

const FLAGS: &[&str] = &[
    "--remote-debugging-pipe",
    "--no-startup-window",
    "--no-first-run",
    "--no-default-browser-check",
    "--password-store=basic",
    "--use-mock-keychain",
    // Only the page's own requests go out.
    "--disable-background-networking",
    "--disable-breakpad",
    "--disable-client-side-phishing-detection",
    "--disable-component-extensions-with-background-pages",
    "--disable-component-update",
    "--disable-default-apps",
    "--disable-domain-reliability",
    "--disable-extensions",
    "--disable-sync",
    "--no-pings",
    // These two services ignore the switches above, so they get an address that is never looked up.
    "--gaia-url=https://off.invalid",
    "--component-updater=url-source=https://off.invalid",
    "--host-resolver-rules=MAP *.invalid ~NOTFOUND",
];
const QUIET: &str = "AutofillServerCommunication,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,Translate";
/// A played origin has no address, so it counts as public, and there is nobody to grant it the local network.
/// Without isolation, a tab's session sees its frames' requests. An upgrade would change the origin that is played.
const IN_THE_WAY: &str = "LocalNetworkAccessChecks,BlockInsecurePrivateNetworkRequests,IsolateSandboxedIframes,\
    HttpsUpgrades";
/// Each would start a process that nobody sees.
const UNSEEN: &str = "SpareRendererForSitePerProcess,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,\
    WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup";
const HEADLESS_FLAGS: &[&str] = &[
    "--headless",
    "--mute-audio",
    "--disable-site-isolation-trials",
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
];

pub enum Display {
    Headless,
    Window,
}

pub struct Browser {
    pub cdp: Rc<Cdp>,
    /// Its name and version.
    pub product: String,
    process: Child,
}

pub fn find(chosen: Option<&Path>) -> Result<PathBuf> {
    if let Some(chosen) = chosen {
        return which::which(chosen).ok().with_context(|| format!("{} is not a program", chosen.display()));
    }
    let on_path = NAMES.iter().find_map(|name| find_on_path(name));
    (on_path.or_else(|| install_places().into_iter().find(|path| path.is_file())))
        .context("cannot find Chromium or Chrome; install one, or name it with --browser")
}

fn install_places() -> Vec<PathBuf> {
    let (folders, programs): (Vec<Option<PathBuf>>, &[&str]) = if cfg!(windows) {
        let variables = ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"];
        (variables.map(|name| std::env::var_os(name).map(PathBuf::from)).into(), &ON_WINDOWS)
    } else if cfg!(target_os = "macos") {
        (vec![Some("/Applications".into()), dirs::home_dir().map(|home| home.join("Applications"))], &ON_MACOS)
    } else {
        return Vec::new();
    };
    programs.iter().flat_map(|program| folders.iter().flatten().map(move |folder| folder.join(program))).collect()
}

impl Browser {
    pub async fn start(program: &Path, profile: &Profile, display: Display) -> Result<Self> {
        let ((reads, writer), (reader, writes)) = (std::io::pipe()?, std::io::pipe()?);
        let mut log = tempfile::tempfile()?;
        let mut command = pipes::command(program, reads, writes)?;
        command.args(FLAGS).arg(format!("--user-data-dir={}", profile.path.display()));
        match display {
            Display::Headless => {
                command.args(HEADLESS_FLAGS).arg(format!("--disable-features={QUIET},{IN_THE_WAY},{UNSEEN}"))
            }
            Display::Window => command.arg(format!("--disable-features={QUIET}")),
        };
        // As root, it refuses to start with its sandbox.
        #[cfg(unix)]
        command.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
        command.env_remove(COOKIE_VARIABLE).env_remove("CRAFT_RELAY_TOKEN").stderr(log.try_clone()?);
        let process = command.spawn().with_context(|| format!("cannot start {}", program.display()))?;
        // It holds the browser's ends of the pipes, which would hide the browser's death.
        drop(command);

        let mut browser = Self { cdp: Cdp::start(reader, writer), product: String::new(), process };
        let Ok(version) = browser.cdp.call(BROWSER, "Browser.getVersion", json!({})).await else {
            let mut said = Vec::new();
            log.rewind().and_then(|()| log.take(1 << 16).read_to_end(&mut said))?;
            let said = String::from_utf8_lossy(&said);
            let last_lines: Vec<_> = said.lines().skip(said.lines().count().saturating_sub(3)).collect();
            bail!("{} did not start as Chromium does. {}", program.display(), one_line(&last_lines.join(" "), 600));
        };
        browser.product = text(&version["product"]).to_owned();
        Ok(browser)
    }
}

impl Drop for Browser {
    /// It gets time to save a lasting profile, and is gone before a throwaway one is removed.
    fn drop(&mut self) {
        self.cdp.send(BROWSER, "Browser.close", json!({}));
        self.cdp.close();
        let deadline = Instant::now() + CLOSE_TIME;
        while matches!(self.process.try_wait(), Ok(None)) && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(10));
        }
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
