//! A child process that ends with its handle, and what Linux says that it has cost.

use std::{
    fs,
    process::{Child, Command},
    time::Duration,
};

use anyhow::{Context, Result};

/// The unit of the times in `/proc` (`USER_HZ`).
const TICK: Duration = Duration::from_millis(10);

pub struct Process(pub Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Result<Self> {
        command.spawn().map(Self).with_context(|| format!("cannot start {}", command.get_program().display()))
    }

    /// User and system time of all its threads.
    pub fn cpu_time(&self) -> Result<Duration> {
        let ticks: Result<Vec<u32>, _> = self.stat()?.split(' ').skip(11).take(2).map(str::parse).collect();
        Ok(TICK * ticks?.iter().sum())
    }

    pub fn has_ended(&self) -> Result<bool> {
        Ok(self.stat()?.starts_with('Z'))
    }

    /// A memory line of `/proc/PID/status`, such as `VmRSS`.
    pub fn mebibytes(&self, field: &str) -> Result<f64> {
        let status = self.read("status")?;
        let kibibytes = status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().nth(1));
        Ok(kibibytes.with_context(|| format!("the process reports no {field}"))?.parse::<f64>()? / 1024.0)
    }

    /// The fields after the program's name, which may itself hold spaces.
    fn stat(&self) -> Result<String> {
        Ok(self.read("stat")?.rsplit_once(") ").context("unexpected /proc/PID/stat")?.1.to_owned())
    }

    fn read(&self, file: &str) -> Result<String> {
        Ok(fs::read_to_string(format!("/proc/{}/{file}", self.0.id()))?)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
