//! `check`: its options, and its report as text.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use url::Url;

use super::{print, print_table, serve};
use crate::apps::Relay;
use crate::apps::directory::settings_from_environment;
use crate::check::{self, COOKIE_VARIABLE, Cookie, Plan};
use crate::contract::{self, CheckLevel, CheckReport};
use crate::home::{Home, State, read_text};
use crate::net::parse_web_url;
use crate::server::DEFAULT_PORT;
use crate::text::clip;

/// The exit status when the page could not be judged. 1 is for findings.
pub const COULD_NOT_RUN: i32 = 2;
const SHOWN_TOOLS: usize = 20;

#[derive(clap::Args)]
pub struct Options {
    /// The app's page
    url: String,
    /// The origin of the window that will frame it [default: the workbench's]
    #[arg(long)]
    origin: Option<String>,
    /// Chromium or Chrome [default: the one that is installed]
    #[arg(long, value_name = "PATH")]
    browser: Option<PathBuf>,
    /// A cookie for the page. Other users can read a command line, so prefer --cookie-file or CRAFT_CHECK_COOKIE
    #[arg(long, value_name = "NAME=VALUE")]
    cookie: Vec<String>,
    /// A file of cookies, one NAME=VALUE a line
    #[arg(long, value_name = "PATH")]
    cookie_file: Option<PathBuf>,
    /// Keep the browser's profile in this folder, and use it again
    #[arg(long, value_name = "DIR")]
    profile: Option<PathBuf>,
    /// First open the page in a window, for you to sign in
    #[arg(long, requires = "profile")]
    sign_in: bool,
    /// Offer the page a key from this relay, minted with CRAFT_RELAY_TOKEN
    #[arg(long, value_name = "URL")]
    relay: Option<String>,
    /// How long to wait for each answer
    #[arg(long, value_name = "SECONDS", default_value_t = 15, value_parser = clap::value_parser!(u64).range(1..=600))]
    timeout: u64,
}

/// Returns whether the page passed.
pub async fn run(home: &Home, options: Options, json: bool) -> Result<bool> {
    let plan = plan(home, options)?;
    let report = tokio::select! {
        biased;
        () = serve::interrupted()? => bail!("the check was interrupted"),
        report = check::run(&plan) => report?,
    };
    if json {
        print(contract::to_json(&report))
    } else {
        print_report(&report)
    }
    Ok(report.ok)
}

fn plan(home: &Home, options: Options) -> Result<Plan> {
    let page = parse_web_url(&options.url).map_err(|cause| anyhow!("the page's URL cannot be used: {cause}"))?;
    let origin = match options.origin {
        Some(origin) => origin,
        None => format!("http://127.0.0.1:{}", State::load(home)?.port().unwrap_or(DEFAULT_PORT)),
    };
    let mut cookies = options.cookie;
    cookies.extend(std::env::var(COOKIE_VARIABLE));
    if let Some(path) = &options.cookie_file {
        cookies.push(read_text(path)?.with_context(|| format!("there is no file {}", path.display()))?);
    }
    Ok(Plan {
        page,
        parent: parse_origin(&origin)?,
        browser: options.browser,
        profile: options.profile,
        sign_in: options.sign_in,
        cookies: Cookie::parse_list(&cookies.join("\n"))?,
        relay: options.relay.as_deref().map(relay).transpose()?,
        patience: Duration::from_secs(options.timeout),
    })
}

fn parse_origin(text: &str) -> Result<Url> {
    let url = parse_web_url(text).map_err(|cause| anyhow!("--origin cannot be played: {cause}"))?;
    ensure!(!url.authority().contains('*'), "--origin takes one origin, not a pattern");
    ensure!(check::is_secure(&url), "a panel needs a secure context, so --origin must be https:// or loopback");
    Ok(Url::parse(&url.origin().ascii_serialization())?)
}

fn relay(url: &str) -> Result<Relay> {
    parse_web_url(url).map_err(|cause| anyhow!("--relay cannot be used: {cause}"))?;
    let token = settings_from_environment().relay_token.context("--relay needs its token in CRAFT_RELAY_TOKEN")?;
    Relay::new(url, &token).map_err(|cause| anyhow!("--relay cannot be used: {cause}"))
}

fn print_report(report: &CheckReport) {
    print(format!("{}, framed from {} in {}", report.url, report.origin, report.browser));
    if let (Some(title), Some(app), Some(mode)) = (&report.title, &report.app, report.mode) {
        print(format!("\n{title} ({app}), in {mode} mode, has {}", count(report.tools.len(), "tool")));
        let shown = report.tools.iter().take(SHOWN_TOOLS);
        print_table(&Vec::from_iter(shown.map(|tool| [format!("  {}", tool.offered_as), clip(&tool.description, 70)])));
        if report.tools.len() > SHOWN_TOOLS {
            print(format!("  and {} more, which --json lists", report.tools.len() - SHOWN_TOOLS));
        }
    }
    for finding in &report.findings {
        let field = finding.field.as_ref().map(|field| format!(" {field}:")).unwrap_or_default();
        print(format!("\n{} [{}]{field} {}", finding.level, finding.rule, finding.problem));
        print(format!("  Rule: {}\n  Fix:  {}", finding.requirement, finding.fix));
    }
    print("");
    if !report.passed.is_empty() {
        print(format!("Passed: {}", report.passed.join(", ")));
    }
    match report.findings.iter().filter(|finding| finding.level == CheckLevel::Error).count() {
        0 => print("The page is ready to embed."),
        errors => {
            print(format!("The page has {}. Rules that depend on a failed one were not tried.", count(errors, "error")))
        }
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
