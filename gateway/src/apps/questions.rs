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

/// Brings the panel to the front and asks there. The error completes "..., and".
pub async fn ask(gateway: &'static Gateway, panel: &PanelRef, question: Question) -> Result<AnswerReport, String> {
    let _withdraw = RefreshOnDrop(gateway);
    let answer = panel.with_window(gateway, |window| {
        window.send(&LinkCommand::OpenCommand(OpenCommand {
            app: panel.app.clone(),
            title: window.title_of(&panel.app),
        }));
        Some(window.panels.get_mut(&panel.app)?.questions.add(question))
    });
    refresh(gateway);
    let closed = || "the panel was closed before the user answered".to_owned();
    let answer = tokio::time::timeout(PATIENCE, answer?.ok_or_else(closed)?).await;
    answer.map_err(|_| "the user did not answer in time".to_owned())?.map_err(|_| closed())
}

struct RefreshOnDrop(&'static Gateway);

impl Drop for RefreshOnDrop {
    fn drop(&mut self) {
        refresh(self.0);
    }
}
