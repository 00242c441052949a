use super::Window;
use crate::files::Loans;
use crate::server::Gateway;

/// Names a panel across an await, during which it may close.
#[derive(Clone)]
pub struct PanelRef {
    pub window: String,
    pub app: String,
}

impl PanelRef {
    pub fn new(window: &Window, app: &str) -> Self {
        Self { window: window.id.clone(), app: app.to_owned() }
    }

    pub fn with_window<T>(&self, gateway: &Gateway, work: impl FnOnce(&mut Window) -> T) -> Result<T, String> {
        let mut windows = gateway.apps.windows.borrow_mut();
        windows.all.iter_mut().find(|window| window.id == self.window).map(work).ok_or_else(closed)
    }

    pub fn with_loans<T>(&self, gateway: &Gateway, work: impl FnOnce(&mut Loans) -> T) -> Result<T, String> {
        self.with_window(gateway, |window| Some(work(&mut window.panels.get_mut(&self.app)?.loans)))?.ok_or_else(closed)
    }

    pub fn title(&self, gateway: &Gateway) -> String {
        self.with_window(gateway, |window| window.title_of(&self.app)).unwrap_or_else(|_| self.app.clone())
    }
}

fn closed() -> String {
    "the panel was closed".into()
}
