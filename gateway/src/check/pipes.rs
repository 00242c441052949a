//! Gives the browser its debugging pipes. Unlike a port, they admit no other program, and the browser leaves when
//! they close, however this process ends.

use std::io::{self, PipeReader, PipeWriter};
use std::path::Path;
use std::process::Command;

/// The browser reads descriptor 3 and writes 4.
#[cfg(unix)]
pub fn command(program: &Path, reads: PipeReader, writes: PipeWriter) -> io::Result<Command> {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", r#"exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null"#]).arg(program);
    command.stdin(reads).stdout(writes);
    Ok(command)
}

/// The browser takes the numbers of two handles that it inherits.
#[cfg(windows)]
pub fn command(program: &Path, reads: PipeReader, writes: PipeWriter) -> io::Result<Command> {
    use std::os::windows::io::AsRawHandle;
    let handles = [reads.as_raw_handle(), writes.as_raw_handle()];
    for handle in handles {
        crate::win32::set_inheritable(handle, true)?;
    }
    let mut command = Command::new(program);
    command.arg(format!("--remote-debugging-io-pipes={},{}", handles[0].addr(), handles[1].addr()));
    // The command keeps them open until the browser has started.
    command.stdin(reads).stdout(writes);
    Ok(command)
}
