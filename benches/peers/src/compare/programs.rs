//! Building and running the programs that are timed.

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use peers::worker::{Result, Timing};

const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Program {
    /// `plansza` with default flags and fat LTO.
    Ours,
    /// `plansza` under Cargo's default release profile.
    OursWithoutLto,
    /// The peers, with `target-cpu=native`, fat LTO and PEXT where it helps them.
    Theirs,
    /// `examples/perft`. Its "contender" is the number of threads, and its time is wall time.
    PerftExample,
}

impl Program {
    /// Builds the program and returns its path.
    pub fn build(self) -> Result<PathBuf> {
        let (arguments, flags, built) = match self {
            Self::Ours => ("--profile lto --bin ours --features ours", "", "lto/ours"),
            Self::OursWithoutLto => ("--release --bin ours --features ours", "", "release/ours"),
            Self::Theirs if has_fast_pext() => (
                "--profile lto --bin theirs --features pext",
                "-C target-cpu=native",
                "lto/theirs",
            ),
            Self::Theirs => (
                "--profile lto --bin theirs --features theirs",
                "-C target-cpu=native",
                "lto/theirs",
            ),
            Self::PerftExample => (
                "--release --example perft --manifest-path ../../Cargo.toml",
                "",
                "release/examples/perft",
            ),
        };
        // Cargo rebuilds everything when the flags change, so each set has a folder of its own.
        let folder = if flags.is_empty() {
            "target"
        } else {
            "target/native"
        };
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
        Ok(target.join(built))
    }

    pub fn run(self, path: &Path, [contender, workload, size, input]: [&str; 4]) -> Result<Timing> {
        if self == Self::PerftExample {
            let arguments = ["chess", size, "--position", input, "--threads", contender];
            let (nodes, seconds) = output(path, &arguments)?;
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
        let (line, _) = output(path, &[contender, workload, size, input])?;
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

/// Standard output and standard error.
fn output(path: &Path, arguments: &[&str]) -> Result<(String, String)> {
    let Output {
        status,
        stdout,
        stderr,
    } = Command::new(path).args(arguments).output()?;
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
