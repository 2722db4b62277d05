//! The file: a zip of NumPy arrays, most of them with one row for each position.

use std::io::{self, BufWriter, Cursor};

use npyz::{AutoSerialize, WriteOptions, WriterBuilder};
use plansza::Encode;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::Record;

const VERSION: u32 = 1;

/// Rows are made as they are compressed, since a position is far smaller than its planes.
pub fn to_bytes<G: Encode>(game: &G, records: &[Record<G>]) -> io::Result<Vec<u8>> {
    let numbered = (0u32..).zip(records);
    let rows = numbered.flat_map(|(number, record)| {
        record
            .samples
            .iter()
            .map(move |sample| (number, record, sample))
    });
    let samples = || rows.clone().map(|(_, _, sample)| sample);
    let (count, actions, shape) = (samples().count(), game.action_count(), game.plane_shape());
    let cells = shape.iter().product();

    let planes = samples().flat_map(|sample| {
        let mut planes = vec![0.0; cells];
        game.write_planes(&sample.position, &mut planes)
            .expect("the length fits");
        planes
    });
    let masks = samples().flat_map(|sample| {
        let mut mask = vec![false; actions];
        game.write_mask(&sample.position, &mut mask)
            .expect("the length fits");
        mask
    });
    let policies = samples().flat_map(|sample| {
        let mut policy = vec![0.0; actions];
        for &(action, share) in &sample.policy {
            policy[action] = share;
        }
        policy
    });
    let results = rows
        .clone()
        .map(|(_, record, sample)| f32::from(record.score(game.turn(&sample.position))));
    let symmetric = samples().map(|sample| game.has_symmetries(&sample.position));
    let symmetries = game.symmetries();
    let action_sources = symmetries
        .iter()
        .flat_map(|symmetry| indices(symmetry.actions()));
    let plane_sources = symmetries
        .iter()
        .flat_map(|symmetry| indices(symmetry.planes()));

    let mut npz = Npz(ZipWriter::new(Cursor::default()));
    npz.add("version", &[], [VERSION])?;
    npz.add("planes", &[count, shape[0], shape[1], shape[2]], planes)?;
    npz.add("masks", &[count, actions], masks)?;
    npz.add("policies", &[count, actions], policies)?;
    npz.add("results", &[count], results)?;
    npz.add(
        "actions",
        &[count],
        samples().map(|sample| sample.played as u32),
    )?;
    npz.add("games", &[count], rows.clone().map(|(number, ..)| number))?;
    npz.add("symmetric", &[count], symmetric)?;
    npz.add(
        "action_symmetries",
        &[symmetries.len(), actions],
        action_sources,
    )?;
    npz.add(
        "plane_symmetries",
        &[symmetries.len(), cells],
        plane_sources,
    )?;
    Ok(npz.0.finish()?.into_inner())
}

fn indices(list: &[usize]) -> impl Iterator<Item = u32> {
    list.iter().map(|&index| index as u32)
}

struct Npz(ZipWriter<Cursor<Vec<u8>>>);

impl Npz {
    fn add<T: AutoSerialize>(
        &mut self,
        name: &str,
        shape: &[usize],
        values: impl IntoIterator<Item = T>,
    ) -> io::Result<()> {
        let options = SimpleFileOptions::default().large_file(true);
        self.0.start_file(format!("{name}.npy"), options)?;
        let shape: Vec<_> = shape.iter().map(|&length| length as u64).collect();
        let array = WriteOptions::new().default_dtype().shape(&shape);
        let mut array = array.writer(BufWriter::new(&mut self.0)).begin_nd()?;
        array.extend(values)?;
        array.finish()
    }
}
