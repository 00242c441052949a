//! `completions`: a shell's script, from the command line's own definition.

use clap::{Command, CommandFactory};
use clap_complete::Shell;

use super::{Cli, print};

pub fn run(shell: Shell) {
    // The generators would offer what is hidden too.
    let cli = Cli::command();
    let shown = cli.get_subcommands().filter(|command| !command.is_hide_set()).map(|command| {
        let arguments = command.get_arguments().filter(|argument| !argument.is_hide_set());
        let copy = Command::new(command.get_name().to_owned()).about(command.get_about().cloned().unwrap_or_default());
        copy.args(arguments).subcommands(command.get_subcommands())
    });
    let name = cli.get_name();
    let mut offered =
        Command::new(name.to_owned()).version(crate::version()).args(cli.get_arguments()).subcommands(shown);
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut offered, name, &mut script);
    // For Bash, the generator spells the hyphen in our name in two ways, and then recognises no subcommand.
    print(String::from_utf8_lossy(&script).replace("craft__subcmd__gateway", "craft__gateway").trim_end());
}
