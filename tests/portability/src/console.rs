//! Output, which bare WebAssembly has only through its host.

#[cfg(target_family = "wasm")]
pub fn print(line: &str) {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        safe fn print(start: *const u8, length: usize);
    }
    print(line.as_ptr(), line.len());
}

#[cfg(not(target_family = "wasm"))]
pub fn print(line: &str) {
    println!("{line}");
}

pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| print(&panic.to_string())));
}
