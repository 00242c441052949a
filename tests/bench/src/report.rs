//! Medians, spreads and our lead over the better peer, as Markdown or JSON.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use crate::{
    scenarios::{COLUMNS, Figures, Metric},
    subject::Kind,
};

pub struct Report {
    rounds: u8,
    figures: BTreeMap<Kind, Figures>,
    skipped: Vec<(Kind, &'static str)>,
}

struct Lead {
    metric: Metric,
    peer: Kind,
    ratio: f64,
}

impl Report {
    pub fn new(rounds: u8) -> Self {
        Self { rounds, figures: BTreeMap::new(), skipped: Vec::new() }
    }

    pub fn add(&mut self, kind: Kind, round: Figures) {
        self.figures.entry(kind).or_default().extend(round);
    }

    pub fn skip(&mut self, kind: Kind, remedy: &'static str) {
        self.skipped.push((kind, remedy));
    }

    pub fn skips(&self) -> String {
        self.skipped.iter().map(|(kind, remedy)| format!("\n\nSkipped {}: {remedy}.", kind.title())).collect()
    }

    pub fn markdown(&self) -> String {
        let headings = [""].into_iter().chain(COLUMNS.iter().map(|metric| metric.heading));
        let rows = self.figures.keys().map(|&kind| {
            let cells = COLUMNS.iter().map(|metric| self.samples(kind, metric).map_or("–".to_owned(), |s| cell(&s)));
            [kind.title().to_owned()].into_iter().chain(cells).collect()
        });
        let mut text = table(&headings.collect::<Vec<_>>(), rows);
        text += &format!("\n\nRounds: {}. Each cell is the median ± half the range.", self.rounds);
        let leads = self.leads();
        if !leads.is_empty() {
            let rows = leads.iter().map(|lead @ Lead { metric, peer, ratio }| {
                let verdict = if lead.meets_goal() { "yes" } else { "**no**" };
                let (ratio, goal) = (format!("{ratio:.2}×"), format!("{}×", metric.goal));
                [metric.heading, peer.title(), &ratio, &goal, verdict].map(str::to_owned).into()
            });
            text += &format!("\n\n{}", table(&["", "Better peer", "Our lead", "Goal", "Met"], rows));
        }
        text
    }

    pub fn json(&self) -> Value {
        let subjects = self.figures.keys().map(|&kind| {
            let metrics = COLUMNS.iter().filter_map(|metric| {
                let samples = self.samples(kind, metric)?;
                Some((metric.key.to_owned(), json!({"median": median(&samples), "rounds": samples})))
            });
            (kind.key(), Value::Object(metrics.collect()))
        });
        let leads = self.leads().into_iter().map(|lead| {
            let Lead { metric, peer, ratio } = lead;
            let entry = json!({"peer": peer.key(), "lead": ratio, "goal": metric.goal, "met": lead.meets_goal()});
            (metric.key.to_owned(), entry)
        });
        let skipped = self.skipped.iter().map(|(kind, remedy)| (kind.key(), json!(remedy)));
        json!({"subjects": Map::from_iter(subjects), "leads": Map::from_iter(leads), "skipped": Map::from_iter(skipped)})
    }

    /// One figure for each round, or `None` where the metric was not measured for this subject.
    fn samples(&self, kind: Kind, metric: &Metric) -> Option<Vec<f64>> {
        let figures = self.figures.get(&kind)?.iter().filter(|(measured, _)| measured.key == metric.key);
        Some(figures.map(|&(_, value)| value).collect::<Vec<_>>()).filter(|samples| !samples.is_empty())
    }

    fn leads(&self) -> Vec<Lead> {
        let over = |metric: Metric, peer| {
            let ratio = median(&self.samples(Kind::Ours, &metric)?) / median(&self.samples(peer, &metric)?);
            Some(Lead { metric, peer, ratio: if metric.more_is_better { ratio } else { ratio.recip() } })
        };
        let over_better_peer = |&metric| {
            Kind::PEERS.into_iter().filter_map(|peer| over(metric, peer)).min_by(|a, b| a.ratio.total_cmp(&b.ratio))
        };
        COLUMNS.iter().filter_map(over_better_peer).collect()
    }
}

impl Lead {
    fn meets_goal(&self) -> bool {
        self.ratio >= self.metric.goal
    }
}

pub fn median(samples: &[f64]) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    f64::midpoint(sorted[(sorted.len() - 1) / 2], sorted[sorted.len() / 2])
}

pub fn cell(samples: &[f64]) -> String {
    let middle = median(samples);
    let range = samples.iter().copied().fold(f64::MIN, f64::max) - samples.iter().copied().fold(f64::MAX, f64::min);
    let decimals = usize::from(middle < 100.0) + usize::from(middle < 10.0) + usize::from(middle < 0.1);
    format!("{middle:.decimals$} ±{:.0}%", 50.0 * range / middle)
}

pub fn table(headings: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let top = [headings.join(" | "), vec!["---"; headings.len()].join(" | ")];
    let lines = top.into_iter().chain(rows.map(|cells| cells.join(" | ")));
    lines.map(|line| format!("| {line} |")).collect::<Vec<_>>().join("\n")
}
