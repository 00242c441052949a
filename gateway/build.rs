//! Has the linker put the code that a running gateway uses side by side.
//!
//! Linux maps a program in blocks of 64 KiB and more, so that code, when scattered among the features that are not in
//! use, brings nearly all of them into memory. `tests/bench/order-code.mjs` writes the list.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=code-order.ld");
    let is = |name: &str, value: &str| var(name).is_ok_and(|set| set == value);
    // Rust's own linkers read such a script, and so does Zig, which links the releases. Others, such as mold, refuse it.
    let has_other_linker = var("RUSTC_LINKER").is_ok_and(|linker| !linker.contains("zigcc"))
        || var("CARGO_ENCODED_RUSTFLAGS").is_ok_and(|flags| flags.contains("link"));
    if is("CARGO_CFG_TARGET_OS", "linux") && is("PROFILE", "release") && !has_other_linker {
        let folder = var("CARGO_MANIFEST_DIR").expect("Cargo sets it");
        println!("cargo::rustc-link-arg-bins=-T{folder}/code-order.ld");
    }
}
