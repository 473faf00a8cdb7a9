//! The list of a class, as a teacher writes it or a platform exports it.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};
use csv::StringRecord;
use unicode_normalization::UnicodeNormalization;

use crate::app::grade::messages::{TableError, TableProblem};
use crate::app::grade::table::{self, Column, Sheet, bare};
use crate::app::io::system::SystemMessage;
use crate::format::decode_text;

/// What a submission's status says of late work, in the languages of Moodle's worksheets that we know.
const LATE_WORDS: [&str; 9] = [" late", "迟", "遲", "过期", "晚", "遅", "spät", "retard", "tarde"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Canvas,
    Moodle,
    Blackboard,
    GitHub,
}

pub struct Roster {
    /// `None` for a teacher's own list.
    pub platform: Option<Platform>,
    pub students: Vec<Enrolled>,
    pub headings: Vec<String>,
    /// The cells of Canvas's row `Points Possible`.
    pub points_possible: Vec<String>,
    /// The columns of Moodle's worksheet.
    pub worksheet: Option<Worksheet>,
}

#[derive(Default)]
pub struct Enrolled {
    pub student: String,
    pub name: String,
    /// Logins and other ids, after which the student's work may be named.
    pub other_ids: Vec<String>,
    pub is_late: bool,
    /// The whole row of a platform's export, which an import repeats.
    pub cells: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Worksheet {
    pub identifier: usize,
    pub name: Option<usize>,
    pub grade: Option<usize>,
    pub maximum: Option<usize>,
    pub grade_modified: usize,
}

const COLUMNS: [Column; 4] = [
    Column::required(
        "student",
        &["studentid", "studentno", "studentnumber", "id", "idnumber", "学号", "學號", "学籍番号", "학번"],
    ),
    Column::optional("name", &["studentname", "fullname", "姓名", "氏名", "名前", "이름"]),
    Column::optional("firstname", &[]),
    Column::optional("lastname", &["surname"]),
];

/// A name in Unicode's composed form. macOS stores `é` as two characters, and most other systems as one.
pub fn composed(name: &str) -> String {
    name.nfc().collect()
}

/// A name for comparing, without differences of case or character width.
pub fn folded(name: &str) -> String {
    name.trim().nfkc().collect::<String>().to_lowercase()
}

/// A mark as a platform writes it, with a decimal point or a decimal comma.
pub fn number(cell: &str) -> Option<f64> {
    let cell = folded(cell);
    let text = match cell.rsplit_once(['.', ',']) {
        // A platform writes two decimals, so three digits are the thousands'.
        Some((whole, decimals)) if decimals.len() != 3 => {
            format!("{}.{decimals}", whole.replace(['.', ','], ""))
        }
        _ => cell.replace(',', ""),
    };
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

impl Enrolled {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

impl Roster {
    pub fn load(path: &Path) -> Result<Self> {
        let bytes = std::fs::read(path).with_context(|| SystemMessage::Read { path: path.to_path_buf() })?;
        Self::parse(&decode_text(&bytes, None)).with_context(|| path.display().to_string())
    }

    pub fn parse(text: &str) -> Result<Self, TableError> {
        let sheet = Sheet::find(text, |row| platform_of(row).is_some());
        match sheet.and_then(|sheet| Some((platform_of(&sheet.header)?, sheet))) {
            Some((Platform::Moodle, sheet)) if Worksheet::find(&sheet).is_none() => Self::of_teacher(text),
            Some((platform, sheet)) => Self::of_platform(platform, sheet),
            None => Self::of_teacher(text),
        }
    }

    fn new(platform: Option<Platform>) -> Self {
        Self {
            platform,
            students: Vec::new(),
            headings: Vec::new(),
            points_possible: Vec::new(),
            worksheet: None,
        }
    }

    fn of_teacher(text: &str) -> Result<Self, TableError> {
        let mut lines = HashMap::new();
        let read_row = |[student, name, first, last]: [&str; 4], line: usize| {
            let name = if name.is_empty() { full_name(first, last) } else { composed(name) };
            checked(Enrolled { student: composed(student), name, ..Enrolled::default() }, line, &mut lines)
        };
        Ok(Self { students: table::parse(text, COLUMNS, read_row)?.rows, ..Self::new(None) })
    }

    fn of_platform(platform: Platform, sheet: Sheet) -> Result<Self, TableError> {
        let cells = |row: &StringRecord| row.iter().map(composed).collect::<Vec<_>>();
        let mut roster = Self { headings: cells(&sheet.header), ..Self::new(Some(platform)) };
        if platform == Platform::Moodle {
            roster.worksheet = Worksheet::find(&sheet);
        }
        let columns: HashMap<String, usize> = sheet.header.iter().map(bare).zip(0..).collect();
        let mut lines = HashMap::new();
        for row in sheet.rows {
            let (line, row) = row?;
            let cells = cells(&row);
            let on_line = |problem| TableError { line, problem };
            let cell =
                |name: &str| columns.get(name).and_then(|&at| cells.get(at)).cloned().unwrap_or_default();
            let enrolled = match (platform, roster.worksheet) {
                (_, Some(worksheet)) => worksheet.student(&cells).map_err(on_line)?,
                (Platform::Canvas, _) => canvas_student(cell).map_err(on_line)?,
                (Platform::GitHub, _) => github_student(cell),
                _ => blackboard_student(cell),
            };
            // Canvas has rows under its header that are about the columns.
            if platform == Platform::Canvas && enrolled.student.is_empty() {
                match bare(&enrolled.name).as_str() {
                    "pointspossible" => roster.points_possible = cells,
                    "" => {}
                    _ => return Err(on_line(TableProblem::NoStudent)),
                }
                continue;
            }
            roster.students.push(checked(Enrolled { cells, ..enrolled }, line, &mut lines).map_err(on_line)?);
        }
        if roster.students.is_empty() {
            return Err(TableError { line: sheet.header_line, problem: TableProblem::NoRows });
        }
        Ok(roster)
    }
}

/// `lines` has the line of each student so far.
fn checked(one: Enrolled, line: usize, lines: &mut HashMap<String, usize>) -> Result<Enrolled, TableProblem> {
    if one.student.is_empty() {
        return Err(TableProblem::NoStudent);
    }
    match lines.insert(one.student.clone(), line) {
        Some(earlier) => Err(TableProblem::RepeatedRow { file: one.student, earlier }),
        None => Ok(one),
    }
}

/// The platform whose export has this header.
fn platform_of(row: &StringRecord) -> Option<Platform> {
    let headings: Vec<String> = row.iter().map(bare).collect();
    let has = |name: &str| headings.iter().any(|heading| heading == name);
    if has("id") && (has("student") || (has("lastname") && has("sisloginid"))) {
        Some(Platform::Canvas)
    } else if has("identifier") && has("githubusername") {
        Some(Platform::GitHub)
    } else if has("username") && has("lastname") && !has("student") {
        Some(Platform::Blackboard)
    } else {
        Worksheet::grade_modified(row).map(|_| Platform::Moodle)
    }
}

fn full_name(first: &str, last: &str) -> String {
    composed(format!("{first} {last}").trim())
}

/// A spreadsheet may have turned a long id into `1.2E+08`, which would match nobody's work.
fn platform_id(id: &str) -> Result<String, TableProblem> {
    let id = id.strip_suffix(".0").unwrap_or(id);
    let is_number = id.bytes().all(|byte| byte.is_ascii_digit());
    if is_number { Ok(id.into()) } else { Err(TableProblem::BadId { text: id.into() }) }
}

fn canvas_student(cell: impl Fn(&str) -> String) -> Result<Enrolled, TableProblem> {
    let mut names = ["student", "lastname", "firstname"].map(&cell).to_vec();
    names.retain(|name| !name.is_empty());
    Ok(Enrolled {
        student: platform_id(&cell("id"))?,
        name: names.join(", "),
        other_ids: ["sisuserid", "sisloginid"].map(cell).into(),
        ..Enrolled::default()
    })
}

fn github_student(cell: impl Fn(&str) -> String) -> Enrolled {
    let other_ids = vec![cell("githubusername")];
    Enrolled { student: cell("identifier"), name: cell("name"), other_ids, ..Enrolled::default() }
}

fn blackboard_student(cell: impl Fn(&str) -> String) -> Enrolled {
    let name = full_name(&cell("firstname"), &cell("lastname"));
    Enrolled { student: cell("username"), name, other_ids: vec![cell("studentid")], ..Enrolled::default() }
}

/// The headings are in the teacher's language. Where they are not English, the columns are known by their order.
impl Worksheet {
    /// The column `Last modified (grade)`, which follows `Last modified (submission)`.
    fn grade_modified(header: &StringRecord) -> Option<usize> {
        let english = header.iter().position(|heading| bare(heading) == "lastmodifiedgrade");
        english.or_else(|| Some(Self::modified_columns(header)?.1))
    }

    /// Two headings near the end that differ only in their brackets, after the worksheet's first five columns.
    fn modified_columns(header: &StringRecord) -> Option<(usize, usize)> {
        let stem = |column: usize| {
            let (stem, inside) = header.get(column)?.strip_suffix([')', '）'])?.rsplit_once(['(', '（'])?;
            inside.chars().all(|c| !c.is_ascii_digit()).then_some(stem)
        };
        // A spreadsheet may have added empty columns.
        let columns = (0..header.len()).rev().skip_while(|&column| header[column].is_empty());
        let last = columns.take(2).find(|&column| stem(column).is_some())?;
        let first = (5..last).rev().take(2).find(|&column| stem(column) == stem(last))?;
        Some((first, last))
    }

    fn find(Sheet { header, rows, .. }: &Sheet) -> Option<Self> {
        let named = |name: &str| header.iter().position(|heading| bare(heading) == name);
        let grade_modified = Self::grade_modified(header)?;
        if let Some(identifier) = named("identifier") {
            let name = named("fullname");
            let maximum = named("maximumgrade");
            let grade = if named("scale").is_some() { None } else { named("grade") };
            return Some(Self { identifier, name, grade, maximum, grade_modified });
        }
        let is_maximum = |&column: &usize| {
            let mut cells = rows.iter().flatten().map(|(_, row)| row.get(column).and_then(number));
            cells.next().flatten().is_some_and(|first| cells.all(|cell| cell == Some(first)))
        };
        // At most the marking workflow's state and `Grade can be changed` follow the maximum.
        let (modified, _) = Self::modified_columns(header)?;
        let maximum = (2..modified).rev().take(3).find(is_maximum)?;
        Some(Self {
            identifier: 0,
            name: Some(1),
            grade: Some(maximum - 1),
            maximum: Some(maximum),
            grade_modified,
        })
    }

    fn student(self, cells: &[String]) -> Result<Enrolled, TableProblem> {
        let cell = |column: Option<usize>| column.and_then(|at| cells.get(at)).cloned().unwrap_or_default();
        // The number follows a word such as `Participant`.
        let identifier = cell(Some(self.identifier));
        let student = platform_id(identifier.trim_start_matches(|c: char| !c.is_ascii_digit()))?;
        // Between the name and the grade are the ids, the address and the status.
        let after_name = self.name.unwrap_or(self.identifier) + 1;
        let details = cells.get(after_name..self.grade.unwrap_or(cells.len())).unwrap_or_default();
        let says_late =
            |cell: &String| !cell.contains('@') && LATE_WORDS.iter().any(|word| cell.contains(word));
        let is_late = details.iter().any(says_late);
        Ok(Enrolled { student, name: cell(self.name), is_late, ..Enrolled::default() })
    }
}
