//! Resources keep their own URIs, since apps cite them in results. Where two apps list the same one, it stays with
//! the app that its scheme names, else the first, and the others' is listed as `craft://<app>/<uri>`.

use std::collections::HashSet;

use super::ByApp;
use super::app::{AppCatalog, Resource};
use crate::contract::{Members, RawObject, RawValue};
use crate::mcp::message;

type Pick = fn(&AppCatalog) -> &Vec<Resource>;

pub fn entries(apps: &ByApp, key: &str, pick: Pick) -> Vec<RawObject> {
    let all = || apps.values().flat_map(|app| pick(app).iter().map(move |resource| (&app.app, resource)));
    let is_named_by = |app: &str, resource: &Resource| scheme(&resource.uri) == app;
    let mut taken: HashSet<&str> =
        all().filter(|(app, resource)| is_named_by(app, resource)).map(|(_, resource)| &*resource.uri).collect();
    let mut entries = Vec::new();
    for (app, resource) in all() {
        if is_named_by(app, resource) || taken.insert(&resource.uri) {
            entries.push(resource.entry.clone());
        } else {
            let mut members: Members = resource.entry.parse().unwrap_or_default();
            members.insert(key.into(), RawValue::of(&format!("craft://{app}/{}", resource.uri)));
            entries.push(message::object(&members));
        }
    }
    entries
}

pub fn owner(apps: &ByApp, uri: &str) -> Option<(String, String)> {
    if let Some((app, own)) = uri.strip_prefix("craft://").and_then(|rest| rest.split_once('/')) {
        return Some((app.to_owned(), own.to_owned()));
    }
    // Listed outright beats the longest template, which beats a scheme in common: results link to unlisted ones.
    let claim = |app: &AppCatalog| {
        let known = || app.resources.iter().chain(&app.templates);
        let is_listed = known().any(|resource| resource.uri == uri);
        let stems = app.templates.iter().filter_map(|template| template.uri.split('{').next());
        let longest_stem = stems.filter(|stem| uri.starts_with(stem)).map(str::len).max().filter(|_| !is_listed);
        let is_named = scheme(uri) == app.app;
        let has_claim =
            longest_stem.is_some() || is_named || known().any(|resource| scheme(&resource.uri) == scheme(uri));
        has_claim.then_some((is_listed, longest_stem, is_named))
    };
    let claims = apps.values().rev().filter_map(|app| Some((claim(app)?, &app.app)));
    claims.max_by_key(|(claim, _)| *claim).map(|(_, app)| (app.clone(), uri.to_owned()))
}

fn scheme(uri: &str) -> &str {
    uri.split(':').next().unwrap_or_default()
}
