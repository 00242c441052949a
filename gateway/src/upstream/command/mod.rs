//! An upstream that is a local command, speaking MCP on its stdin and stdout.

mod child;
mod owner;
mod socket;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;

use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, BufReader};
use tokio::sync::mpsc;

pub use self::child::{Child, OUR_SECRETS, Orphan, all_ended};
use self::socket::Socket;
pub use self::socket::is_control_port;
use super::Source;
use super::peer::{Fault, Peer};
use crate::limits;
use crate::link::PageChannel;
use crate::net::Parts;
use crate::net::lines::{Line, Lines, write_line};
use crate::text::quote_fault;

const QUEUED_MESSAGES: usize = 2 * limits::CALLS;

/// A command line as the config gives it, with its placeholders unfilled.
#[derive(Clone, PartialEq)]
pub struct Command {
    pub words: Vec<String>,
    pub env: BTreeMap<String, String>,
    pub cwd: Option<PathBuf>,
    pub is_token_optional: bool,
}

impl Command {
    fn mentions(&self, placeholder: &str) -> bool {
        self.words.iter().chain(self.env.values()).any(|text| text.contains(placeholder))
    }

    /// Whether it drives a page, through a control socket.
    pub fn needs_socket(&self) -> bool {
        self.mentions("{port}")
    }

    fn takes_token(&self) -> bool {
        self.mentions("{tokenFile}") || self.env.values().any(|value| value.contains("{token}"))
    }
}

/// One app's command, and the page that it drives, if any.
#[derive(Clone, PartialEq)]
pub struct Launch {
    pub app: String,
    pub command: Command,
    pub page: Option<PageChannel>,
}

pub struct Stdio {
    pub launch: Launch,
    pub page: Option<Box<Peer>>,
    /// The way to the running child's stdin.
    queue: RefCell<Option<mpsc::Sender<Parts>>>,
}

impl Stdio {
    pub fn new(launch: Launch) -> Self {
        let page = launch.page.clone().map(|channel| Box::new(Peer::new(Source::Page(channel))));
        Self { launch, page, queue: RefCell::default() }
    }

    pub fn send(&self, message: Parts) -> Result<(), Fault> {
        match self.queue.borrow().as_ref().map(|queue| queue.try_send(message)) {
            Some(Ok(())) => Ok(()),
            Some(Err(mpsc::error::TrySendError::Full(_))) => {
                Err(Fault::Refused("its program has stopped reading".into()))
            }
            _ => Err(Fault::Disconnected("its program is not running".into())),
        }
    }

    /// Runs the command until it ends, and says why it did. Dropping the future ends the command.
    pub async fn run(&self, peer: &Peer) -> String {
        self.attend(peer).await.unwrap_or_else(|error| format!("{error:#}"))
    }

    async fn attend(&self, peer: &Peer) -> anyhow::Result<String> {
        let page = self.page.as_deref().filter(|_| self.launch.command.needs_socket());
        let socket = page.map(|page| Socket::open(&self.launch, page)).transpose()?;
        let (mut child, mut stdin, stdout, stderr) = Child::spawn(&self.launch.command, socket.as_ref())?;
        let (queue, mut queued) = mpsc::channel(QUEUED_MESSAGES);
        self.queue.replace(Some(queue));
        let last_words = RefCell::new(String::new());

        let write = async {
            while let Some(message) = queued.recv().await {
                _ = write_line(&mut stdin, message).await;
            }
        };
        let read = async {
            let mut lines = Lines::new(stdout);
            while let Ok(Some(line)) = lines.next().await {
                match line {
                    Line::Whole(json) => peer.receive(&json, None),
                    Line::TooLong(id) => peer.refuse_oversized(id.as_ref()),
                }
                tokio::task::consume_budget().await;
            }
        };
        let group = child.id;
        let control = async {
            match &socket {
                Some(socket) => socket.serve(group).await,
                None => std::future::pending().await,
            }
        };
        let mut listen =
            std::pin::pin!(async { tokio::join!(keep_last_line(stderr, &last_words), std::future::pending::<()>()) });
        tokio::select! {
            biased;
            () = write => {}
            () = read => {}
            () = control => {}
            _ = &mut listen => {}
            // What it started may keep its pipes open.
            () = child.exited() => {}
        }
        self.queue.take();
        let ending = tokio::select! { biased; _ = &mut listen => String::new(), ending = child.ending() => ending };
        let said = Some(quote_fault(&last_words.borrow())).filter(|said| !said.is_empty());
        Ok(format!("its program {ending}{}", said.map(|said| format!(", saying \"{said}\"")).unwrap_or_default()))
    }
}

/// A program's stderr may hold anything, so it goes to no log; its last line usually says why it ended.
pub async fn keep_last_line(stderr: impl AsyncRead + Unpin, last: &RefCell<String>) {
    let mut stderr = BufReader::new(stderr);
    let mut line = Vec::new();
    while (&mut stderr).take(1024).read_until(b'\n', &mut line).await.is_ok_and(|size| size > 0) {
        if !line.trim_ascii().is_empty() {
            last.replace(String::from_utf8_lossy(&line).into_owned());
        }
        line.clear();
    }
}
