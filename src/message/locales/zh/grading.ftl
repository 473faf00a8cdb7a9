## How a game falls short of what a grader asked, and what is wrong with a table of answers.

ExpectedEnding-Win = { $color }获胜
ExpectedEnding-Draw = 和棋
ExpectedEnding-Unfinished = 未终局
ExpectedEnding-Finished = 已终局

ExpectedAnswer = { WORD($move_number) ->
        [none] {""}
       *[other] 第 { $move_number } 手
    }{ WORD($point) ->
        [none] {""}
       *[other] 下在 { $point } 时
    }{ $ending }{ WORD($foul) ->
        [none] { WORD($reason) ->
            [none] {""}
           *[other] （{ $reason }）
        }
       *[other] （{ $foul }）
    }

GradingError-MovesInDoubt = 着法尚有疑问，无法评分
GradingError-WrongEnding = 要求{ OR($expected) }，但实际是：{ $board }
GradingError-WrongAnswer = 要求{ $expected }，但实际是：{ $board }
GradingError-WrongStart = 对局必须以 { $start } 开始
GradingError-TooShort = 对局只有 { $moves } 手，至少要有 { $least } 手
GradingError-Foul = 要求没有禁手，但按连珠规则 { $point } 是禁手（{ $foul }）
GradingError-Board = 这是一张盘面图，不是对局{ unless-allowed }
GradingError-Setup = 不允许预先摆子{ unless-allowed }
GradingError-WhiteFirst = 不允许白方先行{ unless-allowed }
GradingError-MoveLimit = 不允许设手数上限{ unless-allowed }
GradingError-Pass = 不允许 PASS{ unless-allowed }
unless-allowed = { WORD($allow) ->
        [none] {""}
       *[other] （除非有 { $allow }）
    }
GradingError-UnlistedFile = { $table } 中没有列出此文件
GradingError-UnlistedGame = { $table } 中没有列出此局
GradingError-MissingFile = { $table } 第 { $line } 行列出了此文件，但它不存在
GradingError-MissingGame = { $table } 第 { $line } 行列出了第 { $game } 局，但它不存在

GradingHelp-SettleMoves = 请看 maybe-move 警告
GradingHelp-ChangeMoves = 请修改着法，使盘面出现这个结果
GradingHelp-PlayOn = 请继续下，直到盘面出现这个结果
GradingHelp-PlayOnPastDeclared = 请继续下，直到盘面出现这个结果；只写明结果不算数
GradingHelp-PlayElsewhere = 请下在别处；`gomoku forbidden` 会解释 { $point }
GradingHelp-PlayAsMove = 第 { $number } 手请下 { $required }
GradingHelp-PlayLonger = 请在终局之前为双方添加着法
GradingHelp-GiveMoves = 请从空棋盘开始，逐手给出对局
GradingHelp-StartWithBlack = 请由黑方先下
GradingHelp-RemoveMoveLimit = 请删去它，继续下
GradingHelp-PlayStone = 请落一子
GradingHelp-AddRow = 请检查文件名，或为它添加一行
GradingHelp-HandIn = 请用完全相同的文件名提交

TableError = 第 { $line } 行：{ $problem }

TableProblem-NoHeader = 没有表头行；表头必须有 { LIST($required) }
TableProblem-NoRows = 表头下面没有任何内容
TableProblem-RepeatedColumn = `{ $name }` 列出现了两次
TableProblem-MisspeltColumn = `{ $heading }` 列会被忽略；请改名为 `{ $name }` 或其他名字
TableProblem-UnclosedQuote = 有引号没有闭合，会吞掉下面各行
TableProblem-ExtraCell = 此行的单元格比表头多；请删去一个，或给该列命名
TableProblem-NoFile = 此行没有写文件
TableProblem-NoStudent = 此行没有写学生
TableProblem-BadKind = `{ $text }` 不是禁手的种类：应为 overline、double-four 或 double-three
TableProblem-BadPoint = `{ $text }` 不是一个点：应为字母加行号，如 h8
TableProblem-KindWithoutFoul = 以{ $reason }结束的对局没有禁手种类
TableProblem-NoResult = 此行没有结果
TableProblem-BadGame = `{ $text }` 不是局号：应为从 1 起的数字
TableProblem-BadMove = `{ $text }` 不是手数：应为从 1 起的数字
TableProblem-BadResult = `{ $text }` 不是结果：应为 black、white、draw、finished 或 unfinished
TableProblem-BadReason = `{ $text }` 不是盘面上能看出的终局原因：应为 five、forbidden、full-board、passes 或 move-limit
TableProblem-ReasonDoesNotFit = 结果为{ $outcome }时，原因不能是{ $reason }
TableProblem-RepeatedRow = { $file } 已列在第 { $earlier } 行；请删去其中一行

UnknownColumn = { $table }: 警告：`{ $heading }` 列已被忽略；可用的列有 file, result, game, reason, move, foul, point
GradingError-WrongPosition = 对局不是从指定的局面开始的
GradingHelp-SetUp = 请在棋谱开头写上 { LIST($headers) } 这几行，再写着法
TableProblem-BadId = `{ $text }` 不是平台给学生的编号；它可能被电子表格改过，请重新导出名单
