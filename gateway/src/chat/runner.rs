//! Takes a conversation's prompts through Claude Code, one turn at a time. It lives as long as that process.

use std::rc::Rc;
use std::time::Duration;

use bytes::Bytes;
use tokio::time::{Instant, sleep_until};

use super::claude::{Claude, Launch, Output};
use super::conversation::Conversation;
use super::feed::frame;
use super::permissions::NOBODY;
use super::settings;
use crate::contract::{self, ChatEvent, ChatUpdate, ClaudeControl, ClaudeHead, RawObject};
use crate::limits;
use crate::net::lines::Line;
use crate::server::Presence;

/// Claude Code takes hundreds of megabytes, so between turns it is kept only this long.
const IDLE_TIME: Duration = Duration::from_secs(600);
const INTERRUPT_TIME: Duration = Duration::from_secs(5);
/// How long a window may take to reload, or to show its chat, while a permission request waits.
const ARRIVAL_TIME: Duration = Duration::from_secs(30);
const LOOK_INTERVAL: Duration = Duration::from_millis(500);
const SESSION_GONE: &str = "No conversation found";
const SIGNED_OUT: &str = "Claude Code is not signed in, or its key was refused. \
    Run `claude` in a terminal and use /login, then send the prompt again.";

struct Runner {
    conversation: Rc<Conversation>,
    claude: Option<Claude>,
    turn: Option<Turn>,
    idle_since: Instant,
}

struct Turn {
    /// Keeps a detached gateway alive, and delays an upgrade.
    _call: Option<Presence<'static>>,
    /// The prompt, until Claude Code shows that it has taken it.
    untaken: Option<String>,
    is_signed_out: bool,
    interrupted_at: Option<Instant>,
    unattended_since: Option<Instant>,
}

pub async fn run(conversation: Rc<Conversation>) {
    let mut runner =
        Runner { conversation: conversation.clone(), claude: None, turn: None, idle_since: Instant::now() };
    loop {
        while runner.turn.is_none()
            && let Some(prompt) = conversation.begin_next()
        {
            runner.start(prompt);
        }
        let look_at = runner.next_look();
        let Some(claude) = &mut runner.claude else { return };
        tokio::select! {
            Some(outputs) = claude.next() => runner.take_in(outputs),
            () = conversation.changed.notified() => {}
            () = sleep_until(look_at) => {}
            () = conversation.gateway.life.closing() => return,
        }
        runner.look(Instant::now());
    }
}

impl Runner {
    fn start(&mut self, prompt: String) {
        match self.hand_over(&prompt) {
            Ok(call) => self.turn = Some(Turn::new(Some(call), Some(prompt))),
            Err(cause) => self.fail(&cause),
        }
    }

    fn hand_over(&mut self, prompt: &str) -> Result<Presence<'static>, String> {
        let Conversation { gateway, folder, store, .. } = &*self.conversation;
        let explain = |error: anyhow::Error| format!("{error:#}.");
        let call = gateway.life.begin_call().map_err(|cause| format!("Not sent: {cause}"))?;
        crate::apps::check_config(gateway);
        settings::check_folder(gateway, folder)?;
        let launch = Launch::plan(gateway, folder).map_err(explain)?;
        let claude = match self.claude.take().filter(|claude| claude.launch == launch) {
            Some(claude) => claude,
            None => Claude::start(launch, store.get().session.as_deref()).map_err(explain)?,
        };
        self.claude.insert(claude).input.prompt(prompt);
        Ok(call)
    }

    fn take_in(&mut self, outputs: Vec<Output>) {
        let process = self.claude.as_ref().map(Claude::id);
        for output in outputs {
            // The rest is of no account once its process has been given up.
            if self.claude.as_ref().map(Claude::id) != process {
                break;
            }
            match output {
                Output::Line(Line::Whole(line)) => self.hear(&line),
                Output::Line(Line::TooLong(_)) => {
                    self.conversation
                        .complain(&format!("A line of Claude Code's output was over {}.", limits::MESSAGE_LIMIT));
                }
                Output::Ended { how, last_words } => self.bury(&how, &last_words),
            }
        }
        self.conversation.save();
    }

    fn hear(&mut self, line: &Bytes) {
        let conversation = self.conversation.clone();
        // Wrapper scripts print other things.
        let Ok(event) = contract::parse::<RawObject>(line) else { return };
        let (head, is_session_gone) =
            (event.parse::<ClaudeHead>().ok(), self.is_untaken() && event.mentions(SESSION_GONE));
        if is_session_gone && self.start_afresh() {
            return;
        }
        let sort = head.as_ref().map_or(("", None), |head| (head.type_.as_str(), head.subtype.as_deref()));
        if sort == ("system", Some("init")) {
            self.take_up(head.as_ref().and_then(|head| head.session_id.clone()));
        }
        let event = frame(&ChatUpdate::ChatEvent(ChatEvent { event }));
        match sort {
            ("stream_event", _) | ("system", Some("thinking_tokens")) => return conversation.record_draft(event),
            ("assistant", _) => conversation.drop_draft(),
            _ => {}
        }
        conversation.record_unsaved(event);
        let Some(ClaudeHead { type_, request_id, request, error, .. }) = head else { return };
        if let Some(turn) = &mut self.turn {
            turn.is_signed_out |= error.is_some_and(|error| error.mentions("authentication_failed"));
        }
        match (type_.as_str(), request_id) {
            ("control_request", Some(id)) => self.obey(id, request),
            ("control_cancel_request", Some(id)) => conversation.permissions.withdraw(&conversation, Some(&id)),
            // Ending it makes the next turn read the new sign-in.
            ("result", _) if self.turn.as_ref().is_some_and(|turn| turn.is_signed_out) => self.fail(SIGNED_OUT),
            ("result", _) => self.end_turn(),
            _ => {}
        }
    }

    fn take_up(&mut self, session: Option<String>) {
        match &mut self.turn {
            Some(turn) => turn.untaken = None,
            // It takes a turn by itself when a background task ends.
            None => {
                self.conversation.begin_turn(None);
                self.turn = Some(Turn::new(self.conversation.gateway.life.begin_call().ok(), None));
            }
        }
        self.conversation.store.update(|record| record.session = session);
    }

    fn obey(&self, id: String, request: Option<ClaudeControl>) {
        let Some(Claude { input: claude, .. }) = &self.claude else { return };
        match request.filter(|request| request.subtype == "can_use_tool") {
            Some(ClaudeControl { tool_name: Some(tool), input: Some(input), .. }) => {
                self.conversation.permissions.ask(&self.conversation, claude, id, tool, input);
            }
            _ => claude.refuse(&id),
        }
    }

    fn bury(&mut self, how: &str, last_words: &str) {
        self.claude = None;
        if self.turn.as_ref().is_none_or(|turn| turn.interrupted_at.is_some()) {
            self.end_turn();
        } else if !(last_words.contains(SESSION_GONE) && self.start_afresh()) {
            let said = if last_words.is_empty() { String::new() } else { format!(", saying “{last_words}”") };
            let advice = match self.is_untaken() {
                true => "Check that `claude` runs in a terminal, and the chat's extra arguments.",
                false => "Send a prompt to start it again and go on.",
            };
            self.fail(&format!("Claude Code {how}{said}. {advice}"));
        }
    }

    fn is_untaken(&self) -> bool {
        self.turn.as_ref().is_some_and(|turn| turn.untaken.is_some())
    }

    /// Sends the prompt again without the session that Claude Code has lost. Returns whether there was one.
    fn start_afresh(&mut self) -> bool {
        let was_resumed = self.conversation.store.get().session.is_some();
        let Some(prompt) = self.turn.as_mut().filter(|_| was_resumed).and_then(|turn| turn.untaken.take()) else {
            return false;
        };
        self.conversation.store.update(|record| record.session = None);
        self.conversation
            .complain("Claude Code no longer has this conversation, so it goes on without the earlier turns.");
        self.claude = None;
        self.start(prompt);
        true
    }

    fn fail(&mut self, message: &str) {
        self.claude = None;
        self.conversation.complain(message);
        self.end_turn();
    }

    fn end_turn(&mut self) {
        self.conversation.end_turn();
        (self.turn, self.idle_since) = (None, Instant::now());
    }

    fn next_look(&self) -> Instant {
        let is_busy = self.turn.is_some() || !self.conversation.permissions.is_empty();
        if is_busy { Instant::now() + LOOK_INTERVAL } else { self.idle_since + IDLE_TIME }
    }

    /// Acts on what no line announces: a wish to stop, a request that nobody can answer, and time.
    fn look(&mut self, now: Instant) {
        let conversation = self.conversation.clone();
        let Some((turn, claude)) = self.turn.as_mut().zip(self.claude.as_ref()) else {
            if !conversation.has_person() {
                conversation.permissions.deny_all(&conversation, NOBODY);
            }
            self.claude.take_if(|_| now >= self.idle_since + IDLE_TIME && conversation.permissions.is_empty());
            return;
        };
        turn.await_person(&conversation, now);
        if conversation.is_stop_wanted.take() && turn.interrupted_at.is_none() {
            claude.input.interrupt();
            turn.interrupted_at = Some(now);
        }
        if turn.interrupted_at.is_some_and(|at| now >= at + INTERRUPT_TIME) {
            self.fail("Claude Code did not stop within 5 seconds, so it was ended. Send a prompt to go on.");
        }
    }
}

impl Turn {
    fn new(call: Option<Presence<'static>>, untaken: Option<String>) -> Self {
        Self { _call: call, untaken, is_signed_out: false, interrupted_at: None, unattended_since: None }
    }

    /// With a request open and nobody in the chat, asks the workspace's windows to show it, or else denies.
    fn await_person(&mut self, conversation: &Conversation, now: Instant) {
        if conversation.permissions.is_empty() || conversation.has_person() {
            self.unattended_since = None;
            return;
        }
        if self.unattended_since.is_none() && conversation.summon_person() {
            self.unattended_since = Some(now);
        }
        let windows = &conversation.gateway.apps.windows;
        let has_window = windows.borrow().iter().any(|window| settings::has_folder(window, &conversation.folder));
        if !has_window || self.unattended_since.is_some_and(|since| now >= since + ARRIVAL_TIME) {
            conversation.permissions.deny_all(conversation, NOBODY);
        }
    }
}
