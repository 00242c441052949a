//! Pages that share one key load, dial and report in a random order, while their projects call them.

use std::collections::VecDeque;
use std::rc::Rc;

use fastrand::Rng;
use futures_util::FutureExt;
use serde_json::{Value, json};
use tokio::task::yield_now;

use super::machine_tests::{Call, FakeWindow, begin, on_paused_clock, start_gateway};
use crate::link::Outbox;

const PROJECTS: [&str; 3] = ["/projects/one", "/projects/two", "/projects/three"];

#[derive(Default)]
struct Page {
    /// `None` until it is loaded.
    state: Option<&'static str>,
    has_answered: bool,
    /// What the gateway has not heard yet.
    reports: VecDeque<Value>,
    running: Vec<Value>,
}

impl Page {
    fn enter(&mut self, state: &'static str) {
        self.state = Some(state);
        // Direct as well, so that its calls come over the link, where they can be seen.
        let answer = json!({"type": "craft-embed:session", "app": "notes", "title": "Notes", "state": state, "mcp": "https://hub.example.com/key/notes/mcp", "expires": null, "direct": true});
        let panel = json!({"app": "notes", "phase": "ready", "page": "0", "answer": answer.to_string()});
        self.reports.extend(self.has_answered.then(|| json!({"type": "panel", "panel": panel})));
    }

    fn read(&mut self, window: &mut FakeWindow, outbox: &Rc<Outbox>) {
        while let Some(frame) = outbox.next().now_or_never().flatten() {
            let message: Value = serde_json::from_str(frame.to_text().unwrap().lines().last().unwrap()).unwrap();
            match message["type"].as_str() {
                Some("ping") => window.report(json!({"type": "pong"})),
                Some("view") if self.state.is_none() && message["url"].is_string() => self.enter("connecting"),
                Some("view") if self.state == Some("replaced") && message["greet"] == true => self.enter("connecting"),
                None if message["method"] == "tools/call" => self.running.push(message),
                None => window.answer_set_up(0, &message),
                _ => {}
            }
        }
    }
}

async fn run(seed: u64) -> usize {
    let (gateway, _folder) = start_gateway();
    let mut random = Rng::with_seed(seed);
    let mut windows = Vec::from_iter((0..3).map(|id| FakeWindow::new(id, PROJECTS[id], None)));
    let outboxes = Vec::from_iter(windows.iter_mut().map(|window| window.connect(gateway)));
    let mut pages: [Page; 3] = Default::default();
    let (mut is_open, mut calls) = ([false; 3], Vec::<Call>::new());
    let (mut holder, mut takeovers) = (None::<usize>, 0);

    for step in 0..5000 {
        let index = random.usize(..3);
        let (window, page) = (&mut windows[index], &mut pages[index]);
        match random.u8(..8) {
            0 if !is_open[index] && random.u8(..8) == 0 => {
                is_open[index] = true;
                window.report(json!({"type": "panel", "panel": {"app": "notes", "phase": "ready"}}));
            }
            0 if is_open[index] && step < 600 => calls.push(begin(gateway, PROJECTS[index], calls.len())),
            1 if page.state == Some("connecting") => {
                page.enter("on");
                if let Some(loser) = holder.replace(index).filter(|&loser| loser != index) {
                    pages[loser].enter("replaced");
                    takeovers += 1;
                }
            }
            // The first hello, which follows the load.
            2 if page.state.is_some() && !std::mem::replace(&mut page.has_answered, true) => {
                page.enter(page.state.filter(|state| *state != "replaced").unwrap_or("connecting"))
            }
            3 | 4 => page.reports.pop_front().into_iter().for_each(|report| window.report(report)),
            5 => page.running.pop().into_iter().for_each(|call| window.answer(0, &call["id"], json!({}))),
            _ => page.read(window, &outboxes[index]),
        }
        yield_now().await;
        for (index, page) in pages.iter().enumerate() {
            assert!(page.running.is_empty() || holder == Some(index), "seed {seed}: a call ran without the key");
        }
        if step > 600 && calls.iter().all(|call| call.task.is_finished()) {
            break;
        }
    }
    for call in calls {
        assert!(matches!(call.task.now_or_never(), Some(Ok(Ok(Ok(_))))), "seed {seed}: a call was not answered");
    }
    takeovers
}

#[test]
fn every_call_is_answered_and_runs_only_while_its_own_page_has_the_key() {
    let takeovers: usize = (0..30).map(|seed| on_paused_clock(run(seed))).sum();
    assert!(takeovers > 200, "{takeovers}");
}
