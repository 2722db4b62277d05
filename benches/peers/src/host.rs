//! A worker's arguments, clock and output, which bare WebAssembly has only through its host.

#[cfg(not(target_family = "wasm"))]
pub use native::*;
#[cfg(target_family = "wasm")]
pub use wasm::*;

#[cfg(not(target_family = "wasm"))]
mod native {
    pub fn arguments() -> Vec<String> {
        std::env::args().skip(1).collect()
    }

    pub fn cpu_seconds() -> f64 {
        cpu_time::ProcessTime::now().as_duration().as_secs_f64()
    }

    pub fn print(line: &str) {
        println!("{line}");
    }
}

/// `compare` supplies the imports when it starts node.
#[cfg(target_family = "wasm")]
mod wasm {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        pub safe fn cpu_seconds() -> f64;
        fn read_arguments(start: *mut u8, capacity: usize) -> usize;
        fn write_line(start: *const u8, length: usize);
    }

    pub fn arguments() -> Vec<String> {
        let mut bytes = [0; 1024];
        // SAFETY: the host writes at most `capacity` bytes.
        let length = unsafe { read_arguments(bytes.as_mut_ptr(), bytes.len()) };
        let text = String::from_utf8_lossy(&bytes[..length]);
        text.lines().map(String::from).collect()
    }

    pub fn print(line: &str) {
        // SAFETY: the host only reads these bytes.
        unsafe { write_line(line.as_ptr(), line.len()) }
    }
}
