//! Questions that only the person may answer. One shows in its panel for as long as somebody waits for the answer.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::sync::oneshot;

use super::{PanelRef, refresh};
use crate::contract::{AnswerReport, Choice, LinkCommand, OpenCommand, Question};
use crate::server::Gateway;
use crate::text::random_hex;

/// A page gives up on its request after two minutes, and must not be told of a save after that.
const PATIENCE: Duration = Duration::from_secs(115);

#[derive(Default)]
pub struct Questions(VecDeque<(Question, oneshot::Sender<AnswerReport>)>);

impl Questions {
    pub fn shown(&self) -> Option<Question> {
        self.0.iter().find(|(_, asker)| !asker.is_closed()).map(|(question, _)| question.clone())
    }

    pub fn answer(&mut self, answer: &AnswerReport) {
        let index = self.0.iter().position(|(question, _)| question.id == answer.question);
        _ = index.and_then(|index| self.0.remove(index)).map(|(_, asker)| asker.send(answer.clone()));
    }

    fn add(&mut self, question: Question) -> oneshot::Receiver<AnswerReport> {
        let (asker, answer) = oneshot::channel();
        self.0.retain(|(_, asker)| !asker.is_closed());
        self.0.push_back((question, asker));
        answer
    }
}

pub fn choose(text: String, choices: &[(&str, &str)]) -> Question {
    let choices = choices.iter().map(|&(id, label)| Choice { id: id.into(), label: label.into() }).collect();
    Question { id: random_hex::<8>(), text, choices, detail: None, input: None }
}

/// Where a question is shown.
pub enum Place {
    Panel(PanelRef),
    /// By its id, for an app that has no panel.
    Window(String),
}

/// For a page's request, which cannot wait long. The error completes "..., and".
pub async fn ask(gateway: &'static Gateway, panel: &PanelRef, question: Question) -> Result<AnswerReport, String> {
    let answer = tokio::time::timeout(PATIENCE, ask_patiently(gateway, &Place::Panel(panel.clone()), question)).await;
    answer.unwrap_or_else(|_| Err("the user did not answer in time".into()))
}

/// A panel is brought to the front for it. Dropping the future withdraws the question.
pub async fn ask_patiently(
    gateway: &'static Gateway,
    place: &Place,
    question: Question,
) -> Result<AnswerReport, String> {
    let _withdraw = RefreshOnDrop(gateway);
    let add = || {
        let mut windows = gateway.apps.windows.borrow_mut();
        let (Place::Panel(PanelRef { window: id, .. }) | Place::Window(id)) = place;
        let window = windows.all.iter_mut().find(|window| window.id == *id)?;
        let Place::Panel(PanelRef { app, .. }) = place else { return Some(window.questions.add(question)) };
        let answer = window.panels.get_mut(app)?.questions.add(question);
        window.send(&LinkCommand::OpenCommand(OpenCommand { app: app.clone(), title: window.title_of(app) }));
        Some(answer)
    };
    let closed = || "its panel or window was closed before the user answered".to_owned();
    let answer = add().ok_or_else(closed)?;
    refresh(gateway);
    answer.await.map_err(|_| closed())
}

struct RefreshOnDrop(&'static Gateway);

impl Drop for RefreshOnDrop {
    fn drop(&mut self) {
        refresh(self.0);
    }
}
