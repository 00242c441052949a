//! Fetches an upstream's lists, page by page, within limits.

use std::collections::HashSet;
use std::time::Duration;

use super::handshake::{Greeting, expect_result};
use super::peer::{Peer, Request};
use crate::catalog::Offer;
use crate::contract::{ListPage, Members, RawValue};
use crate::limits;
use crate::mcp::message;

const LIST_TIME: Duration = Duration::from_secs(30);

pub async fn fetch(peer: &Peer, greeting: &Greeting, title: String) -> Result<Offer, String> {
    let offers = &greeting.offers;
    // A fault in these lists must not cost the app its tools.
    let extra = async |is_offered: bool, method, entries| match is_offered {
        true => list(peer, method, entries)
            .await
            .inspect_err(|problem| tracing::warn!("{title}: {problem}"))
            .unwrap_or_default(),
        false => Vec::new(),
    };
    let (tools, prompts, resources, templates) = tokio::join!(
        list(peer, "tools/list", |page| page.tools),
        extra(offers.prompts.is_some(), "prompts/list", |page| page.prompts),
        extra(offers.resources.is_some(), "resources/list", |page| page.resources),
        extra(offers.resources.is_some(), "resources/templates/list", |page| page.resource_templates),
    );
    Ok(Offer {
        title,
        instructions: greeting.instructions.clone(),
        // Some servers have tools that they do not declare, so all are asked.
        tools: if offers.tools.is_some() { tools? } else { tools.unwrap_or_default() },
        prompts,
        resources,
        templates,
        completes: offers.completions.is_some(),
    })
}

async fn list(
    peer: &Peer,
    method: &'static str,
    entries: fn(ListPage) -> Vec<RawValue>,
) -> Result<Vec<RawValue>, String> {
    let mut all = Vec::new();
    let pages = async {
        let mut params = Members::new();
        let mut cursors = HashSet::new();
        let mut bytes = 0;
        loop {
            let result = expect_result(method, peer.request(Request::new(method, params.clone(), LIST_TIME)).await)?;
            let malformed = |error| {
                format!("its answer to {method} is malformed: {}", message::explain::<ListPage>(result.bytes(), &error))
            };
            let mut page: ListPage = result.parse().map_err(malformed)?;
            let cursor = page.next_cursor.take();
            all.extend(entries(page));
            bytes += result.bytes().len();
            if all.len().max(cursors.len()) > limits::TOOLS_PER_APP {
                return Err(format!("its {method} goes past the limit of {} entries an app", limits::TOOLS_PER_APP));
            }
            if bytes > limits::MESSAGE_BYTES {
                return Err(format!("its {method} goes past {}", limits::MESSAGE_LIMIT));
            }
            // A cursor that comes round again has nothing new behind it.
            match cursor.filter(|cursor| cursors.insert(cursor.clone())) {
                Some(cursor) => params.insert("cursor".into(), RawValue::of(&cursor)),
                None => return Ok(()),
            };
        }
    };
    let too_slow = |_| format!("its {method} did not end within {} s", LIST_TIME.as_secs());
    tokio::time::timeout(LIST_TIME, pages).await.map_err(too_slow)??;
    Ok(all)
}
