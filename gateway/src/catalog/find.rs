//! Ranks tools for `craft_find`, with BM25 over their names, descriptions and parameters.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use indexmap::IndexMap;
use rust_stemmers::{Algorithm, Stemmer};

use super::{AppCatalog, Tool, names};
use crate::contract::ToolPolicy;
use crate::oversight::Policy;
use crate::text::clip;

const RESULTS: usize = 8;
/// A word counts this many times in a name, which says most about a tool.
const NAME_WEIGHT: usize = 3;
/// Shorter than the usual lists, which also drop words that name commands, such as "all", "before" and "up".
const FILLERS: [&str; 20] = [
    "a", "an", "and", "as", "at", "for", "how", "i", "in", "is", "it", "its", "me", "my", "of", "or", "the", "this",
    "to", "with",
];
/// BM25's usual values: how soon repeats of a word stop counting, and how much a long text is held against it.
const K1: f32 = 1.2;
const B: f32 = 0.75;

pub struct Index {
    /// Each tool's app, and its place there. A tool's id is its place here.
    tools: Vec<(Arc<AppCatalog>, usize)>,
    by_name: HashMap<String, Vec<usize>>,
    /// For each stem, the tools that have it and how often.
    uses: IndexMap<String, Vec<(usize, f32)>>,
    /// Each tool's count of stems, over the average.
    lengths: Vec<f32>,
}

impl Index {
    /// It takes some milliseconds for thousands of tools, so it is no work for the gateway's own thread.
    pub fn new(apps: &[Arc<AppCatalog>]) -> Self {
        let tools: Vec<_> =
            apps.iter().flat_map(|app| (0..app.tools.len()).map(|index| (app.clone(), index))).collect();
        let mut by_name = HashMap::<_, Vec<_>>::new();
        let mut uses = IndexMap::<_, Vec<_>>::new();
        let mut lengths = vec![0.0; tools.len()];
        // Tools share most of their words, so each is stemmed once, and keeps its stems' places in `uses`.
        let mut stemmed = HashMap::<String, Vec<usize>>::new();
        for (id, (app, index)) in tools.iter().enumerate() {
            let tool = &app.tools[*index];
            for word in words(&document(app, tool)) {
                let place_of = |stem| {
                    let entry = uses.entry(stem);
                    let place = entry.index();
                    entry.or_default();
                    place
                };
                let known = match stemmed.get(word) {
                    Some(known) => known,
                    None => &*stemmed.entry(word.to_owned()).or_insert(stems_of(word).map(place_of).collect()),
                };
                for &stem in known {
                    lengths[id] += 1.0;
                    match uses[stem].last_mut() {
                        Some((last, count)) if *last == id => *count += 1.0,
                        _ => uses[stem].push((id, 1.0)),
                    }
                }
            }
            for name in [&tool.own_name, &tool.listed_name] {
                by_name.entry(names::loose(name)).or_default().push(id);
            }
        }
        let average = lengths.iter().sum::<f32>() / tools.len() as f32;
        lengths.iter_mut().for_each(|length| *length /= average);
        Self { tools, by_name, uses, lengths }
    }

    pub fn search(&self, query: &str, only: Option<&str>, policy: &Policy) -> Vec<(Arc<AppCatalog>, usize)> {
        let query = clip(query, 500);
        let named =
            self.by_name.get(&names::loose(names::without_client_prefix(&query))).map_or(&[][..], Vec::as_slice);
        let mut seen = HashSet::new();
        let found = named.iter().copied().chain(self.rank(&query)).filter(|&id| seen.insert(id));
        let found = found.map(|id| &self.tools[id]).filter(|(app, _)| only.is_none_or(|only| app.app == only));
        found
            .filter(|(app, index)| policy.of_tool(&app.app, &app.tools[*index]) != ToolPolicy::Deny)
            .take(RESULTS)
            .cloned()
            .collect()
    }

    /// The tools that share a stem with the query, best first.
    fn rank(&self, query: &str) -> Vec<usize> {
        let mut scores = vec![0.0_f32; self.tools.len()];
        for uses in words(query).flat_map(stems_of).filter_map(|stem| self.uses.get(&stem)) {
            let (all, having) = (self.tools.len() as f32, uses.len() as f32);
            let rarity = ((all - having + 0.5) / (having + 0.5)).ln_1p();
            for &(id, count) in uses {
                scores[id] += rarity * count * (K1 + 1.0) / (count + K1 * (1.0 - B + B * self.lengths[id]));
            }
        }
        let mut ranked: Vec<usize> = (0..scores.len()).filter(|&id| scores[id] > 0.0).collect();
        ranked.sort_by(|&left, &right| scores[right].total_cmp(&scores[left]));
        ranked
    }
}

fn document(app: &AppCatalog, tool: &Tool) -> String {
    let description = clip(&tool.description, 1000);
    let schema = tool.input_schema();
    let parameters = schema["properties"].as_object().into_iter().flatten().flat_map(|(name, property)| {
        let choices = property["enum"].as_array().into_iter().flatten().filter_map(|choice| choice.as_str());
        choices.take(20).chain([name.as_str()])
    });
    let name = std::iter::repeat_n(tool.own_name.as_str(), NAME_WEIGHT);
    let all: Vec<&str> = name.chain([app.app.as_str(), &description]).chain(parameters.take(100)).collect();
    all.join(" ")
}

/// Splits snake_case and dotted names too.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn stems_of(word: &str) -> impl Iterator<Item = String> {
    let stemmer = Stemmer::create(Algorithm::English);
    let parts = with_parts(word).into_iter().map(str::to_lowercase).filter(|part| !FILLERS.contains(&part.as_str()));
    parts.map(move |part| stemmer.stem(&part).into_owned())
}

/// A camelCase word's parts, and the word itself, which may be a name such as PhotoCraft.
fn with_parts(word: &str) -> Vec<&str> {
    let pairs = word.char_indices().skip(1).zip(word.chars());
    let humps = pairs.filter(|((_, letter), before)| letter.is_uppercase() && before.is_lowercase());
    let cuts: Vec<usize> = [0].into_iter().chain(humps.map(|((hump, _), _)| hump)).chain([word.len()]).collect();
    cuts.windows(2).map(|cut| &word[cut[0]..cut[1]]).chain((cuts.len() > 2).then_some(word)).collect()
}
