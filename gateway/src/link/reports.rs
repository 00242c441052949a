//! Validates what a window sends, and applies it. An error ends the link and is shown to the person.

use std::rc::Rc;

use bytes::Bytes;
use tokio::time::Instant;

use super::Outbox;
use super::chunks::Assembler;
use crate::apps::{self, Window, workspace};
use crate::contract::{self, LinkCommand, LinkReport, TellCommand, WindowReport};
use crate::files;
use crate::net;
use crate::oversight::{pause, policy};
use crate::server::Gateway;
use crate::viewer;

pub struct Inbox {
    gateway: &'static Gateway,
    outbox: Rc<Outbox>,
    assembler: Assembler,
}

impl Inbox {
    pub fn new(gateway: &'static Gateway, outbox: Rc<Outbox>) -> Self {
        Self { gateway, outbox, assembler: Assembler::default() }
    }

    pub fn report(&mut self, text: &str) -> Result<(), String> {
        let value: serde_json::Value =
            serde_json::from_str(text).map_err(|error| format!("A report is not JSON: {error}."))?;
        // Checked first, since another version's report need not fit our schema.
        if let Some(theirs) =
            value["contract"].as_u64().filter(|&theirs| value["type"] == "window" && theirs != contract::VERSION)
        {
            let ours = contract::VERSION;
            return Err(format!(
                "This window speaks contract {theirs} and the gateway {ours}. Upgrade the older of the two, and reload."
            ));
        }
        let Some(report) =
            contract::read_message(&value).map_err(|cause| format!("A report is malformed: {cause}."))?
        else {
            return Ok(());
        };
        if self.apply(report, Instant::now())? {
            apps::refresh(self.gateway);
        }
        Ok(())
    }

    /// Returns whether anything may follow from it.
    fn apply(&self, report: LinkReport, now: Instant) -> Result<bool, String> {
        if let LinkReport::WindowReport(report) = report {
            return self.link(report, now).map(|()| true);
        }
        let mut windows = self.gateway.apps.windows.borrow_mut();
        let window = windows.on_link(&self.outbox).ok_or("A link must begin with a window report.")?;
        match report {
            LinkReport::PongReport => {
                self.gateway.apps.changed.notify_waiters();
                return Ok(self.hear(window, now));
            }
            LinkReport::FocusReport => window.focused_at = Some(now),
            LinkReport::PanelReport(report) => window.update_panel(report.panel),
            LinkReport::ClosedReport(report) => _ = window.panels.remove(&report.app),
            LinkReport::TrustReport(report) => apps::trust(self.gateway, window, &report.app),
            LinkReport::PauseReport(report) => {
                let paused = pause::set(&self.gateway.state, window, &report.app, report.paused);
                _ = paused.inspect_err(|error| self.tell(error));
            }
            LinkReport::PolicyReport(report) => {
                drop(windows);
                _ = policy::change(self.gateway.config.home(), &report.pattern, report.policy)
                    .inspect_err(|error| self.tell(error));
                apps::check_config(self.gateway);
            }
            LinkReport::AnswerReport(answer) => {
                window.questions.answer(&answer);
                window.panels.values_mut().for_each(|panel| panel.questions.answer(&answer))
            }
            LinkReport::OpenFilesReport(report) => files::request_open(window, report),
            LinkReport::FilesReport(report) => {
                files::lending::serve(self.gateway, window, report);
                return Ok(self.hear(window, now));
            }
            LinkReport::LocatedReport(report) => {
                let outside = net::parse_web_url(&report.outside)
                    .map_err(|cause| format!("A site's outside address is unusable: {cause}."))?;
                window.outside.entry(report.url).and_modify(|asked| *asked = Some(outside));
            }
            LinkReport::WindowReport(_) => {}
        }
        Ok(true)
    }

    fn tell(&self, error: &anyhow::Error) {
        self.outbox.command(&LinkCommand::TellCommand(TellCommand { text: format!("That did not work: {error:#}.") }));
    }

    /// Returns whether the window has woken, having missed what happened meanwhile.
    fn hear(&self, window: &mut Window, now: Instant) -> bool {
        let has_woken = window.hear(now);
        if has_woken {
            window.send(&self.gateway.activity.whole());
        }
        has_woken
    }

    fn link(&self, mut report: WindowReport, now: Instant) -> Result<(), String> {
        let apps = &self.gateway.apps;
        let folder = report.folders.first().and_then(|folder| workspace::resolve(folder));
        let mut settings = report.settings.take().unwrap_or_else(|| apps.workbench_settings(folder.as_deref()));
        let keys = std::mem::take(&mut settings.connection_keys);
        crate::connections::take_offer(self.gateway, contract::OfferEnvironment { keys, proxy: None });
        apps.windows.borrow_mut().link(&self.outbox, report, settings, now)?;
        self.outbox.command(&self.gateway.activity.whole());
        Ok(())
    }

    pub fn chunk(&mut self, frame: &Bytes) -> Result<(), String> {
        let message = self.assembler.take(frame)?;
        let mut windows = self.gateway.apps.windows.borrow_mut();
        let window = windows.on_link(&self.outbox).ok_or("A link must begin with a window report.")?;
        if let Some((header, json)) = message {
            let panel = window.panels.get(&header.app).filter(|panel| panel.state.page.as_ref() == Some(&header.page));
            if let Some(peer) = panel.and_then(|panel| Some(&panel.upstream.as_ref()?.peer))
                && viewer::take_request(self.gateway, apps::PanelRef::new(window, &header.app), peer, &json).is_none()
            {
                peer.of_page().inspect(|page| page.receive(&json, None));
            }
        }
        let has_woken = self.hear(window, Instant::now());
        drop(windows);
        if has_woken {
            apps::refresh(self.gateway);
        }
        Ok(())
    }

    pub fn end(self, has_left: bool) {
        let mut windows = self.gateway.apps.windows.borrow_mut();
        windows.on_link(&self.outbox).into_iter().for_each(|window| window.unlink(has_left, Instant::now()));
        drop(windows);
        apps::refresh(self.gateway);
    }
}
