//! Tells whether a loopback connection comes from our own child. Some CLIs cannot prove it themselves.

/// Whether the connection from `their_port` to `our_port` is held by a process in the child's group.
#[cfg(target_os = "linux")]
pub fn is_child(child: u32, their_port: u16, our_port: u16) -> bool {
    use std::fs;

    let (local, remote) = (format!("0100007F:{their_port:04X}"), format!("0100007F:{our_port:04X}"));
    let tables = ["tcp", "tcp6"].map(|table| fs::read_to_string(format!("/proc/net/{table}")).unwrap_or_default());
    let rows = tables.iter().flat_map(|table| table.lines()).map(|row| row.split_whitespace().collect::<Vec<_>>());
    let mut theirs = rows.filter(|row| row.len() > 9 && row[1].ends_with(&local) && row[2].ends_with(&remote));
    let Some(socket) = theirs.find(|row| row[9] != "0").map(|row| format!("socket:[{}]", row[9])) else { return false };

    let processes = fs::read_dir("/proc").into_iter().flatten().flatten().map(|entry| entry.path());
    let mut group = processes.filter(|process| {
        let stat = fs::read_to_string(process.join("stat")).unwrap_or_default();
        // The name comes in brackets and may hold anything; the group is the third field after it.
        stat.rsplit_once(')').and_then(|(_, rest)| rest.split_whitespace().nth(2)?.parse().ok()) == Some(child)
    });
    group.any(|process| {
        let mut files = fs::read_dir(process.join("fd")).into_iter().flatten().flatten();
        files.any(|file| fs::read_link(file.path()).is_ok_and(|target| target.as_os_str() == socket.as_str()))
    })
}

#[cfg(not(target_os = "linux"))]
pub fn is_child(child: u32, their_port: u16, our_port: u16) -> bool {
    let (local, remote, child) =
        (format!("127.0.0.1:{their_port}"), format!("127.0.0.1:{our_port}"), child.to_string());
    let output = |program: &str, arguments: &[&str]| {
        let output = std::process::Command::new(program).args(arguments).output();
        output.map(|output| String::from_utf8_lossy(&output.stdout).into_owned()).unwrap_or_default()
    };
    if cfg!(windows) {
        let rows = output("netstat", &["-ano", "-p", "TCP"]);
        let mut rows = rows.lines().map(|row| row.split_whitespace().collect::<Vec<_>>());
        return rows.any(|row| row.len() == 5 && [row[1], row[2], row[4]] == [&local, &remote, &child]);
    }
    let connection = format!("n{local}->{remote}");
    output("/usr/sbin/lsof", &["-nP", "-a", "-g", &child, "-iTCP", "-Fn"]).lines().any(|line| line == connection)
}
