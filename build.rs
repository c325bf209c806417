//! Names the two programs that the crate can be built into. Both exist only for wasm32.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is_wasm = std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    for program in ["page", "worker"] {
        println!("cargo::rustc-check-cfg=cfg({program})");
        if is_wasm && std::env::var_os(format!("CARGO_FEATURE_{}", program.to_uppercase())).is_some() {
            println!("cargo::rustc-cfg={program}");
        }
    }
}
