//! The `selfplay` example. `tests/clients` opens its files with NumPy.

use std::{fs::File, path::Path, process::Output};

use npyz::{Deserialize, NpyFile};
use plansza::{Encode, Game, Morris};
use zip::ZipArchive;

use super::common;

fn selfplay(arguments: &str, out: &Path) -> Output {
    let mut command = common::example("selfplay");
    command.args(arguments.split(' ')).arg("--out").arg(out);
    command.output().unwrap()
}

fn array<T: Deserialize>(path: &Path, name: &str) -> Vec<T> {
    let mut zip = ZipArchive::new(File::open(path).unwrap()).unwrap();
    let entry = zip.by_name(&format!("{name}.npy")).unwrap();
    NpyFile::new(std::io::BufReader::new(entry))
        .unwrap()
        .into_vec()
        .unwrap()
}

#[test]
fn the_rows_are_those_of_whole_games() {
    let (folder, game) = (tempfile::tempdir().unwrap(), Morris::six());
    let path = folder.path().join("six.npz");
    let output = selfplay("morris --rules six --games 3 --simulations 20", &path);
    assert!(output.status.success() && output.stdout.starts_with(b"3 games"));
    assert_eq!(array::<u32>(&path, "version"), [1]);

    let [games, actions] = ["games", "actions"].map(|name| array::<u32>(&path, name));
    let (mut planes, mut masks, mut results) = (Vec::new(), Vec::new(), Vec::new());
    for number in 0..3 {
        let (mut position, mut past) = (game.start(), Vec::new());
        for (_, &action) in games.iter().zip(&actions).filter(|(of, _)| **of == number) {
            let (mut cells, mut mask) = ([0.0; 7 * 16], [false; 272]);
            game.write_planes(&position, &mut cells).unwrap();
            game.write_mask(&position, &mut mask).unwrap();
            planes.extend(cells);
            masks.extend(mask);
            past.push(position);
            let mv = game.decode_move(&position, action as usize).unwrap();
            game.play_unchecked(&mut position, mv);
        }
        let outcome = game.outcome(&position, &past).unwrap();
        results.extend(
            past.iter()
                .map(|old| f32::from(outcome.score(game.turn(old)))),
        );
    }
    assert_eq!(array::<f32>(&path, "planes"), planes);
    assert_eq!(array::<bool>(&path, "masks"), masks);
    assert_eq!(array::<f32>(&path, "results"), results);
    for (policy, mask) in array::<f32>(&path, "policies")
        .chunks(272)
        .zip(masks.chunks(272))
    {
        let legal = policy.iter().zip(mask).filter(|(_, is_legal)| **is_legal);
        assert!((legal.map(|(share, _)| share).sum::<f32>() - 1.0).abs() < 1e-4);
    }
}

#[test]
fn bad_input_gives_one_line_and_no_file() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, file, cause) in [
        ("go --games 1", "a.npz", "go"),
        ("chess --games 0", "a.npz", "--games"),
        ("morris --games 1 --rules fide", "a.npz", "fide"),
        ("morris --games 1", "missing/a.npz", "missing"),
    ] {
        let path = folder.path().join(file);
        let output = selfplay(arguments, &path);
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && !path.exists());
        assert!(
            errors.lines().count() == 1 && errors.contains(cause),
            "{errors}"
        );
    }
}
