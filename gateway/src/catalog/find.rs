//! Ranks tools for `craft_find`, with BM25 over their names, descriptions and parameters.

use std::sync::Arc;

use bm25::{Document, Language, SearchEngine, SearchEngineBuilder};

use super::{AppCatalog, Tool, names};
use crate::text::clip;

const RESULTS: usize = 8;
/// A word counts this many times in a name, which says most about a tool.
const NAME_WEIGHT: usize = 3;

pub struct Index {
    apps: Vec<Arc<AppCatalog>>,
    engine: SearchEngine<(usize, usize)>,
}

impl Index {
    pub fn new(apps: Vec<Arc<AppCatalog>>) -> Self {
        let documents = apps.iter().enumerate().flat_map(|(app_index, app)| {
            app.tools
                .iter()
                .enumerate()
                .map(move |(index, tool)| Document::new((app_index, index), document(app, tool)))
        });
        let engine = SearchEngineBuilder::<_>::with_documents(Language::English, documents).build();
        Self { apps, engine }
    }

    pub fn search(&self, query: &str, only: Option<&str>) -> Vec<(Arc<AppCatalog>, usize)> {
        let query = clip(query, 500);
        let wanted = names::loose(names::without_client_prefix(&query));
        let named = self.apps.iter().enumerate().flat_map(|(app_index, app)| {
            let is_named =
                |tool: &Tool| [&tool.own_name, &tool.listed_name].into_iter().any(|name| names::loose(name) == wanted);
            app.tools.iter().position(is_named).map(|index| (app_index, index))
        });
        let mut ranked = self.engine.search(&words(&query), None);
        // Equal scores come in no fixed order.
        ranked.sort_by(|left, right| right.score.total_cmp(&left.score).then(left.document.id.cmp(&right.document.id)));
        let found: indexmap::IndexSet<_> = named.chain(ranked.iter().map(|result| result.document.id)).collect();
        let found = found.into_iter().map(|(app_index, index)| (self.apps[app_index].clone(), index));
        found.filter(|(app, _)| only.is_none_or(|only| app.app == only)).take(RESULTS).collect()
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
    words(&all.join(" "))
}

/// Splits snake_case, dotted and camelCase names. A camelCase word also stays whole, as in PhotoCraft.
fn words(text: &str) -> String {
    let mut spaced = String::with_capacity(text.len() * 2);
    for word in text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()) {
        let pairs = word.char_indices().skip(1).zip(word.chars());
        let humps = pairs.filter(|((_, letter), before)| letter.is_uppercase() && before.is_lowercase());
        let mut start = 0;
        for ((hump, _), _) in humps {
            spaced.extend([&word[start..hump], " "]);
            start = hump;
        }
        if start > 0 {
            spaced.extend([&word[start..], " "]);
        }
        spaced.extend([word, " "]);
    }
    spaced
}
