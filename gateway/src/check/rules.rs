//! The rules that a page is held to. Their ids are public: scripts match on them.

pub struct Rule {
    pub id: &'static str,
    pub text: &'static str,
}

macro_rules! rules {
    ($($name:ident $id:literal $text:literal)*) => { $(pub const $name: &Rule = &Rule { id: $id, text: $text };)* };
}

rules! {
    FRAMING "framing" "The page's headers must let the window frame it."
    MIXED_CONTENT "mixed-content" "Under an HTTPS window, the page and all that it loads must use HTTPS or loopback."
    LOCAL_NETWORK "local-network" "Chrome asks before a public site may frame a page on the local network."
    COOKIE "cookie" "A cookie reaches a frame under another site only with SameSite=None and Secure."
    SIGN_IN "sign-in" "The page must load in a frame without asking for a sign-in there."
    STATUS "status" "The URL must lead to the app's page."
    REDIRECT "redirect" "The panel talks only to the origin of the URL that it framed."
    ANSWER "answer" "The page must answer every hello from an allowed parent with craft-embed:session."
    ALLOWED_ORIGIN "allowed-origin" "The page must allow the origin of the window that frames it."
    MESSAGE "message" "Every message must fit the contract."
    STATE "state" "Agents reach a page only in the state `on`, with `direct` or an unexpired `mcp` URL."
    MCP "mcp" "The app must answer initialize and tools/list."
    TOOL "tool" "Each tool needs a name of its own and an input schema that describes an object."
    TOOL_SCHEMA "tool-schema" "The gateway rewrites schemas that some clients or models reject."
    WRONG_ORIGIN "wrong-origin" "A parent at an origin that is not allowed gets nothing but craft-embed:refused."
    NOT_PARENT "not-parent" "A frame that is not the page's parent is neither answered nor obeyed."
    TARGET_ORIGIN "target-origin" "The page must post to its parent's exact origin."
}
