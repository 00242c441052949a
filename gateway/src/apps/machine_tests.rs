//! Drives the real gateway, in this process and on a paused clock, through random sequences of calls,
//! cancellations, sleeps, reloads and broken links.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use fastrand::Rng;
use futures_util::FutureExt;
use serde_json::{Value, json};
use tokio::task::{JoinHandle, spawn_local, yield_now};
use tokio_tungstenite::tungstenite::Message;

use super::{Ask, Failure, keep_time};
use crate::catalog::Listing;
use crate::contract::RawObject;
use crate::home::{Home, State};
use crate::link::{Inbox, Outbox};
use crate::mcp::{Agent, Answer, Caller, Revision};
use crate::server::Gateway;

const PROJECTS: [&str; 2] = ["/projects/one", "/projects/two"];

/// The far end of a link, with one panel.
pub struct FakeWindow {
    id: usize,
    project: &'static str,
    link: Option<(Rc<Outbox>, Inbox)>,
    page: Option<u64>,
    is_frozen: bool,
    unanswered: Vec<(u64, Value)>,
}

/// The project that each call ran in, by the call's number.
type Runs = HashMap<u64, Vec<&'static str>>;

impl FakeWindow {
    pub fn new(id: usize, project: &'static str, page: Option<u64>) -> Self {
        Self { id, project, link: None, page, is_frozen: false, unanswered: Vec::new() }
    }

    pub fn report(&mut self, report: Value) {
        self.link.iter_mut().for_each(|(_, inbox)| inbox.report(&report.to_string()).unwrap());
    }

    fn panel(&self) -> Option<Value> {
        let answer = json!({"type": "craft-embed:session", "app": "notes", "title": "Notes", "state": "on", "mcp": null, "expires": null, "direct": true});
        Some(json!({"app": "notes", "phase": "ready", "page": self.page?.to_string(), "answer": answer.to_string()}))
    }

    pub fn connect(&mut self, gateway: &'static Gateway) -> Rc<Outbox> {
        let outbox = Rc::new(Outbox::new());
        self.link = Some((outbox.clone(), Inbox::new(gateway, outbox.clone())));
        let settings = json!({"hubUrl": "https://hub.example.com", "apps": ["notes"]});
        self.report(json!({
            "type": "window", "contract": 1, "window": self.id.to_string(), "kind": "editor", "name": "editor",
            "folders": [self.project], "panels": Vec::from_iter(self.panel()), "settings": settings,
        }));
        outbox
    }

    fn disconnect(&mut self, has_left: bool) {
        if let Some((outbox, inbox)) = self.link.take() {
            outbox.close();
            inbox.end(has_left);
        }
    }

    pub fn answer(&mut self, page: u64, id: &Value, result: Value) {
        let header = json!({"app": "notes", "page": page.to_string(), "more": false});
        let frame = format!("{header}\n{}", json!({"jsonrpc": "2.0", "id": id, "result": result}));
        self.link.iter_mut().for_each(|(_, inbox)| inbox.chunk(&frame.clone().into()).unwrap());
    }

    fn read(&mut self, runs: &mut Runs) {
        while let Some(frame) =
            self.link.as_ref().filter(|_| !self.is_frozen).and_then(|(outbox, _)| outbox.next().now_or_never()?)
        {
            let is_command = matches!(frame, Message::Text(_));
            let values: Vec<Value> =
                frame.to_text().unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
            if is_command && values[0]["type"] == "ping" {
                self.report(json!({"type": "pong"}));
            }
            let Some(page) = self.page.filter(|page| !is_command && values[0]["page"] == page.to_string().as_str())
            else {
                continue;
            };
            self.answer_set_up(page, &values[1]);
            if values[1]["method"] == "tools/call" {
                let number = values[1]["params"]["arguments"]["number"].as_u64().unwrap();
                runs.entry(number).or_default().push(self.project);
                self.unanswered.push((page, values[1].clone()));
            }
        }
    }

    pub fn answer_set_up(&mut self, page: u64, request: &Value) {
        let result = match request["method"].as_str().unwrap() {
            "initialize" => json!({"protocolVersion": "2025-11-25", "capabilities": {"tools": {}}}),
            "tools/list" => json!({"tools": [{"name": "work"}]}),
            _ => return,
        };
        self.answer(page, &request["id"], result);
    }

    /// Late answers from an earlier page or link are sent too: the gateway must not take them for others.
    fn finish_one(&mut self, random: &mut Rng) {
        if !self.unanswered.is_empty() && !self.is_frozen {
            let (page, request) = self.unanswered.swap_remove(random.usize(..self.unanswered.len()));
            self.answer(page, &request["id"], request["params"]["arguments"].clone());
        }
    }
}

pub struct Call {
    project: &'static str,
    caller: Rc<Caller>,
    pub task: JoinHandle<Result<Answer, Failure>>,
    was_cancelled_while_held: bool,
}

pub fn begin(gateway: &'static Gateway, project: &'static str, number: usize) -> Call {
    let agent =
        Agent { client: String::new(), has_session: false, workspace: Some(project.into()), listing: Listing::Default };
    let caller = Rc::new(Caller {
        agent: agent.into(),
        revision: Revision::LATEST,
        meta: None,
        progress: None,
        is_forwarded: Cell::new(false),
        is_approved: Cell::new(false),
        client_info: None,
    });
    let asking = caller.clone();
    let task = spawn_local(async move {
        let arguments = RawObject::of(&json!({"number": number}));
        super::call(gateway, &asking, "notes", &Ask::Tool { listed: "notes_work", arguments: Some(&arguments) }).await
    });
    Call { project, caller, task, was_cancelled_while_held: false }
}

pub fn start_gateway() -> (&'static Gateway, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let gateway = Gateway::new(&home, State::load(&home).unwrap(), 1, false).unwrap();
    spawn_local(keep_time(gateway));
    (gateway, folder)
}

pub fn on_paused_clock<T>(work: impl Future<Output = T>) -> T {
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().start_paused(true).build_local(Default::default()).unwrap().block_on(work)
}

async fn run(seed: u64, outcomes: &RefCell<HashMap<&'static str, usize>>) {
    let (gateway, _folder) = start_gateway();
    let mut random = Rng::with_seed(seed);
    let window = |id| FakeWindow::new(id, PROJECTS[id % 2], Some(id as u64));
    let mut windows: Vec<FakeWindow> = (0..3).map(window).collect();
    windows.iter_mut().for_each(|window| _ = window.connect(gateway));
    let (mut calls, mut runs) = (Vec::<Call>::new(), Runs::new());

    for step in 10..160 {
        let window = &mut windows[random.usize(..3)];
        match random.u8(..24) {
            0..6 => calls.push(begin(gateway, PROJECTS[random.usize(..2)], calls.len())),
            6..11 => window.finish_one(&mut random),
            11 => window.is_frozen = true,
            12..15 => window.is_frozen = false,
            15 | 16 => {
                window.page = (random.u8(..4) > 0).then_some(step);
                window.report(window.panel().map_or(
                    json!({"type": "closed", "app": "notes"}),
                    |panel| json!({"type": "panel", "panel": panel}),
                ));
            }
            17 => window.disconnect(false),
            18 => {
                window.disconnect(true);
                (window.id, window.page) = (step as usize, Some(step));
            }
            19..21 => _ = window.connect(gateway),
            21 => tokio::time::advance(Duration::from_millis(random.choice([300, 2500, 40_000]).unwrap())).await,
            _ => {
                if let Some(call) =
                    random.choice(calls.iter_mut().filter(|call| !call.task.is_finished()).collect::<Vec<_>>())
                {
                    call.was_cancelled_while_held = !call.caller.is_forwarded.get();
                    call.task.abort();
                }
            }
        }
        for _ in 0..random.usize(1..8) {
            yield_now().await;
            windows.iter_mut().for_each(|window| window.read(&mut runs));
        }
    }

    // Whatever state things are left in, every call ends by itself. Only then do the sleepers wake.
    let mut ended = Vec::new();
    for call in &mut calls {
        ended.push(
            tokio::time::timeout(Duration::from_secs(700), &mut call.task).await.expect("a call was never answered"),
        );
    }
    for window in &mut windows {
        window.is_frozen = false;
        window.read(&mut runs);
    }
    for (number, (call, outcome)) in calls.iter().zip(ended).enumerate() {
        let ran = runs.remove(&(number as u64)).unwrap_or_default();
        assert!(
            ran.is_empty() || ran == [call.project],
            "seed {seed}: call {number} of {} ran in {ran:?}",
            call.project
        );
        let (kind, may_have_run) = match outcome {
            Ok(Ok(answer)) => {
                assert_eq!(answer, Ok(RawObject::of(&json!({"number": number}))), "seed {seed}");
                ("answered", true)
            }
            Ok(Err(Failure::Unknown(_))) => ("unknown", true),
            Ok(Err(_)) => ("not run", false),
            Err(error) if error.is_cancelled() => ("cancelled", !call.was_cancelled_while_held),
            Err(panic) => panic!("seed {seed}: {panic}"),
        };
        assert!(may_have_run || ran.is_empty(), "seed {seed}: call {number} was {kind}, yet it ran");
        *outcomes.borrow_mut().entry(kind).or_default() += 1;
    }
    assert_eq!(gateway.life.calls(), 0, "seed {seed}");
}

#[test]
fn each_call_gets_one_answer_and_runs_at_most_once_in_its_own_project() {
    let outcomes = RefCell::default();
    (0..100).for_each(|seed| on_paused_clock(run(seed, &outcomes)));
    let outcomes = outcomes.into_inner();
    assert!(outcomes.len() == 4 && outcomes.values().all(|&count| count > 100), "{outcomes:?}");
}
