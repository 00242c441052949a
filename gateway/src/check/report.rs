//! Gathers what the check finds. Much of it is the page's own text, so all of it is cleaned on the way out.

use std::cell::RefCell;
use std::collections::BTreeSet;

use serde_json::Value;

use super::rules::Rule;
use super::{Plan, origin};
use crate::contract::{self, CheckFinding, CheckLevel, CheckReport};
use crate::text::{clip, one_line};

const FINDINGS: usize = 200;
const SECRETS: usize = 256;
/// Anything shorter would match ordinary words.
const SHORTEST_SECRET: usize = 8;

pub struct Report {
    pub facts: RefCell<CheckReport>,
    secrets: RefCell<BTreeSet<String>>,
}

impl Report {
    pub fn new(plan: &Plan, browser: &str) -> Self {
        let facts = CheckReport {
            ok: true,
            url: format!("{}{}", origin(&plan.page), plan.page.path()),
            origin: origin(&plan.parent),
            browser: browser.to_owned(),
            app: None,
            title: None,
            mode: None,
            tools: Vec::new(),
            passed: Vec::new(),
            findings: Vec::new(),
        };
        let report = Self { facts: facts.into(), secrets: RefCell::default() };
        plan.cookies.iter().for_each(|cookie| report.hide(&cookie.value));
        report
    }

    /// `field` is empty for a finding that concerns no one field, header, cookie or tool.
    pub fn add(&self, level: CheckLevel, rule: &Rule, field: &str, problem: &str, fix: &str) {
        let finding = CheckFinding {
            level,
            rule: rule.id.into(),
            requirement: rule.text.into(),
            field: (!field.is_empty()).then(|| clip(field, 4096)),
            problem: clip(problem, 4096),
            fix: fix.into(),
        };
        let facts = &mut *self.facts.borrow_mut();
        facts.ok &= level != CheckLevel::Error;
        let alike = facts.findings.iter().filter(|earlier| earlier.level == level);
        if alike.count() < FINDINGS && !facts.findings.contains(&finding) {
            facts.findings.push(finding);
        }
    }

    pub fn error(&self, rule: &Rule, field: &str, problem: &str, fix: &str) {
        self.add(CheckLevel::Error, rule, field, problem, fix);
    }

    pub fn note(&self, rule: &Rule, field: &str, problem: &str, fix: &str) {
        self.add(CheckLevel::Note, rule, field, problem, fix);
    }

    /// Records that a rule was tried. It has passed unless it has an error by the end.
    pub fn tried(&self, rule: &Rule) {
        self.facts.borrow_mut().passed.push(rule.id.into());
    }

    /// Keeps a relay URL out of the report, and the key in its path or query.
    pub fn hide_url(&self, url: &str) {
        self.hide(url);
        url.split(['/', '?', '&', '=']).skip(3).filter(|part| part.len() >= 20).for_each(|part| self.hide(part));
    }

    fn hide(&self, secret: &str) {
        let mut secrets = self.secrets.borrow_mut();
        if secret.len() >= SHORTEST_SECRET && secrets.len() < SECRETS {
            secrets.insert(secret.to_owned());
        }
    }

    pub fn finish(self) -> CheckReport {
        let mut facts = self.facts.into_inner();
        let errors: Vec<_> = facts.findings.iter().filter(|finding| finding.level == CheckLevel::Error).collect();
        facts.passed.retain(|rule| errors.iter().all(|error| error.rule != *rule));
        facts.findings.sort_by_key(|finding| finding.level != CheckLevel::Error);
        let mut secrets = Vec::from_iter(self.secrets.into_inner());
        secrets.sort_by_key(|secret| std::cmp::Reverse(secret.len()));
        let mut value = Value::from(contract::to_object(&facts));
        clean(&mut value, &secrets);
        serde_json::from_value(value).expect("cleaning changes no type")
    }
}

/// Leaves no secret, and nothing that a terminal would obey or that would reorder a line.
fn clean(value: &mut Value, secrets: &[String]) {
    match value {
        Value::String(text) => {
            let hidden = secrets.iter().fold(std::mem::take(text), |text, secret| text.replace(secret, "[hidden]"));
            let is_directional = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
            *text = one_line(&hidden.replace(is_directional, " "), 600);
        }
        Value::Array(items) => items.iter_mut().for_each(|item| clean(item, secrets)),
        Value::Object(members) => members.values_mut().for_each(|member| clean(member, secrets)),
        _ => {}
    }
}
