//! The report on every path but the design's table: each case's median beside its best peer and its floor.

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::report::{cell, median, table};

const LEAD_OVER_PEER: f64 = 2.0;
const TIMES_FLOOR: f64 = 1.5;

#[derive(Clone, PartialEq)]
pub enum Who {
    Ours,
    Peer(String),
    Floor(String),
}

/// In the order in which they were first measured.
#[derive(Default)]
pub struct Ratios(Vec<Case>);

struct Case {
    name: String,
    /// Less is better, in every unit.
    unit: String,
    rounds: Vec<(Who, Vec<f64>)>,
}

struct Verdict<'a> {
    beside: &'a str,
    theirs: &'a [f64],
    ratio: String,
    is_met: bool,
}

impl Ratios {
    pub fn note(&mut self, name: &str, who: &Who, value: f64, unit: &str) {
        let fresh = || Case { name: name.to_owned(), unit: unit.to_owned(), rounds: Vec::new() };
        let case = find_or_add(&mut self.0, |case| case.name == name && case.unit == unit, fresh);
        find_or_add(&mut case.rounds, |(known, _)| known == who, || (who.clone(), Vec::new())).1.push(value);
    }

    /// Takes a line that `support/measure.mjs` printed.
    pub fn note_line(&mut self, line: &str) -> Result<()> {
        let sample: Value = serde_json::from_str(line).with_context(|| format!("{line:.200} is no sample"))?;
        let text = |key| sample[key].as_str().with_context(|| format!("{line:.200} has no {key}"));
        let who = match text("role")? {
            "peer" => Who::Peer(text("subject")?.to_owned()),
            "floor" => Who::Floor(text("subject")?.to_owned()),
            _ => Who::Ours,
        };
        self.note(text("case")?, &who, sample["value"].as_f64().context("a sample has no value")?, text("unit")?);
        Ok(())
    }

    pub fn markdown(&self) -> Option<String> {
        let row = |case: &Case| {
            let ours = [format!("{}, {}", case.name, case.unit), cell(case.ours()?)];
            let verdicts = case.verdicts();
            let column = |text: fn(&Verdict) -> String| verdicts.iter().map(text).collect::<Vec<_>>().join("<br>");
            let met = is_met(&verdicts).map_or("", |is_met| if is_met { "yes" } else { "**no**" });
            let rest = [
                column(|one| one.beside.into()),
                column(|one| cell(one.theirs)),
                column(|one| one.ratio.clone()),
                met.into(),
            ];
            Some(ours.into_iter().chain(rest).collect())
        };
        let headings = ["", "Ours", "Beside", "Theirs", "Ratio", "Met"];
        (!self.0.is_empty()).then(|| table(&headings, self.0.iter().filter_map(row)))
    }

    pub fn json(&self) -> Value {
        let entry = |case: &Case| {
            let rounds = case.rounds.iter().map(|(who, rounds)| (who.name().to_owned(), json!(rounds)));
            let verdicts = case.verdicts();
            let ratios: Vec<_> = verdicts.iter().map(|verdict| &verdict.ratio).collect();
            let rounds = Value::Object(rounds.collect());
            json!({"case": case.name, "unit": case.unit, "rounds": rounds, "ratios": ratios, "met": is_met(&verdicts)})
        };
        self.0.iter().map(entry).collect()
    }
}

impl Who {
    fn name(&self) -> &str {
        match self {
            Self::Ours => "Craft Gateway",
            Self::Peer(name) | Self::Floor(name) => name,
        }
    }
}

impl Case {
    fn ours(&self) -> Option<&[f64]> {
        Some(&self.rounds.iter().find(|(who, _)| *who == Who::Ours)?.1)
    }

    /// Against the best peer and against the floor, of those that it has. Either can meet the goal.
    fn verdicts(&self) -> Vec<Verdict<'_>> {
        let against = |is_floor: bool| {
            let others =
                self.rounds.iter().filter(|(who, _)| *who != Who::Ours && matches!(who, Who::Floor(_)) == is_floor);
            let (who, theirs) = others.min_by(|left, right| median(&left.1).total_cmp(&median(&right.1)))?;
            let share = median(self.ours()?) / median(theirs);
            let (ratio, is_met) = match is_floor {
                true => (format!("{share:.2}× the floor"), share <= TIMES_FLOOR),
                false => (format!("{:.2}× lead", share.recip()), share.recip() >= LEAD_OVER_PEER),
            };
            Some(Verdict { beside: who.name(), theirs, ratio, is_met })
        };
        [false, true].into_iter().filter_map(against).collect()
    }
}

fn is_met(verdicts: &[Verdict]) -> Option<bool> {
    verdicts.iter().map(|verdict| verdict.is_met).max()
}

fn find_or_add<T>(items: &mut Vec<T>, is_it: impl Fn(&T) -> bool, fresh: impl FnOnce() -> T) -> &mut T {
    let index = items.iter().position(is_it).unwrap_or_else(|| {
        items.push(fresh());
        items.len() - 1
    });
    &mut items[index]
}
