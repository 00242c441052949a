fn main() {
    // Exiting outright, because a thread may still be blocked on stdin or on a browser that it started.
    std::process::exit(craft_gateway::cli::run());
}
