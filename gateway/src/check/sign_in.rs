//! The two ways past a sign-in: cookies that are given, and a window in which the person signs in.

use std::io::Write;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tokio::sync::oneshot;
use url::Url;

use super::browser::Browser;
use super::cdp::{BROWSER, Cdp, items};
use super::{Plan, is_secure, origin};

pub const COOKIE_VARIABLE: &str = "CRAFT_CHECK_COOKIE";

const POLL: Duration = Duration::from_millis(100);
const SIGN_IN_LIFE: Duration = Duration::from_secs(7 * 86_400);

pub struct Cookie {
    name: String,
    pub value: String,
}

impl Cookie {
    /// Reads `NAME=VALUE` pairs, apart by `;` or line breaks. The error repeats none of the text.
    pub fn parse_list(text: &str) -> Result<Vec<Self>> {
        let read = |pair: &str| {
            let (name, value) = pair.split_once('=').filter(|(name, _)| !name.is_empty())?;
            Some(Self { name: name.trim().to_owned(), value: value.trim().to_owned() })
        };
        let pairs = text.split([';', '\n']).map(str::trim).filter(|pair| !pair.is_empty());
        pairs.map(|pair| read(pair).context("a cookie must be written NAME=VALUE")).collect()
    }
}

/// Their real attributes are unknown, so they get those that reach every frame.
pub async fn set_cookies(cdp: &Cdp, plan: &Plan) -> Result<()> {
    for Cookie { name, value } in &plan.cookies {
        let mut cookie = json!({"name": name, "value": value, "url": origin(&plan.page), "path": "/"});
        if is_secure(&plan.page) {
            (cookie["secure"], cookie["sameSite"]) = (true.into(), "None".into());
        }
        store(cdp, cookie).await.with_context(|| format!("cannot set the cookie {name:?}"))?;
    }
    Ok(())
}

async fn store(cdp: &Cdp, cookie: Value) -> Result<()> {
    cdp.call(BROWSER, "Storage.setCookies", json!({"cookies": [cookie]})).await.map(drop)
}

pub async fn by_hand(browser: &Browser, page: &Url) -> Result<()> {
    let cdp = &browser.cdp;
    let tab = cdp.call(BROWSER, "Target.createTarget", json!({"url": page.as_str(), "newWindow": true})).await?;
    let (on_enter, mut entered) = oneshot::channel();
    std::thread::spawn(move || std::io::stdin().lines().next().map(|_| on_enter.send(())));
    _ = writeln!(std::io::stderr(), "Sign in in the browser's window. Then close its tab, or press Enter here.");
    // The browser drops its session cookies with its last window, so they are read for as long as the tab is open.
    let (mut jar, mut is_done) = (Value::Null, false);
    while !is_done {
        tokio::time::sleep(POLL).await;
        is_done = entered.try_recv().is_ok();
        let latest = cdp.call(BROWSER, "Storage.getCookies", json!({})).await;
        match (latest, cdp.call(BROWSER, "Target.getTargetInfo", tab.clone()).await) {
            (Ok(latest), Ok(_)) => jar = latest,
            _ => break,
        }
    }
    keep_session_cookies(cdp, &jar).await.context("cannot keep the sign-in; close the tab rather than the browser")
}

/// They would end with this browser, so they get an expiry.
async fn keep_session_cookies(cdp: &Cdp, jar: &Value) -> Result<()> {
    let expires = (SystemTime::now() + SIGN_IN_LIFE).duration_since(UNIX_EPOCH)?.as_secs();
    for mut cookie in items(&jar["cookies"]).filter(|cookie| cookie["session"] == true).cloned() {
        cookie["expires"] = expires.into();
        store(cdp, cookie).await?;
    }
    Ok(())
}
