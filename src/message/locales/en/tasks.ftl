## What `grade` says about positions, games and outputs, and about the teacher's files for them.

TaskMessage-Requires = this task is marked only with full marks in { $task }
TaskMessage-PositionsRight = { $right } of { $positions } positions right. { $first }
TaskMessage-WrongMove = In position { $number }, with { $color } to move, the bot played { $played }; { $right } is right.
TaskMessage-NoMove = In position { $number }, with { $color } to move, the bot { $fault }; { $right } is right.
TaskMessage-PositionAdvice = { $kind ->
       *[win] Make a five when you can, even if the opponent has a four.
        [block] Block the opponent's four, unless you can make five.
        [open-four] Make a four that cannot be stopped, rather than defend against a slower threat.
        [stop-three] Stop the opponent's open three before it becomes an open four.
        [vcf] Each four forces its block, and here a run of fours wins. Search for one before you defend.
        [avoid-foul] Black loses by a double-three, a double-four or an overline. Test a point before you play it.
    }
TaskMessage-RestNotTried = The bot ran out of time in the first { $positions } positions, so the rest were not tried.
TaskMessage-Score = { $score }% against { $against }: { $wins } won, { $draws } drawn, { $losses } lost
TaskMessage-ScoreTooLow = { $score }; full marks need { $needed }%
TaskMessage-Replay = To play the same games, run: { $command }
TaskMessage-ReplayConfined = To play the same games (for your own program, without --sandbox), run: { $command }
TaskMessage-Rank = rank { $rank } of { $players } in the class: { $wins } won, { $draws } drawn, { $losses } lost
TaskMessage-Forfeits = { $result }; { $games } forfeited, and in the first of these the bot { $fault }
TaskMessage-NotAmongBest = only the best { $best } of the earlier tasks play in this tournament
TaskMessage-NeedsClass = the bot can play; its mark comes from a tournament of the whole class
TaskMessage-You = your bot
TaskMessage-Classmate = a classmate's bot
TaskMessage-GamesDone = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
TaskMessage-TestsRight = { $right } of { $tests } tests passed; { $first }
TaskMessage-WrongOutput = in { $test } the program printed `{ $printed }`, and not `{ $expected }`
TaskMessage-EndedEarly = in { $test } the program ended before it printed `{ $expected }`
TaskMessage-ExtraOutput = in { $test } the program printed `{ $printed }` after the answer
TaskMessage-TooSlow = in { $test } the program did not finish within { $allowed }s
TaskMessage-EndlessOutput = in { $test } the program printed without end
TaskMessage-TestInput = The end of its input:

BadTaskFile-Invalid = game { $number } of the file: { $error }
BadTaskFile-Ended = game { $number } of the file is over already
BadTaskFile-NoAcceptedMoves = position { $number } needs its right moves, as in `X-Accept: h8 j10`, or `X-Accept: win` for every winning move
BadTaskFile-NotLegal = position { $number } accepts `{ $typed }`, which is not a legal move there
BadTaskFile-NoWin = position { $number } has no win by threes and fours for the side to move
BadTaskFile-TooHard = the solver cannot settle every move of position { $number }; list its right moves
BadTaskFile-NotKindOrFile = expected a file beside the assignment, or kinds from { LIST($kinds) }
BadTaskFile-NoSuchPositions = no position of the kind { $kind } can be made with this rule and size
BadTaskFile-NoTests = there is no test; each is NAME.in with NAME.out, or a pattern in a .gtp script
BadTaskFile-BadPattern = { $file }:{ $line }: expected one `#?[REGEX]` after a command

BadTask-NoEarlierTask = expected the name of an earlier task that is no tournament
BadTask-ClassAmongOthers = a tournament of the class needs a task of its own
BadTask-RankNeedsClass = marks by rank need `against = "class"`
BadTask-FullScoreNeedsScore = `full-score` needs `marks = "score"`
BadTask-NotATable = expected a table of names and their values
