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

GradingError-MovesInDoubt = a game cannot be graded while its moves are in doubt
GradingError-WrongEnding = { OR($expected) } was expected, but { $board }
GradingError-WrongAnswer = { $expected } was expected, but { $board }
GradingError-WrongStart = the game must start with { $start }
GradingError-TooShort = the game has { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, and must have at least { $least }
GradingError-Foul = no foul was expected, but renju forbids { $point } ({ $foul })
GradingError-Board = this is a picture of a board, not a game{ unless-allowed }
GradingError-Setup = setup stones are not allowed{ unless-allowed }
GradingError-WhiteFirst = White may not move first{ unless-allowed }
GradingError-MoveLimit = a move limit is not allowed{ unless-allowed }
GradingError-Pass = a pass is not allowed{ unless-allowed }
unless-allowed = { WORD($allow) ->
        [none] {""}
       *[other] {" "}(without { $allow })
    }
GradingError-UnlistedFile = this file is not listed in { $table }
GradingError-UnlistedGame = this game is not listed in { $table }
GradingError-MissingFile = this file is missing, though line { $line } of { $table } lists it
GradingError-MissingGame = game { $game } is missing, though line { $line } of { $table } lists it

GradingHelp-SettleMoves = see the warning maybe-move
GradingHelp-ChangeMoves = change the moves so that the board shows it
GradingHelp-PlayOn = play on until the board shows it
GradingHelp-PlayOnPastDeclared = play on until the board shows it; a declared result does not count
GradingHelp-PlayElsewhere = play elsewhere; `gomoku forbidden` explains { $point }
GradingHelp-PlayAsMove = play { $required } as move { $number }
GradingHelp-PlayLonger = add moves for both sides before the end
GradingHelp-GiveMoves = give the game move by move, from an empty board
GradingHelp-StartWithBlack = start with a move by Black
GradingHelp-RemoveMoveLimit = remove the move limit, and play on
GradingHelp-PlayStone = play a stone
GradingHelp-AddRow = check its name, or add a row for it
GradingHelp-HandIn = hand it in, under exactly this name

TableError = line { $line }: { $problem }

TableProblem-NoHeader = no row names the columns; it must have { AND($required) }
TableProblem-NoRows = nothing is listed under the header row
TableProblem-RepeatedColumn = the column `{ $name }` is given twice
TableProblem-MisspeltColumn = the column `{ $heading }` would be ignored; call it `{ $name }`, or something else
TableProblem-UnclosedQuote = a quote is never closed, and would swallow the rows below
TableProblem-ExtraCell = the row has more cells than the header row; remove one, or name its column
TableProblem-NoFile = the row names no file
TableProblem-NoStudent = the row names no student
TableProblem-BadKind = `{ $text }` is not a kind of foul: expected overline, double-four or double-three
TableProblem-BadPoint = `{ $text }` is not a point: expected a letter and a row, such as h8
TableProblem-KindWithoutFoul = a game that ends by { $reason } has no kind of foul
TableProblem-NoResult = the row has no result
TableProblem-BadGame = `{ $text }` is not a game number: expected a number from 1
TableProblem-BadMove = `{ $text }` is not a move number: expected a number from 1
TableProblem-BadResult = `{ $text }` is not a result: expected black, white, draw, finished or unfinished
TableProblem-BadReason = `{ $text }` is not a reason: expected one that a board can show: five, forbidden, full-board, passes or move-limit
TableProblem-ReasonDoesNotFit = the result { $outcome } cannot have the reason { $reason }
TableProblem-RepeatedRow = { $file } is listed on line { $earlier } already; remove one of the rows

UnknownColumn = { $table }: warning: the column `{ $heading }` is ignored; the known ones are file, result, game, reason, move, foul, point
GradingError-WrongPosition = the game does not start from the position that was set
GradingHelp-SetUp = begin the record with the lines { AND($headers) }, then give the moves
TableProblem-BadId = `{ $text }` is not the platform's number for a student; a spreadsheet may have changed it, so export the list again
