## What `grade` says about positions, games and outputs, and about the teacher's files for them.

TaskMessage-Requires = 只有 { $task } 得满分，本题才计分
TaskMessage-PositionsRight = { $positions } 个局面中答对 { $right } 个。{ $first }
TaskMessage-WrongMove = 第 { $number } 个局面轮到{ $color }，对弈程序下在 { $played }；正确的一手是 { $right }。
TaskMessage-NoMove = 第 { $number } 个局面轮到{ $color }，对弈程序{ $fault }；正确的一手是 { $right }。
TaskMessage-PositionAdvice = { $kind ->
       *[win] 即使对方有四，能成五就成五。
        [block] 自己不能成五时，要挡住对方的四。
        [open-four] 应当做出挡不住的四，而不是去防更慢的威胁。
        [stop-three] 要在对方的活三变成活四之前挡住它。
        [vcf] 每个冲四都迫使对方去挡，这里可以连续冲四取胜。防守之前先找一找。
        [avoid-foul] 黑方下出三三、四四或长连即负。落子前先检查这个点。
    }
TaskMessage-RestNotTried = 前 { $positions } 个局面都超时，其余的未再测试。
TaskMessage-Score = 对 { $against } 得分率 { $score }%：胜 { $wins } 局，和 { $draws } 局，负 { $losses } 局
TaskMessage-ScoreTooLow = { $score }；满分需要 { $needed }%
TaskMessage-Replay = 要重下这些对局，请运行：{ $command }
TaskMessage-ReplayConfined = 要重下这些对局，请运行（自己的程序不必加 --sandbox）：{ $command }
TaskMessage-Rank = 全班 { $players } 人中第 { $rank } 名：胜 { $wins } 局，和 { $draws } 局，负 { $losses } 局
TaskMessage-Forfeits = { $result }；有 { $games } 局被判负，在其中第一局，对弈程序{ $fault }
TaskMessage-NotAmongBest = 只有前面各题的前 { $best } 名参加这项比赛
TaskMessage-NeedsClass = 对弈程序可以运行；得分由全班的比赛决定
TaskMessage-You = 你的程序
TaskMessage-Classmate = 同学的程序
TaskMessage-GamesDone = { $games } 局
TaskMessage-TestsRight = { $tests } 项测试中通过 { $right } 项；{ $first }
TaskMessage-WrongOutput = 在 { $test } 中，程序输出了 `{ $printed }`，而不是 `{ $expected }`
TaskMessage-EndedEarly = 在 { $test } 中，程序还没输出 `{ $expected }` 就结束了
TaskMessage-ExtraOutput = 在 { $test } 中，程序在答案之后还输出了 `{ $printed }`
TaskMessage-TooSlow = 在 { $test } 中，程序未在 { $allowed } 秒内结束
TaskMessage-EndlessOutput = 在 { $test } 中，程序不停地输出
TaskMessage-TestInput = 输入的末尾：

BadTaskFile-Invalid = 文件中的第 { $number } 局：{ $error }
BadTaskFile-Ended = 文件中的第 { $number } 局已经结束
BadTaskFile-NoAcceptedMoves = 第 { $number } 个局面需要写出正确的着法，如 `X-Accept: h8 j10`；写 `X-Accept: win` 则所有能取胜的着法都算对
BadTaskFile-NotLegal = 第 { $number } 个局面的答案 `{ $typed }` 在那里不是合法的着法
BadTaskFile-NoWin = 第 { $number } 个局面中，行棋方不能以活三和冲四取胜
BadTaskFile-TooHard = 求解器无法判定第 { $number } 个局面的每一手；请列出正确的着法
BadTaskFile-NotKindOrFile = 应为作业文件旁的一个文件，或以下种类：{ LIST($kinds) }
BadTaskFile-NoSuchPositions = 在这种规则和棋盘大小下，无法生成 { $kind } 类的局面
BadTaskFile-NoTests = 没有测试；每项测试是一对 NAME.in 和 NAME.out，或 .gtp 脚本中的一个模式
BadTaskFile-BadPattern = { $file }:{ $line }: 一条命令之后只能有一个 `#?[REGEX]`

BadTask-NoEarlierTask = 应为前面某道非比赛题的名字
BadTask-ClassAmongOthers = 全班比赛需要单独作为一道题
BadTask-RankNeedsClass = 按名次给分需要 `against = "class"`
BadTask-FullScoreNeedsScore = `full-score` 需要 `marks = "score"`
BadTask-NotATable = 应为由名字和值组成的表
