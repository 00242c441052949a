//! What Windows needs, beyond the standard library, to start and end processes.

use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::ptr::null;

use tokio::process::{Child, Command};
use windows_sys::Win32::Foundation::{HANDLE_FLAG_INHERIT, SetHandleInformation};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation, SetInformationJobObject,
};
pub use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;
use windows_sys::Win32::System::Threading::{CREATE_BREAKAWAY_FROM_JOB, CREATE_NEW_PROCESS_GROUP};

/// Starts a process that outlives this one, and its terminal.
pub fn spawn_detached(command: &mut Command) -> io::Result<Child> {
    // It would inherit our pipes too, and whoever reads them would never see their end.
    for handle in [io::stdin().as_raw_handle(), io::stdout().as_raw_handle(), io::stderr().as_raw_handle()] {
        _ = set_inheritable(handle, false);
    }
    // A hidden console rather than none, or each program that it runs would open a window.
    let flags = CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP;
    // An agent may keep its servers in a job that ends with it. Not every job may be left.
    command.creation_flags(flags | CREATE_BREAKAWAY_FROM_JOB).spawn().or_else(|_| command.creation_flags(flags).spawn())
}

pub fn set_inheritable(handle: RawHandle, is_inherited: bool) -> io::Result<()> {
    // SAFETY: it changes only a flag, and fails for a handle that is not open.
    check(unsafe { SetHandleInformation(handle, HANDLE_FLAG_INHERIT, u32::from(is_inherited)) })
}

/// A process and all that it starts, such as the program behind a `.cmd` shim. They end when this is closed, which
/// also happens if the gateway is killed.
pub struct Job {
    _handle: OwnedHandle,
}

impl Job {
    pub fn around(child: &Child) -> io::Result<Self> {
        let process = child.raw_handle().ok_or(io::ErrorKind::NotFound)?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        // SAFETY: nobody else owns the new handle, and `limits` has the layout and size that its class calls for.
        unsafe {
            let created = HandleOrNull::from_raw_handle(CreateJobObjectW(null(), null()));
            let job = OwnedHandle::try_from(created).map_err(|_| io::Error::last_os_error())?;
            let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
            check(SetInformationJobObject(job.as_raw_handle(), class, (&raw const limits).cast(), size))?;
            check(AssignProcessToJobObject(job.as_raw_handle(), process))?;
            Ok(Self { _handle: job })
        }
    }
}

fn check(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
