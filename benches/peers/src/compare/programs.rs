//! Building and running the programs that are timed.

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use peers::worker::{Result, Timing};

const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");
const WASM: &str = "wasm32-unknown-unknown";

/// What `host.rs` imports. The flags make node optimise all code before the clock starts.
const NODE: [&str; 4] = [
    "--no-liftoff",
    "--no-wasm-lazy-compilation",
    "--eval",
    r#"
    const [path, ...job] = process.argv.slice(1);
    const bytes = (start, length) => Buffer.from(wasm.memory.buffer, start, length);
    const host = {
        cpu_seconds: () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6,
        read_arguments: (start, capacity) => bytes(start, capacity).write(job.join("\n")),
        write_line: (start, length) => console.log(bytes(start, length).toString()),
    };
    const compiled = new WebAssembly.Module(require("fs").readFileSync(path));
    const wasm = new WebAssembly.Instance(compiled, { host }).exports;
    process.exitCode = wasm.main(0, 0);
    "#,
];

/// How a worker is compiled. All but `WithoutLto` have fat LTO.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Build {
    DefaultFlags,
    /// Cargo's default release profile.
    WithoutLto,
    /// Default flags, on the path of a chip that lacks AVX-512.
    Avx2,
    /// `target-cpu=native`, and for the peers PEXT where it helps them.
    Native,
    Wasm,
    WasmSimd,
}

impl Build {
    /// The flags, and their own folder, since Cargo rebuilds everything when they change.
    fn flags(self) -> (&'static str, &'static str) {
        match self {
            Self::DefaultFlags | Self::WithoutLto | Self::Wasm => ("", "target"),
            Self::Avx2 => (r#"--cfg plansza_cpu="avx2""#, "target/avx2"),
            Self::Native => ("-C target-cpu=native", "target/native"),
            Self::WasmSimd => ("-C target-feature=+simd128", "target/simd128"),
        }
    }

    fn is_wasm(self) -> bool {
        matches!(self, Self::Wasm | Self::WasmSimd)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Program {
    Ours(Build),
    Theirs(Build),
    /// `examples/perft`. Its "contender" is the number of threads, and its time is wall time.
    PerftExample,
}

impl Program {
    /// Builds the program and returns its path.
    pub fn build(self) -> Result<PathBuf> {
        let (build, worker, features) = match self {
            Self::Ours(build) => (build, "ours", "ours"),
            Self::Theirs(Build::Native) if has_fast_pext() => (Build::Native, "theirs", "pext"),
            Self::Theirs(build) => (build, "theirs", "theirs"),
            Self::PerftExample => {
                let arguments = "--release --example perft --manifest-path ../../Cargo.toml";
                return Ok(
                    cargo_build(Build::WithoutLto, arguments)?.join("release/examples/perft")
                );
            }
        };
        let profile = if build == Build::WithoutLto {
            "release"
        } else {
            "lto"
        };
        let arguments = format!("--profile {profile} --bin {worker} --features {features}");
        Ok(if build.is_wasm() {
            let folder = cargo_build(build, &format!("{arguments} --target {WASM}"))?;
            folder.join(format!("{WASM}/{profile}/{worker}.wasm"))
        } else {
            cargo_build(build, &arguments)?.join(profile).join(worker)
        })
    }

    pub fn run(self, path: &Path, [contender, workload, size, input]: [&str; 4]) -> Result<Timing> {
        if self == Self::PerftExample {
            let arguments = ["chess", size, "--position", input, "--threads", contender];
            let (nodes, seconds) = output(&mut Command::new(path), &arguments)?;
            let items: u64 = nodes
                .trim()
                .trim_start_matches("Nodes searched: ")
                .parse()?;
            let seconds = seconds.split(' ').next().unwrap_or_default().parse()?;
            return Ok(Timing {
                items,
                answer: items.try_into()?,
                seconds,
            });
        }
        let job = [contender, workload, size, input];
        let (line, _) = match self {
            Self::Ours(build) | Self::Theirs(build) if build.is_wasm() => {
                output(Command::new("node").args(NODE).arg(path), &job)?
            }
            _ => output(&mut Command::new(path), &job)?,
        };
        let [items, answer, seconds] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(format!("{contender} printed {line:?}").into());
        };
        Ok(Timing {
            items: items.parse()?,
            answer: answer.parse()?,
            seconds: seconds.parse()?,
        })
    }
}

/// Returns the folder that it built into.
fn cargo_build(build: Build, arguments: &str) -> Result<PathBuf> {
    let (flags, folder) = build.flags();
    let target = Path::new(PACKAGE).join(folder);
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .current_dir(PACKAGE)
        .args(["build", "--quiet"])
        .args(arguments.split(' '))
        .env("CARGO_TARGET_DIR", &target)
        .env("RUSTFLAGS", flags)
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .status()?;
    if !status.success() {
        return Err(format!("cargo build {arguments} failed").into());
    }
    Ok(target)
}

/// Standard output and standard error.
fn output(command: &mut Command, arguments: &[&str]) -> Result<(String, String)> {
    let Output {
        status,
        stdout,
        stderr,
    } = command
        .args(arguments)
        .output()
        .map_err(|error| format!("{}: {error}", command.get_program().display()))?;
    let (stdout, stderr) = (String::from_utf8(stdout)?, String::from_utf8(stderr)?);
    if !status.success() {
        return Err(format!("{}: {}", arguments.join(" "), stderr.trim()).into());
    }
    Ok((stdout, stderr))
}

/// AMD's chips before Zen 3 run PEXT in microcode, which would cripple the peers.
fn has_fast_pext() -> bool {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::__cpuid;
        let is_intel = __cpuid(0).ebx.to_le_bytes() == *b"Genu";
        let amd_family = 0xf + (__cpuid(1).eax >> 20 & 0xff);
        is_x86_feature_detected!("bmi2") && (is_intel || amd_family >= 0x19)
    }
    #[cfg(not(target_arch = "x86_64"))]
    false
}
