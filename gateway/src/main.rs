/// What the main thread has elsewhere. Windows gives it 1 MiB, which deeply nested JSON could use up.
const STACK_BYTES: usize = 8 << 20;

fn main() {
    let run = craft_gateway::cli::run;
    let code = if cfg!(windows) {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(run).expect("a thread can be started");
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    } else {
        run()
    };
    // Exiting outright, because a thread may still be blocked on stdin or on a browser that it started.
    std::process::exit(code);
}
