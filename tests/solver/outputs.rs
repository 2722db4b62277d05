//! Every example that writes a file does so whole or not at all, and harms nothing else.

use std::{
    fs::{self, Permissions},
    io::Write,
    os::unix::fs::{FileTypeExt, PermissionsExt, symlink},
    process::{Command, Stdio},
    sync::LazyLock,
    thread,
};

use tempfile::TempDir;

use crate::common;

/// Each program, with arguments and input that make it write to `OUT`.
const WRITERS: [(&str, &str, &str); 4] = [
    ("book", "OUT --from /dev/stdin", "1. e4 e5 1-0"),
    (
        "selfplay",
        "morris --rules six --games 1 --simulations 1 --out OUT",
        "",
    ),
    ("solve", "build OUT --rules six --men 3", ""),
    ("play", "--computer none", "save OUT"),
];

static PROGRAMS: LazyLock<[Command; 4]> =
    LazyLock::new(|| WRITERS.map(|(name, ..)| common::example(name)));

/// Runs a program in `folder`, after the shell has run `prelude`.
fn command(writer: usize, folder: &TempDir, prelude: &str, arguments: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("{prelude} exec \"$0\" \"$@\"")]);
    command
        .arg(PROGRAMS[writer].get_program())
        .args(arguments.split(' '));
    command.current_dir(folder).stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Whether the program says that it wrote the file.
fn writes(writer: usize, folder: &TempDir, prelude: &str, out: &str) -> bool {
    let (_, arguments, input) = WRITERS[writer];
    let mut child = command(writer, folder, prelude, &arguments.replace("OUT", out))
        .spawn()
        .unwrap();
    // A program that refuses the path does not wait for its input.
    _ = writeln!(child.stdin.take().unwrap(), "{}", input.replace("OUT", out));
    let output = child.wait_with_output().unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{output:?}");
    output.status.success() && !String::from_utf8_lossy(&output.stdout).contains("Could not")
}

fn folder_with_old_file(mode: u32) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old"), "old").unwrap();
    fs::set_permissions(folder.path().join("old"), Permissions::from_mode(mode)).unwrap();
    folder
}

fn assert_untouched(folder: &TempDir) {
    assert_eq!(fs::read(folder.path().join("old")).unwrap(), b"old");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
}

#[test]
fn links_are_followed_and_the_mode_is_kept() {
    for writer in 0..WRITERS.len() {
        let folder = folder_with_old_file(0o600);
        let path = |name| folder.path().join(name);
        fs::create_dir(path("links")).unwrap();
        for (link, target) in [
            ("links/first", "second"),
            ("links/second", "../old"),
            ("links/dangling", "../new"),
            ("loop", "loop"),
        ] {
            symlink(target, path(link)).unwrap();
        }
        for link in ["links/first", "links/dangling"] {
            assert!(writes(writer, &folder, "", link) && path(link).is_symlink());
        }
        let [old, new] = ["old", "new"].map(|name| fs::metadata(path(name)).unwrap());
        assert!(old.len() > 3 && old.len() == new.len());
        assert_eq!(old.permissions().mode() & 0o777, 0o600);
        assert!(!writes(writer, &folder, "", "loop") && path("loop").is_symlink());
    }
}

#[test]
fn a_failure_leaves_the_old_file_and_nothing_else() {
    for writer in 0..WRITERS.len() {
        let folder = folder_with_old_file(0o444);
        for out in [
            "old",
            "old/new",
            "new/",
            "new/.",
            "missing/new",
            ".",
            &"n".repeat(300),
        ] {
            assert!(!writes(writer, &folder, "", out), "{writer} {out}");
            assert_untouched(&folder);
        }
        // Writing fails as on a full disk.
        let folder = folder_with_old_file(0o644);
        assert!(!writes(
            writer,
            &folder,
            "trap '' XFSZ; ulimit -f 0;",
            "old"
        ));
        assert_untouched(&folder);
    }
}

#[test]
fn a_pipe_is_written_into_or_refused() {
    for (writer, streams) in [true, true, false, false].into_iter().enumerate() {
        let folder = tempfile::tempdir().unwrap();
        let (pipe, plain) = (folder.path().join("pipe"), folder.path().join("plain"));
        assert!(
            Command::new("mkfifo")
                .arg(&pipe)
                .status()
                .unwrap()
                .success()
        );
        let source = pipe.clone();
        let reader = streams.then(|| thread::spawn(|| fs::read(source).unwrap()));
        assert_eq!(writes(writer, &folder, "", "pipe"), streams);
        assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo());
        if let Some(reader) = reader {
            assert!(writes(writer, &folder, "", "plain"));
            assert_eq!(reader.join().unwrap(), fs::read(plain).unwrap());
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_killed_program_leaves_the_old_file_and_nothing_else() {
    for (writer, arguments) in [
        (0, "old --from /dev/stdin"),
        (1, "chess --games 100000 --threads 1 --out old"),
        (2, "build old --men 6 --threads 1"),
    ] {
        let folder = folder_with_old_file(0o644);
        let place = folder.path().canonicalize().unwrap();
        let mut child = command(writer, &folder, "", arguments).spawn().unwrap();
        let is_output =
            |file: &std::path::Path| file.parent() == Some(&place) && !file.ends_with("old");
        while !fs::read_dir(format!("/proc/{}/fd", child.id()))
            .unwrap()
            .any(|file| {
                file.and_then(|it| it.path().read_link())
                    .is_ok_and(|it| is_output(&it))
            })
        {
            assert_eq!(child.try_wait().unwrap(), None);
            thread::yield_now();
        }
        child.kill().unwrap();
        child.wait().unwrap();
        assert_untouched(&folder);
    }
}

#[test]
fn a_book_never_replaces_its_games_and_no_games_replace_no_book() {
    let folder = folder_with_old_file(0o644);
    let path = |name| folder.path().join(name);
    let games = b"[White \"\xaf\xf3\xb3w\"]\n\n1. e4 {\xb3adnie} e5 1-0\n\n";
    fs::write(path("games"), games).unwrap();
    fs::write(path("empty"), "").unwrap();
    fs::hard_link(path("games"), path("hard")).unwrap();
    symlink("games", path("soft")).unwrap();
    let succeeds = |arguments| {
        command(0, &folder, "", arguments)
            .output()
            .unwrap()
            .status
            .success()
    };
    for arguments in [
        "games --from games",
        "./hard --from games",
        "soft --from games",
        "games --from soft",
        "old --from empty",
        "old --from .",
    ] {
        assert!(!succeeds(arguments), "{arguments}");
        assert_eq!(fs::read(path("hard")).unwrap(), games);
        assert_eq!(fs::read(path("games")).unwrap(), games);
        assert_eq!(fs::read(path("old")).unwrap(), b"old");
    }
    // Only the winner's one move is entered.
    assert!(succeeds("old --from games"));
    assert_eq!(fs::read(path("old")).unwrap().len(), 16);
}
