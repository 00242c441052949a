//! A command's process, with all that it starts. It ends when this is dropped, and with the gateway.

use std::cell::Cell;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::process::{ChildStderr, ChildStdin, ChildStdout};
use tokio::time::{sleep, timeout};

use super::Command;
use super::socket::Socket;
use crate::agents::find_on_path;
use crate::connections::environment;

/// How long a program gets to end by itself, so that it can close what it has opened.
const GRACE: Duration = Duration::from_millis(700);
const LAST_OUTPUT: Duration = Duration::from_millis(50);
pub const OUR_SECRETS: [&str; 2] = ["CRAFT_MCP_TOKEN", "CRAFT_RELAY_TOKEN"];

thread_local!(static LIVING: Cell<usize> = const { Cell::new(0) });

pub async fn all_ended() {
    while LIVING.get() > 0 {
        sleep(Duration::from_millis(2)).await;
    }
}

/// What becomes of a child on Linux when the gateway is killed.
#[derive(Clone, Copy, PartialEq)]
pub enum Orphan {
    Killed,
    /// For a program that then ends what it has started.
    Terminated,
}

pub struct Child {
    /// Also the id of its process group.
    pub id: u32,
    process: Option<tokio::process::Child>,
    #[cfg(windows)]
    job: Option<crate::win32::Job>,
}

impl Child {
    pub fn spawn(command: &Command, socket: Option<&Socket>) -> Result<(Self, ChildStdin, ChildStdout, ChildStderr)> {
        let (name, arguments) = command.words.split_first().context("its command is empty")?;
        let program = if Path::new(name).is_absolute() { Some(name.into()) } else { find_on_path(name) };
        let program = program.with_context(|| {
            format!(
                "{name} is not on the gateway's PATH; install it, or give its full path as `command` in config.toml"
            )
        })?;
        let fill =
            |text: &str, with_token| socket.map_or_else(|| text.to_owned(), |socket| socket.fill(text, with_token));
        let mut process = tokio::process::Command::new(program);
        // A command line can be read by every user, so the token is never in it.
        process.args(arguments.iter().map(|argument| fill(argument, false)));
        OUR_SECRETS.iter().for_each(|name| _ = process.env_remove(name));
        environment::withheld().iter().for_each(|name| _ = process.env_remove(name));
        process.envs(command.env.iter().map(|(name, value)| (name, fill(value, true))));
        if let Some(cwd) = command.cwd.clone().or_else(dirs::home_dir) {
            anyhow::ensure!(cwd.is_dir(), "its working folder {} does not exist", cwd.display());
            process.current_dir(cwd);
        }
        Self::start(process, name, Orphan::Killed)
    }

    pub fn start(
        mut process: tokio::process::Command,
        name: &str,
        orphan: Orphan,
    ) -> Result<(Self, ChildStdin, ChildStdout, ChildStderr)> {
        process.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true);
        bind_to_gateway(&mut process, orphan);
        let mut process = process.spawn().with_context(|| format!("cannot start {name}"))?;
        let pipes = process.id().zip(process.stdin.take()).zip(process.stdout.take().zip(process.stderr.take()));
        let ((id, stdin), (stdout, stderr)) = pipes.context("its pipes are missing")?;
        LIVING.set(LIVING.get() + 1);
        let child = Self {
            id,
            // This fails for a program that has ended already.
            #[cfg(windows)]
            job: crate::win32::Job::around(&process).ok(),
            process: Some(process),
        };
        Ok((child, stdin, stdout, stderr))
    }

    /// Resolves a moment after it has ended, by when its last output has been read.
    pub async fn exited(&mut self) {
        self.status().await;
        sleep(LAST_OUTPUT).await;
    }

    /// How it ended, to complete "its program ...".
    pub async fn ending(&mut self) -> String {
        match timeout(GRACE, self.status()).await.ok().flatten() {
            Some(status) => format!("ended ({status})"),
            None => "closed its output".into(),
        }
    }

    async fn status(&mut self) -> Option<std::process::ExitStatus> {
        self.process.as_mut()?.wait().await.ok()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let (id, process) = (self.id, self.process.take());
        #[cfg(windows)]
        let job = self.job.take();
        signal_group(id, false);
        tokio::task::spawn_local(async move {
            if let Some(mut process) = process {
                _ = timeout(GRACE, process.wait()).await;
                signal_group(id, true);
            }
            #[cfg(windows)]
            drop(job);
            LIVING.set(LIVING.get() - 1);
        });
    }
}

#[cfg(unix)]
fn signal_group(id: u32, is_final: bool) {
    use rustix::process::{Pid, Signal, kill_process_group};
    if let Some(group) = id.try_into().ok().and_then(Pid::from_raw) {
        _ = kill_process_group(group, if is_final { Signal::KILL } else { Signal::TERM });
    }
}

/// Elsewhere it sees its stdin close, and is killed with its job.
#[cfg(not(unix))]
fn signal_group(_id: u32, _is_final: bool) {}

#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn bind_to_gateway(process: &mut tokio::process::Command, orphan: Orphan) {
    #[cfg(unix)]
    process.process_group(0);
    // A killed gateway closes the child's stdin, which ends most. On Linux the rest are ended too.
    #[cfg(target_os = "linux")]
    // SAFETY: the closure makes one system call, and neither allocates nor locks.
    unsafe {
        use rustix::process::{Signal, set_parent_process_death_signal};
        let signal = if orphan == Orphan::Killed { Signal::KILL } else { Signal::TERM };
        process.pre_exec(move || Ok(set_parent_process_death_signal(Some(signal))?));
    }
    #[cfg(windows)]
    process.creation_flags(crate::win32::CREATE_NO_WINDOW);
}
