//! `languages/` is compiled into the binary, so a change to it needs a new build.

fn main() {
    println!("cargo::rerun-if-changed=languages");
}
