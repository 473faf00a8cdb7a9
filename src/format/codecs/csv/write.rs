//! CSV with a row a move. The columns are a promise: new ones go last.

use crate::format::infer::TABLE_HEADERS;
use crate::format::loss::GAME_HEADER;
use crate::format::spreadsheet_text;
use crate::format::writer::GAME_NUMBER;
use crate::record::{Coord, Node, Record, Seconds};

pub(super) const HEAD: &str =
    "game,move,color,point,x,y,seconds,comment,rule,size,fouls,black,white,result,reason,first\n";

pub(super) fn write(record: &Record, out: &mut Vec<u8>) -> Result<(), Coord> {
    let headers = TABLE_HEADERS
        .map(|(_, header)| spreadsheet_text(&record.value(header).unwrap_or_default()).into_owned());
    let name = record.header(GAME_HEADER).unwrap_or_default();
    let name = spreadsheet_text(&name);
    let game = if name.is_empty() { &[GAME_NUMBER] } else { name.as_bytes() };
    let mut writer = csv::WriterBuilder::new().buffer_capacity(4096).from_writer(out);
    let mut row = csv::ByteRecord::new();
    let mut write_row = |cells: [&str; 7]| {
        row.clear();
        row.push_field(game);
        row.extend(cells);
        row.extend(&headers);
        // Writing to memory cannot fail.
        let _ = writer.write_byte_record(&row);
    };
    if record.first_child(Node::ROOT).is_none() {
        write_row(["0", "", "", "", "", "", ""]);
    }
    let [mut number, mut x, mut y] = [itoa::Buffer::new(); 3];
    for (index, node) in record.main_line().enumerate() {
        let coord = record.coord(node);
        if !coord.is_spellable() {
            return Err(coord);
        }
        let from_top = i32::from(record.size().lines()) - 1 - coord.row();
        let is_pass = coord == Coord::PASS;
        write_row([
            number.format(index + 1),
            record.stated_color(node).unwrap_or(record.first().after(index)).as_str(),
            &coord.name(),
            if is_pass { "" } else { x.format(coord.column()) },
            if is_pass { "" } else { y.format(from_top) },
            &record.time(node).map_or(String::new(), |time| Seconds(time).to_string()),
            &spreadsheet_text(&record.comment(node).unwrap_or_default()),
        ]);
    }
    Ok(())
}
