//! `examples/solve`, run as a program.

use std::{
    fs::{self, File},
    process::{Command, Output},
};

use crate::common;

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

#[test]
fn it_builds_asks_and_refuses() {
    let (folder, program) = (tempfile::tempdir().unwrap(), common::example("solve"));
    let run = |arguments: &str, input: &str| -> Output {
        let path = folder.path().join("input");
        fs::write(&path, input).unwrap();
        let mut command = Command::new(program.get_program());
        command.current_dir(&folder).args(arguments.split(' '));
        command.stdin(File::open(path).unwrap()).output().unwrap()
    };
    let succeeds = |arguments, input| {
        let output = run(arguments, input);
        assert!(output.status.success(), "{}", text(&output.stderr));
        String::from(text(&output.stdout))
    };

    let game = plansza::Mlynek::six().with_men(3).unwrap();
    let mut plain = crate::plain::Plain::new(&game);
    let start = plain.value(&plansza::Game::start(&game));
    let built = succeeds("build three --rules six --men 3 --threads 2", "");
    assert_eq!(built, format!("start: {start}\n"));
    let counts = &plain.summaries[0];
    let [all, wins, draws, losses] = [counts.positions, counts.wins, counts.draws, counts.losses];
    assert_eq!(
        succeeds("census three", ""),
        format!("3\t3\t{all}\t{wins}\t{draws}\t{losses}\n")
    );

    let input = "\u{feff}WW./.../B..W/B../B.. w 0 0 0 9\r\n\r\nWWW/.../B.../B../... b 0 0 0 9";
    let answers = succeeds("ask three", input);
    assert!(
        answers.starts_with("win\te3-e5x") && answers.ends_with("\nloss\t-\n"),
        "{answers}"
    );

    for (arguments, input, cause) in [
        ("build big --memory 100", "", "MiB of memory"),
        ("build big --rules lasker", "", "sliding while placing"),
        ("build big --rules six --men 2", "", "at least 3 men"),
        ("build big --threads 0", "", "--threads"),
        ("build missing/big --rules six", "", "missing/big"),
        ("ask missing", "", "missing"),
        ("ask input", "text", "not a table"),
        ("ask three", "\nnonsense", "line 2"),
        (
            "ask three",
            ".../.../..../.../... b 3 3 0 1",
            "no game reaches",
        ),
    ] {
        let output = run(arguments, input);
        let message = text(&output.stderr);
        assert!(
            !output.status.success() && output.stdout.is_empty(),
            "{arguments}"
        );
        assert!(
            message.contains(cause) && message.lines().count() == 1,
            "{message}"
        );
    }
}
