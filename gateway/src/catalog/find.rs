//! Ranks tools for `craft_find`, with BM25 over their names, descriptions and parameters.

use std::sync::Arc;

use bm25::{Document, SearchEngine, SearchEngineBuilder, Tokenizer};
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
    apps: Vec<Arc<AppCatalog>>,
    engine: SearchEngine<(usize, usize), u32, Words>,
}

impl Index {
    pub fn new(apps: Vec<Arc<AppCatalog>>) -> Self {
        let documents = apps.iter().enumerate().flat_map(|(app_index, app)| {
            app.tools
                .iter()
                .enumerate()
                .map(move |(index, tool)| Document::new((app_index, index), document(app, tool)))
        });
        let engine = SearchEngineBuilder::with_tokenizer_and_documents(Words, documents).build();
        Self { apps, engine }
    }

    pub fn search(&self, query: &str, only: Option<&str>, policy: &Policy) -> Vec<(Arc<AppCatalog>, usize)> {
        let query = clip(query, 500);
        let wanted = names::loose(names::without_client_prefix(&query));
        let named = self.apps.iter().enumerate().flat_map(|(app_index, app)| {
            let is_named =
                |tool: &Tool| [&tool.own_name, &tool.listed_name].into_iter().any(|name| names::loose(name) == wanted);
            app.tools.iter().position(is_named).map(|index| (app_index, index))
        });
        let mut ranked = self.engine.search(&query, None);
        // Equal scores come in no fixed order.
        ranked.sort_by(|left, right| right.score.total_cmp(&left.score).then(left.document.id.cmp(&right.document.id)));
        let found: indexmap::IndexSet<_> = named.chain(ranked.iter().map(|result| result.document.id)).collect();
        let found = found.into_iter().map(|(app_index, index)| (self.apps[app_index].clone(), index));
        let found = found.filter(|(app, _)| only.is_none_or(|only| app.app == only));
        found
            .filter(|(app, index)| policy.of_tool(&app.app, &app.tools[*index]) != ToolPolicy::Deny)
            .take(RESULTS)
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

/// Splits snake_case, dotted and camelCase names into stemmed words.
#[derive(Default)]
struct Words;

impl Tokenizer for Words {
    fn tokenize(&self, text: &str) -> Vec<String> {
        let stemmer = Stemmer::create(Algorithm::English);
        let words = text.split(|letter: char| !letter.is_alphanumeric()).flat_map(with_parts).map(str::to_lowercase);
        let words = words.filter(|word| !word.is_empty() && !FILLERS.contains(&word.as_str()));
        words.map(|word| stemmer.stem(&word).into_owned()).collect()
    }
}

/// A camelCase word's parts, and the word itself, which may be a name such as PhotoCraft.
fn with_parts(word: &str) -> Vec<&str> {
    let pairs = word.char_indices().skip(1).zip(word.chars());
    let humps = pairs.filter(|((_, letter), before)| letter.is_uppercase() && before.is_lowercase());
    let cuts: Vec<usize> = [0].into_iter().chain(humps.map(|((hump, _), _)| hump)).chain([word.len()]).collect();
    cuts.windows(2).map(|cut| &word[cut[0]..cut[1]]).chain((cuts.len() > 2).then_some(word)).collect()
}
