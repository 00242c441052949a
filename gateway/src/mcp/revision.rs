/// A revision of MCP. Each leg agrees on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Revision {
    /// Spoken only to upstreams.
    V2024_11_05,
    V2025_03_26,
    V2025_06_18,
    V2025_11_25,
    V2026_07_28,
}

impl Revision {
    /// What clients may speak, newest first.
    pub const SERVED: [Self; 4] = [Self::V2026_07_28, Self::V2025_11_25, Self::V2025_06_18, Self::V2025_03_26];
    pub const LATEST: Self = Self::V2026_07_28;
    pub const LATEST_WITH_SESSIONS: Self = Self::V2025_11_25;

    pub fn parse(text: &str) -> Option<Self> {
        Self::SERVED.into_iter().chain([Self::V2024_11_05]).find(|revision| revision.as_str() == text)
    }

    pub fn served(text: &str) -> Option<Self> {
        Self::parse(text).filter(|revision| Self::SERVED.contains(revision))
    }

    pub fn as_str(self) -> &'static str {
        match self {
            Self::V2024_11_05 => "2024-11-05",
            Self::V2025_03_26 => "2025-03-26",
            Self::V2025_06_18 => "2025-06-18",
            Self::V2025_11_25 => "2025-11-25",
            Self::V2026_07_28 => "2026-07-28",
        }
    }

    pub fn model(self) -> rmcp::model::ProtocolVersion {
        serde_json::from_value(self.as_str().into()).expect("any string is a protocol version")
    }

    /// The newer era: no handshake and no session, and each request says who sends it.
    pub fn is_stateless(self) -> bool {
        self >= Self::V2026_07_28
    }
}
