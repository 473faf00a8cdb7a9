//! Taking the terminal over, and giving it back whatever happens.

use std::collections::VecDeque;
use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{
    self, Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::crossterm::{cursor, execute, queue, terminal};
use ratatui::layout::Position;
use ratatui::{Frame, Terminal};

use crate::app::io::signals::{self, HeldSignals};

/// How long a screen waits for input before it looks at the clocks and the signals.
pub const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// The keys of a paste follow each other within this time, and a person's do not.
const PASTE_GAP: Duration = Duration::from_millis(10);

/// Whether the terminal is as it was found.
static IS_RESTORED: AtomicBool = AtomicBool::new(true);
/// Ctrl-C leaves every screen, also the replay that a game was started from.
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Whether a person is at a terminal that can show a full screen.
pub fn is_available() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(KeyCode),
    /// Pasted text, on one line. None of it acts as a key.
    Paste(String),
    Click(Position),
    Hover(Position),
    /// The wheel, by this many lines down.
    Wheel(i32),
    /// Ctrl-C or a signal: leave without a question.
    Interrupt,
    /// Any other event, such as a resize. The screen is drawn again.
    Redraw,
}

pub struct Screen {
    terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    /// Input that was read while looking for the end of a paste.
    queued: VecDeque<Input>,
    /// Dropped after the terminal is restored.
    _signals: HeldSignals,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        static PANIC_HOOK: Once = Once::new();
        PANIC_HOOK.call_once(restore_on_panic);
        let terminal = Terminal::new(CrosstermBackend::new(BufWriter::new(io::stdout())))?;
        let screen = Self { terminal, queued: VecDeque::new(), _signals: HeldSignals::new()? };
        IS_RESTORED.store(false, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        let clear = terminal::Clear(terminal::ClearType::All);
        execute!(io::stdout(), terminal::EnterAlternateScreen, clear, event::EnableMouseCapture)?;
        // The Windows console gives pasted text only as keys.
        #[cfg(unix)]
        execute!(io::stdout(), event::EnableBracketedPaste)?;
        Ok(screen)
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Frame)) -> io::Result<()> {
        // A terminal with synchronized updates shows the frame all at once.
        queue!(self.terminal.backend_mut(), terminal::BeginSynchronizedUpdate)?;
        self.terminal.draw(paint)?;
        execute!(self.terminal.backend_mut(), terminal::EndSynchronizedUpdate)
    }

    /// Waits for input, however long that takes.
    pub fn next_input(&mut self) -> io::Result<Input> {
        loop {
            if let Some(input) = self.input(POLL_INTERVAL)? {
                return Ok(input);
            }
        }
    }

    /// Waits up to this long for input.
    pub fn input(&mut self, timeout: Duration) -> io::Result<Option<Input>> {
        if signals::was_received() || IS_INTERRUPTED.load(Ordering::SeqCst) {
            return Ok(Some(Input::Interrupt));
        }
        let mut input = self.queued.pop_front();
        let is_new = input.is_none();
        // A moving mouse sends events faster than they can be drawn, and only the last matters.
        while matches!(input, None | Some(Input::Hover(_)))
            && event::poll(if input.is_none() { timeout } else { Duration::ZERO })?
        {
            input = Some(translate(&event::read()?));
        }
        if cfg!(windows)
            && is_new
            && let Some(key) = input.take_if(|input| input.character().is_some())
        {
            self.queued = read_burst(key)?;
            input = self.queued.pop_front();
        }
        IS_INTERRUPTED.store(input == Some(Input::Interrupt), Ordering::SeqCst);
        Ok(input)
    }
}

impl Input {
    fn paste(text: &str) -> Self {
        let lines: Vec<&str> = text.split(char::is_control).filter(|line| !line.is_empty()).collect();
        Self::Paste(lines.join(" "))
    }

    /// The character of pasted text that would arrive as this key.
    const fn character(&self) -> Option<char> {
        match self {
            Self::Key(KeyCode::Char(character)) => Some(*character),
            Self::Key(KeyCode::Enter) => Some('\n'),
            Self::Key(KeyCode::Tab) => Some('\t'),
            _ => None,
        }
    }
}

/// Reads the input that follows a key at once. The Windows console gives pasted text only as such keys.
fn read_burst(first: Input) -> io::Result<VecDeque<Input>> {
    let mut burst = vec![first];
    while burst.last().and_then(Input::character).is_some() && event::poll(PASTE_GAP)? {
        burst.extend(Some(translate(&event::read()?)).filter(|input| *input != Input::Redraw));
    }
    Ok(join_pasted(burst).into())
}

/// Joins the keys at the start of a burst into a paste, unless they are one key that is held down.
fn join_pasted(mut burst: Vec<Input>) -> Vec<Input> {
    let characters: Vec<char> = burst.iter().map_while(Input::character).collect();
    if characters.iter().any(|&character| character != characters[0]) {
        burst.splice(..characters.len(), [Input::paste(&String::from_iter(&characters))]);
    }
    burst
}

fn translate(event: &Event) -> Input {
    match *event {
        Event::Key(key) if key.kind != KeyEventKind::Release => match (key.code, key.modifiers) {
            (KeyCode::Char('c'), KeyModifiers::CONTROL) => Input::Interrupt,
            // What some terminals send for Backspace and for Enter.
            (KeyCode::Char('h'), KeyModifiers::CONTROL) => Input::Key(KeyCode::Backspace),
            (KeyCode::Char('j'), KeyModifiers::CONTROL) => Input::Key(KeyCode::Enter),
            (_, KeyModifiers::CONTROL) => Input::Redraw,
            (code, _) => Input::Key(code),
        },
        Event::Paste(ref text) => Input::paste(text),
        Event::Mouse(mouse) => match (mouse.kind, Position::new(mouse.column, mouse.row)) {
            (MouseEventKind::Down(MouseButton::Left), at) => Input::Click(at),
            (MouseEventKind::Moved, at) => Input::Hover(at),
            (MouseEventKind::ScrollDown, _) => Input::Wheel(1),
            (MouseEventKind::ScrollUp, _) => Input::Wheel(-1),
            _ => Input::Redraw,
        },
        _ => Input::Redraw,
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

fn restore_on_panic() {
    // Unwinding restores the terminal too late: the panic's message would be wiped with the screen.
    let report = std::panic::take_hook();
    let owner = std::thread::current().id();
    std::panic::set_hook(Box::new(move |panic| {
        if std::thread::current().id() == owner {
            restore();
        }
        report(panic);
    }));
}

fn restore() {
    if !IS_RESTORED.load(Ordering::SeqCst) {
        // A terminal that is gone needs no restoring.
        #[cfg(unix)]
        let _ = execute!(io::stdout(), event::DisableBracketedPaste);
        let _ =
            execute!(io::stdout(), event::DisableMouseCapture, terminal::LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
        IS_RESTORED.store(true, Ordering::SeqCst);
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn a_burst_of_keys_is_a_paste_unless_one_key_is_held() {
        let keys = |text: &str| Vec::from_iter(text.chars().map(|c| Input::Key(KeyCode::Char(c))));
        let burst =
            [keys("q"), vec![Input::Key(KeyCode::Enter)], keys("xy"), vec![Input::Interrupt]].concat();
        assert_eq!(join_pasted(burst), [Input::Paste("q xy".into()), Input::Interrupt]);
        assert_eq!(join_pasted(keys("uuu")), keys("uuu"));
    }

    /// No input makes the program panic, so this test runs itself in a terminal and panics there.
    #[test]
    fn a_panic_is_told_on_the_restored_terminal() {
        const IS_INSIDE: &str = "GOMOKU_TEST_PANIC";
        if std::env::var_os(IS_INSIDE).is_some() {
            let _screen = Screen::open().unwrap();
            panic!("on purpose");
        }
        let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_is_told_on_the_restored_terminal", "--nocapture"]);
        command.env(IS_INSIDE, "1");
        let pair = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
        let (mut child, mut output) = (pair.slave.spawn_command(command).unwrap(), String::new());
        drop(pair.slave);
        pair.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());
        let (_, after_leaving) = output.split_once("\x1b[?1049l").expect(&output);
        // Only a terminal that is out of raw mode adds the carriage return.
        assert!(after_leaving.contains("on purpose\r\n"), "{output:?}");
    }
}
