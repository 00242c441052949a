//! The command line. Every command but `serve` is a client of the running gateway.

mod check;
mod client;
mod completions;
mod connection;
mod context;
mod doctor;
mod edit_apps;
mod inspect;
mod mcp_client;
mod output;
mod policy;
mod register;
mod schema;
mod serve;
mod start;
mod stdio;
mod use_apps;

use std::io::Write;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::agents::{Goal, is_installed_elsewhere};
use crate::contract::{self, CommandFailure};
use crate::home::Home;

/// Lets coding agents drive web apps that you watch in editor panels or in a browser.
///
/// With no command, serves the current folder and opens the workbench.
#[derive(Parser)]
#[command(name = "craft-gateway", version = crate::version())]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Run the gateway in the foreground, or join the one that is running
    Serve(serve::Options),
    /// Serve MCP on stdin and stdout, starting the gateway if need be
    Stdio(stdio::Options),
    /// Add the gateway to agents' settings
    Register(register::Options),
    /// Remove the gateway from agents' settings
    Unregister {
        #[command(flatten)]
        options: register::Options,
        /// Only if no other copy of the extension, and no program on PATH, is installed
        #[arg(long, hide = true)]
        if_last: bool,
    },
    /// Check the whole set-up, and say how to mend what fails
    Doctor,
    /// Show the gateway, its windows and its apps
    Status,
    /// Stop the gateway
    Stop,
    /// List the apps and their state, or add or remove one
    Apps {
        #[command(subcommand)]
        change: Option<edit_apps::Change>,
    },
    /// Open an app and wait until it is connected; with no app, open the workbench
    Open { app: Option<String> },
    /// List the tools that agents are offered
    Tools {
        /// Only this app's tools, all of them
        app: Option<String>,
        /// Include the tools that the default list leaves out
        #[arg(long)]
        all: bool,
    },
    /// Call a tool: `call sketch_draw_shape '{"shape":"star"}'` or `call sketch draw_shape '{...}'`
    #[command(override_usage = "craft-gateway call [--json] [APP] <TOOL> [ARGUMENTS]")]
    Call {
        /// The tool, after its app or with the app's prefix; then its arguments as JSON, or - to read them from stdin
        #[arg(required = true, num_args = 1..=3, value_name = "TOOL")]
        words: Vec<String>,
    },
    /// List the rules on which tools agents may call, or change one
    Policy {
        #[command(subcommand)]
        change: Option<policy::Change>,
    },
    /// List the connections to remote MCP servers, or add, test or change one
    Connection {
        #[command(subcommand)]
        action: Option<connection::Action>,
    },
    /// Write .craft/AVAILABLE.md: the apps, connections and tools that an agent here can use
    Context,
    /// Install skills for Claude Code in .claude/skills. Your edits to them are kept
    Skills,
    /// Open the browser that you sign in to once and agents share, adding it as the app playwright
    Browser {
        /// A page to go to
        url: Option<String>,
        #[command(flatten)]
        setup: crate::context::browser::Setup,
    },
    /// Have the chat check a UI, in the signed-in browser or else in the web viewer
    ValidateUi {
        /// What to check, and at which address
        task: String,
        /// Run apps' tools unasked until the job ends. The policy still applies
        #[arg(long)]
        full_authority: bool,
    },
    /// Forget which apps you have trusted or lent files to, and what the chat may always run
    Forget,
    /// Print the MCP token
    Token {
        /// Replace it first. HTTP clients then need the new one
        #[arg(long)]
        renew: bool,
    },
    /// Test a page's handshake in Chromium or Chrome. Exits with 1 for errors, and 2 if the check could not run
    Check(check::Options),
    /// Write the contract's JSON Schemas to a folder
    Schema {
        #[arg(default_value = "craft-schema")]
        dir: std::path::PathBuf,
    },
    /// Print a shell's completions
    Completions { shell: clap_complete::Shell },
    /// Start the gateway if need be, and print what an editor window needs to link to it
    #[command(hide = true)]
    Window {
        #[arg(long)]
        port: Option<u16>,
        /// Fail rather than start it
        #[arg(long)]
        no_start: bool,
    },
}

/// Returns the exit code.
pub fn run() -> i32 {
    let cli = Cli::parse();
    let json = cli.json;
    let on_error = if matches!(cli.command, Some(Command::Check(_))) { check::COULD_NOT_RUN } else { 1 };
    let outcome = Home::locate().and_then(|home| {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build_local(Default::default())?;
        let outcome = runtime.block_on(dispatch(&home, cli));
        // Dropping it would wait for a blocked read of stdin.
        std::mem::forget(runtime);
        outcome
    });
    outcome.map(|succeeded| i32::from(!succeeded)).unwrap_or_else(|error| {
        if json {
            print(contract::to_json(&CommandFailure { error: format!("{error:#}") }));
        }
        _ = writeln!(std::io::stderr(), "error: {error:#}");
        on_error
    })
}

/// `Ok(false)` is a failure that the command has reported itself.
async fn dispatch(home: &Home, Cli { command, json }: Cli) -> Result<bool> {
    match command.unwrap_or(Command::Serve(serve::Options { open: true, ..Default::default() })) {
        Command::Serve(options) => serve::run(home, options).await?,
        Command::Stdio(options) => stdio::run(home, options).await?,
        Command::Register(options) => return register::run(home, Goal::Registered, options, json).await,
        Command::Unregister { if_last: true, .. } if is_installed_elsewhere()? => {}
        Command::Unregister { options, .. } => return register::run(home, Goal::Unregistered, options, json).await,
        Command::Doctor => return doctor::run(home, json).await,
        Command::Status => inspect::status(home, json).await?,
        Command::Stop => inspect::stop(home, json).await?,
        Command::Policy { change } => policy::run(home, change, json).await?,
        Command::Connection { action } => return connection::run(home, action, json).await,
        Command::Context => context::context(home, json).await?,
        Command::Skills => context::skills(home, json).await?,
        Command::Browser { url, setup } => context::browser(home, url, &setup, json).await?,
        Command::ValidateUi { task, full_authority } => context::validate(home, task, full_authority, json).await?,
        Command::Forget => inspect::forget(home, json).await?,
        Command::Token { renew } => inspect::token(home, renew, json).await?,
        Command::Check(options) => return check::run(home, options, json).await,
        Command::Schema { dir } => schema::write(&dir, json)?,
        Command::Completions { shell } => completions::run(shell),
        Command::Window { port, no_start } => inspect::window(home, port, !no_start).await?,
        Command::Apps { change: Some(change) } => edit_apps::run(home, change, json).await?,
        Command::Apps { change: None } => use_apps::apps(home, json).await?,
        Command::Open { app } => return use_apps::open(home, app, json).await,
        Command::Tools { app, all } => use_apps::tools(home, app, all, json).await?,
        Command::Call { words } => return use_apps::call(home, &words, json).await,
    }
    Ok(true)
}

/// Prints a line. Unlike `println!`, it does not panic when the reader has gone.
fn print(line: impl std::fmt::Display) {
    _ = writeln!(std::io::stdout(), "{line}");
}

/// Prints rows in aligned columns.
fn print_table<const COLUMNS: usize>(rows: &[[String; COLUMNS]]) {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: [usize; COLUMNS] = std::array::from_fn(width);
    for row in rows {
        let line: String = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  ")).collect();
        print(line.trim_end());
    }
}
