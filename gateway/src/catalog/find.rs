//! Ranks tools for `craft_find`, with BM25 over their names, descriptions and parameters.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use bm25::{Embedder, EmbedderBuilder, Scorer, Tokenizer};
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

pub struct Index {
    /// Each tool's app, and its place there. A tool's id is its place here.
    tools: Vec<(Arc<AppCatalog>, usize)>,
    by_name: HashMap<String, Vec<usize>>,
    embedder: Embedder<u32, Spaced>,
    scorer: Scorer<usize>,
}

impl Index {
    /// It takes some tens of milliseconds for thousands of tools, so it is no work for the gateway's own thread.
    pub fn new(apps: &[Arc<AppCatalog>]) -> Self {
        let tools: Vec<_> =
            apps.iter().flat_map(|app| (0..app.tools.len()).map(|index| (app.clone(), index))).collect();
        let mut stems = Stems::default();
        let documents: Vec<_> = tools.iter().map(|(app, index)| stems.of(&document(app, &app.tools[*index]))).collect();
        let words: usize = documents.iter().map(|document| document.matches(' ').count()).sum();
        let embedder: Embedder<u32, Spaced> =
            EmbedderBuilder::with_avgdl(words as f32 / documents.len().max(1) as f32).build();
        let mut scorer = Scorer::new();
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for (id, ((app, index), document)) in tools.iter().zip(documents).enumerate() {
            let mut embedding = embedder.embed(&document);
            // Each repeat of a word has the same weight, and the scorer reads only the first.
            embedding.sort_unstable_by_key(|word| word.index);
            embedding.dedup_by_key(|word| word.index);
            scorer.upsert(&id, embedding);
            for name in [&app.tools[*index].own_name, &app.tools[*index].listed_name] {
                by_name.entry(names::loose(name)).or_default().push(id);
            }
        }
        Self { tools, by_name, embedder, scorer }
    }

    pub fn search(&self, query: &str, only: Option<&str>, policy: &Policy) -> Vec<(Arc<AppCatalog>, usize)> {
        let query = clip(query, 500);
        let named =
            self.by_name.get(&names::loose(names::without_client_prefix(&query))).map_or(&[][..], Vec::as_slice);
        let mut ranked = self.scorer.matches(&self.embedder.embed(&Stems::default().of(&query)));
        // Equal scores come in no fixed order.
        ranked.sort_by(|left, right| right.score.total_cmp(&left.score).then(left.id.cmp(&right.id)));
        let mut seen = HashSet::new();
        let found = named.iter().copied().chain(ranked.iter().map(|result| result.id)).filter(|&id| seen.insert(id));
        let found = found.map(|id| &self.tools[id]).filter(|(app, _)| only.is_none_or(|only| app.app == only));
        found
            .filter(|(app, index)| policy.of_tool(&app.app, &app.tools[*index]) != ToolPolicy::Deny)
            .take(RESULTS)
            .cloned()
            .collect()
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

/// Splits snake_case, dotted and camelCase names into stems. Tools share most of their words, so each is done once.
#[derive(Default)]
struct Stems(HashMap<String, String>);

impl Stems {
    /// With a space after each.
    fn of(&mut self, text: &str) -> String {
        let mut stems = String::with_capacity(text.len());
        for word in text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()) {
            match self.0.get(word) {
                Some(known) => stems += known,
                None => stems += self.0.entry(word.to_owned()).or_insert(Self::of_word(word)),
            }
        }
        stems
    }

    fn of_word(word: &str) -> String {
        let stemmer = Stemmer::create(Algorithm::English);
        let parts =
            with_parts(word).into_iter().map(str::to_lowercase).filter(|part| !FILLERS.contains(&part.as_str()));
        parts.map(|part| stemmer.stem(&part).into_owned() + " ").collect()
    }
}

/// Reads what `Stems` wrote.
#[derive(Default)]
struct Spaced;

impl Tokenizer for Spaced {
    fn tokenize(&self, stems: &str) -> Vec<String> {
        stems.split_terminator(' ').map(str::to_owned).collect()
    }
}

/// A camelCase word's parts, and the word itself, which may be a name such as PhotoCraft.
fn with_parts(word: &str) -> Vec<&str> {
    let pairs = word.char_indices().skip(1).zip(word.chars());
    let humps = pairs.filter(|((_, letter), before)| letter.is_uppercase() && before.is_lowercase());
    let cuts: Vec<usize> = [0].into_iter().chain(humps.map(|((hump, _), _)| hump)).chain([word.len()]).collect();
    cuts.windows(2).map(|cut| &word[cut[0]..cut[1]]).chain((cuts.len() > 2).then_some(word)).collect()
}
