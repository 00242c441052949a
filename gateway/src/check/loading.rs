//! What the browser did with the page's requests: the headers, cookies and addresses that fail in a frame.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use anyhow::{Result, bail};
use serde_json::Value;
use url::{Host, Url};

use super::cdp::{items, text};
use super::report::Report;
use super::{Plan, origin, rules};
use crate::contract::CheckLevel;
use crate::net::is_loopback;
use crate::text::{clip, one_line, quote_fault};

/// How many requests, cookies and addresses are remembered.
const KEPT: usize = 2_000;
const SIGN_IN_ADVICE: &str = "Pass the session with --cookie, or use --profile DIR --sign-in.";

#[derive(Default)]
pub struct Loading {
    parent_frame: String,
    host: String,
    page_frame: Option<String>,
    /// The id of the request for the frame's latest document.
    document: Option<String>,
    /// Requests to the page's host. What other hosts do with their cookies is not the page's affair.
    own_requests: HashSet<String>,
    /// X-Frame-Options and Content-Security-Policy, by request id.
    policies: BTreeMap<String, (String, String)>,
    /// Request id, name and Chromium's reason.
    cookies: BTreeSet<(String, String, String)>,
    mixed: BTreeSet<String>,
    address: Option<Url>,
    status: u64,
    was_denied: bool,
    failure: Option<String>,
    exception: Option<String>,
    has_loaded: bool,
}

impl Loading {
    pub fn new(parent_frame: &str, page: &Url) -> Self {
        let host = page.host_str().unwrap_or_default().to_owned();
        Self { parent_frame: parent_frame.to_owned(), host, ..Self::default() }
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub fn see(&mut self, method: &str, event: &Value) {
        if self.own_requests.len() + self.policies.len() + self.cookies.len() + self.mixed.len() > KEPT {
            return;
        }
        let request = text(&event["requestId"]);
        let is_document = self.document.as_deref() == Some(request);
        match method {
            "Network.requestWillBeSent" => self.see_request(request, event),
            "Network.requestWillBeSentExtraInfo" => self.see_cookies(request, &event["associatedCookies"]),
            "Network.responseReceivedExtraInfo" => {
                self.see_cookies(request, &event["blockedCookies"]);
                let [options, policy] = ["x-frame-options", "content-security-policy"].map(|name| header(event, name));
                if !options.is_empty() || !policy.is_empty() {
                    self.policies.insert(request.to_owned(), (options, policy));
                }
            }
            "Network.responseReceived" if is_document => {
                self.status = event["response"]["status"].as_u64().unwrap_or_default();
                self.was_denied |= matches!(self.status, 401 | 403);
            }
            "Network.loadingFailed" if is_document && event["canceled"] != true => {
                self.failure = Some(text(&event["errorText"]).to_owned());
            }
            "Page.frameStoppedLoading" => self.has_loaded |= event["frameId"].as_str() == self.page_frame.as_deref(),
            "Audits.issueAdded" => {
                let issue = &event["issue"]["details"]["mixedContentIssueDetails"];
                let url = Url::parse(text(&issue["insecureURL"])).ok();
                self.mixed
                    .extend(url.filter(|_| issue["resolutionStatus"] == "MixedContentBlocked").as_ref().map(origin));
            }
            "Runtime.exceptionThrown" if self.exception.is_none() => {
                let description = text(&event["exceptionDetails"]["exception"]["description"]);
                self.exception = description.lines().next().map(quote_fault);
            }
            _ => {}
        }
    }

    fn see_request(&mut self, request: &str, event: &Value) {
        let url = Url::parse(text(&event["request"]["url"])).ok();
        if url.as_ref().is_some_and(|url| url.host_str() == Some(&self.host)) {
            self.own_requests.insert(request.to_owned());
        }
        let frame = text(&event["frameId"]);
        let is_framed = event["type"] == "Document" && frame != self.parent_frame;
        if is_framed && self.page_frame.get_or_insert_with(|| frame.to_owned()) == frame {
            self.document = Some(request.to_owned());
            self.address = url;
        }
    }

    fn see_cookies(&mut self, request: &str, cookies: &Value) {
        for cookie in items(cookies) {
            let reasons: Vec<_> = items(&cookie["blockedReasons"]).map(text).collect();
            let is_for_elsewhere = reasons.iter().any(|reason| matches!(*reason, "DomainMismatch" | "NotOnPath"));
            let about_frames = ["SameSite", "SecureOnly", "UserPreferences", "ThirdParty"];
            let reason = reasons.iter().find(|reason| about_frames.iter().any(|word| reason.contains(word)));
            // A line with no name is all value, which is a secret.
            let name = cookie["cookie"]["name"].as_str().or(text(&cookie["cookieLine"]).split_once('=').unzip().0);
            if let (Some(name), Some(reason), false) = (name, reason, is_for_elsewhere) {
                self.cookies.insert((request.to_owned(), clip(name, 100), (*reason).to_owned()));
            }
        }
    }

    /// Reports what the browser blocked and, for a page that did not answer, the likeliest cause.
    pub fn judge(&self, plan: &Plan, has_answered: bool, report: &Report) -> Result<()> {
        for address in &self.mixed {
            let problem = format!("The browser blocked a request to {address}.");
            report.error(rules::MIXED_CONTENT, address, &problem, "Load it over https: or wss:.");
        }
        let elsewhere = self.address.as_ref().map(origin).filter(|reached| *reached != origin(&plan.page));
        let was_turned_away = !has_answered && (self.was_denied || elsewhere.is_some());
        let has_lost_cookies = self.judge_cookies(was_turned_away, report);
        if has_answered {
            report.tried(rules::FRAMING);
        } else if was_turned_away && has_lost_cookies {
            // The cookie is the cause; the sign-in page and its headers only follow from it.
        } else if self.was_denied {
            report.error(rules::SIGN_IN, "", "The server asked the frame for a sign-in.", SIGN_IN_ADVICE);
        } else if let Some(reached) = elsewhere {
            let fix = format!("Use the address at which the app ends up. If this is a sign-in page: {SIGN_IN_ADVICE}");
            report.error(rules::REDIRECT, "", &format!("The frame went on to {reached}."), &fix);
        } else if self.status >= 400 {
            report.error(rules::STATUS, "", &format!("The server answered {}.", self.status), "Check the URL's path.");
        } else if !self.judge_headers(plan, report) {
            self.judge_silence(plan, report)?;
        }
        Ok(())
    }

    fn judge_cookies(&self, was_turned_away: bool, report: &Report) -> bool {
        let lost = self.cookies.iter().filter(|(request, ..)| self.own_requests.contains(request));
        let lost: BTreeMap<_, _> = lost.map(|(_, name, reason)| (name, reason.as_str())).collect();
        for (name, reason) in &lost {
            let fix = match *reason {
                "SecureOnly" => "Serve the page over HTTPS.",
                "SameSiteNoneInsecure" => "Add Secure to it.",
                _ if reason.contains("SameSite") => {
                    "Set it with SameSite=None; Secure, or serve the app from the window's site."
                }
                _ => {
                    "This browser blocks third-party cookies. Add Partitioned, or serve the app from the window's site."
                }
            };
            let level = if was_turned_away { CheckLevel::Error } else { CheckLevel::Note };
            report.add(level, rules::COOKIE, name, &format!("The browser blocked it in the frame ({reason})."), fix);
        }
        !lost.is_empty()
    }

    /// Returns whether a header is at fault.
    fn judge_headers(&self, plan: &Plan, report: &Report) -> bool {
        let Some((options, policy)) = self.document.as_ref().and_then(|request| self.policies.get(request)) else {
            return false;
        };
        let directive = |name| {
            let mut directives = policy.split([';', ',', '\n']).map(str::trim);
            directives.find(|directive| directive.to_lowercase().split(' ').next() == Some(name))
        };
        let is_blocked = self.failure.as_ref().is_some_and(|failure| failure.contains("BLOCKED"));
        let sandbox =
            directive("sandbox").filter(|it| !it.contains("allow-scripts") || !it.contains("allow-same-origin"));
        let parent = origin(&plan.parent);
        let (header, value, fix) = match (directive("frame-ancestors"), sandbox) {
            (Some(value), _) if is_blocked => {
                ("Content-Security-Policy", value, format!("Add {parent} to frame-ancestors."))
            }
            _ if is_blocked && !options.is_empty() => {
                let fix = format!(
                    "Remove it, or send Content-Security-Policy: frame-ancestors {parent}, which overrides it."
                );
                ("X-Frame-Options", options.as_str(), fix)
            }
            (_, Some(value)) => {
                ("Content-Security-Policy", value, "Add allow-scripts and allow-same-origin to sandbox.".into())
            }
            _ => return false,
        };
        report.error(rules::FRAMING, header, &format!("The page is served with `{value}`."), &fix);
        true
    }

    fn judge_silence(&self, plan: &Plan, report: &Report) -> Result<()> {
        if let Some(failure) = &self.failure {
            bail!("the browser cannot load {}: {}", origin(&plan.page), one_line(failure, 100));
        }
        let what = if self.has_loaded { "answer a hello" } else { "finish loading" };
        let threw = self.exception.as_ref().map(|exception| format!(" It threw: {exception}.")).unwrap_or_default();
        let problem = format!("The page did not {what} within {} s.{threw}", plan.patience.as_secs());
        let fix = format!(
            "Add the embed script or the handshake, and allow {}. For a slow page, raise --timeout.",
            origin(&plan.parent)
        );
        report.error(rules::ANSWER, "", &problem, &fix);
        Ok(())
    }
}

fn header(event: &Value, name: &str) -> String {
    let mut headers = event["headers"].as_object().into_iter().flatten();
    headers
        .find(|(key, _)| key.eq_ignore_ascii_case(name))
        .map(|(_, value)| clip(text(value), 8192))
        .unwrap_or_default()
}

/// What follows from the two addresses alone. Returns whether the page can be framed at all.
pub fn judge_addresses(plan: &Plan, report: &Report) -> bool {
    if plan.parent.scheme() == "https" && !super::is_secure(&plan.page) {
        let problem = "An HTTPS window cannot frame a plain-HTTP page.";
        report.error(rules::MIXED_CONTENT, &origin(&plan.page), problem, "Serve the page over HTTPS.");
        return false;
    }
    let is_local =
        |url: &Url| is_loopback(url) || matches!(url.host(), Some(Host::Ipv4(address)) if address.is_private());
    if is_local(&plan.page) && !is_local(&plan.parent) {
        let problem = "The page has a local address and the window may not. This check does not apply that rule.";
        let fix = "Grant the window access to the local network when Chrome asks, or give the page a public address.";
        report.note(rules::LOCAL_NETWORK, "", problem, fix);
    }
    true
}
