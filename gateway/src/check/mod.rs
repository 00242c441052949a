//! `check`: plays the panel to a page in a real browser, and reports what would keep agents from it.

mod browser;
mod cdp;
mod guards;
mod handshake;
mod loading;
mod messages;
mod pipes;
mod profile;
mod report;
mod rules;
mod sign_in;
mod tab;
mod tools;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use url::Url;

pub use self::browser::find as find_browser;
use self::browser::{Browser, Display};
use self::handshake::Visit;
use self::profile::Profile;
use self::report::Report;
pub use self::sign_in::{COOKIE_VARIABLE, Cookie};
use crate::apps::Relay;
use crate::contract::CheckReport;
use crate::net;

pub struct Plan {
    pub page: Url,
    /// The origin of the window that is played.
    pub parent: Url,
    pub browser: Option<PathBuf>,
    pub profile: Option<PathBuf>,
    pub sign_in: bool,
    pub cookies: Vec<Cookie>,
    pub relay: Option<Relay>,
    /// How long each step may take.
    pub patience: Duration,
}

/// An error means that the page could not be judged.
pub async fn run(plan: &Plan) -> Result<CheckReport> {
    let program = browser::find(plan.browser.as_deref())?;
    let profile = Profile::open(plan.profile.as_deref())?;
    if plan.sign_in {
        sign_in::by_hand(&Browser::start(&program, &profile, Display::Window).await?, &plan.page).await?;
    }
    let browser = Browser::start(&program, &profile, Display::Headless).await?;
    let report = Report::new(plan, &browser.product);
    sign_in::set_cookies(&browser.cdp, plan).await?;
    if loading::judge_addresses(plan, &report) {
        examine(&browser, plan, &report).await?;
    }
    ensure!(browser.cdp.is_open(), "the browser ended during the check");
    Ok(report.finish())
}

async fn examine(browser: &Browser, plan: &Plan, report: &Report) -> Result<()> {
    let mut visit = Visit::begin(&browser.cdp, plan, report).await?;
    let session = visit.connect().await?;
    if let Some(session) = &session {
        tools::list(&mut visit, session).await;
        visit.greet_again().await;
        guards::sibling(&mut visit).await;
    }
    visit.tab.loading.borrow().judge(plan, visit.has_answered(), report)?;
    // Its tab closes here, so that it does not contend with the next ones for a relay key.
    if let Some(answer_time) = visit.end().filter(|_| session.is_some()) {
        guards::origins(&browser.cdp, plan, answer_time, report).await?;
    }
    Ok(())
}

/// Whether browsers treat the address as a secure context.
pub fn is_secure(url: &Url) -> bool {
    url.scheme() == "https" || net::is_loopback(url)
}

fn origin(url: &Url) -> String {
    url.origin().ascii_serialization()
}
