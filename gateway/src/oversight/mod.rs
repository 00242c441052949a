//! How the person sees and steers what agents do: the policy, pausing, and the timeline.

mod activity;
mod approvals;
pub mod pause;
mod permit;
pub mod policy;
mod thumbnail;

pub use self::activity::{Activity, Recording, publish};
pub use self::approvals::Approvals;
pub use self::permit::Permit;
pub use self::policy::Policy;
