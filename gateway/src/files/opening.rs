//! Files that the person opens in an app, from the explorer or by dropping them.

use super::scope::{Intent, Place, Scope};
use super::transfer;
use crate::apps::{PanelRef, Window};
use crate::contract::{HandCommand, LinkCommand, OpenFilesReport, TellCommand};
use crate::server::Gateway;

const FILES_AT_ONCE: usize = 50;

pub fn request_open(window: &mut Window, report: OpenFilesReport) {
    if let Some(panel) = window.panels.get_mut(&report.app) {
        panel.loans.to_open.extend(report.paths);
        if panel.loans.to_open.len() > FILES_AT_ONCE {
            panel.loans.to_open.clear();
            window.send(&tell(format!("Nothing was opened: the limit is {FILES_AT_ONCE} files at once.")));
        }
    }
}

/// Hands over the waiting files if the page is ready. A page that takes no lent files gets them as an agent's would.
pub fn hand_over(gateway: &'static Gateway, window: &mut Window, app: &str) -> Option<()> {
    let panel = window.panels.get(app).filter(|panel| !panel.loans.to_open.is_empty())?;
    let upstream = panel.upstream.clone().filter(|upstream| upstream.is_ready());
    let takes_loans = panel.session().is_some_and(|session| session.files == Some(true));
    let (page, outbox) =
        (panel.state.page.clone().filter(|_| takes_loans || upstream.is_some())?, window.outbox()?.clone());
    let (scope, title, target) = (Scope::of_window(gateway, window), window.title_of(app), PanelRef::new(window, app));
    let failed = move |cause| tell(format!("{title} did not open a file: {cause}."));

    let loans = &mut window.panels.get_mut(app)?.loans;
    let mut places: Vec<Place> = Vec::new();
    for path in std::mem::take(&mut loans.to_open) {
        match scope.locate(&path, None, Intent::Read).and_then(|place| Ok((place.readable()?, place))) {
            Ok((stamp, place)) => {
                loans.hand(&place, Some(stamp));
                places.push(place);
            }
            Err(cause) => outbox.command(&failed(cause)),
        }
    }
    if let Some(upstream) = upstream.filter(|_| !takes_loans) {
        tokio::task::spawn_local(async move {
            for place in places {
                if let Err(failure) = transfer::send(gateway, &upstream, Some(&target), &place, &|_, _| {}).await {
                    outbox.command(&failed(failure.cause().trim_end_matches('.').to_owned()));
                }
            }
        });
    } else if !places.is_empty() {
        let paths = places.into_iter().map(|place| place.path).collect();
        outbox.command(&LinkCommand::HandCommand(HandCommand { app: app.to_owned(), page, paths }));
    }
    Some(())
}

fn tell(text: String) -> LinkCommand {
    LinkCommand::TellCommand(TellCommand { text })
}
