use std::fmt;

use rmcp::model::ErrorData;

/// A failure of the gateway's own. The text gives the cause and the next step, in whole sentences.
#[derive(Debug)]
pub enum Failure {
    /// There is no such app, tool or prompt.
    NoSuch(String),
    NotRun(String),
    Unknown(String),
}

impl Failure {
    pub fn cause(&self) -> &str {
        let (Self::NoSuch(cause) | Self::NotRun(cause) | Self::Unknown(cause)) = self;
        cause
    }

    /// For a step that changes nothing by itself, whether or not it ran.
    pub fn into_not_run(self) -> Self {
        Self::NotRun(self.cause().to_owned())
    }

    pub fn as_error(&self) -> ErrorData {
        match self {
            Self::NoSuch(_) => ErrorData::invalid_params(self.to_string(), None),
            _ => ErrorData::internal_error(self.to_string(), None),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoSuch(cause) | Self::NotRun(cause) => write!(formatter, "Call not run: {cause}"),
            Self::Unknown(cause) => {
                write!(formatter, "Call outcome unknown: {cause} Check the app's state before you repeat the call.")
            }
        }
    }
}
