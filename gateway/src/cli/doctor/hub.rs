//! Each hub: whether it answers, asks for sign-in, and lets the windows frame its apps.

use futures_util::future::join_all;
use hyper::StatusCode;
use indexmap::{IndexMap, IndexSet};
use url::Url;

use super::{get, subject};
use crate::apps::directory::{Directory, settings_from_environment};
use crate::contract::{DoctorCheck, WindowStatus};
use crate::net::parse_web_url;

const CHECK_ADDRESS: &str = "Check craft.hubUrl (CRAFT_HUB_URL), craft.appUrl and craft.apps, and that the hub is up.";

/// Takes the hubs from the windows, or with no window from the environment.
pub async fn check(windows: &[WindowStatus]) -> Vec<DoctorCheck> {
    let mut checks = Vec::new();
    let mut hubs = IndexMap::<Url, IndexSet<&str>>::new();
    for window in windows {
        if let Some(page) = window.hub.as_deref().and_then(|page| parse_web_url(page).ok()) {
            hubs.entry(page).or_default().extend(window.origin.as_deref());
        }
    }
    if windows.is_empty() {
        let directory = Directory::new(&settings_from_environment(), &Default::default());
        checks.extend(directory.notice().map(|notice| subject("Hub").failed(notice, "Change that variable.")));
        hubs.extend(directory.apps.into_iter().find_map(|app| Some((app.page.own_url()?.clone(), IndexSet::new()))));
    }
    if hubs.is_empty() && checks.is_empty() {
        let fix = "For the craft apps, set craft.hubUrl or CRAFT_HUB_URL.";
        checks.push(subject("Hub").note("None is set here. Sketch needs none.", fix));
    }
    checks.extend(join_all(hubs.iter().map(|(page, origins)| check_hub(page, origins))).await.into_iter().flatten());
    checks
}

async fn check_hub(page: &Url, origins: &IndexSet<&str>) -> Vec<DoctorCheck> {
    // The rest of the address may hold a password or a key.
    let check = subject(format!("Hub {}", page.origin().ascii_serialization()));
    let sign_in = "Press Sign in on an app's panel, if it asks. The origins that it admits cannot be read from here.";
    let answer = match get(page).await.map(|(status, _)| status) {
        Err(error) => check.failed(format!("This machine cannot reach it: {error:#}."), CHECK_ADDRESS),
        Ok(StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN) => {
            check.note("It answers, and asks for sign-in.", sign_in)
        }
        Ok(status) if status.is_redirection() => {
            check.note("It answers with a redirect, perhaps to its sign-in page.", sign_in)
        }
        Ok(status) if status.is_success() => {
            return [check.ok("It serves its apps.")].into_iter().chain(check_origins(page, origins).await).collect();
        }
        Ok(status) => check.failed(format!("It answers HTTP {status} for its first app."), CHECK_ADDRESS),
    };
    vec![answer]
}

async fn check_origins(page: &Url, origins: &IndexSet<&str>) -> Vec<DoctorCheck> {
    let Some(patterns) = read_patterns(page).await else {
        let fix = "If an app stays silent, check that EMBED_ORIGINS on the hub has the origin that its panel names.";
        return vec![subject("Origins").note("The hub does not publish the origins that it admits.", fix)];
    };
    if origins.is_empty() {
        let detail = "A window's origin is known only once it has opened a panel.";
        return vec![subject("Origins").note(detail, "Open an app, then run `craft-gateway doctor` again.")];
    }
    let check_origin = |origin: &&str| {
        let check = subject(format!("Origin {origin}"));
        if patterns.iter().any(|pattern| admits(pattern, origin)) {
            check.ok("The hub admits it.")
        } else if origin.starts_with("vscode-webview://") {
            let fix = "If an app stays silent, add vscode-webview://* to EMBED_ORIGINS on the hub.";
            check.note("The hub does not list it, though some versions admit every desktop editor.", fix)
        } else {
            check.failed("The hub does not admit it.", format!("Add {origin} to EMBED_ORIGINS on the hub."))
        }
    };
    origins.iter().map(check_origin).collect()
}

async fn read_patterns(page: &Url) -> Option<Vec<String>> {
    let (_, mut config) = get(&page.join("_embed/config.json").ok()?).await.ok()?;
    serde_json::from_value(config.get_mut("origins")?.take()).ok()
}

/// As hubs match: the whole origin, in any case, with `*` for one or more letters, digits, dots and hyphens.
fn admits(pattern: &str, origin: &str) -> bool {
    let origin = origin.as_bytes();
    // Whether the pattern so far matches the origin's first 0, 1, 2... bytes.
    let mut matched: Vec<bool> = (0..=origin.len()).map(|length| length == 0).collect();
    for wanted in pattern.trim_end_matches('/').bytes() {
        let mut next = vec![false];
        for (index, byte) in origin.iter().enumerate() {
            next.push(match wanted {
                b'*' => (matched[index] || next[index]) && (byte.is_ascii_alphanumeric() || b".-".contains(byte)),
                _ => matched[index] && byte.eq_ignore_ascii_case(&wanted),
            });
        }
        matched = next;
    }
    matched[origin.len()]
}

#[cfg(test)]
mod tests {
    use super::admits;

    #[test]
    fn a_wildcard_stands_for_part_of_a_host_name() {
        let check = |origin| admits("https://*.Code.example.com/", origin);
        assert!(check("https://a.code.example.com") && check("https://a.b.code.example.com"));
        for origin in ["code.example.com", ".code.example.com", "a.code.example.com:8443", "a_b.code.example.com"] {
            assert!(!admits("https://*.code.example.com", &format!("https://{origin}")), "{origin}");
        }
    }
}
