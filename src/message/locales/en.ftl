### English. man/languages.md explains the catalogues, and how to add one.
###
### `Type-Variant` words a variant of an enum in src/message/, and its arguments are the variant's fields.
### A message of attributes alone names the words of a type. A message in lower case is a part of others.

## What people call the values that scripts know by a word, and what goes between the items of a list.

ResultName = { WORD($outcome) ->
        [none] invalid
       *[other] { $outcome }
    }

Nothing = none

UnspeltPoint = this point

Separator-Item = {", "}
Separator-And = {" and "}
Separator-Or = {" or "}
Separator-Clause = {"; "}
Separator-Sentence = {" "}

Color =
    .black = Black
    .white = White

Rule =
    .freestyle = freestyle
    .standard = standard
    .renju = renju
    .caro = caro
    .caro-overline = caro-overline

Foul =
    .overline = overline
    .double-four = double-four
    .double-three = double-three

Reason =
    .five = five
    .forbidden = forbidden
    .full-board = full-board
    .passes = passes
    .move-limit = move-limit
    .resignation = resignation
    .time = time
    .forfeit = forfeit
    .agreement = agreement

Outcome =
    .black = black
    .white = white
    .draw = draw
    .unfinished = unfinished

OpeningRule =
    .center = center
    .pro = pro
    .long-pro = long-pro
    .swap = swap
    .swap2 = swap2
    .rif = rif
    .yamaguchi = yamaguchi
    .soosyrv-8 = soosyrv-8
    .tarannikov = tarannikov
    .taraguchi-10 = taraguchi-10

Opening =
    .D1 = D1 Kansei
    .D2 = D2 Keigetsu
    .D3 = D3 Sosei
    .D4 = D4 Kagetsu
    .D5 = D5 Zangetsu
    .D6 = D6 Ugetsu
    .D7 = D7 Kinsei
    .D8 = D8 Shogetsu
    .D9 = D9 Kyugetsu
    .D10 = D10 Shingetsu
    .D11 = D11 Zuisei
    .D12 = D12 Sangetsu
    .D13 = D13 Yusei
    .I1 = I1 Chosei
    .I2 = I2 Kyogetsu
    .I3 = I3 Kosei
    .I4 = I4 Suigetsu
    .I5 = I5 Ryusei
    .I6 = I6 Ungetsu
    .I7 = I7 Hogetsu
    .I8 = I8 Rangetsu
    .I9 = I9 Gingetsu
    .I10 = I10 Myojo
    .I11 = I11 Shagetsu
    .I12 = I12 Meigetsu
    .I13 = I13 Suisei

## The text reports of `solve` and `analyze`.

SolveAnswer-DecidedBySetup = The setup stones have decided the game already
SolveAnswer-Ended = The game ended at move { $number }; pick an earlier position with --at
SolveAnswer-Win = { $side } wins { $by } in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
SolveAnswer-NoWin = { $side } has no win { $by }
SolveAnswer-NoWinWithin = { $side } has no win within { $stones ->
        [one] { $stones } stone
       *[other] { $stones } stones
    } { $by }
SolveAnswer-UnknownWithin = It is unknown whether { $side } wins within { $stones ->
        [one] { $stones } stone
       *[other] { $stones } stones
    } { $by }
SolveAnswer-UnknownByFours = It is unknown whether { $side } wins by continuous fours
SolveAnswer-UnknownByThrees = { $side } has no win by fours alone, and it is unknown whether by threes and fours

SolveLine = { $answer } ({ WORD($rule_is_assumed) ->
        [yes] { $rule } assumed
       *[no] { $rule }
    }, { $size }{ $moves ->
        [0] {""}
       *[other] , after move { $moves }
    }; { $nodes ->
        [one] { $nodes } node
       *[other] { $nodes } nodes
    }).

SolveMessage-Comment = { $answer }.
SolveMessage-SearchFurther = Give more --nodes or --time to search further.
SolveMessage-Shortest = No win { $by } is shorter.
SolveMessage-MayBeShorter = A shorter win was not ruled out; give more --nodes or --time.
SolveMessage-OnlyWinningMove = Only { $point } wins { $by }.
SolveMessage-WinningMoves = First moves that win { $by }: { $points }.
SolveMessage-Defences = Moves of { $defender }'s that leave no win { $by }: { $points }.
SolveMessage-NoDefence = No move of { $defender }'s stops it.
SolveMessage-NoDefenceProved = No move of { $defender }'s was proved to stop it.
SolveMessage-Delays = Of those, the fours that only put the threat off: { $points }.
SolveMessage-Undecided = Undecided: { $points }.
SolveMessage-OtherMovesLose = Any move that is not shown loses to { $line }.
SolveMessage-Transposes = This position came up before; its other defences are shown there.
SolveMessage-NoProof = the proof needs more --nodes or --time, or has too many moves to write; only its main line is written
SolveMessage-ProofNeedsOutput = --proof writes a record; give -o FILE, or -o - for standard output

AnalyzeMessage-Game = Game { $game }
AnalyzeMessage-Result = Result: { $verdict }
AnalyzeMessage-TurningPoint = Turning point: move { $number }, where { $color }'s { $played } { $headline }.
AnalyzeMessage-LikelyTurningPoint = Turning point, in the computer's opinion: move { $number }, where { $color }'s { $played } { $headline }.
AnalyzeMessage-NoMistake = No mistake was found.
AnalyzeMessage-NoTurningPoint = No turning point was found.
AnalyzeMessage-Proved = Proved:
AnalyzeMessage-Opinion = Opinion:
AnalyzeMessage-Finding = { $color } { $played }{ $mark } { $headline }.
AnalyzeMessage-Before = Before move { $number }:
AnalyzeMessage-After = After move { $number }:
AnalyzeMessage-BeforeWithWin = Before move { $number }, with { $winner }'s win numbered:
AnalyzeMessage-AfterWithWin = After move { $number }, with { $winner }'s win numbered:
AnalyzeMessage-Unsettled = In { $unsettled } of { $positions ->
        [one] { $positions } position
       *[other] { $positions } positions
    } a win was neither found nor ruled out; more --nodes may show more.

## What is wrong with an assignment file.

AssignmentError = line { $line }: { $problem }

AssignmentProblem-Syntax = this is not TOML: { $why }
AssignmentProblem-UnknownKey = `{ $key }` has no meaning here; the keys are { AND($known) }
AssignmentProblem-Missing = this task needs `{ $key }`
AssignmentProblem-BadValue = `{ $key }` cannot be `{ $text }`: { $why }
AssignmentProblem-OutOfRange = expected a number from { $least } to { $most }
AssignmentProblem-NotACount = expected a whole number, neither too small nor too large
AssignmentProblem-NotOneValue = `{ $key }` takes one text, number, true or false
AssignmentProblem-NotTables = start each { $key } with the line [[{ $key }]]
AssignmentProblem-NoTasks = there is no task; start each with the line [[task]]
AssignmentProblem-NotOneKind = a task needs one of `file` (a record), `judge` (a referee) and `engine` (a bot), and only one
AssignmentProblem-NameTaken = the gradebook has a column `{ $name }` already; give this task another name
AssignmentProblem-Impossible = no game can have this `{ $key }` with the task's rule, size, `expect` and `reason`
AssignmentProblem-Roster = the roster: { $why }

## What `cases` says about a referee.

RefereeMistake-Wrong = said { WORD($said) }
RefereeMistake-NoWord = printed no word
RefereeMistake-OtherWord = ended with the word `{ $word }`, and not with black, white, draw or unfinished
RefereeMistake-Exited = exited with status { $code } and no answer
RefereeMistake-Killed = was killed ({ $status })
RefereeMistake-Silent = did not finish within { $allowed }s
RefereeMistake-Flood = printed without end

TopicAdvice-Plain = Black moves first, and a game with no winner and free points is unfinished
TopicAdvice-Directions = look across, down and along both diagonals, for both colours
TopicAdvice-Middle = count on both sides of the last stone
TopicAdvice-Bounds = check the bounds of each loop: the first and the last line count too
TopicAdvice-Wrapping = a line ends at the edge; beware of an index of -1, and of a count that is not reset
TopicAdvice-NearMisses = a five is five stones of one colour, in one line, with no gap
TopicAdvice-Blocked = only under caro does a five fail when opposing stones touch both ends; the edge never blocks
TopicAdvice-Overlines = measure the whole row, and check what six or more do for each colour under this rule
TopicAdvice-FullBoard = a draw needs every point taken, and the last stone is judged first
TopicAdvice-DoubleThree = Black loses by making two or more threes with one stone; a three may have a gap
TopicAdvice-DoubleFour = Black loses by making two or more fours with one stone; a four may have a gap or one blocked end
TopicAdvice-FoursOnOneLine = one line can hold two fours, as in X.XXX.X
TopicAdvice-FourThree = a four and a three are allowed; a straight four is one four, and no three
TopicAdvice-FalseFours = a four counts only if one more stone makes exactly five
TopicAdvice-FalseThrees = a three counts only if one more stone makes a four whose ends both make exactly five
TopicAdvice-NestedThrees = the stone that makes a three into a straight four must not make five or be forbidden, to any depth
TopicAdvice-FiveBeatsFoul = exactly five wins, whatever else the stone makes
TopicAdvice-WhiteIsFree = nothing is forbidden to White, who also wins with six or more

CasesMessage-Passed = passed
CasesMessage-Failed = failed
CasesMessage-NotRun = not run
CasesMessage-Right = { $right } of { $games }
CasesMessage-RightWithAdvice = { $right } of { $games }: { $advice }
CasesMessage-Total = { $passed } of { $topics ->
        [one] { $topics } topic
       *[other] { $topics } topics
    } passed; { $right } of { $games ->
        [one] { $games } game
       *[other] { $games } games
    } right
CasesMessage-SmallestFailure = The smallest game that failed has { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } ({ $topic }). The referee { $mistake }; the answer is { WORD($answer) }.
CasesMessage-OurRuling = Our ruling: { $verdict }
CasesMessage-ItsOutput = The end of its output (<) and of its errors (!):
CasesMessage-ItsInput = Its input, as { $format }:
CasesMessage-NeedsFolder = a { $format } file holds one game; write to a folder, as with `-o cases`
CasesMessage-Written = wrote { $games ->
        [one] { $games } game
       *[other] { $games } games
    } and answers.csv to { $folder }

## The text report of `check`.

ErrorCount = { WORD($errors) ->
        [none] many errors
       *[other] { $errors ->
            [one] { $errors } error
           *[other] { $errors } errors
        }
    }{ WORD($non_winning_row) ->
        [none] {""}
       *[other] ; { $non_winning_row }
    } { $terms }

CheckMessage-BoardAfter = The board after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }:
CheckMessage-GuessedEncoding = {" "}[encoding guessed: { $encoding }]
CheckMessage-GamesDone = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
CheckMessage-InGame = game { $game }:{" "}
CheckMessage-Skipped = Skipped by name or extension: { LIST($files) }
CheckMessage-SkippedMany = Skipped by name or extension: { LIST($files) } and { $more } more

SummaryCount-Games = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }: { CLAUSES($counts) }
SummaryCount-Valid = { $valid } valid
SummaryCount-SomeInvalid = { $valid } valid, { $invalid } invalid
SummaryCount-Passed = { $passed } passed, { $failed } failed
SummaryCount-Warnings = { $warnings ->
        [one] { $warnings } warning
       *[other] { $warnings } warnings
    }
SummaryCount-BlackWins = { $wins ->
        [one] { $wins } Black win
       *[other] { $wins } Black wins
    }
SummaryCount-WhiteWins = { $wins ->
        [one] { $wins } White win
       *[other] { $wins } White wins
    }{ $by_foul ->
        [0] {""}
       *[other] {" "}({ $by_foul } by a foul)
    }
SummaryCount-Draws = { $draws ->
        [one] { $draws } draw
       *[other] { $draws } draws
    }
SummaryCount-Unfinished = { $unfinished } unfinished

Grade =
    .ok = ok
    .failed = failed
    .invalid = invalid

## What `find` and `stats` say.

CollectionMessage-DuplicateDiffers = { $game }: warning: its result is { $result }, but { $twin }, an earlier game with the same moves, has { $earlier }
CollectionMessage-Duplicate = { $game }: dropped, since it repeats { $twin }
CollectionMessage-MoreDuplicates = more games repeat earlier ones; --rejects lists them all
CollectionMessage-RepeatedPoint = { $point } is given twice
CollectionMessage-VariationsLeftOut = the variations of { $records ->
        [one] { $records } record
       *[other] { $records } records
    } were left out; --variations searches them too
CollectionMessage-OtherOpening = other

Exclusion-Invalid = --valid: { $code }: { $error }
Exclusion-NoMatch = --{ $flag }: it does not match
Exclusion-Duplicate = --unique: it repeats an earlier game, { $twin }

Statistic =
    .games = games
    .results = results
    .endings = endings
    .moves = moves
    .fouls = fouls
    .errors = errors
    .warnings = warnings
    .black = black
    .white = white
    .draw = draw
    .unfinished = unfinished
    .invalid = invalid
    .min = min
    .median = median
    .mean = mean
    .max = max
    .player = player
    .opening = opening
    .rule = rule
    .point = point
    .wins = wins
    .draws = draws
    .losses = losses
    .points = points
    .score = score %

## What `grade` says to a teacher, and to each student.

CourseMessage-NoStudents = there is no student in { $folder }; give the folder that holds each student's folder, zip or file
CourseMessage-NotOnRoster = warning: { $file } is not on the roster, and gets a row of its own
CourseMessage-SecondSubmission = warning: { $file } is a second submission of { $student }, and gets a row of its own
CourseMessage-FeedbackAmongWork = feedback could overwrite the students' files there; give --feedback a folder of its own
CourseMessage-GuessedEncoding = warning: { $file } is not UTF-8, and was read as { $encoding }; if its names come out wrong, save it as UTF-8
CourseMessage-CanBeGuessed = warning: { $task } has so few games that a program earns points by guessing; raise `count` to two for each topic
CourseMessage-MarkInDoubt = the mark of { $student } for { $task } may not be earned: { $why }
CourseMessage-OpponentForfeited = in game { $game } the opponent { $fault }
CourseMessage-StudentsDone = { $students ->
        [one] { $students } student
       *[other] { $students } students
    }
CourseMessage-StudentColumn = student
CourseMessage-TotalColumn = total
CourseMessage-NothingHandedIn = nothing was handed in
CourseMessage-Empty = what was handed in holds no file
CourseMessage-CannotOpen = cannot open { $why }
CourseMessage-NoFile = no file is named { $glob }
CourseMessage-RenameFile = Hand your work in under that name. These files were found: { LIST($files) }.
CourseMessage-InFile = { $file }: { $fault }
CourseMessage-NoTopicPassed = no topic passed; on the smallest game that failed, the referee { $mistake }
CourseMessage-TopicsFailed = { $passed } of { $topics } topics passed, but not { OR($failed) }
CourseMessage-MendTopic = { $topic }: { $advice }
CourseMessage-ScoreOutOfReach = { $min_score }% against { $against } was out of reach after { $played } of { $games ->
        [one] { $games } game
       *[other] { $games } games
    }: { $lost } lost, { $drawn } drawn
CourseMessage-DidNotStart = the bot { $fault }
CourseMessage-Forfeited = { $score }; in game { $game } the bot { $fault }
CourseMessage-Probe = To find the cause, run: gomoku match --probe { $command }
CourseMessage-StudyGame = This is game { $game }, in which the bot had { $color }. Make a five when there is one, and block each four and open three.
CourseMessage-Points = { $what }: { $points } of { $max_points } points
CourseMessage-Copies = { $student } has a game in common with { AND($others) }
CourseMessage-Summary = { $students ->
        [one] { $students } student
       *[other] { $students } students
    }: a mean of { $mean } of { $max_points } points; { $full } with full marks

## What any diagnostic may add to its message.

DiagnosticMessage-AboutMove = move { $number } ({ $color }): { $message }
DiagnosticMessage-InVariation = variation { $variation }, { $message }
DiagnosticMessage-MoreNotListed = and { $count } more, not listed
DiagnosticMessage-WithHelp = { $message }; { $help }
DiagnosticMessage-Help = help

Severity =
    .error = error
    .warning = warning

## What `diagram` says, on a picture and about it.

DiagramMessage-SeveralInputs = a diagram is of one game; name a file, or give --sheet for many
DiagramMessage-UnknownExtension = -o must end in .svg, .png, .gif or .txt; or in .html with --sheet
DiagramMessage-SheetExtension = a sheet is an HTML page; -o must end in .html
DiagramMessage-CannotEncode = cannot encode the picture
DiagramMessage-FromPastTheEnd = there is no --from-move { $from }: the diagram has { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
DiagramMessage-MissingGlyphs = warning: the built-in font has no glyph for { $characters }, so the picture has a box for each; an SVG shows them
DiagramMessage-GameOver = warning: the game is over, so it is no problem; pick a position with --at
DiagramMessage-SheetTooLong = a sheet holds at most { $limit } positions; pick fewer with `gomoku find`
DiagramMessage-Labels = Labels: { AND($labels) }

LabelText-Text = { $text } at { $point }
LabelText-Triangle = a triangle at { $point }
LabelText-Square = a square at { $point }
LabelText-Circle = a circle at { $point }
LabelText-Cross = a cross at { $point }

Caption-Players = { $black } (Black) – { $white } (White)
Caption-Result = { $result }
Caption-Invalid = The record is invalid

## What an outside program did wrong, and the probe's advice.

EngineFault-Exited = exited with status { $code } before it answered { $asked }
EngineFault-Killed = was killed ({ $status }) before it answered { $asked }
EngineFault-ClosedOutput = closed its output before it answered { $asked }
EngineFault-Silent = did not answer { $asked } within { $allowed }s
EngineFault-SlowMove = took { $spent }s of the { $allowed }s for a move
EngineFault-SlowGame = took { $spent }s of the { $allowed }s for the game
EngineFault-DidNotExit = did not exit within { $allowed }s of END
EngineFault-LongLine = printed a line of more than { $bytes } bytes
EngineFault-TooMuchOutput = printed more than { $mebibytes } MiB after { $asked }
EngineFault-Refused = answered { $asked } with `{ $line }`
EngineFault-WrongAnswer = answered { $asked } with `{ $line }`, which is not { $expected }
EngineFault-Unasked = printed `{ $line }` when nothing was asked
EngineFault-DidNotRead = did not read { $asked } from its input
EngineFault-PlayedTaken = played { $x },{ $y } ({ $point }), which is taken
EngineFault-PlayedOffBoard = played { $x },{ $y }, which is off a { $size } board
EngineFault-AgainstRules = gave an answer that the rules do not allow
EngineFault-MissedFreePoint = { $fault }; only { $x },{ $y } was free
EngineFault-Recorded = { $text }

DueAnswer-Word = { $word }
DueAnswer-Move = a move x,y
DueAnswer-ThreePoints = three points
DueAnswer-SwapOrTwoPoints = SWAP, one point or two
DueAnswer-SwapOrPoint = SWAP or one point
DueAnswer-Pairs = a list of key="value"

CannotStart = cannot start `{ $command }`: { $why }

StartProblem-NotOnPath = it is not on the PATH; for the file in this folder write ./{ $program }
StartProblem-NoInterpreter = its interpreter is missing; check its first line
StartProblem-NotFound = there is no program { $program }; check the path
StartProblem-NotExecutable = it is not executable; use chmod +x, or name its interpreter, as in `python3 bot.py`
StartProblem-System = { $error }

ProbeTask-Start = answers START with OK
ProbeTask-Begin = says nothing to INFO, and answers BEGIN with a move
ProbeTask-Turn = answers each TURN with a free point
ProbeTask-Board = finds the one free point of a BOARD
ProbeTask-Swap2 = answers SWAP2BOARD with 0, 3 and 5 stones
ProbeTask-About = answers ABOUT with its name
ProbeTask-Unknown = answers an unknown command with UNKNOWN, and plays on
ProbeTask-End = exits on END

ProbeHint-Flush = it answers only when it exits: flush the output after every line, newline included, as with print(..., flush=True) in Python or fflush(stdout) in C
ProbeHint-Botzone = this is a Botzone bot, which is given all the moves at once and answers one; a match needs the Gomocup protocol, so keep its choice of move and put that in a loop that answers START, BEGIN, TURN and BOARD
ProbeHint-Size = START gives the size of the board; if it plays only on another, give --size
ProbeHint-Transposed = x and y are exchanged: a point is x,y, the column first
ProbeHint-CountsFromOne = it counts from 1: columns and rows count from 0, so the top left corner is 0,0
ProbeHint-KeepRunning = keep reading commands until END; its last lines may show why it stopped
ProbeHint-AnswerInTime = answer within INFO timeout_turn, which is in milliseconds; end each answer with a newline, and flush the output
ProbeHint-PrintLess = print less: a few MESSAGE or DEBUG lines a move
ProbeHint-PrintOnlyAnswers = print only the answer, a move as in 7,7, and none to INFO; other text goes after MESSAGE or DEBUG, or to standard error
ProbeHint-ReadInput = read the commands from standard input, a line at a time
ProbeHint-KnowCommand = it must know this command and give INFO no answer; lines end in CR LF, so strip both
ProbeHint-TrackStones = keep track of both players' stones, and count x and y from 0
ProbeHint-Board = after BOARD, read lines x,y,1 (its own stones) and x,y,2 (the opponent's) until DONE; count from 0
ProbeHint-Swap2 = answer no stones with three points on one line; three with SWAP, one point or two; and five with SWAP or one point
ProbeHint-About = other hosts expect one line such as: name="mybot", version="1.0"
ProbeHint-Unknown = other hosts try optional commands such as RESTART: answer UNKNOWN, and keep reading
ProbeHint-End = it ignores END: exit at once, and print nothing

ProbeLine-Fault = It { $fault }.
ProbeLine-Hint = Hint: { $hint }
ProbeLine-Ready = { $command } is ready for a match ({ $rule }, { $size }).
ProbeLine-NotReady = { $command } is not ready for a match ({ $rule }, { $size }).

StepGrade =
    .passed = passed
    .warning = warning
    .failed = failed
    .skipped = skipped

## How a game falls short of what a grader asked, and what is wrong with a table of answers.

ExpectedEnding-Win = a win for { $color }
ExpectedEnding-Draw = a draw
ExpectedEnding-Unfinished = an unfinished game
ExpectedEnding-Finished = a finished game

ExpectedAnswer = { $ending }{ WORD($foul) ->
        [none] { WORD($reason) ->
            [none] {""}
           *[other] {" "}({ $reason })
        }
       *[other] {" "}({ $foul })
    }{ WORD($point) ->
        [none] {""}
       *[other] {" "}on { $point }
    }{ WORD($move_number) ->
        [none] {""}
       *[other] {" "}at move { $move_number }
    }

GradingFault-MovesInDoubt = a game cannot be graded while it is in doubt what its moves are
GradingFault-WrongEnding = { OR($expected) } was expected, but { $board }
GradingFault-WrongAnswer = { $expected } was expected, but { $board }
GradingFault-WrongStart = the game must start with { $start }
GradingFault-TooShort = the game has { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, and must have at least { $least }
GradingFault-Foul = no foul was expected, but renju forbids { $point } ({ $foul })
GradingFault-Board = this is a picture of a board, not a game (without { $allow })
GradingFault-Setup = setup stones are not allowed (without { $allow })
GradingFault-WhiteFirst = White may not move first (without { $allow })
GradingFault-MoveLimit = a move limit is not allowed (without { $allow })
GradingFault-Pass = a pass is not allowed (without { $allow })
GradingFault-UnlistedFile = this file is not listed in { $table }
GradingFault-UnlistedGame = this game is not listed in { $table }
GradingFault-MissingFile = this file is missing, though line { $line } of { $table } lists it
GradingFault-MissingGame = game { $game } is missing, though line { $line } of { $table } lists it

GradingHelp-SettleMoves = see the warning maybe-move
GradingHelp-ChangeMoves = change the moves so that the board shows it
GradingHelp-PlayOn = play on until the board shows it
GradingHelp-PlayOnPastDeclared = play on until the board shows it; a declared result does not count
GradingHelp-PlayElsewhere = play elsewhere; `gomoku forbidden` explains { $point }
GradingHelp-PlayAsMove = play { $required } as move { $number }
GradingHelp-PlayLonger = add moves for both sides before the end
GradingHelp-GiveMoves = give the game move by move, from an empty board
GradingHelp-StartWithBlack = start with a move by Black
GradingHelp-RemoveMoveLimit = remove it, and play on
GradingHelp-PlayStone = play a stone
GradingHelp-AddRow = check its name, or add a row for it
GradingHelp-HandIn = hand it in, under exactly this name

TableError = line { $line }: { $problem }

TableProblem-NoHeader = no row names the columns; it must have { AND($required) }
TableProblem-NoRows = no submission is listed under the header row
TableProblem-RepeatedColumn = the column `{ $name }` is given twice
TableProblem-PluralColumn = the column `{ $name }s` would be ignored; call it `{ $name }`, or something else
TableProblem-UnclosedQuote = a quote is never closed, and would swallow the rows below
TableProblem-ExtraCell = the row has more cells than the header row; remove one, or name its column
TableProblem-NoFile = the row names no file
TableProblem-NoStudent = the row names no student
TableProblem-BadKind = `{ $text }` is no kind of foul: expected overline, double-four or double-three
TableProblem-BadPoint = `{ $text }` is no point: expected a letter and a row, such as h8
TableProblem-KindWithoutFoul = a game that ends by { $reason } has no kind of foul
TableProblem-NoResult = the row has no result
TableProblem-BadGame = `{ $text }` is no game: expected a number from 1
TableProblem-BadMove = `{ $text }` is no move: expected a number from 1
TableProblem-BadResult = `{ $text }` is no result: expected black, white, draw, finished or unfinished
TableProblem-BadReason = `{ $text }` is no reason: expected one that a board can show: five, forbidden, full-board, passes or move-limit
TableProblem-ReasonDoesNotFit = the result { $outcome } cannot have the reason { $reason }
TableProblem-RepeatedRow = { $file } is listed on line { $earlier } already; remove one of the rows

## Why a path, a folder or an archive gave no game.

InputMessage-Unreadable = cannot read it: { $cause }
InputMessage-CheckPath = check the path
InputMessage-CheckPermissions = check the file and its permissions
InputMessage-EmptyFolder = there is no record in this folder
InputMessage-NameOtherFiles = files are found by extension, such as .txt or .sgf; name any other outright
InputMessage-EmptyArchive = there is no record in this archive
InputMessage-FoundByExtension = files are found by extension, such as .txt or .sgf
InputMessage-ZipTooLarge = this zip is too large to read from a pipe or another archive
InputMessage-SaveZipApart = save it as a file of its own, or raise --max-game-size
InputMessage-DamagedArchive = the archive is cut off, damaged or locked: { $cause }
InputMessage-TooLargeToUnpack = it unpacks to more than { $mebibytes } MiB or { $files } files
InputMessage-MemberOutside = its member { $member } would lie outside its folder
InputMessage-FetchArchiveAgain = get it again, or unpack it first
InputMessage-RepeatedMember = the archive has this name more than once, and only the last was read
InputMessage-PackAgain = pack the files again, each with a name of its own
InputMessage-SkippedFiles = { $count ->
        [one] { $count } file skipped by name or extension: { $first }
       *[other] { $count } files skipped by name or extension: { $first }, …
    }
InputMessage-OfficeDocument = this is an Office document, not a game record
InputMessage-SaveAsText = save it as plain text or CSV
InputMessage-NoSuchGame = there is no game { $game }
InputMessage-LastGame = the last is --game { $game }
InputMessage-Skipped = this file was skipped, for its name or its extension
InputMessage-RenameSkipped = rename it, as to game.txt, or take it out of the folder

## Keys and commands, and what each does.

KeyName-Literal = { $label }
KeyName-Arrows = arrows
KeyName-ArrowsOrWasd = arrows, WASD
KeyName-WasdOrMouse = WASD, mouse
KeyName-UndoAndRedo = Backspace or u, r
KeyName-UpDown = Up Down
KeyName-LeftRight = Left Right
KeyName-LeftOrRight = Left, Right
KeyName-UpOrDown = Up, Down
KeyName-Space = Space
KeyName-Click = click
KeyName-Letter = a letter

KeyJob-PutStone = put a stone on a point
KeyJob-PassTwiceDraws = pass; two passes in a row draw
KeyJob-UndoOrRedo = take a move back, or make it again
KeyJob-NextProblem = next
KeyJob-Retry = retry
KeyJob-Solution = solution
KeyJob-AskForMove = ask the computer for a move
KeyJob-ExplainPoint = explain whether a point is forbidden to Black
KeyJob-ClaimAsWhite = as White, claim Black's foul (--fouls claim)
KeyJob-ChooseInSwap = in a swap opening, take a colour or add two stones
KeyJob-DeclareOrOffer = for move 5, as in: declare 2, offer g9 i8
KeyJob-TypePointToPlay = type a point, then Enter, to play there
KeyJob-ReviewOrReplay = after the game: review it, replay it
KeyJob-PassIfConfirmed = pass, if you confirm it
KeyJob-TypePoint = type a point
KeyJob-ReviewGame = review
KeyJob-ReplayGame = replay
KeyJob-OfferDraw = offer a draw; the answer is accept or decline
KeyJob-GiveUp = give the game up
KeyJob-RestartAndKeep = start a new game; this one stays saved
KeyJob-SaveAs = save now, and from now on to FILE
KeyJob-BoardOrNumbers = show the board; turn move numbers on or off
KeyJob-HelpOrQuit = show this; leave
KeyJob-MoveCursor = move the cursor
KeyJob-PlaceStone = place a stone; so does a click
KeyJob-TakeBackOrRedo = take back, redo
KeyJob-Pass = pass
KeyJob-AskForHint = ask the computer for a hint
KeyJob-ExplainCursor = explain whether the cursor's point is forbidden
KeyJob-ClaimFoul = claim Black's foul
KeyJob-SwapKeys = in a swap: take Black, take White, add or offer stones
KeyJob-DrawOrResign = offer a draw, resign
KeyJob-StartNewGame = start a new game
KeyJob-NumbersOrMessage = show move numbers, show all of a long message
KeyJob-TypeCommand = type a point or a command
KeyJob-LeaveOrInterrupt = leave; Ctrl-C saves and does not ask
KeyJob-Move = move
KeyJob-Place = place
KeyJob-PlayAgain = play again
KeyJob-Undo = undo
KeyJob-Redo = redo
KeyJob-Claim = claim
KeyJob-Explain = explain
KeyJob-Hint = hint
KeyJob-Draw = draw
KeyJob-Resign = resign
KeyJob-Numbers = numbers
KeyJob-Type = type
KeyJob-Help = help
KeyJob-Quit = quit
KeyJob-OneMove = one move back or on; so does the wheel
KeyJob-TenMoves = ten moves
KeyJob-StartOrEnd = the start, the end
KeyJob-ToggleAutoplay = start or stop autoplay
KeyJob-Variations = this move's variations
KeyJob-LeaveVariation = back out of a variation
KeyJob-OtherGame = the game before, the next game
KeyJob-MoveCursorAndExplain = move the cursor; a forbidden point is explained
KeyJob-ExplainInFull = explain the cursor's point in full
KeyJob-GoToStone = go to that stone's move, or into that variation
KeyJob-GoTo = go to a move, a point or a game
KeyJob-PlayOnFromHere = play on from here
KeyJob-NumbersOrComment = show move numbers, show all of a long comment
KeyJob-Leave = leave
KeyJob-Edit = edit
KeyJob-Delete = delete
KeyJob-Save = save
KeyJob-Solve = solve
KeyJob-BestMoves = best moves
KeyJob-Choose = choose
KeyJob-Open = open
KeyJob-EditThisGame = edit this game
KeyJob-OtherBranch = the branch before, the next branch
KeyJob-Transposition = the next line with this position
KeyJob-FindComment = find a comment; with no text, the next
KeyJob-ListGames = list the games of the file or folder
KeyJob-ListDatabaseGames = list the database's games from here, or with that move
KeyJob-SolvePosition = look for a forced win
KeyJob-ToggleBestMoves = show or hide the best moves
KeyJob-AddLine = add the win, or that best line, as a variation
KeyJob-ReviewLine = review this line, and graph Black's chances
KeyJob-PlayOrGoToStone = play there, or go to that stone's move
KeyJob-StartTyping = start to type a point or a command, as : does
KeyJob-DeleteUndoRedoSave = delete, undo, redo, save
KeyJob-LeaveEditor = leave; Ctrl-C keeps unsaved edits for next time
KeyJob-PlayMoves = play these moves; a new one makes a variation
KeyJob-MoveAlongLine = go back N moves; go to after move N
KeyJob-ReplaceMove = correct this move, keeping all that follows
KeyJob-DeleteMove = remove this move and all that follows
KeyJob-Promote = make this variation the main line
KeyJob-SetComment = set the comment; alone, on the screen, open $EDITOR
KeyJob-SetMark = set the move's mark; alone, remove it
KeyJob-SetLabel = put text on a point; with no text, remove it
KeyJob-SetAnnotation = set swap, declared, offers or another annotation
KeyJob-SetUp = put black or white stones before move 1, or: setup empty
KeyJob-SetHeader = set a header; with no value, remove it
KeyJob-TurnTree = turn the whole tree clockwise; flip it left to right
KeyJob-UndoEdit = take an edit back, or make it again
KeyJob-QuitOrDrop = leave; leave and drop unsaved edits
KeyJob-ShowBoard = show the board
KeyJob-Step = step
KeyJob-Jump = jump
KeyJob-Autoplay = autoplay
KeyJob-Game = game
KeyJob-Variation = variation
KeyJob-PlayOn = play on
KeyJob-Scroll = scroll
KeyJob-Back = back
KeyJob-ShowRest = shows the rest
KeyJob-ChooseAndChange = choose and change
KeyJob-Start = start

HelpText-Keys = Keys
HelpText-Commands = Commands, after :
HelpText-Marks = Marks
HelpText-GameMarks = > < cursor, ( ) last move, [ ] winning row, { $forbidden } forbidden to Black, { $taken_back } taken back, ? hint, { $offer } offered fifth move
HelpText-ReplayMarks = > < cursor, ( ) last move, [ ] winning row, { $forbidden } forbidden to Black, { $next } next move
HelpText-Study = Libraries, collections and analysis

## A match: its progress, its summary, its openings and its file.

MatchProgress-Won = Game { $number } of { $planned }: { $black } vs { $white }: { $winner } wins ({ $reason }, { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    })
MatchProgress-Drawn = Game { $number } of { $planned }: { $black } vs { $white }: draw ({ $reason }, { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    })
MatchProgress-Fault = { $engine } { $fault }
MatchProgress-CutShort = the last game of { $file } was cut short, and is played again; it was:
MatchProgress-Resuming = resuming after { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
MatchProgress-Interrupted = interrupted after { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
MatchProgress-InterruptedWithFile = interrupted after { $games ->
        [one] { $games } game
       *[other] { $games } games
    }; go on with --resume { $file }

MatchSummary-Complete = { $planned ->
        [one] { $planned } game
       *[other] { $planned } games
    } ({ $rule }, { $size })
MatchSummary-Partial = { $played } of { $planned ->
        [one] { $planned } game
       *[other] { $planned } games
    } ({ $rule }, { $size })
MatchSummary-Repeats = { $games ->
        [one] { $games } game
       *[other] { $games } games
    } repeated an earlier one move for move, so the intervals are too narrow; give more --openings.
MatchSummary-Passed = Passed: { $engine } scored { $score }%, and needed { $needed }%.
MatchSummary-Failed = Failed: { $engine } scored { $score }%, and needed { $needed }%.
MatchSummary-Legend = Against each opponent: won-drawn-lost.
MatchSummary-Engine = Engine
MatchSummary-Points = Points
MatchSummary-Games = Games
MatchSummary-Score = Score
MatchSummary-Forfeits = Forfeits
MatchSummary-Against = vs { $rank }
MatchSummary-Pair = Pair
MatchSummary-Elo = Elo
MatchSummary-Interval = 95% interval
MatchSummary-Pairing = { $engine } vs { $opponent }
MatchSummary-Between = { $low } to { $high }
MatchSummary-AtLeast = { $low } or more
MatchSummary-AtMost = { $high } or less

BadOpenings-Invalid = mend the openings in { $file } first
BadOpenings-Empty = { $file } holds no opening
BadOpenings-OtherSize = the opening { $label }: it is for { $size }, and the first for { $first }; give --size
BadOpenings-NotPlainMoves = the opening { $label }: engines know no setup stones or passes; write it as moves, with Black first
BadOpenings-EndsGame = the opening { $label }: it ends the game at move { $number }; shorten it with --opening-moves

BadMatchFile-Invalid = cannot resume from game { $number } of { $file }: { $error }; see `gomoku check { $file }`
BadMatchFile-OtherMatch = cannot resume from game { $number } of { $file }: { $why }; give the options it was played with
BadMatchFile-SameRound = cannot resume from game { $number } of { $file }: an earlier game has the same Round; remove one of them
BadMatchFile-Uncountable = a game cannot be counted: { $why }

Mismatch-Header = its { $header } is `{ $found }`, and this match's is `{ $expected }`
Mismatch-Round = its Round is not from 1 to { $planned }
Mismatch-Players = it is { $black } vs { $white }, where this match has { $first } vs { $second }
Mismatch-Opening = it has another opening than this match gives it
Mismatch-NoResult = it has no result

## Swaps and offers: what is wrong with those of a record, and how each rule goes.

OpeningFault-Unreadable = [{ $name }={ $value }] cannot be read
OpeningFault-Repeated = the annotation { $name } is given twice
OpeningFault-NoSwapHere = { $rule } has no swap here
OpeningFault-NoDeclarationHere = under { $rule } no number of offers is declared here
OpeningFault-NoOffersHere = { $rule } has no offers here
OpeningFault-NotOffered = { $played } is not among the offers
OpeningFault-Illegal = { $illegal }

OpeningHelp-WriteSwap = write [swap=yes] or [swap=no]
OpeningHelp-WriteDeclared = write a number, as in [declared=3]
OpeningHelp-WriteOffers = write points, as in [offers=g9 i8 g7]
OpeningHelp-KeepOne = keep one of them
OpeningHelp-ListChosenMove = list all the offers, the chosen move among them
OpeningHelp-OfferAnother = the offers must be free points, and no two the same by symmetry
OpeningHelp-FollowSteps = under { $rule }: { opening-steps }

IllegalDecision-NotNow = the opening rule has no such step now
IllegalDecision-DeclaredOutOfRange = the number of fifth moves must be 1 to { $max }
IllegalDecision-OfferCount = { $wanted ->
        [one] { $wanted } fifth move
       *[other] { $wanted } fifth moves
    } must be offered, not { $offered }
IllegalDecision-OfferNotFree = the offer { $point } is not a free point of the board
IllegalDecision-OfferRepeated = { $point } is offered twice
IllegalDecision-OfferSymmetric = the offer { $point } is symmetric to { $twin }

opening-steps = { WORD($rule) ->
        [center] move 1 is on the centre
        [pro] move 1 is on the centre, and move 3 outside the central 5x5
        [long-pro] move 1 is on the centre, and move 3 outside the central 7x7
        [swap] one player places three stones, and the other may swap
        [swap2] a swap after move 3, or two more stones and a swap after move 5
        [rif] a swap after move 3, and two offers for move 5
        [yamaguchi] a number declared with move 3, a swap, and that many offers for move 5
        [soosyrv-8] a swap after move 3, 1 to 8 declared with move 4, a swap, and that many offers for move 5
        [tarannikov] a swap after each of moves 1 to 5
       *[taraguchi-10] a swap after moves 1 to 3, then swaps after 4 and 5, or no swap and ten offers for move 5
    }

## The words of the HTML page and of the problem sheet.

PageText-Players = { $black } – { $white }
PageText-GameCount = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
PageText-RuleHeading = Rule
PageText-Terms = { $rule }, { $size }
PageText-AssumedTerms = { $rule } (assumed), { $size }
PageText-OpeningHeading = Opening
PageText-OpeningRuleHeading = Opening rule
PageText-Game = Game
PageText-Moves = Moves
PageText-Diagram = Numbered diagram of the main line
PageText-First = To the start (Home)
PageText-Back = Back (Left)
PageText-Autoplay = Play or pause (Space)
PageText-Forward = Forward (Right)
PageText-Last = To the end (End)
PageText-Numbers = Numbers
PageText-Link = Link to this move
PageText-Download = Download
PageText-Keys = ← → step · ↑ ↓ variations · M main line · Space play · N numbers
PageText-Start = Start
PageText-Move = Move { $number }: { $color } { $written }
PageText-Board = Board. Black: { $black }. White: { $white }.
PageText-Labels = Labels: { $labels }.
PageText-MainLine = Back to the main line
PageText-Choices = Next:
PageText-Forbidden = Forbidden to Black:
PageText-Chances = Black's chances, in the computer's opinion
PageText-Chance = Black { $percent }%

SheetText-Problems = Problems
SheetText-Answers = Answers
SheetText-Problem = Problem { $number }
SheetText-ToPlay = { $color } to play
SheetText-Goal = Goal: { $goal }
SheetText-NoAnswer = The record has no answer, and the solver found no forced win.
SheetText-FromSolver = Found by the solver.

Header =
    .Event = Event
    .Site = Site
    .Date = Date
    .Round = Round
    .Black = Black
    .White = White
    .Swaps = Swaps
    .Offers = Offers
    .Time-Control = Time-Control

## A game in progress: whose turn it is, what happened, and what cannot be done.

Who-ColorAndName = { $color } ({ $name })
Who-ColorAndNumber = { $color } (Player { $number })
Who-Color = { $color }
Who-Name = { $name }
Who-Number = Player { $number }

GameStatus-Over = { $result }
GameStatus-DrawOffered = { $who } offers a draw
GameStatus-Choosing = { $who } is choosing
GameStatus-Thinking = Move { $number }: { $who } is thinking
GameStatus-ToPlay = Move { $number }: { $who } to play
GameStatus-ToPlayIn = Move { $number }: { $who } to play { $zone }
GameStatus-ToPlace = Move { $number }: { $who } places a { WORD($color) } stone ({ $left ->
        [one] { $left } stone
       *[other] { $left } stones
    } to go)
GameStatus-ToChoose = { $who } takes black or white
GameStatus-ToChooseOrAdd = { $who } takes black or white, or adds two stones
GameStatus-ToPlaceIn = Move { $number }: { $who } places a { WORD($color) } stone { $zone }
GameStatus-ToPlayInOrOffer = Move { $number }: { $who } to play { $zone }, or to offer { $count } fifth moves
GameStatus-ToChooseOrOffer = { $who } takes black or white, or offers { $count } fifth moves as Black
GameStatus-ToChooseWithOffers = { $who } takes black or white; Black will offer { $count ->
        [one] { $count } fifth move
       *[other] { $count } fifth moves
    }
GameStatus-ToDeclare = { $who } declares the number of fifth moves, 1 to { $max }
GameStatus-ToOffer = Move 5: { $who } to offer { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
GameStatus-ToOfferMore = Move 5: { $who } to offer { $count } points ({ $left } to go)
GameStatus-ToKeep = Move 5: { $who } to keep one offer: { OR($offers) }

GameEvent-Played = { $who } plays { $point }.
GameEvent-Passed = { $who } passes.
GameEvent-TookColor = { $who } takes { $color }.
GameEvent-AddedStones = { $who } adds two stones.
GameEvent-Declared = { $who } declares { $count ->
        [one] { $count } fifth move
       *[other] { $count } fifth moves
    }.
GameEvent-Offered = { $who } offers { AND($points) }.
GameEvent-Kept = { $who } keeps { $point }.
GameEvent-Claimed = { $who } claims the foul.
GameEvent-AcceptedDraw = { $who } accepts the draw.
GameEvent-DeclinedDraw = { $who } declines the draw.
GameEvent-Forfeited = { $who } forfeits: { $why }
GameEvent-TookBack = Took back { AND($actions) }.
GameEvent-Redid = Redid { AND($actions) }.
GameEvent-RowDidNotWin = { $row }.
GameEvent-Ended = { $result }.
GameEvent-NewGame = A new game.
GameEvent-FindingHint = Thinking about a hint.
GameEvent-HintMove = Hint: { $next }.
GameEvent-HintDecision = Hint: { $decision }.
GameEvent-NoHint = There is no hint.
GameEvent-Saved = Saved to { $path }.
GameEvent-NotSaved = Not saved: { $why }. The game goes on; try: save FILE
GameEvent-Rejected = { $why }

ActionName-Stone = { $point }
ActionName-Pass = the pass
ActionName-Choice = the choice
ActionName-Declaration = the declaration
ActionName-Offers = the offers
ActionName-Claim = the claim
ActionName-LossOnTime = the loss on time
ActionName-Resignation = the resignation
ActionName-Forfeit = the forfeit
ActionName-Agreement = the agreement

Forfeit-NoMove = it gave no move
Forfeit-Stopped = it stopped
Forfeit-Fault = it { $fault }.
Forfeit-CannotStart = { $why }
Forfeit-FaultAtStart = `{ $command }` { $fault }; test it with `gomoku match --probe`
Forfeit-Rejected = { $why }

Rejection-UnknownCommand = "{ $typed }" is not a point or a command. Type one point, such as h8, or help.
Rejection-WhyNeedsPoint = Name the point, as in: why h8
Rejection-GameOver = The game is over.
Rejection-FlagFell = Too late: the flag has fallen.
Rejection-NoPerson = No person plays in this game.
Rejection-NotYourTurn = Wait: it is the turn of { $who }.
Rejection-Taken = { $point } was taken at move { $earlier }: choose a free point.
Rejection-SetupStone = { $point } holds a setup stone: choose a free point.
Rejection-OffBoard = { $point } is off a { $size } board: { $extent }.
Rejection-NotFree = { $point } is not a free point.
Rejection-OutsideZone = Move { $number } must be { $zone }.
Rejection-ChooseFirst = No move yet. { $who } takes black or white.
Rejection-ChooseOrAddFirst = No move yet. { $who } takes black or white, or adds two stones.
Rejection-DeclareFirst = No move yet. { $who } declares the number of fifth moves, 1 to { $max }, as in: declare 2
Rejection-OfferFirst = No move yet. { $who } offers { $count ->
        [one] { $count } fifth move
       *[other] { $count } fifth moves
    }: type offer and the points.
Rejection-NotOffered = Move 5 must be one of the offers: { OR($offers) }.
Rejection-DeclareNeedsNumber = Give the number, as in: declare 2
Rejection-OfferNeedsPoints = Name the points, as in: offer g9 i8
Rejection-NothingToDeclare = There is no number to declare now.
Rejection-NothingToOffer = No fifth moves can be offered now.
Rejection-Illegal = Not allowed: { $illegal }.
Rejection-PassInOpening = The opening's stones cannot be passed.
Rejection-CannotAdd = No stones may be added now: take black or white.
Rejection-NothingToChoose = There is no colour to choose now.
Rejection-OnlyWhiteClaims = Only White can claim a foul.
Rejection-NothingToClaim = There is no foul to claim.
Rejection-ClaimsOff = Fouls are claimed only in a renju game with --fouls claim.
Rejection-NoFouls = No point is forbidden under { $rule }.
Rejection-FoulsHidden = In this game, spotting fouls is up to the players.
Rejection-NoDrawOffer = No draw has been offered.
Rejection-UndoOff = Undo is off in this game.
Rejection-NothingToUndo = There is no move of yours to take back.
Rejection-UndoAfterEnd = This game allows no take-back after the end.
Rejection-UndoUsed = This game allows one take-back a turn, and it has been used.
Rejection-NothingToRedo = There is nothing to redo.
Rejection-RestartWouldLoseGame = A new game would lose this one: save it to another file first.
Rejection-FileExists = { $path } exists: give another name, or play with --force.
Rejection-NotSaved = Not saved: { $why }.

BadSettings-WhiteFirst = the opening rule { $rule } starts with Black; let Black move first
BadSettings-NotInProtocol = the Gomocup protocol has no commands for { $rule }; use swap2, --openings, or built-in engines only
BadSettings-BoardTooSmall = under { $rule } move { $number } must be { $zone }, and { $size } has no such point; take a larger board

ProgramName-Computer = Computer, level { $level }
ProgramName-Engine = Engine

WithByoyomi = { $main }, byoyomi { $period }

Byoyomi = byo { $time }

## The text reports on a position: `--at`, `diagram` and `forbidden`.

PositionMessage-PastTheEnd = there is no --at { $at }: the game has { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
PositionMessage-PastAnError = there is no --at { $at }: a fault stops the game after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
PositionMessage-FirstOfSeveral = this is { $game }; --game picks another of its file
PositionMessage-Passes = Passed: { AND($move_numbers) }.
PositionMessage-ToMove = { $turn } is to move after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }

ForbiddenMessage-NoFouls = No foul was played.
ForbiddenMessage-Fouls = Fouls played:
ForbiddenMessage-Foul = Move { $number }:
ForbiddenMessage-LapsedFoul = Move { $number }, which White played past:
ForbiddenMessage-NoPoints = No point is forbidden to Black after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
ForbiddenMessage-Points = Forbidden to Black after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }:
ForbiddenMessage-Why = Why { $point }, after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }:
ForbiddenMessage-WhyAsPlayed = Why { $point }, as played at move { $number }:
ForbiddenMessage-OffBoard = --why { $point }: it is off a { $size } board: { $extent }
ForbiddenMessage-TakenByWhite = --why { $point }: White took it at move { $number }; ask with --at { $before }
ForbiddenMessage-WhiteSetupStone = --why { $point }: it holds a White setup stone

## What is wrong with a file.

ReadFault-Unexpected = { $text } is not { $expected }
ReadFault-StopsShort = the text stops short of { $expected }
ReadFault-NoRecord = this is { $kind }, not a game record
ReadFault-AnotherGame = this is a record of { $game }, not of gomoku or renju
ReadFault-NoGame = there is no game in it
ReadFault-EmptyGame = the game has no move, setup stone or result
ReadFault-BadBytes = some bytes are not text in the file's encoding
ReadFault-BadSize = the board cannot be { $width }x{ $height }
ReadFault-NoColumnI = under --skip-i there is no column i
ReadFault-CountDiffers = the file announces { $stated } moves and holds { $moves }
ReadFault-TwoResults = this is not the result that the record has already given
ReadFault-LargerThanMiB = the game is larger than { $limit } MiB
ReadFault-LargerThanBytes = the game is larger than { $limit } bytes
ReadFault-TooManyMoves = the game has more than { $limit } moves or notes
ReadFault-TooManyRows = the game has more than { $limit } rows
ReadFault-TooManySetupStones = there are more setup stones than any board has points
ReadFault-NestedTooDeep = variations are nested more than { $limit } deep
ReadFault-OversizedGameHasNoEnd = the game over the limit shows no end, so the rest was not read
ReadFault-Header = { $error }
ReadFault-NamedHeader = { $name }: { $error }
ReadFault-HeaderRepeated = the header { $header } is given twice
ReadFault-EmptyHeader = { $header } cannot be empty
ReadFault-BadHeaderValue = { $header } cannot be { $value }
ReadFault-HeaderWithoutColon = this looks like the header { $header }, without its colon
ReadFault-UnknownResult = the result { $text } was not understood, so none is declared
ReadFault-UnknownRule = the rule { $text } is not one that gomoku knows
ReadFault-Misnumbered = it is numbered { $written }, where { $expected } was due
ReadFault-NumberNotDue = it is numbered { $written }, where no number was due
ReadFault-NumberWithoutMove = the number { $written } has no move
ReadFault-ThirdPlayer = { $name } is a third player
ReadFault-WhiteStarts = White has the first move here, so Black's may be lost
ReadFault-MayBeMove = { $text } may hold a move, and was not played
ReadFault-MayBeName = { $text } was played, but it may be a player's name
ReadFault-NameMayBeMove = { $text } was read as a player's name, but it may be a move
ReadFault-MayBePoints = { $text } may be a point too, and was not played
ReadFault-MayBeTakenBack = { $text } may say that a move does not stand, but every move was played
ReadFault-PlayersMayBeColors = the encoding was guessed as { $encoding }, so the players' names may be colours; whoever moves first was taken for Black
ReadFault-TakenAsSize = { $text } was read as the board's size or the number of moves, but it may be a move
ReadFault-TakenAsTitle = this line was taken as a title
ReadFault-TakenAsComment = this line was taken as a comment
ReadFault-OriginAssumed = nothing shows whether the points count from 0 or from 1, so 0 was taken
ReadFault-CellsOnAssumedSize = the cells' numbers depend on the board, which was taken to be { $size }
ReadFault-GrownTo20 = some stones do not fit 15x15, so the board was taken to be 20x20
ReadFault-AlsoOneGame = this was read as a game a line, but it also reads as one native game
ReadFault-SymbolTakenAsBlack = nothing shows which stones are Black's, so `{ $symbol }` was taken
ReadFault-OpenComment = this comment is never closed
ReadFault-OpenAnnotation = this annotation is never closed
ReadFault-OpenVariation = this variation is never closed
ReadFault-ClosesNothing = this `{ $bracket }` closes nothing
ReadFault-ClosesNoVariation = this `)` closes no variation
ReadFault-EmptyVariation = this variation has no move
ReadFault-VariationBeforeMove = a variation has no move before it to replace
ReadFault-CommentOverMoves = this comment runs over moves and into the next one
ReadFault-NoGrid = there is no grid here
ReadFault-StrayRow = this row is part of no whole grid
ReadFault-RaggedRow = this row has { $points } points, in a grid of { $rows } rows
ReadFault-UnknownCell = this row has a point that is neither empty nor one of the two colours
ReadFault-GridDiffersFromMoves = the { $stones } stones of this grid are not those of the { $moves } moves, which were judged
ReadFault-NoHeaderRow = no row names the table's columns
ReadFault-ColumnRepeated = the column `{ $name }` is given twice
ReadFault-HeaderChanges = { $header } changes in the middle of the game
ReadFault-OpenQuote = a quote in this row is never closed
ReadFault-TooManyCells = this row has more cells than the header row
ReadFault-BadJson = this JSON is not a game record: { $why }
ReadFault-JsonWithoutMoves = this JSON is not a game record: it has no list of moves and no grid
ReadFault-VariationFromNowhere = variation { $variation } branches from a move that is not there
ReadFault-OpenBracket = this `(` is never closed
ReadFault-PropertyRepeated = { $name } is given twice, with two meanings
ReadFault-AddsStones = the property { $name } adds stones in mid-game, which no game of gomoku does
ReadFault-RemovesStones = the property AE removes stones, which no game of gomoku does
ReadFault-TagDiffers = the tag says { $tag }, and the moves end in { $last_word }
ReadFault-NoRenLibHeader = this does not start as a RenLib library does
ReadFault-LibraryCutOff = the library is cut off in the node at byte { $at }
ReadFault-LibraryGoesOn = the library goes on after the end of its tree, at byte { $at }
ReadFault-LibraryLacksVariation = the library ends before a variation that it announces
ReadFault-DatabaseCutOff = the file is cut off before </database>
ReadFault-XmlEntities = this XML declares entities, which a RenjuNet database never does
ReadFault-SecondMoveElement = the game has a second <move>
ReadFault-WzqLength = a wzq file has { $expected } numbers, and this has not
ReadFault-StoneNotOnBoard = the list of moves has a stone that the board has not

Expected-Move = a move
Expected-Point = a point
Expected-Annotation = an annotation
Expected-Game = a game
Expected-Result = a result
Expected-Size = a size
Expected-Tag = a tag
Expected-WholeNumber = a whole number
Expected-Closing = the closing `{ $bracket }`
Expected-MoveOrEnd = a move or the closing `{"}"}`
Expected-Link = a link to a position
Expected-InsideGame = inside a game
Expected-SgfProperty = a whole SGF property
Expected-SgfPoint = an SGF point
Expected-BdtFields = the six fields of a game
Expected-C5Start = the start of a C5 record
Expected-PsqStart = the first line of a psq file
Expected-EndOfGameElement = the end of a <game>

FileKind-Picture = a picture ({ $format })
FileKind-Document = a document ({ $format })
FileKind-Archive = an archive ({ $format })
FileKind-Program = a program
FileKind-Database = an SQLite database
FileKind-WebPage = a web page
FileKind-OtherXml = XML with no RenjuNet <database>
FileKind-Binary = binary data

OtherGame-Go = Go
OtherGame-Othello = Othello
OtherGame-Chess = chess
OtherGame-Backgammon = backgammon
OtherGame-Named = { $name }
OtherGame-Coded = another game ({ $code })
OtherGame-Pgn = chess, or another game in PGN
OtherGame-PlayOk = PlayOK's game type { $game_type }

## Why a header cannot be set.

BadHeader-Value = { $header } has a bad value: { $expected }
BadHeader-NearMiss = this is not a header, but nearly the header { $meant }
BadHeader-Repeated = the header { $header } is given twice
BadHeader-Name = a header's name is a word or a few, of letters, digits and hyphens, and does not start with a move
BadHeader-LaterFormat = this record is in format { $format }, and this release of gomoku reads only format { $known }

## How to fix a file, or which flag reads it.

ReadHelp-Unpack = unpack it first
ReadHelp-SaveAsText = save the game as plain text, such as `h8 i9 j10`
ReadHelp-CheckFile = check that it is the right file
ReadHelp-ShortestRecord = a record can be as short as `h8 i9 j10`
ReadHelp-AddMoves = add the moves, as in `h8 i9 j10`
ReadHelp-CutOffOrOtherFormat = it is cut off, or in another format
ReadHelp-GetItAgain = get it again
ReadHelp-SaveAgain = save the game again
ReadHelp-GiveEncoding = save it as UTF-8, or give --encoding
ReadHelp-OrGiveEncoding = { $help }; the encoding was guessed to be { $encoding }, and --encoding names another
ReadHelp-GiveOrigin = state it with --origin 0 or --origin 1
ReadHelp-GiveSize = state it with --size
ReadHelp-GiveRule = state the rule with --rule
ReadHelp-GivePattern = say where the moves are with --pattern, as in --pattern '(?<x>\d+)/(?<y>\d+)'
ReadHelp-SwapColors = if they are White's, give --swap-colors
ReadHelp-WhiteStarts = add the move; if the first player is called White, give --swap-colors
ReadHelp-LinesOrNative = say which with --from lines or --from native
ReadHelp-LeaveOutSkipI = leave out --skip-i, or mend the point
ReadHelp-LinesOrElse = if each line is a game, give --from lines; if not, { $help }
ReadHelp-CheckFileOrGiveFormat = check that it is the right file; if it is gomoku, give --from { $format }
ReadHelp-RaiseLimitTo = --max-game-size { $mebibytes }M would open it
ReadHelp-RaiseLimit = raise --max-game-size
ReadHelp-RaiseLimitForOneGame = if it really is one game, raise --max-game-size
ReadHelp-RemoveGame = take that game out of the file
ReadHelp-WritePoint = write a point as one letter and a row, as in h8, or `pass`; other words go in {"{"}braces{"}"}
ReadHelp-WritePointOrGivePattern = write a point as one letter and a row, as in h8; to read another notation, describe a move with --pattern
ReadHelp-OneNotation = write every point of a game in one way, either as in h8 or as in 7,7
ReadHelp-LetterFirst = write the letter first, as in h8
ReadHelp-RowAfterLetter = write the row right after the letter, as in h8
ReadHelp-ResultOnOwnLine = a result goes on a line of its own, as in `Result: black`; other words go in {"{"}braces{"}"}
ReadHelp-NumberEndsInDot = a move's number ends in a dot, as in `1. h8`
ReadHelp-MendLogLine = if it is a move, write it as the others are; if not, start its line with `# `
ReadHelp-PlayOrComment = if it was played, write it as the other moves are; if not, remove it or start its line with `# `
ReadHelp-RemoveTakenBack = remove each move that was refused or taken back, and this line or its words
ReadHelp-NameOrMove = write a move as the other moves are; for a name, number the moves from `1.`
ReadHelp-LabelSize = label it, as in `Size: 15` or `Moves: 9`
ReadHelp-MarkTitle = start it with `#`
ReadHelp-MoveIsAsIn = a move is as in { $example }
ReadHelp-ThatIs = that is `{ $example }`
ReadHelp-Write = write { OR($examples) }
ReadHelp-PartTheGames = if a new game starts here, put `---` on a line before it
ReadHelp-MoveMissing = a move seems to be missing before it; add it, or mend the numbers
ReadHelp-MoveRepeated = a move seems to be written twice before it; remove it, or mend the numbers
ReadHelp-AddMoveOrRemoveNumber = add the move, or remove the number
ReadHelp-MendCount = add the moves that are missing, or mend the count
ReadHelp-TwoPlayers = call each of the two players by one name
ReadHelp-MakeThemAgree = make them agree
ReadHelp-Expected = { $expected }
ReadHelp-ExpectedWithoutRemark = { $expected }; a value runs to the end of its line, `#` included
ReadHelp-SpellHeader = write `{ $meant }:`, or `X-{ $name }:` for a header of your own
ReadHelp-RenameHeader = rename it
ReadHelp-AddColon = start the line with `{ $header }:`
ReadHelp-RemoveRepeatedHeader = remove one; if a new game starts here, put `---` on a line before it
ReadHelp-RemoveOne = remove one
ReadHelp-UseLaterRelease = use a later release
ReadHelp-ListStones = list the stones as in `h8 i9 j10`
ReadHelp-ListPointsOnce = list each point once
ReadHelp-SquareBoard = it must be square, with 5 to 26 lines
ReadHelp-CloseWith = end it with `{ $bracket }`
ReadHelp-CloseAnnotation = end it with `]` on the same line
ReadHelp-CloseVariations = check that each is closed
ReadHelp-CloseCommentEarlier = if those were played, end it with `{"}"}` before them; if not, write its inner brace as `\u{"{"}7b{"}"}`
ReadHelp-EscapeBracket = notes do not nest; inside one, write `\{ $bracket }`
ReadHelp-WriteAnnotation = write `[name=value]`, or a time such as `[12.5s]`; other words go in {"{"}braces{"}"}
ReadHelp-MoveVariation = put it after that move; a comment goes in {"{"}braces{"}"}
ReadHelp-RemoveEmptyVariation = remove it; a comment goes in {"{"}braces{"}"}
ReadHelp-RemoveIt = remove it
ReadHelp-SquareGrid = a board is square, with `.`, `X` and `O`, or 0, 1 and 2, on every point
ReadHelp-GridOrMoves = make the grid and the moves agree, or keep only one of them
ReadHelp-NameColumns = name them in a first row, as in `x,y`, or give --from log
ReadHelp-RowNeedsPoint = the row needs a point, as two whole numbers or as in h8
ReadHelp-RowAMove = give each move a row, and each column a name of its own
ReadHelp-RowMissing = a row is missing or out of order; for several games in one table, add a column `game`
ReadHelp-AddGameColumn = for several games in one table, add a column `game`
ReadHelp-MendCell = mend the cell, or rename the column if it means something else
ReadHelp-OwnJson = write it as `gomoku convert --to json` does; for another program's JSON, give --from log
ReadHelp-MendJson = mend the JSON, or save the game again
ReadHelp-SgfGame = a game is `(;...)`; look for a `)` too many before this
ReadHelp-SgfCutOff = the game is cut off, or lacks a `)`
ReadHelp-SgfProperty = a property is as in B[hh]; the game may be cut off, or a `]` in a text may lack its `\`
ReadHelp-SgfPoint = a point is two letters, as in { $example }
ReadHelp-SgfHeader = mend or remove it; XH[Name:value] holds a native header
ReadHelp-SavePositionAlone = save that position as a game of its own, with AB and AW in its first node
ReadHelp-BdtGame = a game is `year,number=[black,white,result,moves,5A,swap]`
ReadHelp-BdtResult = that is +, -, = or nothing; a name cannot hold a comma
ReadHelp-BdtMove = a move is two hexadecimal digits, as in 88
ReadHelp-WholeLink = copy the whole link; its points follow the `#`, as in https://www.gomocalc.com/#/h8h9
ReadHelp-PointList = points are run together, as in H8H9I8
ReadHelp-LinesMove = write a point as one letter and a row, as in h8; a result word goes first on the line
ReadHelp-OffsetsMove = a move is its offset from the centre, as in `0,-1`
ReadHelp-PiskvorkMove = a move is a line such as `8,8,120`: the column, the row and the milliseconds
ReadHelp-ResultEndsGame = the result ends a game
ReadHelp-PgnEnding = the game is cut off; it ends in 1-0, 0-1, 1/2-1/2 or *
ReadHelp-SaveFromRenLib = get the file again, or save it anew from RenLib
ReadHelp-DamagedXml = the file is cut off, or its XML is damaged here
ReadHelp-RemoveDoctype = remove its <!DOCTYPE>
ReadHelp-RifResult = it is 1, 0.5, 0 or empty
ReadHelp-OneMoveElement = put all its moves in one
ReadHelp-SavStart = the file starts with the height, the width and the number of stones, a line each
ReadHelp-SavMove = a move is a row and a column, as in `7 7`

## The referee's errors and warnings, and the fixes that it suggests.

RefereeFault-Overridden = the record says { $stated }, but is judged as { $used }
RefereeFault-SetUpTwice = { $point } is set up twice
RefereeFault-BothHaveWon = both Black and White have a winning row
RefereeFault-ImpossibleStoneCounts = no game of { $rule } reaches { $black } Black stones and { $white } White ones: { $why }
RefereeFault-TooManyMoves = no game on { $size } can have more than { $max_moves } moves
RefereeFault-WrongColor = the record gives { $point } to { $color }
RefereeFault-Illegal = { $illegal }
RefereeFault-OffBoard = { $point } is off a { $size } board
RefereeFault-AfterEnd = the game was over: { $result }
RefereeFault-BreaksOpeningRule = { $played } breaks the opening rule { $rule }
RefereeFault-FoulLapsed = { $point } is forbidden ({ $foul }), but White did not claim it
RefereeFault-FoulPending = { $point } is forbidden ({ $foul }), but White has yet to claim it
RefereeFault-WinsByAssumedRule = a row of { $length } wins only because the rule is assumed to be freestyle
RefereeFault-ReasonWithoutResult = the reason { $reason } is given without a result
RefereeFault-ReasonDoesNotFit = the result { $outcome } cannot have the reason { $reason }
RefereeFault-ResultNotOnBoard = the record declares { $outcome }, but { $board }
RefereeFault-ReasonNotOnBoard = the record declares { $outcome } ({ $reason }), but { $board }

RefereeHelp-MatchTheFlag = make the record say { $used }, or judge it with --{ $flag } { $stated }
RefereeHelp-ListEachPointOnce = list each point once
RefereeHelp-RemoveStonesAfterFive = a game ends at the first five: remove the stones played after it
RefereeHelp-CheckTheGrid = check the grid; X or 1 is Black, and O or 2 is White
RefereeHelp-AddMoveOrSwapColors = add Black's first move; if the first player is called White, give --swap-colors
RefereeHelp-SwapColors = White seems to have moved first; if the first player is White, O or 2 in this file, give --swap-colors
RefereeHelp-SeparateGames = if a new game starts here, put `---` on a line before it; for a game a line, use --from lines
RefereeHelp-FreePointOrSeparateGames = give a free point; { RefereeHelp-SeparateGames }
RefereeHelp-FreePointOrRemoveMove = give a free point, or remove the move if it was written twice
RefereeHelp-AddMissingMove = a move by { $color } is missing before it; write `pass` if there was none
RefereeHelp-PlayInZone = move { $number } must be { $zone }
RefereeHelp-RemoveAllMoves = remove the moves, or mend the setup stones
RefereeHelp-RemoveMovesAfter = remove the moves after move { $last }
RefereeHelp-RemoveOrClaimFouls = { $remove }, or use --fouls claim if White did not claim the foul
RefereeHelp-RemoveOrStandardRule = { $remove }, or use --rule standard if only exactly five win
RefereeHelp-TrySize = is this --size { $lines }? Here { $extent }
RefereeHelp-TrySizeOrSkipI = is this --size { $lines }? Or, with no column i, --skip-i? Here { $extent }
RefereeHelp-TryOrigin = { $extent }; if the file counts differently, see --origin and --size
RefereeHelp-GiveSize = if the board was larger, give --size
RefereeHelp-StayOnBoard = { $extent }
RefereeHelp-UseFoulsLose = --fouls lose ends the game there
RefereeHelp-StateRule = state it with a Rule header or --rule
RefereeHelp-AddResult = add `Result: black` or `Result: white`
RefereeHelp-RemoveReason = remove the reason, or give the result
RefereeHelp-UseFittingReason = with that result the reason is { OR(WORD($reasons)) }
RefereeHelp-CorrectResult = make the result { WORD($outcome) }, or check the moves and the rule ({ $rule })
RefereeHelp-AddMovesOrCorrectReason = add any moves that are missing, or give the true reason
RefereeHelp-AddForbiddenMove = add the forbidden move, which some programs leave out, and judge by renju
RefereeHelp-AddMoveLimit = the header `Move-Limit: { $moves }` would put the draw on the board
RefereeHelp-AddReason = say why, as with `Reason: { WORD($reason) }`

StoneCountFault-PlayedAfterWin = { $winner } has a winning row, so { OPPONENT($winner) } has played after the end
StoneCountFault-NotAlternating = Black moves first, so has as many stones as White or one more

BoardExtent = columns run from a to { $last_column } and rows from 1 to { $last_row }

## A replay, on the screen or printed.

ReplayText-At = Move { $number } of { $last }
ReplayText-Playing = Move { $number } of { $last }, playing
ReplayText-InVariation = Move { $number } of { $last }, in a variation
ReplayText-PlayingVariation = Move { $number } of { $last }, in a variation, playing
ReplayText-Invalid = INVALID RECORD
ReplayText-Played = { $color } { $written }
ReplayText-Instead = Instead (Up, Down): { OR($moves) }
ReplayText-InsteadOfMany = Choice { $number } of { $count } (Up, Down): { $moves }
ReplayText-Next = Next: { OR($moves) }
ReplayText-Labels = Labels: { LIST($labels) }
ReplayText-Editing = Editing
ReplayText-Unsaved = Editing, not saved
ReplayText-NotEditing = Press E to edit this game.
ReplayText-CannotEdit = Cannot edit { $path }: { $why }.
ReplayText-InArchive = A game inside an archive cannot be edited; unpack it first.
ReplayText-Deleted = Deleted; U brings it back.
ReplayText-Added = The line was added.
ReplayText-NothingToAdd = There is no such line to add; V solves, and X finds the best moves.
ReplayText-TextEditorFailed = { $command } failed, so the comment is as it was.
ReplayText-NoTextEditor = Cannot run { $command }: { $cause }. Set $EDITOR, or type: comment TEXT
ReplayText-NoBranch = This line has no other branch that way.
ReplayText-NoTransposition = No other line has this position.
ReplayText-NoComments = There are no comments.
ReplayText-NoSuchComment = No comment contains `{ $text }`.
ReplayText-NoDatabase = There is no database; start with --database PATH.
ReplayText-NotInDatabase = The database has no such game.
ReplayText-FromDatabase = This game is from the database; q goes back.
ReplayText-HowToJump = Type a move's number, a point of the board, or: game 3
ReplayText-NoVariation = This move has no variation. Those that have are marked + in the list.
ReplayText-OnMainLine = This is the main line.
ReplayText-NoMoreGames = There are no more games.
ReplayText-NoEarlierGame = The games start at 1.
ReplayText-OverHere = The game is over here: step back to play on.
ReplayText-IllegalMove = One of these moves is illegal: step back before it to play on.
ReplayText-MovesEndGame = These moves end the game: step back to play on.
ReplayText-Game = Game { $label }
ReplayText-Start = Start
ReplayText-NumberedMove = Move { $number }: { $color } { $written }
ReplayText-Offered = Offered for move 5 ({ $mark }): { AND($points) }
ReplayText-Declared = Declared: { $count ->
        [one] { $count } fifth move
       *[other] { $count } fifth moves
    }.
ReplayText-Swapped = The players swap colours.
ReplayText-NotSwapped = The players do not swap.
ReplayText-Unclaimed = White did not claim it.
ReplayText-Variations = Variations here: { AND($moves) }

AnalysisText-GameOver = The game is over here.
AnalysisText-Solving = Looking for a win for { $color }; Esc stops.
AnalysisText-Wins = { $color } wins { $by }:
AnalysisText-HowToAdd = + adds it as a variation.
AnalysisText-NoWin = { $color } has no forced win by threes and fours.
AnalysisText-Unsolved = No win for { $color } was found in the time, and none is ruled out.
AnalysisText-Searching = Best for { $color } so far
AnalysisText-Best = Best for { $color }
AnalysisText-EnginesChoice = engine
AnalysisText-WinIn = win in { $moves }
AnalysisText-LossIn = loss in { $moves }
AnalysisText-Reviewing = Reviewing: { $percent }%
AnalysisText-Chance = Black's chances: { $percent }%
AnalysisText-Games = { $games ->
        [one] { $games } game
       *[other] { $games } games
    } (= lists)
AnalysisText-GamesSoFar = { $games ->
        [one] { $games } game
       *[other] { $games } games
    } so far

ListText-Games = { $shown } of { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
ListText-Reading = { $shown } of { $games ->
        [one] { $games } game
       *[other] { $games } games
    } so far
ListText-WithPosition = { $shown } of { $games ->
        [one] { $games } game
       *[other] { $games } games
    } with this position
ListText-Filter = Type to filter by name, result, opening or event: { $typed }_
ListText-Game = Game
ListText-Black = Black
ListText-White = White
ListText-Result = Result
ListText-Moves = Moves
ListText-Opening = Opening
ListText-Event = Event

## What a review says about a move. Each sentence claims no more than was shown.

WinBy-Fours = by continuous fours
WinBy-ThreesAndFours = by threes and fours
WinBy-AnyMoves = with quiet moves allowed

WinningLine-ToFive = { $points }
WinningLine-ToFoul = { $points } (forbidden)

Headline-MissedFive = misses a five
Headline-UnblockedFour = leaves a four unblocked
Headline-MissedWin = misses a forced win
Headline-PossiblyMissedWin = seems to miss a forced win
Headline-DelayedWin = passes up a quick win
Headline-LosingMove = loses by force
Headline-LostPosition = leaves { $winner } a forced win
Headline-Foul = is forbidden ({ $foul })
Headline-PossibleDefence = may have missed a defence
Headline-Doubtful = looks doubtful

Detail-WouldHaveWonAtOnce = { $five } would have won at once.
Detail-CanWinAtOnce = { $winner } can win at once at { $five }.
Detail-HadToPlayThere = { $winner } can win at once at { $five }; { OPPONENT($winner) } had to play there.
Detail-HadToBlock = { $winner } can win at once at { $five }; the block was { $block }.
Detail-CanWin = { $winner } can win { $by }: { $line }.
Detail-CouldHaveWon = { $player } could have won { $by }: { $line }.
Detail-MayStillWin = { $player } may still be winning, but more slowly.
Detail-HasDefence = Now { $defender } has a defence. { $defence }
Detail-MayHaveDefence = Now { $defender } may have a defence. { $defence }
Detail-BetterWas = Better was { $better }. { $defence }
Detail-MayHaveHeld = No win was found against { $better }, but none was ruled out.
Detail-MayContinue = Play might go { $line }.
Detail-NoDefenceFound = No sure defence was found, so the game may have been lost earlier.
Detail-FoulNotClaimed = White could have claimed the game, and did not.
Detail-FoulWasForced = Black had no lawful way to stop a five.
Detail-FoulLosesIfClaimed = It loses the game if White claims it.
Detail-FoulLoses = It loses the game on the spot.
Detail-ComputerPrefers = The computer prefers { $better }: it gives { $player } { $better_percent }% there, and { $played_percent }% after the move played.

ProvedDefence = After { $line }, { $attacker } has no win by threes and fours.

UnprovedDefence = No win was found against { $line }, but none was ruled out.

FindingLine = { $played } { $headline }.{ COUNT($details) ->
        [0] {""}
       *[other] {" "}{ SENTENCES($details) }
    }

ReviewComment-TurningPoint = Turning point: { $finding }
ReviewComment-Fact = { $finding }
ReviewComment-Opinion = Opinion: { $finding }

## The errors of `rules/`.

BadMove-Taken = { $point } was taken at move { $number }
BadMove-OnSetupStone = { $point } holds a setup stone
BadMove-OffBoard = { $point } is off a { $size } board
BadMove-AfterEnd = the game ended at move { $number }

Wanted-OneOf = expected { OR($words) }
Wanted-Regex = expected a regular expression: { $why }
Wanted-Point = expected a point: a letter and a row from 1 to 26, such as h8
Wanted-Size = expected a square board of 5 to 26 lines, such as 15 or 15x15
Wanted-Opening = expected D1 to D13, I1 to I13, or a name such as Kagetsu or 花月
Wanted-Level = expected a level from 1 to 5
Wanted-BuiltinLevel = expected a level, as in builtin:3
Wanted-Command = expected a command such as "python3 bot.py", with its quotes closed
Wanted-Seconds = expected seconds, such as 90s or 12.5s
Wanted-Glyphs = expected two different glyphs, Black's and then White's, such as XO or 黑白
Wanted-Groups = expected the group `point`, or `x` and `y`, or `cell`, as in (?<x>\d+)/(?<y>\d+), and no others but `color` and `number`
Wanted-FormatVersion = expected the format's version, 1
Wanted-MoveCount = expected a number of moves, from 1
Wanted-Encoding = expected an encoding, such as utf-8, utf-16, gb18030, big5, shift_jis or latin-1
Wanted-OutputEncoding = expected an encoding, such as utf-8, utf-8-bom, utf-16, gbk, big5, shift_jis or latin-1

## Why a Black move is forbidden under renju, or is not; and the legend of a board.

Ruling-Overline = { $point } is forbidden: overline
Ruling-OverlineAndFork = { $point } is forbidden: overline and { $fork }
Ruling-ForbiddenFork = { $point } is forbidden: { $fork } ({ $foul })
Ruling-LegalFive = { $point } is legal: it makes five, which wins whatever else it makes
Ruling-LegalQuiet = { $point } is legal: it makes no true three and no four
Ruling-LegalThree = { $point } is legal: it makes only one true three
Ruling-LegalFour = { $point } is legal: it makes one four and no true three
Ruling-LegalFourThree = { $point } is legal: it makes one four and one true three (4-3), which is allowed

Evidence-Five = five { $row }
Evidence-Overline = overline { $row }: { COUNT($row) } in a row
Evidence-Four = four { $stones }: { OR($fifths) } makes it five
Evidence-FalseFour = false four { $stones }: { OR($fifths) } would make an overline, not five
Evidence-Three = three { $stones }: { $next } makes it a straight four
Evidence-FalseThree = false three { $stones }: no move makes it a straight four
Evidence-BlockedByEdge = { $next } makes a four that the edge blocks
Evidence-BlockedByStone = { $next } makes a four that White's { $stone } blocks
Evidence-OverlineEnd = { $next } makes a four whose end { $end } would be an overline
Evidence-FiveInstead = { $next } makes the five { $row } instead
Evidence-ForbiddenNext = with Black on { AND($assumed) }, { $ruling }

Legend = { $black } Black, { $white } White, ( ) last move, [ ] winning row, { $forbidden } forbidden to Black

## Saving a game, and resuming it.

Saving-SavedUnfinished = Saved to { $path }
    Go on with: gomoku play --resume { $path }
Saving-SavedFinished = Saved to { $path }
    See it again with: gomoku replay { $path }
Saving-RecordFollows = { $why }; the game's record follows
Saving-ChangedElsewhere = something else changed { $path }, so this game was saved apart
Saving-AskOverwrite = { $path } exists. Overwrite it? [y/N]

ResumeWarning-TermsChanged = warning: { $change }, and will be saved so
ResumeWarning-SavedApart = { $path } has variations, or is not a plain native record in Unicode: it stays as it is, and the game is saved apart

CannotResume = cannot resume { $path }: { $why }

ResumeProblem-Unreadable = { $error }
ResumeProblem-Invalid = { $error }; `gomoku check` shows where
ResumeProblem-Over = the game is over: { $verdict }; in `gomoku replay`, p plays on from any move
ResumeProblem-Unplayable = its moves cannot be played on these terms
ResumeProblem-BadHeader = the header { $header } has a bad value ({ $error }); mend it or remove it
ResumeProblem-BadLevel = the header { $header } has a bad value; make it 1 to { $max }
ResumeProblem-ChoicesDoNotFit = the header { $header } does not fit the opening; mend it or remove it

## What the screens and the line-by-line game say around the board.

GameText-Over = Game over
GameText-NotSaved = NOT SAVED
GameText-Level = Level { $level }
GameText-TurnOfWasd = It is the turn of { $who }, who has WASD and Space.
GameText-TurnOfArrows = It is the turn of { $who }, who has the arrows and Enter.
GameText-RowOrKey = { $letter }_  Type the row, or Enter for the key { $letter }.
GameText-Reviewing = Reviewing the game: { $percent }%. Esc stops.
GameText-NoMistakes = The review found no mistake.
GameText-RemarksOn = The review has remarks on these moves: { AND($numbers) }. Step to one, or type : and its number.
GameText-CannotShow = The game cannot be shown: { $why }.
GameText-TooSmall = The terminal is too small: make it at least { $width }x{ $height }.

Question-Resign = Resign as { $who }? y yes, n no
Question-Pass = Pass as { $who }? y yes, n no
Question-PassAndDraw = Pass as { $who }? A second pass draws the game. y yes, n no
Question-Claim = Claim the foul, and so win? y yes, n no
Question-OfferDraw = Offer a draw? y yes, n no
Question-Restart = Start a new game? This one stays saved. y yes, n no
Question-Leave = Leave? s save for later, f forfeit, Esc stay
Question-Overwrite = { $path } exists. Overwrite it? y yes, n no
Question-AcceptDraw = Accept the draw? y yes, n no
Question-Choose = 1 take Black, 2 take White
Question-ChooseOrAdd = 1 take Black, 2 take White, 3 add two stones
Question-ChooseOrOffer = 1 take Black, 2 take White, 3 offer { $count } fifth moves
Question-MoveOrOffer = Play in the square, or 3 to offer { $count } fifth moves
Question-Declare = Type the number, then Enter
Question-Offer = Pick each point as for a move; pick it again to drop it
Question-Keep = Pick the marked point that is to be Black's move
Question-PlayOn = Play on as { $color }: 1 against a person, 2 against the computer, Esc no

Prompt-Welcome = { $heading }. Type a point such as h8, or help.
Prompt-Move = { $status }.
Prompt-AnswerDraw = { $status }: type accept or decline.
Prompt-Choose = { $status }: type black or white.
Prompt-ChooseOrAdd = { $status }: type black, white or add.
Prompt-ChooseOrOffer = { $status }: type black, white, or offer and the points.
Prompt-Declare = { $status }: type declare and the number.
Prompt-Offer = { $status }: type offer and the points, which are then marked { $mark }.
Prompt-Keep = { $status }. They are marked { $mark }; type the point.
Prompt-Clocks = Black { $black }. White { $white }.
Prompt-Again = Type again for a new game, or quit.
Prompt-Leave = Save the game for later, or forfeit it? [save/forfeit]

## What the editor and `merge` say.

Refusal-Illegal = Refused: { $fault }.
Refusal-ContradictsResult = Refused: { $fault }. To remove the result, type: header Result:
Refusal-OffBoard = Refused: { $point } is off a { $size } board.
Refusal-Header = Refused: { $error }.
Refusal-NoMoveYet = No move has been played here.
Refusal-LineLength = This line has { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
Refusal-TooLarge = The record is as large as it may be; raise --max-game-size.
Refusal-Usage = Type it as: { $usage }
Refusal-TakesNothing = Type { $command } with nothing after it.
Refusal-Unknown = `{ $typed }` is neither moves nor a command; type help for the list.

Notice-NothingToUndo = There is nothing to undo.
Notice-NothingToRedo = There is nothing to redo.
Notice-ResultRemoved = The main line no longer ends the game, so the Result header was removed.
Notice-TextNotTurned = The game was turned, but points that comments or free text name stay as written.
Notice-ResultChanged = The Result header is now { WORD($outcome) }, as on the board.
Notice-Saved = Saved { $path }.
Notice-Recovered = Unsaved edits of { $file } were recovered. Keep them with save, or drop them with quit!
Notice-RecoveredApart = The file has changed since some edits were left unsaved. That version is now in { $copy }
Notice-OtherGameUnsaved = Game { $number } of this file has unsaved edits; --game { $number } brings them back.
Notice-LeftUnsaved = The edits are not saved. They come back when you edit { $path } again.
Notice-NoJournal = Edits will not survive a crash, so save often: { $cause }.

CannotOpen-System = it cannot be read: { $cause }
CannotOpen-NotAFile = it is not a file
CannotOpen-TooLarge = it is larger than { $limit } MiB; pick the game out with `gomoku convert --game N`
CannotOpen-Packed = a packed file cannot be edited; unpack it, or make a copy with `gomoku convert`
CannotOpen-NoSuchGame = it has only { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
CannotOpen-Unread = it cannot be read in full, so saving would lose a part of it: { $fault }
CannotOpen-ReadOnlyName = a file of this kind can be read but not written; end its name in .txt or .sgf

CannotSave-ReadOnlyFormat = Not saved: this format can be read but not written. Save a copy, as with: save copy.txt
CannotSave-Character = Not saved: { $encoding } has no { $character }. A copy can have it, as with: save copy.txt
CannotSave-ChangedMeanwhile = Not saved: the file has changed since it was opened. Save a copy, as with: save copy.txt
CannotSave-Unwritable = Not saved: { $cause }.
CannotSave-OtherGame = Game { $number } is in the way. { $why }
CannotSave-WouldLose = Not saved: { CLAUSES($losses) }. To save all the same, type: save!

SaveLoss-NotHeld = { $format } cannot hold { $what }
SaveLoss-OtherGames = the file's { $games ->
        [one] { $games } other game
       *[other] { $games } other games
    } would be left out
SaveLoss-BadBytes = bytes that are not text would be replaced
SaveLoss-GuessedEncoding = the new text would be written in { $encoding }, which is only a guess (--encoding settles it)
SaveLoss-UnknownExtension = .{ $extension } is no format of records, so it would be written as plain text
SaveLoss-Axes = the points and colours would be written in the usual way, not as the flags read them
SaveLoss-ReadsBackDifferently = the game would not be read back as it is here
SaveLoss-Overwrites = { $path } would be overwritten

EditQuestion-Lose = Careful: { CLAUSES($losses) }. Save all the same? y yes, n no
EditQuestion-SaveFirst = Save the edits first? y save, n drop them, Esc stay
EditQuestion-SaveFirstInLines = Save the edits first? [y/n]

EditLine-Welcome = Editing { $file }. Type moves such as h8 i9, or help.
EditLine-At = line { $line }: { $message }
EditLine-TooLong = The line is longer than { $limit } MiB.

CannotMerge-Size = left out: its board is { $own }, and that of the games before it { $others }
CannotMerge-Rule = left out: its rule is { $own }, and that of the games before it { $others }; --rule gives them one
CannotMerge-Start = left out: it starts from another position than the games before it
CannotMerge-Invalid = left out: it is invalid; `gomoku edit` opens it at an illegal move
CannotMerge-InvalidTree = the merged tree is invalid: { $fault }

## What the system would not do.

SystemMessage-NoSignals = cannot watch for Ctrl-C
SystemMessage-NoThread = cannot start a thread
SystemMessage-NoThreadForJob = cannot start a thread; lower --jobs
SystemMessage-ThreadStopped = a thread stopped
SystemMessage-AllThreadsStopped = every thread stopped
SystemMessage-NoTerminal = cannot use the terminal
SystemMessage-NoScreen = cannot use the terminal; try --plain
SystemMessage-NoOutput = cannot write the output
SystemMessage-NoCommands = cannot read the commands
SystemMessage-NoFileForOpenings = cannot keep the openings in a temporary file
SystemMessage-NoFileForJunit = cannot use a temporary file for the JUnit report
SystemMessage-NoTemporaryFolder = cannot make a temporary folder
SystemMessage-NoHome = there is no home folder to save in
SystemMessage-PathNotUtf8 = the path is not UTF-8
SystemMessage-ReadOnly = it is read-only
SystemMessage-Read = cannot read { $path }
SystemMessage-Write = cannot write { $path }
SystemMessage-WriteIn = cannot write in { $path }
SystemMessage-Make = cannot make { $path }
SystemMessage-Spool = cannot copy { $path } to a temporary file
SystemMessage-LinkLoop = its links lead round in a circle
SystemMessage-CheckPath = { $error }; check the path
SystemMessage-CheckPermissions = { $error }; check the permissions
SystemMessage-Progress = { $done }, { $time } left
SystemMessage-NotFound = No such file or directory
SystemMessage-PermissionDenied = Permission denied
SystemMessage-NotADirectory = Not a directory
SystemMessage-IsADirectory = Is a directory
SystemMessage-AlreadyExists = File exists
SystemMessage-StorageFull = No space left on device
SystemMessage-ReadOnlyFilesystem = Read-only file system

## The title screen.

RowLabel-PlayComputer = Play the computer
RowLabel-PlayFriend = Play a friend
RowLabel-Resume = Resume the last game
RowLabel-Settings = Settings
RowLabel-Back = Back
RowLabel-ComputerSides = Computer plays
RowLabel-Rule = Rule
RowLabel-Size = Size
RowLabel-Name = { $color }'s name
RowLabel-Level = Level
RowLabel-First = First move
RowLabel-Opening = Opening rule
RowLabel-Fouls = Fouls
RowLabel-Clock = Clock
RowLabel-Undo = Undo
RowLabel-Stones = Stones
RowLabel-Keys = Keys

RowValue-None = none
RowValue-Level = level { $level }

RowHelp-Game = The game: { $summary }.
RowHelp-OpeningRule = Under { $rule }: { opening-steps }.
RowHelp-Saving = Every move is saved at once.
RowHelp-Freestyle = Five or more in a row win.
RowHelp-Standard = Exactly five in a row win.
RowHelp-Renju = Black may not make a double-three, a double-four or an overline.
RowHelp-Caro = Exactly five win, unless both ends are blocked.
RowHelp-CaroOverline = Five win unless both ends are blocked; six or more always do.
RowHelp-Name = Type a name for the record, or leave it empty.
RowHelp-Level = How well the computer plays: 1 is for a child, 5 is its best.
RowHelp-Opening = A start that evens out Black's advantage. The game leads you through it.
RowHelp-FoulsRefused = Under renju, a forbidden move is explained and not played.
RowHelp-FoulsLose = Under renju, a forbidden move loses at once.
RowHelp-FoulsClaimed = Under renju, a forbidden move loses if White spots it.
RowHelp-Clock = For other times: --time, --byoyomi, --increment.
RowHelp-UndoOnce = One take-back a turn, and none after the end.
RowHelp-Undo = Whether moves may be taken back.
RowHelp-Stones = For any other two glyphs: --stones.
RowHelp-SplitKeys = The first player has WASD and Space, the second the arrows and Enter.
RowHelp-SharedKeys = Either player may use any key.

FoulPolicy =
    .refuse = refuse
    .lose = lose
    .claim = claim

UndoPolicy =
    .unlimited = unlimited
    .once = once
    .off = off

Keys =
    .shared = shared
    .split = split

Sides =
    .black = black
    .white = white
    .both = both
    .none = none

## What `train` says.

TrainHeading = Problem { $number } of { $total } ({ $rule }{ WORD($grade) ->
        [none] {""}
       *[other] , grade { $grade }
    }{ WORD($label) ->
        [none] {""}
       *[other] , { $label }
    }{ WORD($missed_at) ->
        [none] {""}
       *[other] , missed at move { $missed_at }
    })

TrainGoal-Win = { $side } to play and win { $by }. It can be done in { $stones ->
        [one] { $stones } stone
       *[other] { $stones } stones
    }.
TrainGoal-WinWithin = { $side } to play and make five within { $stones ->
        [one] { $stones } stone
       *[other] { $stones } stones
    }.

TrainMessage-StillWins = { $point } still wins. { $defender } answers { $reply }.
TrainMessage-BlockIsForbidden = Black is forbidden to block at { $block }.
TrainMessage-Solved = Solved!
TrainMessage-Wrong = { $point } lets the win go.
TrainMessage-Refuted = { $defender } answers { $reply }, and { OPPONENT($defender) } has no win by threes and fours.
TrainMessage-GoalRefuted = { $defender } answers { $reply }, and the goal is out of reach.
TrainMessage-NoFour = { $point } is no four, and the goal is a win by continuous fours.
TrainMessage-HasTime = { $defender } has time to defend, perhaps at { $reply }.
TrainMessage-DefenderWins = { $defender } now wins { $by }: { $line }.
TrainMessage-Forbidden = { $point } is forbidden ({ $foul }).
TrainMessage-OutOfMoves = That was the last move, and there is no five.
TrainMessage-NotProved = No win was found after { $point }, though none was ruled out. It is taken back; look for a clearer move.
TrainMessage-Solution = Solution: { $line }.
TrainMessage-HintFive = Hint: there is a five to make.
TrainMessage-HintBlock = Hint: first stop the opponent's five.
TrainMessage-HintFour = Hint: make a four.
TrainMessage-HintNoFour = Hint: the move is no four, and lies on row { $row }.
TrainMessage-HintPoint = Hint: play { $point }.
TrainMessage-Occupied = { $point } is taken.
TrainMessage-OffBoard = { $point } is off the board.
TrainMessage-NotUnderstood = Type a point such as h8, or hint, retry, solution, next or quit.
TrainMessage-IsOver = This attempt is over: retry, see the solution, or go to the next problem.
TrainMessage-PromptMove = Your move (a point, hint, retry, solution, next or quit):
TrainMessage-PromptNext = Type next, retry, solution or quit:
TrainMessage-Thinking = Thinking...
TrainMessage-You = You
TrainMessage-Computer = Computer
TrainMessage-ComesBack = This one needed help or a second try last time.
TrainMessage-NoWin = No forced win was found in { $label }, so it is left out.
TrainMessage-NotSaved = Progress was not saved: { $error }
TrainMessage-Score = Solved { $solved } of { $total }; { $failed } to try again.
TrainMessage-NoMissedWins = No missed win was found in those games.
TrainMessage-NoProblems = There is no problem to set.

TrainHelp-Move = play a stone; any move that still wins is accepted
TrainHelp-Hint = say what kind of move wins; a second hint names it
TrainHelp-Retry = start this problem again
TrainHelp-Solution = show the solution
TrainHelp-Next = go to the next problem
TrainHelp-Quit = leave; progress is saved

## Why a command cannot run with the flags that it was given.

Usage-NoInput = no record was given; name a file or a folder, or pipe one in
Usage-EditNeedsFile = name a file to edit; standard input is for the commands
Usage-RejectsNeedFile = name a file for --rejects
Usage-WriteNeedsFiles = --write needs files; without it the result goes to standard output
Usage-WhyInCsv = CSV has no place for --why; use --format json or text
Usage-NoMatchTime = --match-time must be at least 1ms; leave it out for no limit
Usage-OneEngine = a match needs two engines; add one, such as --engine builtin:3
Usage-TooManyNames = there are more names than engines; remove a --name
Usage-GamesNeedFile = standard output has the report; name a file for the games
Usage-MatchIsNative = a match is written as native records, so that it can be resumed; name a .txt file, and convert it later
Usage-ProbeNeedsProgram = a probe needs a program, such as --probe 'gomoku engine'
Usage-NoTime = that leaves no time for a move; raise --time or --byoyomi
Usage-SaveNeedsFile = standard output has the board; name a file for --save
Usage-NothingToResume = there is no unfinished game to resume; name its file, or start one with `gomoku play`
Usage-ResumeNeedsFile = --resume needs a file, since the moves come from standard input
Usage-EngineMissing = this game is against an outside engine; give its --engine COMMAND again, or let --computer take over
Usage-NotATime = expected a time such as 500ms, 1.5s, 20m or 1h30m
Usage-TimeTooLong = that is more than 1,000 hours
Usage-NotASize = expected a size of at most 2G, such as 256M
Usage-NotAPercentage = expected a percentage from 0 to 100
Usage-MatchExists = { $path } exists; go on with its match by --resume { $path }, or overwrite it with --force
Usage-NoMatchToResume = there is no file { $path } to resume; start the match with -o { $path }
Usage-MatchFileBusy = another match is writing to { $path }; wait for it, or name another file
Usage-BinaryNeedsFolder = { $format } is not text; name a folder with -o
Usage-BinaryNeedsFile = { $format } is not text; name a file with -o
Usage-RejectsIsInput = { $path } is an input; name another file for --rejects
Usage-NoPlainFile = { $path } is no plain file, so it cannot be rewritten
Usage-NoPage = there is no page { $wanted }; there are { AND($pages) }
Usage-OutputIsOpenings = { $path } holds the openings; write the games to another file
Usage-GameExists = { $path } exists; go on with it by --resume { $path }, or overwrite it with --force
Usage-UnknownExtension = no format that gomoku writes ends in .{ $extension }; use { OR($known) }, or give --to
Usage-OutputIsInput = { $path } is an input; write to another file, or give --force
Usage-OutputTwice = { $path } is the output already; name another file
Usage-NeedsFolder = { $error }; write to a folder, as with `-o games/`, or pick one with --game

## How a game ended, and the line that gives a verdict.

NonWinningRow-BlockedFive = { $color }'s five in a row at move { $move_number }, { $row }, did not win: { $rule } does not count a five that is blocked at both ends
NonWinningRow-Overline = { $color }'s { row-length } in a row at move { $move_number }, { $row }, did not win: { $rule } needs exactly five, not an overline

BoardState = { WORD($result) ->
        [none] the board is undecided
       *[other] { $result }
    }{ WORD($non_winning_row) ->
        [none] {""}
       *[other] {" "}({ $non_winning_row })
    }

VerdictCaption = Verdict: { $result } - { $line }

## A verdict as whole messages, for the catalogues.

ResultText-Five = { $winner } wins with { row-length } in a row { when }: { $row }
ResultText-Foul = { $winner } wins by a forbidden move { when }: { $point } is { WORD($foul) ->
        [overline] an
       *[other] a
    } { $foul }
ResultText-SetupOverline = { $winner } wins by a forbidden move { when }: Black has an overline
ResultText-Won = { WORD($reason) ->
        [five] { $winner } wins with five in a row
        [forbidden] { $winner } wins by a forbidden move
        [resignation] { $winner } wins by resignation
        [time] { $winner } wins on time
        [forfeit] { $winner } wins by forfeit
       *[none] { $winner } wins
    }
ResultText-Drawn = { WORD($reason) ->
        [full-board] the game is drawn by a full board
        [passes] the game is drawn by two passes
        [move-limit] the game is drawn by the move limit
        [time] the game is drawn on time
        [agreement] the game is drawn by agreement
       *[none] the game is drawn
    }
ResultText-DrawnAt = { ResultText-Drawn } { when }
ResultText-Unfinished = the game is unfinished

VerdictText-Declared = { $result }, as declared, after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
VerdictText-Unfinished = { $turn } is to move after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
VerdictText-Line = { $state }{ WORD($non_winning_row) ->
        [none] {""}
       *[other] ; { $non_winning_row }
    }{ WORD($terms) ->
        [none] {""}
       *[other] {" "}{ $terms }
    }
VerdictText-Terms = ({ WORD($rule_is_assumed) ->
        [yes] { $rule } assumed
       *[no] { $rule }
    }, { $size }{ WORD($opening) ->
        [none] {""}
       *[other] , { $opening }
    }{ WORD($unchecked) ->
        [none] {""}
       *[other] ; { $unchecked }
    }{ WORD($players) ->
        [none] {""}
       *[other] ; { $players }
    })
VerdictText-NothingChecked = { $rule }: swaps and offers not checked
VerdictText-SwapsUnchecked = { $rule }: swaps not checked
VerdictText-OffersUnchecked = { $rule }: offers not checked
VerdictText-Players = { $black } vs { $white }

row-length = { COUNT($row) ->
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { COUNT($row) }
    }
when = { $number ->
        [0] in the position given
       *[other] at move { $number }
    }

## What could not be written, and why a file was left as it was.

WritingMessage-ReadOnlyFormat = { $format } can be read but not written
WritingMessage-SecondGame = a { $format } file holds only one game
WritingMessage-TreeTooLarge = its { $moves } moves are too many for a page, which holds { $limit }; give --cut-variations { $cut } to end the variations at move { $cut }
WritingMessage-LineTooLong = its main line is too long for a page, which holds { $limit } moves; `gomoku find --trim` cuts it at the end of the game
WritingMessage-PageTooLarge = a page holds { $mebibytes } MiB, and is full after { $games ->
        [one] { $games } game
       *[other] { $games } games
    }; pick fewer with `gomoku find` or --game
WritingMessage-PageIsUtf8 = a page is always UTF-8; leave out --output-encoding
WritingMessage-CutIsForPage = --cut-variations is for a page; give --to html
WritingMessage-IncompleteRecord = the record could not be read in full
WritingMessage-OffBoard = { $format } has no way to write { $point }, which is off its board
WritingMessage-Unencodable = { $encoding } has no character `{ $character }` ({ $code }); give another --output-encoding
WritingMessage-NeedsCodePage = a { $format } file cannot be in { $encoding }; give a code page, such as gbk or shift_jis
WritingMessage-NotWritten = gomoku: { $game }: { $why }
WritingMessage-LibraryInUtf8 = warning: the text is UTF-8, which RenLib and Rapfi will garble; for them give --output-encoding, such as gbk or shift_jis
WritingMessage-LeftOutOfGame = warning: { $format } cannot hold { $what }: left out of { $game }
WritingMessage-LeftOutOfGames = warning: { $format } cannot hold { $what }: left out of { $games } games, first { $first }
WritingMessage-NamedAsForeign = warning: { $file } is written as a native record; name it .txt, and use `gomoku convert` for another format
WritingMessage-KeptAfterFailure = { $file } was not replaced, since the run failed
WritingMessage-SeveralKeptAfterFailure = { $file } and { $others ->
        [one] { $others } other file
       *[other] { $others } other files
    } were not replaced, since the run failed
WritingMessage-InputKeptForMissingGame = { $file } was not replaced, since not every game could be written; write to another file
WritingMessage-InputKeptForEncoding = { $file } was not replaced, since its encoding was guessed or is damaged; give --encoding, or write to another file

FmtMessage-Foreign = { $file } is a { $format } file and was left alone; `gomoku convert` makes a native one
FmtMessage-Packed = { $file } is a packed file and was left alone; `gomoku convert` makes a native one
FmtMessage-GuessedEncoding = { $file } is not UTF-8, and a wrong guess would spoil it: if `gomoku fmt` shows its names right, give --encoding { $encoding }
FmtMessage-NotCanonical = { $file }: not canonical; run `gomoku fmt --write` on it
FmtMessage-NotCanonicalNorUtf8 = { $file }: not canonical; run `gomoku fmt --write --encoding { $encoding }` on it

Loss-SetupStones = setup stones
Loss-Header = the header { $name }
Loss-HeaderValue = the header { $name } ({ $value })
Loss-Rule = the header Rule ({ $rule }; it reads back as { $implied })
Loss-MoreHeaders = more headers
Loss-OverlinePlayed = that Black's overline was played, and lost the game
Loss-NotADraw = that the game is no draw (at its length it reads back as one)
Loss-Origin = that it counts from 0 (read it with --origin 0)
Loss-MoveOrder = the order of the moves
Loss-Variations = variations
Loss-Pass = a pass, or the moves after it
Loss-GameComments = comments before move 1
Loss-Comments = comments
Loss-Marks = marks
Loss-Times = times
Loss-OtherColumns = the table's other columns
Loss-Annotations = annotations
Loss-ControlCharacters = control characters

## Where an opening rule wants a stone.

ZoneName-Center = on the centre, { $center }
ZoneName-Inside = inside the central { $side }x{ $side } ({ $low } to { $high })
ZoneName-Outside = outside the central { $side }x{ $side } ({ $low } to { $high })
ZoneName-InsideOversized = inside the central { $side }x{ $side }
ZoneName-OutsideOversized = outside the central { $side }x{ $side }
