### Simplified Chinese, written by a language model. en.ftl has the same messages in the same order.

## What people call the values that scripts know by a word, and what goes between the items of a list.

ResultName = { WORD($outcome) ->
        [none] 无效
       *[other] { $outcome }
    }

Nothing = 无

UnspeltPoint = 此点

Separator-Item = 、
Separator-And = {" "}和{" "}
Separator-Or = {" "}或{" "}
Separator-Clause = ；
Separator-Sentence = {""}

Color =
    .black = 黑方
    .white = 白方

Rule =
    .freestyle = 无禁手
    .standard = 标准五子棋
    .renju = 连珠
    .caro = Caro
    .caro-overline = Caro 长连胜

Foul =
    .overline = 长连
    .double-four = 四四
    .double-three = 三三

Reason =
    .five = 五连
    .forbidden = 禁手
    .full-board = 满盘
    .passes = 双方弃着
    .move-limit = 手数上限
    .resignation = 认输
    .time = 超时
    .forfeit = 判负
    .agreement = 议和

Outcome =
    .black = 黑胜
    .white = 白胜
    .draw = 和棋
    .unfinished = 未终局

OpeningRule =
    .center = 天元开局
    .pro = Pro
    .long-pro = Long Pro
    .swap = 三手交换
    .swap2 = Swap2
    .rif = RIF 规则
    .yamaguchi = 山口规则
    .soosyrv-8 = 索索夫-8
    .tarannikov = 塔拉尼科夫
    .taraguchi-10 = 塔拉山口-10

Opening =
    .D1 = D1 寒星
    .D2 = D2 溪月
    .D3 = D3 疏星
    .D4 = D4 花月
    .D5 = D5 残月
    .D6 = D6 雨月
    .D7 = D7 金星
    .D8 = D8 松月
    .D9 = D9 丘月
    .D10 = D10 新月
    .D11 = D11 瑞星
    .D12 = D12 山月
    .D13 = D13 游星
    .I1 = I1 长星
    .I2 = I2 峡月
    .I3 = I3 恒星
    .I4 = I4 水月
    .I5 = I5 流星
    .I6 = I6 云月
    .I7 = I7 浦月
    .I8 = I8 岚月
    .I9 = I9 银月
    .I10 = I10 明星
    .I11 = I11 斜月
    .I12 = I12 名月
    .I13 = I13 彗星

## The text reports of `solve` and `analyze`.

SolveAnswer-DecidedBySetup = 摆放的棋子已分出胜负
SolveAnswer-Ended = 对局已在第 { $number } 手结束；请用 --at 选择更早的局面
SolveAnswer-Win = { $side }可{ $by }取胜，共 { $moves } 手
SolveAnswer-NoWin = { $side }无法{ $by }取胜
SolveAnswer-NoWinWithin = { $side }无法在 { $stones } 子之内{ $by }取胜
SolveAnswer-UnknownWithin = 尚不能确定{ $side }能否在 { $stones } 子之内{ $by }取胜
SolveAnswer-UnknownByFours = 尚不能确定{ $side }能否连续冲四取胜
SolveAnswer-UnknownByThrees = { $side }无法只靠冲四取胜，能否以活三和冲四取胜尚不能确定

SolveLine = { $answer }（{ WORD($rule_is_assumed) ->
        [yes] 假定为{ $rule }
       *[no] { $rule }
    }，{ $size }{ $moves ->
        [0] {""}
       *[other] ，第 { $moves } 手之后
    }；{ $nodes } 个节点）。

SolveMessage-Comment = { $answer }。
SolveMessage-SearchFurther = 加大 --nodes 或 --time 可继续搜索。
SolveMessage-Shortest = { $by }取胜，没有更短的下法。
SolveMessage-MayBeShorter = 尚未排除更短的胜法；请加大 --nodes 或 --time。
SolveMessage-OnlyWinningMove = 只有 { $point } 能{ $by }取胜。
SolveMessage-WinningMoves = 能{ $by }取胜的第一手：{ $points }。
SolveMessage-Defences = { $defender }下在这些点，对方就无法{ $by }取胜：{ $points }。
SolveMessage-NoDefence = { $defender }无论下在哪里都防不住。
SolveMessage-NoDefenceProved = 未能证明{ $defender }有防得住的点。
SolveMessage-Delays = 其中只是拖延的冲四：{ $points }。
SolveMessage-Undecided = 未有定论：{ $points }。
SolveMessage-OtherMovesLose = 未列出的应手都会输给 { $line }。
SolveMessage-Transposes = 此局面前面出现过，其他防点见该处。
SolveMessage-NoProof = 完整证明需要更大的 --nodes 或 --time，或手数太多写不下；只写出了主变化
SolveMessage-ProofNeedsOutput = --proof 会写出棋谱；请给出 -o FILE，或用 -o - 写到标准输出

AnalyzeMessage-Game = 对局 { $game }
AnalyzeMessage-Result = 结果：{ $verdict }
AnalyzeMessage-TurningPoint = 转折点：第 { $number } 手，{ $color }的 { $played } { $headline }。
AnalyzeMessage-LikelyTurningPoint = 电脑认为的转折点：第 { $number } 手，{ $color }的 { $played } { $headline }。
AnalyzeMessage-NoMistake = 未发现失误。
AnalyzeMessage-NoTurningPoint = 未发现转折点。
AnalyzeMessage-Proved = 已证明：
AnalyzeMessage-Opinion = 电脑的看法：
AnalyzeMessage-Finding = { $color } { $played }{ $mark } { $headline }。
AnalyzeMessage-Before = 第 { $number } 手之前：
AnalyzeMessage-After = 第 { $number } 手之后：
AnalyzeMessage-BeforeWithWin = 第 { $number } 手之前，数字为{ $winner }的取胜次序：
AnalyzeMessage-AfterWithWin = 第 { $number } 手之后，数字为{ $winner }的取胜次序：
AnalyzeMessage-Unsettled = { $positions } 个局面中有 { $unsettled } 个既未找到胜法，也未能排除；加大 --nodes 可能有更多发现。

## What is wrong with an assignment file.

AssignmentError = 第 { $line } 行：{ $problem }

AssignmentProblem-Syntax = 这不是 TOML：{ $why }
AssignmentProblem-UnknownKey = `{ $key }` 在这里没有意义；可用的键有 { LIST($known) }
AssignmentProblem-Missing = 此题需要 `{ $key }`
AssignmentProblem-BadValue = `{ $key }` 不能是 `{ $text }`：{ $why }
AssignmentProblem-OutOfRange = 应为 { $least } 到 { $most } 之间的数
AssignmentProblem-NotACount = 应为大小合适的整数
AssignmentProblem-NotOneValue = `{ $key }` 只接受一个文本、数字、true 或 false
AssignmentProblem-NotTables = 每个 { $key } 请以 [[{ $key }]] 一行开头
AssignmentProblem-NoTasks = 没有任何题目；每道题请以 [[task]] 一行开头
AssignmentProblem-NotOneKind = 每道题必须有且只有 `file`（棋谱）、`judge`（裁判程序）、`engine`（对弈程序）之一
AssignmentProblem-NameTaken = 成绩表已有 `{ $name }` 一列；请给此题换个名字
AssignmentProblem-Impossible = 按此题的规则、棋盘大小、`expect` 和 `reason`，没有对局能满足这个 `{ $key }`
AssignmentProblem-Roster = 学生名单：{ $why }

## What `cases` says about a referee.

RefereeMistake-Wrong = 回答了 { WORD($said) }
RefereeMistake-NoWord = 没有输出任何单词
RefereeMistake-OtherWord = 最后输出的是 `{ $word }`，而不是 black、white、draw 或 unfinished
RefereeMistake-Exited = 未作回答就以状态码 { $code } 退出
RefereeMistake-Killed = 被终止（{ $status }）
RefereeMistake-Silent = 未在 { $allowed } 秒内结束
RefereeMistake-Flood = 不停地输出

TopicAdvice-Plain = 黑方先行；无人获胜且还有空点时，对局未结束
TopicAdvice-Directions = 横、竖和两条斜线都要检查，黑白双方都一样
TopicAdvice-Middle = 要从最后一子向两侧计数
TopicAdvice-Bounds = 检查每个循环的边界：第一条线和最后一条线也算
TopicAdvice-Wrapping = 一条线到盘边为止；当心下标 -1 和忘记清零的计数
TopicAdvice-NearMisses = 五连是同色五子在一条线上紧紧相连
TopicAdvice-Blocked = 只有在 caro 规则下，两端被对方棋子堵住的五连才不算胜；盘边不算堵
TopicAdvice-Overlines = 量出整条连子的长度，再看此规则下六子以上对各方算什么
TopicAdvice-FullBoard = 下满所有点才是和棋，而且要先判最后一子
TopicAdvice-DoubleThree = 黑方一子同时形成两个以上活三即负；跳活三也算
TopicAdvice-DoubleFour = 黑方一子同时形成两个以上的四即负；跳四和一端被堵的冲四也算
TopicAdvice-FoursOnOneLine = 一条线上也可能有两个四，如 X.XXX.X
TopicAdvice-FourThree = 四三不是禁手；活四只算一个四，不算三
TopicAdvice-FalseFours = 再下一子能恰好成五，才算是四
TopicAdvice-FalseThrees = 再下一子能成两端都恰好成五的活四，才算是活三
TopicAdvice-NestedThrees = 把活三变成活四的那一子不能同时成五，也不能是禁手，须逐层递归判断
TopicAdvice-FiveBeatsFoul = 恰好成五即胜，不论这一子还形成了什么
TopicAdvice-WhiteIsFree = 白方没有禁手，长连也算胜

CasesMessage-Passed = 通过
CasesMessage-Failed = 未通过
CasesMessage-NotRun = 未运行
CasesMessage-Right = { $right }/{ $games }
CasesMessage-RightWithAdvice = { $right }/{ $games }：{ $advice }
CasesMessage-Total = { $topics } 个专题中通过 { $passed } 个；{ $games } 局中判对 { $right } 局
CasesMessage-SmallestFailure = 判错的对局中最短的有 { $moves } 手（{ $topic }）。裁判程序{ $mistake }；正确答案是 { WORD($answer) }。
CasesMessage-OurRuling = 正确的判定：{ $verdict }
CasesMessage-ItsOutput = 它的输出（<）和错误输出（!）的末尾：
CasesMessage-ItsInput = 它的输入，{ $format } 格式：
CasesMessage-NeedsFolder = 一个 { $format } 文件只能存一局；请写入文件夹，如 `-o cases`
CasesMessage-Written = 已将 { $games } 局棋和 answers.csv 写入 { $folder }

## The text report of `check`.

ErrorCount = { WORD($errors) ->
        [none] 错误很多
       *[other] { $errors } 处错误
    }{ WORD($non_winning_row) ->
        [none] {""}
       *[other] ；{ $non_winning_row }
    }{ $terms }

CheckMessage-BoardAfter = { $moves } 手之后的盘面：
CheckMessage-GuessedEncoding = {" "}[推测的编码：{ $encoding }]
CheckMessage-GamesDone = { $games } 局
CheckMessage-InGame = 第 { $game } 局：
CheckMessage-Skipped = 因文件名或扩展名而跳过：{ LIST($files) }
CheckMessage-SkippedMany = 因文件名或扩展名而跳过：{ LIST($files) }，另有 { $more } 个

SummaryCount-Games = 共 { $games } 局：{ CLAUSES($counts) }
SummaryCount-Valid = 有效 { $valid } 局
SummaryCount-SomeInvalid = 有效 { $valid } 局，无效 { $invalid } 局
SummaryCount-Passed = 通过 { $passed } 局，未通过 { $failed } 局
SummaryCount-Warnings = 警告 { $warnings } 条
SummaryCount-BlackWins = 黑胜 { $wins } 局
SummaryCount-WhiteWins = 白胜 { $wins } 局{ $by_foul ->
        [0] {""}
       *[other] （其中禁手 { $by_foul } 局）
    }
SummaryCount-Draws = 和棋 { $draws } 局
SummaryCount-Unfinished = 未终局 { $unfinished } 局

Grade =
    .ok = 通过
    .failed = 未通过
    .invalid = 无效

## What `find` and `stats` say.

CollectionMessage-DuplicateDiffers = { $game }: 警告：此局结果为{ $result }，而前面着法相同的 { $twin } 为{ $earlier }
CollectionMessage-Duplicate = { $game }: 与 { $twin } 重复，已去除
CollectionMessage-MoreDuplicates = 还有更多重复的对局；--rejects 可全部列出
CollectionMessage-RepeatedPoint = { $point } 出现了两次
CollectionMessage-VariationsLeftOut = 未搜索 { $records } 份棋谱中的变化；加 --variations 可一并搜索
CollectionMessage-OtherOpening = 其他

Exclusion-Invalid = --valid: { $code }: { $error }
Exclusion-NoMatch = --{ $flag }：不符合条件
Exclusion-Duplicate = --unique：与前面的 { $twin } 重复

Statistic =
    .games = 局数
    .results = 结果
    .endings = 终局方式
    .moves = 手数
    .fouls = 禁手
    .errors = 错误
    .warnings = 警告
    .black = 黑胜
    .white = 白胜
    .draw = 和棋
    .unfinished = 未终局
    .invalid = 无效
    .min = 最少
    .median = 中位数
    .mean = 平均
    .max = 最多
    .player = 棋手
    .opening = 开局
    .rule = 规则
    .point = 落点
    .wins = 胜
    .draws = 和
    .losses = 负
    .points = 积分
    .score = 得分率%

## What `grade` says to a teacher, and to each student.

CourseMessage-NoStudents = { $folder } 中没有学生；请给出存放各学生文件夹、zip 或文件的那个文件夹
CourseMessage-NotOnRoster = 警告：{ $file } 不在名单上，单列一行
CourseMessage-SecondSubmission = 警告：{ $file } 是 { $student } 的第二份作业，单列一行
CourseMessage-FeedbackAmongWork = 评语可能覆盖那里的学生文件；请给 --feedback 一个单独的文件夹
CourseMessage-GuessedEncoding = 警告：{ $file } 不是 UTF-8，已按 { $encoding } 读取；如果其中的名字不对，请另存为 UTF-8
CourseMessage-CanBeGuessed = 警告：{ $task } 的对局太少，程序靠猜也能得分；请把 `count` 提高到每个主题两局
CourseMessage-MarkInDoubt = { $student } 在 { $task } 上的得分可能不实：{ $why }
CourseMessage-OpponentForfeited = 第 { $game } 局中，对手{ $fault }
CourseMessage-StudentsDone = { $students } 名学生
CourseMessage-StudentColumn = 学生
CourseMessage-TotalColumn = 总分
CourseMessage-NothingHandedIn = 未提交
CourseMessage-Empty = 提交的内容里没有文件
CourseMessage-CannotOpen = 无法打开 { $why }
CourseMessage-NoFile = 没有名为 { $glob } 的文件
CourseMessage-RenameFile = 请用这个文件名提交。找到的文件有：{ LIST($files) }。
CourseMessage-InFile = { $file }: { $fault }
CourseMessage-NoTopicPassed = 所有专题都未通过；在判错的最短对局上，裁判程序{ $mistake }
CourseMessage-TopicsFailed = { $topics } 个专题中通过 { $passed } 个，未通过的是 { LIST($failed) }
CourseMessage-MendTopic = { $topic }：{ $advice }
CourseMessage-ScoreOutOfReach = { $games } 局下完 { $played } 局时，对 { $against } 已不可能达到 { $min_score }%：负 { $lost } 局，和 { $drawn } 局
CourseMessage-DidNotStart = 对弈程序{ $fault }
CourseMessage-Forfeited = { $score }；第 { $game } 局中，对弈程序{ $fault }
CourseMessage-Probe = 要查找原因，请运行：gomoku match --probe { $command }
CourseMessage-StudyGame = 这是第 { $game } 局，你的程序是{ $color }。能成五就成五，对方的每个四和活三都要挡。
CourseMessage-Points = { $what }：{ $points } 分（满分 { $max_points } 分）
CourseMessage-Copies = { $student } 与 { LIST($others) } 有相同的对局
CourseMessage-Summary = { $students } 名学生：平均 { $mean } 分（满分 { $max_points } 分）；{ $full } 人满分

## What any diagnostic may add to its message.

DiagnosticMessage-AboutMove = 第 { $number } 手（{ $color }）：{ $message }
DiagnosticMessage-InVariation = 变化 { $variation }，{ $message }
DiagnosticMessage-MoreNotListed = 另有 { $count } 条未列出
DiagnosticMessage-WithHelp = { $message }；{ $help }
DiagnosticMessage-Help = 提示

Severity =
    .error = 错误
    .warning = 警告

## What `diagram` says, on a picture and about it.

DiagramMessage-SeveralInputs = 一张棋图只画一局；请指定一个文件，多局请用 --sheet
DiagramMessage-UnknownExtension = -o 必须以 .svg、.png、.gif 或 .txt 结尾；用 --sheet 时以 .html 结尾
DiagramMessage-SheetExtension = 习题纸是 HTML 页面；-o 必须以 .html 结尾
DiagramMessage-CannotEncode = 无法生成图片
DiagramMessage-FromPastTheEnd = 没有 --from-move { $from }：棋图只有 { $moves } 手
DiagramMessage-MissingGlyphs = 警告：内置字体没有 { $characters } 的字形，图片中显示为方框；SVG 可以正常显示
DiagramMessage-GameOver = 警告：对局已结束，不能作为习题；请用 --at 选择局面
DiagramMessage-SheetTooLong = 一份习题纸最多 { $limit } 个局面；请用 `gomoku find` 少选一些
DiagramMessage-Labels = 标记：{ LIST($labels) }

LabelText-Text = { $point } 处标 { $text }
LabelText-Triangle = { $point } 处标三角
LabelText-Square = { $point } 处标方块
LabelText-Circle = { $point } 处标圆圈
LabelText-Cross = { $point } 处标叉

Caption-Players = { $black }（黑）– { $white }（白）
Caption-Result = { $result }
Caption-Invalid = 棋谱无效

## What an outside program did wrong, and the probe's advice.

EngineFault-Exited = 未回答 { $asked } 就以状态码 { $code } 退出
EngineFault-Killed = 未回答 { $asked } 就被终止（{ $status }）
EngineFault-ClosedOutput = 未回答 { $asked } 就关闭了输出
EngineFault-Silent = 未在 { $allowed } 秒内回答 { $asked }
EngineFault-SlowMove = 一手用了 { $spent } 秒，限时 { $allowed } 秒
EngineFault-SlowGame = 一局用了 { $spent } 秒，限时 { $allowed } 秒
EngineFault-DidNotExit = 收到 END 后 { $allowed } 秒内没有退出
EngineFault-LongLine = 输出了超过 { $bytes } 字节的一行
EngineFault-TooMuchOutput = 在 { $asked } 之后输出了超过 { $mebibytes } MiB
EngineFault-Refused = 对 { $asked } 的回答是 `{ $line }`
EngineFault-WrongAnswer = 对 { $asked } 的回答是 `{ $line }`，而应答的是：{ $expected }
EngineFault-Unasked = 在没有提问时输出了 `{ $line }`
EngineFault-DidNotRead = 没有从输入中读取 { $asked }
EngineFault-PlayedTaken = 下在了已有棋子的 { $x },{ $y }（{ $point }）
EngineFault-PlayedOffBoard = 下在了 { $size } 棋盘之外的 { $x },{ $y }
EngineFault-AgainstRules = 给出了规则不允许的回答
EngineFault-MissedFreePoint = { $fault }；唯一的空点是 { $x },{ $y }
EngineFault-Recorded = { $text }

DueAnswer-Word = { $word }
DueAnswer-Move = 一手棋 x,y
DueAnswer-ThreePoints = 三个点
DueAnswer-SwapOrTwoPoints = SWAP、一个点或两个点
DueAnswer-SwapOrPoint = SWAP 或一个点
DueAnswer-Pairs = 一组 key="value"

CannotStart = 无法启动 `{ $command }`：{ $why }

StartProblem-NotOnPath = 它不在 PATH 中；若是当前文件夹里的文件，请写 ./{ $program }
StartProblem-NoInterpreter = 找不到它的解释器；请检查它的第一行
StartProblem-NotFound = 没有程序 { $program }；请检查路径
StartProblem-NotExecutable = 它不可执行；请用 chmod +x，或写明解释器，如 `python3 bot.py`
StartProblem-System = { $error }

ProbeTask-Start = 以 OK 回答 START
ProbeTask-Begin = 不回答 INFO，以一手棋回答 BEGIN
ProbeTask-Turn = 以空点回答每个 TURN
ProbeTask-Board = 找出 BOARD 中唯一的空点
ProbeTask-Swap2 = 回答 0、3、5 子的 SWAP2BOARD
ProbeTask-About = 以自己的名字回答 ABOUT
ProbeTask-Unknown = 以 UNKNOWN 回答未知命令，并继续对局
ProbeTask-End = 收到 END 后退出

ProbeHint-Flush = 它直到退出才给出回答：每输出一行（含换行符）都要刷新缓冲区，如 Python 的 print(..., flush=True) 或 C 的 fflush(stdout)
ProbeHint-Botzone = 这是 Botzone 的程序，一次读入全部着法再回答一手；比赛需要 Gomocup 协议，请保留选点部分，把它放进回答 START、BEGIN、TURN 和 BOARD 的循环里
ProbeHint-Size = START 给出棋盘大小；如果它只能下别的大小，请给出 --size
ProbeHint-Transposed = x 和 y 反了：点写作 x,y，列在前
ProbeHint-CountsFromOne = 它从 1 开始计数：行列都从 0 开始，左上角是 0,0
ProbeHint-KeepRunning = 请一直读取命令，直到 END；它最后的输出也许能说明为何停止
ProbeHint-AnswerInTime = 请在 INFO timeout_turn（单位为毫秒）之内回答；每个回答以换行结尾，并刷新输出
ProbeHint-PrintLess = 请减少输出：每手几行 MESSAGE 或 DEBUG 即可
ProbeHint-PrintOnlyAnswers = 只输出回答，着法写作 7,7，INFO 不要回答；其他文字放在 MESSAGE 或 DEBUG 之后，或写到标准错误
ProbeHint-ReadInput = 请从标准输入逐行读取命令
ProbeHint-KnowCommand = 它必须认识这条命令，且不回答 INFO；每行以 CR LF 结尾，两个字符都要去掉
ProbeHint-TrackStones = 请记录双方的棋子，x 和 y 从 0 开始计数
ProbeHint-Board = BOARD 之后逐行读取 x,y,1（己方棋子）和 x,y,2（对方棋子），直到 DONE；从 0 开始计数
ProbeHint-Swap2 = 没有棋子时在一行里回答三个点；三子时回答 SWAP、一个点或两个点；五子时回答 SWAP 或一个点
ProbeHint-About = 其他对弈平台期望这样的一行：name="mybot", version="1.0"
ProbeHint-Unknown = 其他对弈平台会尝试 RESTART 等可选命令：请回答 UNKNOWN 并继续读取
ProbeHint-End = 它没有理会 END：请立即退出，不要输出任何内容

ProbeLine-Fault = 它{ $fault }。
ProbeLine-Hint = 提示：{ $hint }
ProbeLine-Ready = { $command } 可以参加比赛（{ $rule }，{ $size }）。
ProbeLine-NotReady = { $command } 还不能参加比赛（{ $rule }，{ $size }）。

StepGrade =
    .passed = 通过
    .warning = 警告
    .failed = 未通过
    .skipped = 跳过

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

GradingFault-MovesInDoubt = 着法尚有疑问，无法评分
GradingFault-WrongEnding = 要求{ OR($expected) }，但实际是：{ $board }
GradingFault-WrongAnswer = 要求{ $expected }，但实际是：{ $board }
GradingFault-WrongStart = 对局必须以 { $start } 开始
GradingFault-TooShort = 对局只有 { $moves } 手，至少要有 { $least } 手
GradingFault-Foul = 要求没有禁手，但按连珠规则 { $point } 是禁手（{ $foul }）
GradingFault-Board = 这是一张盘面图，不是对局（除非有 { $allow }）
GradingFault-Setup = 不允许预先摆子（除非有 { $allow }）
GradingFault-WhiteFirst = 不允许白方先行（除非有 { $allow }）
GradingFault-MoveLimit = 不允许设手数上限（除非有 { $allow }）
GradingFault-Pass = 不允许弃着（除非有 { $allow }）
GradingFault-UnlistedFile = { $table } 中没有列出此文件
GradingFault-UnlistedGame = { $table } 中没有列出此局
GradingFault-MissingFile = { $table } 第 { $line } 行列出了此文件，但它不存在
GradingFault-MissingGame = { $table } 第 { $line } 行列出了第 { $game } 局，但它不存在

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
TableProblem-NoRows = 表头下面没有列出任何作业
TableProblem-RepeatedColumn = `{ $name }` 列出现了两次
TableProblem-PluralColumn = `{ $name }s` 列会被忽略；请改名为 `{ $name }` 或其他名字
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

## Why a path, a folder or an archive gave no game.

InputMessage-Unreadable = 无法读取：{ $cause }
InputMessage-CheckPath = 请检查路径
InputMessage-CheckPermissions = 请检查文件及其权限
InputMessage-EmptyFolder = 此文件夹里没有棋谱
InputMessage-NameOtherFiles = 文件按 .txt、.sgf 等扩展名查找；其他文件请直接指定
InputMessage-EmptyArchive = 此压缩包里没有棋谱
InputMessage-FoundByExtension = 文件按 .txt、.sgf 等扩展名查找
InputMessage-ZipTooLarge = 此 zip 太大，无法从管道或另一个压缩包中读取
InputMessage-SaveZipApart = 请把它存为单独的文件，或调高 --max-game-size
InputMessage-DamagedArchive = 压缩包不完整、已损坏或已加密：{ $cause }
InputMessage-TooLargeToUnpack = 解压后超过 { $mebibytes } MiB 或 { $files } 个文件
InputMessage-MemberOutside = 其中的 { $member } 会被解压到文件夹之外
InputMessage-FetchArchiveAgain = 请重新获取，或先解压
InputMessage-RepeatedMember = 压缩包里有多个同名文件，只读取了最后一个
InputMessage-PackAgain = 请给每个文件取不同的名字，重新打包
InputMessage-SkippedFiles = 因文件名或扩展名跳过了 { $count } 个文件：{ $first }{ $count ->
        [1] {""}
       *[other] {" "}等
    }
InputMessage-OfficeDocument = 这是 Office 文档，不是棋谱
InputMessage-SaveAsText = 请另存为纯文本或 CSV
InputMessage-NoSuchGame = 没有第 { $game } 局
InputMessage-LastGame = 最后一局是 --game { $game }
InputMessage-Skipped = 此文件因文件名或扩展名被跳过
InputMessage-RenameSkipped = 请改名，如 game.txt，或把它移出文件夹

## Keys and commands, and what each does.

KeyName-Literal = { $label }
KeyName-Arrows = 方向键
KeyName-ArrowsOrWasd = 方向键、WASD
KeyName-WasdOrMouse = WASD、鼠标
KeyName-UndoAndRedo = Backspace 或 u、r
KeyName-UpDown = 上下键
KeyName-LeftRight = 左右键
KeyName-LeftOrRight = 左、右
KeyName-UpOrDown = 上、下
KeyName-Space = 空格
KeyName-Click = 单击
KeyName-Letter = 字母

KeyJob-PutStone = 在某点落子
KeyJob-PassTwiceDraws = 弃着；双方连续弃着即和棋
KeyJob-UndoOrRedo = 悔棋，或恢复悔掉的棋
KeyJob-NextProblem = 下一题
KeyJob-Retry = 重做
KeyJob-Solution = 答案
KeyJob-AskForMove = 请电脑支招
KeyJob-ExplainPoint = 解释某点是不是黑方的禁手
KeyJob-ClaimAsWhite = 白方指出黑方的禁手（--fouls claim）
KeyJob-ChooseInSwap = 交换开局中，选择执黑、执白或再摆两子
KeyJob-DeclareOrOffer = 用于第 5 手，如：declare 2、offer g9 i8
KeyJob-TypePointToPlay = 输入坐标再按 Enter，即在该点落子
KeyJob-ReviewOrReplay = 终局后：复盘分析、回放
KeyJob-PassIfConfirmed = 弃着，需要确认
KeyJob-TypePoint = 输入坐标
KeyJob-ReviewGame = 复盘
KeyJob-ReplayGame = 回放
KeyJob-OfferDraw = 提和；用 accept 或 decline 回答
KeyJob-GiveUp = 认输或弃权
KeyJob-RestartAndKeep = 开始新对局；本局仍会保存
KeyJob-SaveAs = 立即保存，此后都保存到 FILE
KeyJob-BoardOrNumbers = 显示棋盘；显示或隐藏手数
KeyJob-HelpOrQuit = 显示本帮助；退出
KeyJob-MoveCursor = 移动光标
KeyJob-PlaceStone = 落子；也可单击
KeyJob-TakeBackOrRedo = 悔棋、恢复
KeyJob-Pass = 弃着
KeyJob-AskForHint = 请电脑提示
KeyJob-ExplainCursor = 解释光标处是不是禁手
KeyJob-ClaimFoul = 指出黑方的禁手
KeyJob-SwapKeys = 交换时：执黑、执白、加子或给出打点
KeyJob-DrawOrResign = 提和、认输
KeyJob-StartNewGame = 开始新对局
KeyJob-NumbersOrMessage = 显示手数、显示完整消息
KeyJob-TypeCommand = 输入坐标或命令
KeyJob-LeaveOrInterrupt = 退出；Ctrl-C 不询问，直接保存
KeyJob-Move = 移动
KeyJob-Place = 落子
KeyJob-PlayAgain = 再来一局
KeyJob-Undo = 撤销
KeyJob-Redo = 恢复
KeyJob-Claim = 指出禁手
KeyJob-Explain = 解释
KeyJob-Hint = 提示
KeyJob-Draw = 提和
KeyJob-Resign = 认输
KeyJob-Numbers = 手数
KeyJob-Type = 输入
KeyJob-Help = 帮助
KeyJob-Quit = 退出
KeyJob-OneMove = 后退或前进一手；也可用滚轮
KeyJob-TenMoves = 十手
KeyJob-StartOrEnd = 开头、末尾
KeyJob-ToggleAutoplay = 开始或停止自动播放
KeyJob-Variations = 这一手的变化
KeyJob-LeaveVariation = 退出变化
KeyJob-OtherGame = 上一局、下一局
KeyJob-MoveCursorAndExplain = 移动光标；遇到禁手点会给出解释
KeyJob-ExplainInFull = 详细解释光标所在的点
KeyJob-GoToStone = 跳到该子的那一手，或进入该变化
KeyJob-GoTo = 跳到某一手、某个点或某一局
KeyJob-PlayOnFromHere = 从这里接着下
KeyJob-NumbersOrComment = 显示手数、显示完整评注
KeyJob-Leave = 退出
KeyJob-Edit = 编辑
KeyJob-Delete = 删除
KeyJob-Save = 保存
KeyJob-Solve = 算杀
KeyJob-BestMoves = 推荐点
KeyJob-Choose = 选择
KeyJob-Open = 打开
KeyJob-EditThisGame = 编辑本局
KeyJob-OtherBranch = 上一个分支、下一个分支
KeyJob-Transposition = 下一个有此局面的变化
KeyJob-FindComment = 查找评注；不给文字则找下一条
KeyJob-ListGames = 列出文件或文件夹中的对局
KeyJob-ListDatabaseGames = 列出棋谱库中有此局面或下了该手的对局
KeyJob-SolvePosition = 寻找必胜下法
KeyJob-ToggleBestMoves = 显示或隐藏推荐点
KeyJob-AddLine = 把胜法或该推荐下法添加为变化
KeyJob-ReviewLine = 复盘当前变化，并画出黑方胜率图
KeyJob-PlayOrGoToStone = 在该点落子，或跳到该子的那一手
KeyJob-StartTyping = 开始输入坐标或命令，与 : 相同
KeyJob-DeleteUndoRedoSave = 删除、撤销、恢复、保存
KeyJob-LeaveEditor = 退出；Ctrl-C 会把未保存的修改留到下次
KeyJob-PlayMoves = 下这些着法；新的着法成为变化
KeyJob-MoveAlongLine = 后退 N 手；跳到第 N 手之后
KeyJob-ReplaceMove = 改正这一手，保留后续着法
KeyJob-DeleteMove = 删除这一手及后续着法
KeyJob-Promote = 把此变化设为主线
KeyJob-SetComment = 设置评注；在全屏下单独输入则打开 $EDITOR
KeyJob-SetMark = 设置这一手的评价符号；单独输入则删除
KeyJob-SetLabel = 在某点标注文字；不给文字则删除
KeyJob-SetAnnotation = 设置 swap、declared、offers 等注记
KeyJob-SetUp = 在第 1 手之前摆放黑子或白子；清除用 setup empty
KeyJob-SetHeader = 设置头信息；不给值则删除
KeyJob-TurnTree = 顺时针旋转整份棋谱；左右翻转
KeyJob-UndoEdit = 撤销修改，或恢复
KeyJob-QuitOrDrop = 退出；退出并放弃未保存的修改
KeyJob-ShowBoard = 显示棋盘
KeyJob-Step = 单步
KeyJob-Jump = 跳转
KeyJob-Autoplay = 自动播放
KeyJob-Game = 换局
KeyJob-Variation = 变化
KeyJob-PlayOn = 接着下
KeyJob-Scroll = 滚动
KeyJob-Back = 返回
KeyJob-ShowRest = 显示其余内容
KeyJob-ChooseAndChange = 选择和更改
KeyJob-Start = 开始

HelpText-Keys = 按键
HelpText-Commands = 命令，先按 :
HelpText-Marks = 符号
HelpText-GameMarks = > < 光标，( ) 最后一手，[ ] 获胜连线，{ $forbidden } 黑方禁手，{ $taken_back } 已悔的棋，? 提示，{ $offer } 第 5 手打点
HelpText-ReplayMarks = > < 光标，( ) 最后一手，[ ] 获胜连线，{ $forbidden } 黑方禁手，{ $next } 下一手
HelpText-Study = 定式库、棋谱集与分析

## A match: its progress, its summary, its openings and its file.

MatchProgress-Won = 第 { $number }/{ $planned } 局：{ $black } 对 { $white }：{ $winner }胜（{ $reason }，{ $moves } 手）
MatchProgress-Drawn = 第 { $number }/{ $planned } 局：{ $black } 对 { $white }：和棋（{ $reason }，{ $moves } 手）
MatchProgress-Fault = { $engine } { $fault }
MatchProgress-CutShort = { $file } 的最后一局不完整，将重下；原内容为：
MatchProgress-Resuming = 已下 { $games } 局，继续比赛
MatchProgress-Interrupted = 下完 { $games } 局后中断
MatchProgress-InterruptedWithFile = 下完 { $games } 局后中断；可用 --resume { $file } 继续

MatchSummary-Complete = 共 { $planned } 局（{ $rule }，{ $size }）
MatchSummary-Partial = { $planned } 局中已下 { $played } 局（{ $rule }，{ $size }）
MatchSummary-Repeats = 有 { $games } 局与前面的对局完全相同，因此置信区间偏窄；请用 --openings 提供更多开局。
MatchSummary-Passed = 通过：{ $engine } 得分率 { $score }%，要求 { $needed }%。
MatchSummary-Failed = 未通过：{ $engine } 得分率 { $score }%，要求 { $needed }%。
MatchSummary-Legend = 对各对手的战绩：胜-和-负。
MatchSummary-Engine = 引擎
MatchSummary-Points = 积分
MatchSummary-Games = 局数
MatchSummary-Score = 得分率
MatchSummary-Forfeits = 判负
MatchSummary-Against = 对 { $rank }
MatchSummary-Pair = 对阵
MatchSummary-Elo = Elo
MatchSummary-Interval = 95% 置信区间
MatchSummary-Pairing = { $engine } 对 { $opponent }
MatchSummary-Between = { $low } 至 { $high }
MatchSummary-AtLeast = { $low } 以上
MatchSummary-AtMost = { $high } 以下

BadOpenings-Invalid = 请先修正 { $file } 中的开局
BadOpenings-Empty = { $file } 中没有开局
BadOpenings-OtherSize = 开局 { $label }：它用于 { $size }，而第一个开局用于 { $first }；请给出 --size
BadOpenings-NotPlainMoves = 开局 { $label }：引擎不支持摆子和弃着；请写成黑方先行的着法
BadOpenings-EndsGame = 开局 { $label }：对局在第 { $number } 手就结束了；请用 --opening-moves 截短

BadMatchFile-Invalid = 无法从 { $file } 的第 { $number } 局继续：{ $error }；请看 `gomoku check { $file }`
BadMatchFile-OtherMatch = 无法从 { $file } 的第 { $number } 局继续：{ $why }；请给出当时所用的选项
BadMatchFile-SameRound = 无法从 { $file } 的第 { $number } 局继续：前面有一局的 Round 与它相同；请删去其中一局
BadMatchFile-Uncountable = 有一局无法计入：{ $why }

Mismatch-Header = 它的 { $header } 是 `{ $found }`，而本次比赛的是 `{ $expected }`
Mismatch-Round = 它的 Round 不在 1 到 { $planned } 之间
Mismatch-Players = 它是 { $black } 对 { $white }，而本次比赛应为 { $first } 对 { $second }
Mismatch-Opening = 它的开局与本次比赛安排的不同
Mismatch-NoResult = 它没有结果

## Swaps and offers: what is wrong with those of a record, and how each rule goes.

OpeningFault-Unreadable = 无法读懂 [{ $name }={ $value }]
OpeningFault-Repeated = 注记 { $name } 出现了两次
OpeningFault-NoSwapHere = 按{ $rule }，这里不能交换
OpeningFault-NoDeclarationHere = 按{ $rule }，这里不声明打点数
OpeningFault-NoOffersHere = 按{ $rule }，这里没有打点
OpeningFault-NotOffered = { $played } 不在打点之中
OpeningFault-Illegal = { $illegal }

OpeningHelp-WriteSwap = 请写 [swap=yes] 或 [swap=no]
OpeningHelp-WriteDeclared = 请写一个数，如 [declared=3]
OpeningHelp-WriteOffers = 请写出各点，如 [offers=g9 i8 g7]
OpeningHelp-KeepOne = 请只保留一个
OpeningHelp-ListChosenMove = 请列出全部打点，包括被选中的那一手
OpeningHelp-OfferAnother = 打点必须是空点，且彼此不能对称
OpeningHelp-FollowSteps = { $rule }：{ opening-steps }

IllegalDecision-NotNow = 按开局规则，现在没有这一步
IllegalDecision-DeclaredOutOfRange = 第 5 手的打点数必须是 1 到 { $max }
IllegalDecision-OfferCount = 第 5 手必须给出 { $wanted } 个打点，而不是 { $offered } 个
IllegalDecision-OfferNotFree = 打点 { $point } 不是棋盘上的空点
IllegalDecision-OfferRepeated = 打点 { $point } 给了两次
IllegalDecision-OfferSymmetric = 打点 { $point } 与 { $twin } 对称

opening-steps = { WORD($rule) ->
        [center] 第 1 手下在天元
        [pro] 第 1 手下在天元，第 3 手下在中央 5x5 之外
        [long-pro] 第 1 手下在天元，第 3 手下在中央 7x7 之外
        [swap] 一方摆三子，另一方可以交换
        [swap2] 第 3 手后可交换，或再摆两子、第 5 手后交换
        [rif] 三手交换，五手两打
        [yamaguchi] 第 3 手时声明打点数，可交换，第 5 手按此数打点
        [soosyrv-8] 第 3 手后可交换，第 4 手时声明 1 到 8 个打点，可再交换，第 5 手按此数打点
        [tarannikov] 第 1 到 5 手每手之后都可交换
       *[taraguchi-10] 前 3 手每手之后可交换；此后第 4、5 手之后也可交换，或不交换而五手十打
    }

## The words of the HTML page and of the problem sheet.

PageText-Players = { $black } – { $white }
PageText-GameCount = { $count } 局
PageText-RuleHeading = 规则
PageText-Terms = { $rule }，{ $size }
PageText-AssumedTerms = { $rule }（假定），{ $size }
PageText-OpeningHeading = 开局
PageText-OpeningRuleHeading = 开局规则
PageText-Game = 对局
PageText-Moves = 着法
PageText-Diagram = 标有手数的主线棋图
PageText-First = 到开头（Home）
PageText-Back = 后退（←）
PageText-Autoplay = 播放或暂停（空格）
PageText-Forward = 前进（→）
PageText-Last = 到末尾（End）
PageText-Numbers = 手数
PageText-Link = 这一手的链接
PageText-Download = 下载
PageText-Keys = ← → 单步 · ↑ ↓ 变化 · M 主线 · 空格 播放 · N 手数
PageText-Start = 开始
PageText-Move = 第 { $number } 手：{ $color } { $written }
PageText-Board = 棋盘。黑子：{ $black }。白子：{ $white }。
PageText-Labels = 标记：{ $labels }。
PageText-MainLine = 回到主线
PageText-Choices = 下一手：
PageText-Forbidden = 黑方禁手点：
PageText-Chances = 电脑估计的黑方胜率
PageText-Chance = 黑方 { $percent }%

SheetText-Problems = 习题
SheetText-Answers = 答案
SheetText-Problem = 第 { $number } 题
SheetText-ToPlay = { WORD($color) ->
        [black] 黑先
       *[white] 白先
    }
SheetText-Goal = 目标：{ $goal }
SheetText-NoAnswer = 棋谱中没有答案，求解器也未找到必胜下法。
SheetText-FromSolver = 由求解器找到。

Header =
    .Event = 赛事
    .Site = 地点
    .Date = 日期
    .Round = 轮次
    .Black = 黑方
    .White = 白方
    .Swaps = 交换
    .Offers = 打点
    .Time-Control = 用时

## A game in progress: whose turn it is, what happened, and what cannot be done.

Who-ColorAndName = { $color }（{ $name }）
Who-ColorAndNumber = { $color }（棋手 { $number }）
Who-Color = { $color }
Who-Name = { $name }
Who-Number = 棋手 { $number }

GameStatus-Over = { $result }
GameStatus-DrawOffered = { $who }提和
GameStatus-Choosing = { $who }正在选择
GameStatus-Thinking = 第 { $number } 手：{ $who }思考中
GameStatus-ToPlay = 第 { $number } 手：轮到{ $who }
GameStatus-ToPlayIn = 第 { $number } 手：轮到{ $who }，须下在{ $zone }
GameStatus-ToPlace = 第 { $number } 手：{ $who }摆一枚{ WORD($color) ->
        [black] 黑子
       *[white] 白子
    }（还剩 { $left } 子）
GameStatus-ToChoose = { $who }选择执黑或执白
GameStatus-ToChooseOrAdd = { $who }选择执黑、执白，或再摆两子
GameStatus-ToPlaceIn = 第 { $number } 手：{ $who }摆一枚{ WORD($color) ->
        [black] 黑子
       *[white] 白子
    }，须在{ $zone }
GameStatus-ToPlayInOrOffer = 第 { $number } 手：轮到{ $who }，下在{ $zone }，或给出 { $count } 个打点
GameStatus-ToChooseOrOffer = { $who }选择执黑、执白，或执黑给出 { $count } 个打点
GameStatus-ToChooseWithOffers = { $who }选择执黑或执白；黑方将给出 { $count } 个打点
GameStatus-ToDeclare = { $who }声明第 5 手的打点数，1 到 { $max }
GameStatus-ToOffer = 第 5 手：{ $who }给出 { $count } 个打点
GameStatus-ToOfferMore = 第 5 手：{ $who }给出 { $count } 个打点（还差 { $left } 个）
GameStatus-ToKeep = 第 5 手：{ $who }保留一个打点：{ LIST($offers) }

GameEvent-Played = { $who }下在 { $point }。
GameEvent-Passed = { $who }弃着。
GameEvent-TookColor = { $who }选择{ WORD($color) ->
        [black] 执黑
       *[white] 执白
    }。
GameEvent-AddedStones = { $who }再摆两子。
GameEvent-Declared = { $who }声明 { $count } 个打点。
GameEvent-Offered = { $who }给出打点 { LIST($points) }。
GameEvent-Kept = { $who }保留 { $point }。
GameEvent-Claimed = { $who }指出禁手。
GameEvent-AcceptedDraw = { $who }同意和棋。
GameEvent-DeclinedDraw = { $who }拒绝和棋。
GameEvent-Forfeited = { $who }被判负：{ $why }
GameEvent-TookBack = 已撤销：{ LIST($actions) }。
GameEvent-Redid = 已恢复：{ LIST($actions) }。
GameEvent-RowDidNotWin = { $row }。
GameEvent-Ended = { $result }。
GameEvent-NewGame = 新的一局。
GameEvent-FindingHint = 正在想提示。
GameEvent-HintMove = 提示：{ $next }。
GameEvent-HintDecision = 提示：{ $decision }。
GameEvent-NoHint = 没有提示。
GameEvent-Saved = 已保存到 { $path }。
GameEvent-NotSaved = 未保存：{ $why }。对局继续；请试试：save FILE
GameEvent-Rejected = { $why }

ActionName-Stone = { $point }
ActionName-Pass = 弃着
ActionName-Choice = 选择
ActionName-Declaration = 打点数声明
ActionName-Offers = 打点
ActionName-Claim = 指出禁手
ActionName-LossOnTime = 超时判负
ActionName-Resignation = 认输
ActionName-Forfeit = 判负
ActionName-Agreement = 议和

Forfeit-NoMove = 它没有给出着法
Forfeit-Stopped = 它停止了运行
Forfeit-Fault = 它{ $fault }。
Forfeit-CannotStart = { $why }
Forfeit-FaultAtStart = `{ $command }` { $fault }；请用 `gomoku match --probe` 测试
Forfeit-Rejected = { $why }

Rejection-UnknownCommand = “{ $typed }”不是坐标，也不是命令。请输入一个点，如 h8，或输入 help。
Rejection-WhyNeedsPoint = 请指明是哪个点，如：why h8
Rejection-GameOver = 对局已结束。
Rejection-FlagFell = 来不及了：已经超时。
Rejection-NoPerson = 本局没有真人参加。
Rejection-NotYourTurn = 请稍等：现在轮到{ $who }。
Rejection-Taken = { $point } 在第 { $earlier } 手已有棋子：请选一个空点。
Rejection-SetupStone = { $point } 已有预先摆放的棋子：请选一个空点。
Rejection-OffBoard = { $point } 在 { $size } 棋盘之外：{ $extent }。
Rejection-NotFree = { $point } 不是空点。
Rejection-OutsideZone = 第 { $number } 手必须下在{ $zone }。
Rejection-ChooseFirst = 还不能落子。{ $who }先选择执黑或执白。
Rejection-ChooseOrAddFirst = 还不能落子。{ $who }先选择执黑、执白，或再摆两子。
Rejection-DeclareFirst = 还不能落子。{ $who }先声明第 5 手的打点数，1 到 { $max }，如：declare 2
Rejection-OfferFirst = 还不能落子。{ $who }先给出 { $count } 个打点：输入 offer 和各点。
Rejection-NotOffered = 第 5 手必须是打点之一：{ LIST($offers) }。
Rejection-DeclareNeedsNumber = 请给出数目，如：declare 2
Rejection-OfferNeedsPoints = 请给出各点，如：offer g9 i8
Rejection-NothingToDeclare = 现在不用声明打点数。
Rejection-NothingToOffer = 现在不能给出打点。
Rejection-Illegal = 不允许：{ $illegal }。
Rejection-PassInOpening = 开局阶段不能弃着。
Rejection-CannotAdd = 现在不能加子：请选择执黑或执白。
Rejection-NothingToChoose = 现在不用选择黑白。
Rejection-OnlyWhiteClaims = 只有白方可以指出禁手。
Rejection-NothingToClaim = 没有可指出的禁手。
Rejection-ClaimsOff = 只有使用 --fouls claim 的连珠对局才需要指出禁手。
Rejection-NoFouls = 当前规则（{ $rule }）没有禁手点。
Rejection-FoulsHidden = 本局的禁手要靠棋手自己发现。
Rejection-NoDrawOffer = 没有人提和。
Rejection-UndoOff = 本局不能悔棋。
Rejection-NothingToUndo = 你没有可悔的棋。
Rejection-UndoAfterEnd = 本局结束后不能悔棋。
Rejection-UndoUsed = 本局每回合只能悔棋一次，已经用过了。
Rejection-NothingToRedo = 没有可恢复的棋。
Rejection-RestartWouldLoseGame = 开始新对局会丢失本局：请先保存到另一个文件。
Rejection-FileExists = { $path } 已存在：请换个名字，或加 --force 对局。
Rejection-NotSaved = 未保存：{ $why }。

BadSettings-WhiteFirst = { $rule }由黑方开始；请让黑方先行
BadSettings-NotInProtocol = Gomocup 协议没有用于{ $rule }的命令；请用 swap2、--openings，或只用内置引擎
BadSettings-BoardTooSmall = 按{ $rule }，第 { $number } 手必须下在{ $zone }，而 { $size } 棋盘没有这样的点；请用更大的棋盘

ProgramName-Computer = 电脑 { $level } 级
ProgramName-Engine = 引擎

WithByoyomi = { $main }，读秒 { $period }

Byoyomi = 读秒 { $time }

## The text reports on a position: `--at`, `diagram` and `forbidden`.

PositionMessage-PastTheEnd = 没有 --at { $at }：对局只有 { $moves } 手
PositionMessage-PastAnError = 没有 --at { $at }：对局在 { $moves } 手之后因错误中止
PositionMessage-FirstOfSeveral = 这是 { $game }；用 --game 可选该文件中的其他对局
PositionMessage-Passes = 弃着的手数：{ LIST($move_numbers) }。
PositionMessage-ToMove = 已下 { $moves } 手，轮到{ $turn }

ForbiddenMessage-NoFouls = 没有下出禁手。
ForbiddenMessage-Fouls = 下出的禁手：
ForbiddenMessage-Foul = 第 { $number } 手：
ForbiddenMessage-LapsedFoul = 第 { $number } 手，白方未指出而继续落子：
ForbiddenMessage-NoPoints = { $moves } 手之后，黑方没有禁手点。
ForbiddenMessage-Points = { $moves } 手之后黑方的禁手点：
ForbiddenMessage-Why = { $moves } 手之后，{ $point } 的判定理由：
ForbiddenMessage-WhyAsPlayed = 第 { $number } 手下在 { $point } 的判定理由：
ForbiddenMessage-OffBoard = --why { $point }：它在 { $size } 棋盘之外：{ $extent }
ForbiddenMessage-TakenByWhite = --why { $point }：白方已在第 { $number } 手下在此点；请加 --at { $before } 再问
ForbiddenMessage-WhiteSetupStone = --why { $point }：此点有预先摆放的白子

## What is wrong with a file.

ReadFault-Unexpected = { $text } 不是{ $expected }
ReadFault-StopsShort = 文本到此中断，缺少{ $expected }
ReadFault-NoRecord = 这是{ $kind }，不是棋谱
ReadFault-AnotherGame = 这是{ $game }的棋谱，不是五子棋或连珠的
ReadFault-NoGame = 其中没有对局
ReadFault-EmptyGame = 此局没有着法、摆子或结果
ReadFault-BadBytes = 有些字节在该文件的编码下不是文字
ReadFault-BadSize = 棋盘不能是 { $width }x{ $height }
ReadFault-NoColumnI = 使用 --skip-i 时没有 i 列
ReadFault-CountDiffers = 文件声称有 { $stated } 手，实际有 { $moves } 手
ReadFault-TwoResults = 这与棋谱前面给出的结果不同
ReadFault-LargerThanMiB = 此局超过 { $limit } MiB
ReadFault-LargerThanBytes = 此局超过 { $limit } 字节
ReadFault-TooManyMoves = 此局的着法或评注超过 { $limit } 个
ReadFault-TooManyRows = 此局超过 { $limit } 行
ReadFault-TooManySetupStones = 摆放的棋子比任何棋盘的点数都多
ReadFault-NestedTooDeep = 变化嵌套超过 { $limit } 层
ReadFault-OversizedGameHasNoEnd = 找不到超限对局的结尾，其余内容未读取
ReadFault-Header = { $error }
ReadFault-NamedHeader = { $name }：{ $error }
ReadFault-HeaderRepeated = 头信息 { $header } 出现了两次
ReadFault-EmptyHeader = { $header } 不能为空
ReadFault-BadHeaderValue = { $header } 不能是 { $value }
ReadFault-HeaderWithoutColon = 这像是漏了冒号的头信息 { $header }
ReadFault-UnknownResult = 无法理解结果 { $text }，视为未写明结果
ReadFault-UnknownRule = gomoku 不认识规则 { $text }
ReadFault-Misnumbered = 它的序号是 { $written }，而应为 { $expected }
ReadFault-NumberNotDue = 它的序号是 { $written }，而这里不应有序号
ReadFault-NumberWithoutMove = 序号 { $written } 后面没有着法
ReadFault-ThirdPlayer = { $name } 是第三位棋手
ReadFault-WhiteStarts = 这里白方先行，黑方的第一手可能丢失了
ReadFault-MayBeMove = { $text } 可能含有着法，但未计入对局
ReadFault-MayBeName = { $text } 已当作着法，但它可能是棋手的名字
ReadFault-NameMayBeMove = { $text } 已当作棋手的名字，但它可能是着法
ReadFault-MayBePoints = { $text } 也可能是一个点，但未计入对局
ReadFault-MayBeTakenBack = { $text } 可能表示某手棋不算数，但所有着法都已计入对局
ReadFault-PlayersMayBeColors = 编码被猜测为 { $encoding }，棋手的名字可能其实是黑白；已把先走的一方当作黑方
ReadFault-TakenAsSize = { $text } 已当作棋盘大小或手数，但它可能是着法
ReadFault-TakenAsTitle = 此行已当作标题
ReadFault-TakenAsComment = 此行已当作注释
ReadFault-OriginAssumed = 看不出坐标从 0 还是从 1 开始，按从 0 处理
ReadFault-CellsOnAssumedSize = 格子的编号取决于棋盘大小，按 { $size } 处理
ReadFault-GrownTo20 = 有些棋子超出 15x15，棋盘按 20x20 处理
ReadFault-AlsoOneGame = 已按每行一局读取，但它也可以读作一局原生棋谱
ReadFault-SymbolTakenAsBlack = 看不出哪些是黑子，把 `{ $symbol }` 当作黑子
ReadFault-OpenComment = 此评注没有闭合
ReadFault-OpenAnnotation = 此注记没有闭合
ReadFault-OpenVariation = 此变化没有闭合
ReadFault-ClosesNothing = 这个 `{ $bracket }` 没有对应的左括号
ReadFault-ClosesNoVariation = 这个 `)` 没有对应的变化
ReadFault-EmptyVariation = 此变化没有着法
ReadFault-VariationBeforeMove = 变化前面没有可替换的着法
ReadFault-CommentOverMoves = 此评注越过了着法，一直延伸到下一条评注
ReadFault-NoGrid = 这里没有盘面图
ReadFault-StrayRow = 此行不属于任何完整的盘面图
ReadFault-RaggedRow = 此行有 { $points } 个点，而盘面图有 { $rows } 行
ReadFault-UnknownCell = 此行有一个点既不是空点，也不是黑子或白子
ReadFault-GridDiffersFromMoves = 盘面图中的 { $stones } 枚棋子与 { $moves } 手着法不符，判定以着法为准
ReadFault-NoHeaderRow = 表格没有表头行
ReadFault-ColumnRepeated = `{ $name }` 列出现了两次
ReadFault-HeaderChanges = { $header } 在对局中途变了
ReadFault-OpenQuote = 此行有引号没有闭合
ReadFault-TooManyCells = 此行的单元格比表头多
ReadFault-BadJson = 此 JSON 不是棋谱：{ $why }
ReadFault-JsonWithoutMoves = 此 JSON 不是棋谱：既没有着法列表，也没有盘面
ReadFault-VariationFromNowhere = 变化 { $variation } 从不存在的一手分出
ReadFault-OpenBracket = 这个 `(` 没有闭合
ReadFault-PropertyRepeated = { $name } 出现了两次，含义不同
ReadFault-AddsStones = 属性 { $name } 在对局中途添加棋子，五子棋不会这样
ReadFault-RemovesStones = 属性 AE 会移除棋子，五子棋不会这样
ReadFault-TagDiffers = 标签写的是 { $tag }，着法却以 { $last_word } 结尾
ReadFault-NoRenLibHeader = 文件开头不像 RenLib 棋库
ReadFault-LibraryCutOff = 棋库在第 { $at } 字节的节点处中断
ReadFault-LibraryGoesOn = 棋库的变化树已结束，第 { $at } 字节处却还有内容
ReadFault-LibraryLacksVariation = 棋库在它预告的变化出现之前就结束了
ReadFault-DatabaseCutOff = 文件在 </database> 之前中断
ReadFault-XmlEntities = 此 XML 声明了实体，而 RenjuNet 数据库从不这样
ReadFault-SecondMoveElement = 此局有第二个 <move>
ReadFault-WzqLength = wzq 文件应有 { $expected } 个数，此文件不符
ReadFault-StoneNotOnBoard = 着法列表中有一子不在盘面上

Expected-Move = 着法
Expected-Point = 坐标
Expected-Annotation = 注记
Expected-Game = 对局
Expected-Result = 结果
Expected-Size = 棋盘大小
Expected-Tag = 标签
Expected-WholeNumber = 整数
Expected-Closing = 结尾的 `{ $bracket }`
Expected-MoveOrEnd = 着法或结尾的 `{"}"}`
Expected-Link = 局面链接
Expected-InsideGame = 对局之内的内容
Expected-SgfProperty = 完整的 SGF 属性
Expected-SgfPoint = 合法的 SGF 坐标
Expected-BdtFields = 一局棋的六个字段
Expected-C5Start = 合法的 C5 棋谱开头
Expected-PsqStart = 合法的 psq 文件首行
Expected-EndOfGameElement = 元素 <game> 的结尾

FileKind-Picture = 图片（{ $format }）
FileKind-Document = 文档（{ $format }）
FileKind-Archive = 压缩包（{ $format }）
FileKind-Program = 程序
FileKind-Database = 数据库（SQLite）
FileKind-WebPage = 网页
FileKind-OtherXml = 不含 RenjuNet <database> 的 XML
FileKind-Binary = 二进制数据

OtherGame-Go = 围棋
OtherGame-Othello = 黑白棋
OtherGame-Chess = 国际象棋
OtherGame-Backgammon = 西洋双陆棋
OtherGame-Named = { $name }
OtherGame-Coded = 其他棋类（{ $code }）
OtherGame-Pgn = 国际象棋或其他 PGN 棋类
OtherGame-PlayOk = PlayOK 游戏类型 { $game_type }

## Why a header cannot be set.

BadHeader-Value = { $header } 的值有误：{ $expected }
BadHeader-NearMiss = 这不是头信息，但很像 { $meant }
BadHeader-Repeated = 头信息 { $header } 出现了两次
BadHeader-Name = 头信息的名称是由字母、数字和连字符组成的一个或几个词，且不能以着法开头
BadHeader-LaterFormat = 此棋谱的格式版本是 { $format }，而此版 gomoku 只能读版本 { $known }

## How to fix a file, or which flag reads it.

ReadHelp-Unpack = 请先解压
ReadHelp-SaveAsText = 请把对局存为纯文本，如 `h8 i9 j10`
ReadHelp-CheckFile = 请确认文件没有选错
ReadHelp-ShortestRecord = 棋谱可以短到只有 `h8 i9 j10`
ReadHelp-AddMoves = 请写上着法，如 `h8 i9 j10`
ReadHelp-CutOffOrOtherFormat = 文件不完整，或是别的格式
ReadHelp-GetItAgain = 请重新获取
ReadHelp-SaveAgain = 请重新保存对局
ReadHelp-GiveEncoding = 请另存为 UTF-8，或给出 --encoding
ReadHelp-OrGiveEncoding = { $help }；编码是推测的（{ $encoding }），可用 --encoding 另行指定
ReadHelp-GiveOrigin = 请用 --origin 0 或 --origin 1 指明
ReadHelp-GiveSize = 请用 --size 指明
ReadHelp-GiveRule = 请用 --rule 指明规则
ReadHelp-GivePattern = 请用 --pattern 指明着法的写法，如 --pattern '(?<x>\d+)/(?<y>\d+)'
ReadHelp-SwapColors = 如果它们是白子，请加 --swap-colors
ReadHelp-WhiteStarts = 请补上这一手；如果先手方叫作白方，请加 --swap-colors
ReadHelp-LinesOrNative = 请用 --from lines 或 --from native 指明
ReadHelp-LeaveOutSkipI = 请去掉 --skip-i，或改正坐标
ReadHelp-LinesOrElse = 如果每行是一局，请加 --from lines；否则，{ $help }
ReadHelp-CheckFileOrGiveFormat = 请确认文件没有选错；如果确是五子棋，请加 --from { $format }
ReadHelp-RaiseLimitTo = 用 --max-game-size { $mebibytes }M 即可打开
ReadHelp-RaiseLimit = 请调高 --max-game-size
ReadHelp-RaiseLimitForOneGame = 如果它确实是一局棋，请调高 --max-game-size
ReadHelp-RemoveGame = 请把那一局从文件中移除
ReadHelp-WritePoint = 坐标写作一个字母加行号，如 h8，弃着写 `pass`；其他文字请放在{"{"}花括号{"}"}里
ReadHelp-WritePointOrGivePattern = 坐标写作一个字母加行号，如 h8；要读其他记法，请用 --pattern 描述一手棋
ReadHelp-OneNotation = 同一局的坐标请用同一种写法，如 h8 或 7,7
ReadHelp-LetterFirst = 请把字母写在前面，如 h8
ReadHelp-RowAfterLetter = 行号请紧跟字母，如 h8
ReadHelp-ResultOnOwnLine = 结果要单独写一行，如 `Result: black`；其他文字请放在{"{"}花括号{"}"}里
ReadHelp-NumberEndsInDot = 着法的序号以句点结尾，如 `1. h8`
ReadHelp-MendLogLine = 如果它是着法，请与其他着法写法一致；否则请在行首加 `# `
ReadHelp-PlayOrComment = 如果这手确实下了，请与其他着法写法一致；否则请删去，或在行首加 `# `
ReadHelp-RemoveTakenBack = 请删去被拒绝或悔掉的着法，以及这一行或其中的文字
ReadHelp-NameOrMove = 若是着法，请与其他着法写法一致；若是名字，请从 `1.` 起给着法编号
ReadHelp-LabelSize = 请注明含义，如 `Size: 15` 或 `Moves: 9`
ReadHelp-MarkTitle = 请在行首加 `#`
ReadHelp-MoveIsAsIn = 着法的写法如 { $example }
ReadHelp-ThatIs = 其写法如 `{ $example }`
ReadHelp-Write = 请写 { OR($examples) }
ReadHelp-PartTheGames = 如果新的一局从这里开始，请在前面单独写一行 `---`
ReadHelp-MoveMissing = 它前面似乎漏了一手；请补上，或改正序号
ReadHelp-MoveRepeated = 它前面似乎有一手写了两次；请删去，或改正序号
ReadHelp-AddMoveOrRemoveNumber = 请补上着法，或删去序号
ReadHelp-MendCount = 请补上缺少的着法，或改正手数
ReadHelp-TwoPlayers = 两位棋手请各用一个固定的名字
ReadHelp-MakeThemAgree = 请使两者一致
ReadHelp-Expected = { $expected }
ReadHelp-ExpectedWithoutRemark = { $expected }；值一直延续到行尾，包括 `#`
ReadHelp-SpellHeader = 请写 `{ $meant }:`；自定义的头信息请写 `X-{ $name }:`
ReadHelp-RenameHeader = 请给它改名
ReadHelp-AddColon = 此行请以 `{ $header }:` 开头
ReadHelp-RemoveRepeatedHeader = 请删去一个；如果新的一局从这里开始，请在前面单独写一行 `---`
ReadHelp-RemoveOne = 请删去一个
ReadHelp-UseLaterRelease = 请使用更新的版本
ReadHelp-ListStones = 请像 `h8 i9 j10` 这样列出棋子
ReadHelp-ListPointsOnce = 每个点只列一次
ReadHelp-SquareBoard = 棋盘必须是 5 到 26 路的正方形
ReadHelp-CloseWith = 请用 `{ $bracket }` 结束它
ReadHelp-CloseAnnotation = 请在同一行用 `]` 结束它
ReadHelp-CloseVariations = 请检查每一个是否都已闭合
ReadHelp-CloseCommentEarlier = 如果那些着法确实下了，请在它们之前用 `{"}"}` 结束评注；否则请把内部的花括号写成 `\u{"{"}7b{"}"}`
ReadHelp-EscapeBracket = 评注不能嵌套；在评注内部请写 `\{ $bracket }`
ReadHelp-WriteAnnotation = 请写 `[name=value]`，或用时如 `[12.5s]`；其他文字请放在{"{"}花括号{"}"}里
ReadHelp-MoveVariation = 请把它放在那一手之后；评注请放在{"{"}花括号{"}"}里
ReadHelp-RemoveEmptyVariation = 请删去它；评注请放在{"{"}花括号{"}"}里
ReadHelp-RemoveIt = 请删去它
ReadHelp-SquareGrid = 盘面是正方形，每个点是 `.`、`X`、`O`，或 0、1、2
ReadHelp-GridOrMoves = 请使盘面图与着法一致，或只保留其一
ReadHelp-NameColumns = 请在第一行写出列名，如 `x,y`，或加 --from log
ReadHelp-RowNeedsPoint = 此行需要一个点，写作两个整数或 h8 的形式
ReadHelp-RowAMove = 每手棋占一行，每列用不同的名字
ReadHelp-RowMissing = 有一行缺失或顺序不对；一张表里有多局时，请添加 `game` 列
ReadHelp-AddGameColumn = 一张表里有多局时，请添加 `game` 列
ReadHelp-MendCell = 请改正单元格；如果此列另有含义，请给它改名
ReadHelp-OwnJson = 请按 `gomoku convert --to json` 的样子写；其他程序的 JSON 请加 --from log
ReadHelp-MendJson = 请修正 JSON，或重新保存对局
ReadHelp-SgfGame = 一局棋写作 `(;...)`；请看前面是否多了一个 `)`
ReadHelp-SgfCutOff = 对局不完整，或缺少 `)`
ReadHelp-SgfProperty = 属性的写法如 B[hh]；可能是对局不完整，或文字中的 `]` 前面少了 `\`
ReadHelp-SgfPoint = 坐标是两个字母，如 { $example }
ReadHelp-SgfHeader = 请改正或删去它；XH[Name:value] 用于存放原生头信息
ReadHelp-SavePositionAlone = 请把该局面另存为一局，在第一个节点中使用 AB 和 AW
ReadHelp-BdtGame = 一局棋写作 `year,number=[black,white,result,moves,5A,swap]`
ReadHelp-BdtResult = 应为+、-、=或留空；名字里不能有逗号
ReadHelp-BdtMove = 一手棋是两位十六进制数，如 88
ReadHelp-WholeLink = 请复制完整的链接；坐标在 `#` 之后，如 https://www.gomocalc.com/#/h8h9
ReadHelp-PointList = 坐标要连着写，如 H8H9I8
ReadHelp-LinesMove = 坐标写作一个字母加行号，如 h8；表示结果的词放在行首
ReadHelp-OffsetsMove = 一手棋写作相对天元的偏移，如 `0,-1`
ReadHelp-PiskvorkMove = 一手棋占一行，如 `8,8,120`：列、行、毫秒数
ReadHelp-ResultEndsGame = 结果是一局棋的结尾
ReadHelp-PgnEnding = 对局不完整；它应以 1-0、0-1、1/2-1/2 或 * 结尾
ReadHelp-SaveFromRenLib = 请重新获取文件，或用 RenLib 重新保存
ReadHelp-DamagedXml = 文件不完整，或此处的 XML 已损坏
ReadHelp-RemoveDoctype = 请删去它的 <!DOCTYPE>
ReadHelp-RifResult = 应为 1、0.5、0 或留空
ReadHelp-OneMoveElement = 请把全部着法放在一个元素里
ReadHelp-SavStart = 文件开头是高度、宽度和棋子数，各占一行
ReadHelp-SavMove = 一手棋是行号和列号，如 `7 7`

## The referee's errors and warnings, and the fixes that it suggests.

RefereeFault-Overridden = 棋谱写的是 { $stated }，但按 { $used } 判定
RefereeFault-SetUpTwice = { $point } 摆了两次
RefereeFault-BothHaveWon = 黑白双方都有获胜的连线
RefereeFault-ImpossibleStoneCounts = { $rule }的对局不可能出现 { $black } 枚黑子和 { $white } 枚白子：{ $why }
RefereeFault-TooManyMoves = { $size } 棋盘上的对局不可能超过 { $max_moves } 手
RefereeFault-WrongColor = 棋谱把 { $point } 记为{ $color }所下
RefereeFault-Illegal = { $illegal }
RefereeFault-OffBoard = { $point } 在 { $size } 棋盘之外
RefereeFault-AfterEnd = 对局已经结束：{ $result }
RefereeFault-BreaksOpeningRule = { $played } 违反开局规则（{ $rule }）
RefereeFault-FoulLapsed = { $point } 是禁手（{ $foul }），但白方没有指出
RefereeFault-FoulPending = { $point } 是禁手（{ $foul }），但白方尚未指出
RefereeFault-WinsByAssumedRule = { $length } 子相连算胜，只是因为规则被假定为无禁手（freestyle）
RefereeFault-ReasonWithoutResult = 写了原因（{ $reason }），却没有结果
RefereeFault-ReasonDoesNotFit = 结果为{ $outcome }时，原因不能是{ $reason }
RefereeFault-ResultNotOnBoard = 棋谱记为{ $outcome }，但实际是：{ $board }
RefereeFault-ReasonNotOnBoard = 棋谱记为{ $outcome }（{ $reason }），但实际是：{ $board }

RefereeHelp-MatchTheFlag = 请把棋谱改为 { $used }，或用 --{ $flag } { $stated } 判定
RefereeHelp-ListEachPointOnce = 每个点只列一次
RefereeHelp-RemoveStonesAfterFive = 出现第一个五连时对局即结束：请去掉此后下的棋子
RefereeHelp-CheckTheGrid = 请检查盘面图；X 或 1 是黑子，O 或 2 是白子
RefereeHelp-AddMoveOrSwapColors = 请补上黑方的第一手；如果先手方叫作白方，请加 --swap-colors
RefereeHelp-SwapColors = 似乎是白方先行；如果此文件中先手方是白方、O 或 2，请加 --swap-colors
RefereeHelp-SeparateGames = 如果新的一局从这里开始，请在前面单独写一行 `---`；每行一局请用 --from lines
RefereeHelp-FreePointOrSeparateGames = 请改为空点；{ RefereeHelp-SeparateGames }
RefereeHelp-FreePointOrRemoveMove = 请改为空点；如果这手写了两次，请删去
RefereeHelp-AddMissingMove = 它前面少了{ $color }的一手；如果确实没下，请写 `pass`
RefereeHelp-PlayInZone = 第 { $number } 手必须下在{ $zone }
RefereeHelp-RemoveAllMoves = 请删去这些着法，或改正摆放的棋子
RefereeHelp-RemoveMovesAfter = 请删去第 { $last } 手之后的着法
RefereeHelp-RemoveOrClaimFouls = { $remove }；如果白方没有指出禁手，请用 --fouls claim
RefereeHelp-RemoveOrStandardRule = { $remove }；如果恰好五子才算胜，请用 --rule standard
RefereeHelp-TrySize = 是否应为 --size { $lines }？当前棋盘{ $extent }
RefereeHelp-TrySizeOrSkipI = 是否应为 --size { $lines }？或者没有 i 列，应加 --skip-i？当前棋盘{ $extent }
RefereeHelp-TryOrigin = { $extent }；如果文件的计数方式不同，请看 --origin 和 --size
RefereeHelp-GiveSize = 如果棋盘更大，请给出 --size
RefereeHelp-StayOnBoard = { $extent }
RefereeHelp-UseFoulsLose = 用 --fouls lose 则对局到此结束
RefereeHelp-StateRule = 请用 Rule 头信息或 --rule 指明规则
RefereeHelp-AddResult = 请添加 `Result: black` 或 `Result: white`
RefereeHelp-RemoveReason = 请删去原因，或写上结果
RefereeHelp-UseFittingReason = 这个结果的原因应为以下之一：{ LIST(WORD($reasons)) }
RefereeHelp-CorrectResult = 请把结果改为 { WORD($outcome) }，或检查着法和规则（{ $rule }）
RefereeHelp-AddMovesOrCorrectReason = 请补上缺少的着法，或写上真正的原因
RefereeHelp-AddForbiddenMove = 请补上那手禁手（有些程序会略去），并按连珠规则判定
RefereeHelp-AddMoveLimit = 加上头信息 `Move-Limit: { $moves }`，盘面即为和棋
RefereeHelp-AddReason = 请写明原因，如 `Reason: { WORD($reason) }`

StoneCountFault-PlayedAfterWin = { $winner }已有获胜的连线，可见{ OPPONENT($winner) }在终局后还落了子
StoneCountFault-NotAlternating = 黑方先行，所以黑子与白子一样多，或多一枚

BoardExtent = 列从 a 到 { $last_column }，行从 1 到 { $last_row }

## A replay, on the screen or printed.

ReplayText-At = 第 { $number }/{ $last } 手
ReplayText-Playing = 第 { $number }/{ $last } 手，播放中
ReplayText-InVariation = 第 { $number }/{ $last } 手，变化中
ReplayText-PlayingVariation = 第 { $number }/{ $last } 手，变化中，播放中
ReplayText-Invalid = 棋谱无效
ReplayText-Played = { $color } { $written }
ReplayText-Instead = 其他下法（上下键）：{ LIST($moves) }
ReplayText-InsteadOfMany = 第 { $number }/{ $count } 种下法（上下键）：{ $moves }
ReplayText-Next = 下一手：{ LIST($moves) }
ReplayText-Labels = 标记：{ LIST($labels) }
ReplayText-Editing = 编辑中
ReplayText-Unsaved = 编辑中，未保存
ReplayText-NotEditing = 按 E 编辑本局。
ReplayText-CannotEdit = 无法编辑 { $path }：{ $why }。
ReplayText-InArchive = 压缩包里的对局不能编辑；请先解压。
ReplayText-Deleted = 已删除；按 U 可恢复。
ReplayText-Added = 已添加该变化。
ReplayText-NothingToAdd = 没有可添加的变化；按 V 算杀，按 X 找推荐点。
ReplayText-TextEditorFailed = { $command } 运行失败，评注未改动。
ReplayText-NoTextEditor = 无法运行 { $command }：{ $cause }。请设置 $EDITOR，或输入：comment TEXT
ReplayText-NoBranch = 这个方向没有其他分支了。
ReplayText-NoTransposition = 其他变化中没有此局面。
ReplayText-NoComments = 没有评注。
ReplayText-NoSuchComment = 没有包含 `{ $text }` 的评注。
ReplayText-NoDatabase = 没有棋谱库；启动时请加 --database PATH。
ReplayText-NotInDatabase = 棋谱库中没有这样的对局。
ReplayText-FromDatabase = 此局来自棋谱库；按 q 返回。
ReplayText-HowToJump = 请输入手数、棋盘上的点，或：game 3
ReplayText-NoVariation = 这一手没有变化。有变化的着法在列表中标有 +。
ReplayText-OnMainLine = 这就是主线。
ReplayText-NoMoreGames = 后面没有对局了。
ReplayText-NoEarlierGame = 对局从第 1 局开始。
ReplayText-OverHere = 对局到此已结束：请后退再接着下。
ReplayText-IllegalMove = 其中有一手不合法：请退到它之前再接着下。
ReplayText-MovesEndGame = 这些着法会结束对局：请后退再接着下。
ReplayText-Game = 对局 { $label }
ReplayText-Start = 开始
ReplayText-NumberedMove = 第 { $number } 手：{ $color } { $written }
ReplayText-Offered = 第 5 手的打点（{ $mark }）：{ LIST($points) }
ReplayText-Declared = 声明打点数：{ $count }。
ReplayText-Swapped = 双方交换。
ReplayText-NotSwapped = 双方不交换。
ReplayText-Unclaimed = 白方没有指出。
ReplayText-Variations = 此处的变化：{ LIST($moves) }

AnalysisText-GameOver = 对局到此已结束。
AnalysisText-Solving = 正在为{ $color }算杀；按 Esc 停止。
AnalysisText-Wins = { $color }可{ $by }取胜：
AnalysisText-HowToAdd = 按 + 添加为变化。
AnalysisText-NoWin = { $color }无法以活三和冲四取胜。
AnalysisText-Unsolved = 限时内未找到{ $color }的胜法，也未能排除。
AnalysisText-Searching = { $color }目前的推荐点
AnalysisText-Best = { $color }的推荐点
AnalysisText-EnginesChoice = 引擎
AnalysisText-WinIn = { $moves } 手胜
AnalysisText-LossIn = { $moves } 手负
AnalysisText-Reviewing = 复盘中：{ $percent }%
AnalysisText-Chance = 黑方胜率：{ $percent }%
AnalysisText-Games = { $games } 局（按 = 列出）
AnalysisText-GamesSoFar = 目前 { $games } 局

ListText-Games = { $games } 局中的 { $shown } 局
ListText-Reading = 已读 { $games } 局中的 { $shown } 局
ListText-WithPosition = 有此局面的 { $games } 局中的 { $shown } 局
ListText-Filter = 输入姓名、结果、开局或赛事来筛选：{ $typed }_
ListText-Game = 对局
ListText-Black = 黑方
ListText-White = 白方
ListText-Result = 结果
ListText-Moves = {" "}手数
ListText-Opening = 开局
ListText-Event = 赛事

## What a review says about a move. Each sentence claims no more than was shown.

WinBy-Fours = 连续冲四
WinBy-ThreesAndFours = 以活三和冲四
WinBy-AnyMoves = 借助做棋

WinningLine-ToFive = { $points }
WinningLine-ToFoul = { $points }（禁手）

Headline-MissedFive = 错过了成五
Headline-UnblockedFour = 没有挡住冲四
Headline-MissedWin = 错过了必胜
Headline-PossiblyMissedWin = 似乎错过了必胜
Headline-DelayedWin = 放过了速胜
Headline-LosingMove = 导致必败
Headline-LostPosition = 给{ $winner }留下了必胜
Headline-Foul = 是禁手（{ $foul }）
Headline-PossibleDefence = 可能错过了防点
Headline-Doubtful = 是疑问手

Detail-WouldHaveWonAtOnce = 下在 { $five } 即可获胜。
Detail-CanWinAtOnce = { $winner }下在 { $five } 即可获胜。
Detail-HadToPlayThere = { $winner }下在 { $five } 即可获胜；{ OPPONENT($winner) }必须先占此点。
Detail-HadToBlock = { $winner }下在 { $five } 即可获胜；应挡在 { $block }。
Detail-CanWin = { $winner }可{ $by }取胜：{ $line }。
Detail-CouldHaveWon = { $player }本可{ $by }取胜：{ $line }。
Detail-MayStillWin = { $player }也许仍能取胜，只是更慢。
Detail-HasDefence = 现在{ $defender }有防点了。{ $defence }
Detail-MayHaveDefence = 现在{ $defender }可能有防点了。{ $defence }
Detail-BetterWas = 应下 { $better }。{ $defence }
Detail-MayHaveHeld = 若下 { $better }，未找到对方的胜法，但也未能排除。
Detail-MayContinue = 后续可能是 { $line }。
Detail-NoDefenceFound = 未找到可靠的防点，可能此前就已经输了。
Detail-FoulNotClaimed = 白方本可指出禁手获胜，但没有指出。
Detail-FoulWasForced = 黑方没有不犯禁手就能挡住成五的下法。
Detail-FoulLosesIfClaimed = 白方一旦指出，黑方即负。
Detail-FoulLoses = 黑方当即判负。
Detail-ComputerPrefers = 电脑推荐 { $better }：{ $player }下在那里胜率为 { $better_percent }%，实战之后为 { $played_percent }%。

ProvedDefence = { $line } 之后，{ $attacker }无法以活三和冲四取胜。

UnprovedDefence = 若下 { $line }，未找到胜法，但也未能排除。

FindingLine = { $played } { $headline }。{ SENTENCES($details) }

ReviewComment-TurningPoint = 转折点：{ $finding }
ReviewComment-Fact = { $finding }
ReviewComment-Opinion = 电脑的看法：{ $finding }

## The errors of `rules/`.

BadMove-Taken = { $point } 在第 { $number } 手已有棋子
BadMove-OnSetupStone = { $point } 已有预先摆放的棋子
BadMove-OffBoard = { $point } 在 { $size } 棋盘之外
BadMove-AfterEnd = 对局已在第 { $number } 手结束

Wanted-OneOf = 应为以下之一：{ LIST($words) }
Wanted-Regex = 应为正则表达式：{ $why }
Wanted-Point = 应为一个点：字母加 1 到 26 的行号，如 h8
Wanted-Size = 应为 5 到 26 路的正方形棋盘，如 15 或 15x15
Wanted-Opening = 应为 D1 到 D13、I1 到 I13，或开局名，如花月
Wanted-Level = 应为 1 到 5 的级别
Wanted-BuiltinLevel = 应带级别，如 builtin:3
Wanted-Command = 应为引号成对的命令，如 "python3 bot.py"
Wanted-Seconds = 应为秒数，如 90s 或 12.5s
Wanted-Glyphs = 应为两个不同的字符，先黑后白，如 XO 或“黑白”
Wanted-Groups = 应有 `point` 组，或 `x` 和 `y` 组，或 `cell` 组，如 (?<x>\d+)/(?<y>\d+)；此外只能有 `color` 和 `number`
Wanted-FormatVersion = 应为格式的版本号 1
Wanted-MoveCount = 应为从 1 起的手数
Wanted-Encoding = 应为编码名，如 utf-8、utf-16、gb18030、big5、shift_jis 或 latin-1
Wanted-OutputEncoding = 应为编码名，如 utf-8、utf-8-bom、utf-16、gbk、big5、shift_jis 或 latin-1

## Why a Black move is forbidden under renju, or is not; and the legend of a board.

Ruling-Overline = { $point } 是禁手：长连
Ruling-OverlineAndFork = { $point } 是禁手：长连，同时形成 { $fork }
Ruling-ForbiddenFork = { $point } 是禁手：{ $foul }（{ $fork }）
Ruling-LegalFive = { $point } 不是禁手：已成五连，不论同时形成什么都算胜
Ruling-LegalQuiet = { $point } 不是禁手：既没有形成活三，也没有形成四
Ruling-LegalThree = { $point } 不是禁手：只形成一个活三
Ruling-LegalFour = { $point } 不是禁手：只形成一个四，没有活三
Ruling-LegalFourThree = { $point } 不是禁手：形成一个四和一个活三（四三），这是允许的

Evidence-Five = 五连 { $row }
Evidence-Overline = 长连 { $row }：{ COUNT($row) } 子相连
Evidence-Four = 四 { $stones }：下 { OR($fifths) } 即成五
Evidence-FalseFour = 假四 { $stones }：下 { OR($fifths) } 是长连，不是五连
Evidence-Three = 活三 { $stones }：下 { $next } 即成活四
Evidence-FalseThree = 假活三 { $stones }：下在哪里都成不了活四
Evidence-BlockedByEdge = 下 { $next } 只是冲四，一端是盘边
Evidence-BlockedByStone = 下 { $next } 只是冲四，一端被白子 { $stone } 挡住
Evidence-OverlineEnd = 下 { $next } 成四，但一端 { $end } 是长连
Evidence-FiveInstead = 下 { $next } 会直接成五：{ $row }
Evidence-ForbiddenNext = 黑方下了 { LIST($assumed) } 之后，{ $ruling }

Legend = { $black } 黑子，{ $white } 白子，( ) 最后一手，[ ] 获胜连线，{ $forbidden } 黑方禁手

## Saving a game, and resuming it.

Saving-SavedUnfinished = 已保存到 { $path }
    继续对局：gomoku play --resume { $path }
Saving-SavedFinished = 已保存到 { $path }
    回放对局：gomoku replay { $path }
Saving-RecordFollows = { $why }；以下是本局棋谱
Saving-ChangedElsewhere = { $path } 被其他程序改动过，本局已另行保存
Saving-AskOverwrite = { $path } 已存在。要覆盖吗？[y/N]

ResumeWarning-TermsChanged = 警告：{ $change }，保存时也将如此
ResumeWarning-SavedApart = { $path } 含有变化，或不是 Unicode 编码的普通原生棋谱：它保持原样，对局另行保存

CannotResume = 无法继续 { $path }：{ $why }

ResumeProblem-Unreadable = { $error }
ResumeProblem-Invalid = { $error }；`gomoku check` 会指出位置
ResumeProblem-Over = 对局已结束：{ $verdict }；在 `gomoku replay` 中按 p 可从任意一手接着下
ResumeProblem-Unplayable = 按这些设置无法下出它的着法
ResumeProblem-BadHeader = 头信息 { $header } 的值有误（{ $error }）；请改正或删去
ResumeProblem-BadLevel = 头信息 { $header } 的值有误；请改为 1 到 { $max }
ResumeProblem-ChoicesDoNotFit = 头信息 { $header } 与开局不符；请改正或删去

## What the screens and the line-by-line game say around the board.

GameText-Over = 对局结束
GameText-NotSaved = 未保存
GameText-Level = { $level } 级
GameText-TurnOfWasd = 现在轮到{ $who }，请用 WASD 和空格。
GameText-TurnOfArrows = 现在轮到{ $who }，请用方向键和 Enter。
GameText-RowOrKey = { $letter }_  输入行号，或按 Enter 执行按键 { $letter }。
GameText-Reviewing = 正在复盘：{ $percent }%。按 Esc 停止。
GameText-NoMistakes = 复盘未发现失误。
GameText-RemarksOn = 复盘对这几手有点评：{ LIST($numbers) }。走到那一手，或输入 : 和手数。
GameText-CannotShow = 无法显示对局：{ $why }。
GameText-TooSmall = 终端太小：请调到至少 { $width }x{ $height }。

Question-Resign = { $who }要认输吗？y 是，n 否
Question-Pass = { $who }要弃着吗？y 是，n 否
Question-PassAndDraw = { $who }要弃着吗？再次弃着即为和棋。y 是，n 否
Question-Claim = 指出禁手并获胜？y 是，n 否
Question-OfferDraw = 要提和吗？y 是，n 否
Question-Restart = 开始新对局？本局仍会保存。y 是，n 否
Question-Leave = 要退出吗？s 保存以后再下，f 弃权，Esc 留下
Question-Overwrite = { $path } 已存在。要覆盖吗？y 是，n 否
Question-AcceptDraw = 同意和棋吗？y 是，n 否
Question-Choose = 1 执黑，2 执白
Question-ChooseOrAdd = 1 执黑，2 执白，3 再摆两子
Question-ChooseOrOffer = 1 执黑，2 执白，3 给出 { $count } 个打点
Question-MoveOrOffer = 在方框内落子，或按 3 给出 { $count } 个打点
Question-Declare = 输入数目，再按 Enter
Question-Offer = 像落子一样逐个选点；再选一次即取消
Question-Keep = 从标出的点中选一个作为黑方的着法
Question-PlayOn = 由{ $color }接着下：1 与人对弈，2 与电脑对弈，Esc 取消

Prompt-Welcome = { $heading }。请输入一个点，如 h8，或输入 help。
Prompt-Move = { $status }。
Prompt-AnswerDraw = { $status }：请输入 accept（同意）或 decline（拒绝）。
Prompt-Choose = { $status }：请输入 black 或 white。
Prompt-ChooseOrAdd = { $status }：请输入 black、white 或 add。
Prompt-ChooseOrOffer = { $status }：请输入 black、white，或 offer 和各点。
Prompt-Declare = { $status }：请输入 declare 和数目。
Prompt-Offer = { $status }：请输入 offer 和各点，它们将标为 { $mark }。
Prompt-Keep = { $status }。它们标为 { $mark }；请输入要保留的点。
Prompt-Clocks = 黑方 { $black }。白方 { $white }。
Prompt-Again = 输入 again 再来一局，或输入 quit 退出。
Prompt-Leave = 保存以后再下，还是弃权？[save/forfeit]

## What the editor and `merge` say.

Refusal-Illegal = 已拒绝：{ $fault }。
Refusal-ContradictsResult = 已拒绝：{ $fault }。要删除结果，请输入：header Result:
Refusal-OffBoard = 已拒绝：{ $point } 在 { $size } 棋盘之外。
Refusal-Header = 已拒绝：{ $error }。
Refusal-NoMoveYet = 这里还没有落子。
Refusal-LineLength = 此变化共 { $moves } 手。
Refusal-TooLarge = 棋谱已达大小上限；请调高 --max-game-size。
Refusal-Usage = 请这样输入：{ $usage }
Refusal-TakesNothing = { $command } 后面不要跟任何内容。
Refusal-Unknown = `{ $typed }` 不是着法，也不是命令；输入 help 查看列表。

Notice-NothingToUndo = 没有可撤销的修改。
Notice-NothingToRedo = 没有可恢复的修改。
Notice-ResultRemoved = 主线不再终局，已删除 Result 头信息。
Notice-TextNotTurned = 对局已翻转，但注释和自由文本中提到的点保持原样。
Notice-ResultChanged = Result 头信息已按盘面改为 { WORD($outcome) }。
Notice-Saved = 已保存 { $path }。
Notice-Recovered = 已找回 { $file } 未保存的修改。保留请用 save，放弃请用 quit!
Notice-RecoveredApart = 留下未保存的修改之后，文件又被改动过。那个版本现存于 { $copy }
Notice-OtherGameUnsaved = 此文件的第 { $number } 局有未保存的修改；用 --game { $number } 可找回。
Notice-LeftUnsaved = 修改未保存。下次编辑 { $path } 时会找回。
Notice-NoJournal = 程序崩溃时修改将丢失，请经常保存：{ $cause }。

CannotOpen-System = 无法读取：{ $cause }
CannotOpen-NotAFile = 它不是文件
CannotOpen-TooLarge = 它超过 { $limit } MiB；请用 `gomoku convert --game N` 取出那一局
CannotOpen-Packed = 压缩文件不能编辑；请解压，或用 `gomoku convert` 制作副本
CannotOpen-NoSuchGame = 它只有 { $games } 局
CannotOpen-Unread = 无法完整读取，保存会丢失部分内容：{ $fault }
CannotOpen-ReadOnlyName = 这种文件只能读，不能写；请用 .txt 或 .sgf 作扩展名

CannotSave-ReadOnlyFormat = 未保存：此格式只能读，不能写。请另存副本，如：save copy.txt
CannotSave-Character = 未保存：{ $encoding } 中没有 { $character }。可另存副本，如：save copy.txt
CannotSave-ChangedMeanwhile = 未保存：文件在打开后被改动过。请另存副本，如：save copy.txt
CannotSave-Unwritable = 未保存：{ $cause }。
CannotSave-OtherGame = 第 { $number } 局妨碍了保存。{ $why }
CannotSave-WouldLose = 未保存：{ CLAUSES($losses) }。仍要保存，请输入：save!

SaveLoss-NotHeld = { $format } 无法保存{ $what }
SaveLoss-OtherGames = 文件中的另外 { $games } 局将被略去
SaveLoss-BadBytes = 不是文字的字节将被替换
SaveLoss-GuessedEncoding = 新文字将按 { $encoding } 写出，而这只是猜测的编码（可用 --encoding 指定）
SaveLoss-UnknownExtension = .{ $extension } 不是棋谱格式，将写成纯文本棋谱
SaveLoss-Axes = 坐标和黑白将按通常方式写出，而不是按选项指定的读法
SaveLoss-ReadsBackDifferently = 重新读入的对局将与现在不同
SaveLoss-Overwrites = { $path } 将被覆盖

EditQuestion-Lose = 注意：{ CLAUSES($losses) }。仍要保存吗？y 是，n 否
EditQuestion-SaveFirst = 先保存修改吗？y 保存，n 放弃，Esc 留下
EditQuestion-SaveFirstInLines = 先保存修改吗？[y/n]

EditLine-Welcome = 正在编辑 { $file }。请输入着法，如 h8 i9，或输入 help。
EditLine-At = 第 { $line } 行：{ $message }
EditLine-TooLong = 此行超过 { $limit } MiB。

CannotMerge-Size = 已略去：它的棋盘是 { $own }，而前面的对局是 { $others }
CannotMerge-Rule = 已略去：它的规则是{ $own }，而前面的对局是{ $others }；可用 --rule 统一
CannotMerge-Start = 已略去：它的起始局面与前面的对局不同
CannotMerge-Invalid = 已略去：棋谱无效；`gomoku edit` 会在不合法的那一手处打开它
CannotMerge-InvalidTree = 合并后的变化树无效：{ $fault }

## What the system would not do.

SystemMessage-NoSignals = 无法监听 Ctrl-C
SystemMessage-NoThread = 无法启动线程
SystemMessage-NoThreadForJob = 无法启动线程；请调低 --jobs
SystemMessage-ThreadStopped = 有一个线程停止了
SystemMessage-AllThreadsStopped = 所有线程都停止了
SystemMessage-NoTerminal = 无法使用终端
SystemMessage-NoScreen = 无法使用终端；请试试 --plain
SystemMessage-NoOutput = 无法写出输出
SystemMessage-NoCommands = 无法读取命令
SystemMessage-NoFileForOpenings = 无法把开局存入临时文件
SystemMessage-NoFileForJunit = 无法为 JUnit 报告使用临时文件
SystemMessage-NoTemporaryFolder = 无法创建临时文件夹
SystemMessage-NoHome = 没有可用于保存的主目录
SystemMessage-PathNotUtf8 = 路径不是 UTF-8
SystemMessage-ReadOnly = 它是只读的
SystemMessage-Read = 无法读取 { $path }
SystemMessage-Write = 无法写入 { $path }
SystemMessage-WriteIn = 无法在 { $path } 中写入
SystemMessage-Make = 无法创建 { $path }
SystemMessage-Spool = 无法把 { $path } 复制到临时文件
SystemMessage-LinkLoop = 它的链接构成了循环
SystemMessage-CheckPath = { $error }；请检查路径
SystemMessage-CheckPermissions = { $error }；请检查权限
SystemMessage-Progress = { $done }，还需 { $time }
SystemMessage-NotFound = 没有那个文件或目录
SystemMessage-PermissionDenied = 权限不够
SystemMessage-NotADirectory = 不是目录
SystemMessage-IsADirectory = 是一个目录
SystemMessage-AlreadyExists = 文件已存在
SystemMessage-StorageFull = 设备上没有空间
SystemMessage-ReadOnlyFilesystem = 只读文件系统

## The title screen.

RowLabel-PlayComputer = 人机对弈
RowLabel-PlayFriend = 双人对弈
RowLabel-Resume = 继续上一局
RowLabel-Settings = 设置
RowLabel-Back = 返回
RowLabel-ComputerSides = 电脑执子
RowLabel-Rule = 规则
RowLabel-Size = 棋盘大小
RowLabel-Name = { $color }姓名
RowLabel-Level = 级别
RowLabel-First = 先手
RowLabel-Opening = 开局规则
RowLabel-Fouls = 禁手
RowLabel-Clock = 用时
RowLabel-Undo = 悔棋
RowLabel-Stones = 棋子
RowLabel-Keys = 按键

RowValue-None = 无
RowValue-Level = { $level } 级

RowHelp-Game = 本局：{ $summary }。
RowHelp-OpeningRule = { $rule }：{ opening-steps }。
RowHelp-Saving = 每一手都会立即保存。
RowHelp-Freestyle = 五子或更多相连即胜。
RowHelp-Standard = 恰好五子相连才算胜。
RowHelp-Renju = 黑方不得下三三、四四或长连。
RowHelp-Caro = 恰好五子相连即胜，两端都被堵住的除外。
RowHelp-CaroOverline = 五连即胜，两端都被堵住的除外；六子以上总是算胜。
RowHelp-Name = 输入记入棋谱的姓名，也可留空。
RowHelp-Level = 电脑的棋力：1 级适合儿童，5 级最强。
RowHelp-Opening = 用来平衡黑方先手优势的开局方式。对局中会逐步引导。
RowHelp-FoulsRefused = 连珠规则下，禁手会给出解释，不会落子。
RowHelp-FoulsLose = 连珠规则下，下出禁手立即判负。
RowHelp-FoulsClaimed = 连珠规则下，禁手被白方指出才判负。
RowHelp-Clock = 其他用时请用：--time、--byoyomi、--increment。
RowHelp-UndoOnce = 每回合可悔棋一次，终局后不可悔棋。
RowHelp-Undo = 是否允许悔棋。
RowHelp-Stones = 要用其他两个字符，请用 --stones。
RowHelp-SplitKeys = 先手方用 WASD 和空格，后手方用方向键和 Enter。
RowHelp-SharedKeys = 双方都可以使用所有按键。

FoulPolicy =
    .refuse = 不许落子
    .lose = 立即判负
    .claim = 白方指出

UndoPolicy =
    .unlimited = 不限
    .once = 一次
    .off = 不许

Keys =
    .shared = 共用
    .split = 分开

Sides =
    .black = 黑方
    .white = 白方
    .both = 双方
    .none = 无

## What `train` says.

TrainHeading = 第 { $number }/{ $total } 题（{ $rule }{ WORD($grade) ->
        [none] {""}
       *[other] ，难度 { $grade }
    }{ WORD($label) ->
        [none] {""}
       *[other] ，{ $label }
    }{ WORD($missed_at) ->
        [none] {""}
       *[other] ，第 { $missed_at } 手错过
    }）

TrainGoal-Win = { WORD($side) ->
        [black] 黑先
       *[white] 白先
    }，{ $by }取胜。{ $stones } 子即可。
TrainGoal-WinWithin = { WORD($side) ->
        [black] 黑先
       *[white] 白先
    }，在 { $stones } 子之内成五。

TrainMessage-StillWins = { $point } 仍然必胜。{ $defender }应 { $reply }。
TrainMessage-BlockIsForbidden = { $block } 是禁手，黑方不能挡。
TrainMessage-Solved = 答对了！
TrainMessage-Wrong = { $point } 错失了胜机。
TrainMessage-Refuted = { $defender }应 { $reply }，{ OPPONENT($defender) }就无法以活三和冲四取胜了。
TrainMessage-GoalRefuted = { $defender }应 { $reply }，就无法达成目标了。
TrainMessage-NoFour = { $point } 不是冲四，而本题的目标是连续冲四取胜。
TrainMessage-HasTime = { $defender }来得及防守，比如下 { $reply }。
TrainMessage-DefenderWins = 现在{ $defender }可{ $by }取胜：{ $line }。
TrainMessage-Forbidden = { $point } 是禁手（{ $foul }）。
TrainMessage-OutOfMoves = 这已是最后一手，但没有成五。
TrainMessage-NotProved = { $point } 之后未找到胜法，但也未能排除。这手已撤回；请找更明确的下法。
TrainMessage-Solution = 答案：{ $line }。
TrainMessage-HintFive = 提示：可以直接成五。
TrainMessage-HintBlock = 提示：先阻止对方成五。
TrainMessage-HintFour = 提示：下一个四。
TrainMessage-HintNoFour = 提示：这一手不是冲四，在第 { $row } 行。
TrainMessage-HintPoint = 提示：下 { $point }。
TrainMessage-Occupied = { $point } 已有棋子。
TrainMessage-OffBoard = { $point } 在棋盘之外。
TrainMessage-NotUnderstood = 请输入一个点，如 h8，或 hint、retry、solution、next、quit。
TrainMessage-IsOver = 本次作答已结束：可以重做、看答案，或做下一题。
TrainMessage-PromptMove = 请落子（坐标，或 hint、retry、solution、next、quit）：
TrainMessage-PromptNext = 请输入 next、retry、solution 或 quit：
TrainMessage-Thinking = 思考中……
TrainMessage-You = 你
TrainMessage-Computer = 电脑
TrainMessage-ComesBack = 这道题上次用了提示或重做过。
TrainMessage-NoWin = { $label } 中未找到必胜下法，已略去。
TrainMessage-NotSaved = 进度未保存：{ $error }
TrainMessage-Score = 已解 { $solved }/{ $total } 题，待重做 { $failed } 题。
TrainMessage-NoMissedWins = 这些对局中未发现错过的必胜。
TrainMessage-NoProblems = 没有可出的题。

TrainHelp-Move = 落子；只要仍能取胜，哪一手都算对
TrainHelp-Hint = 提示哪类着法能赢；再次提示则给出该点
TrainHelp-Retry = 重做本题
TrainHelp-Solution = 显示答案
TrainHelp-Next = 做下一题
TrainHelp-Quit = 退出；进度会保存

## Why a command cannot run with the flags that it was given.

Usage-NoInput = 没有给出棋谱；请指定文件或文件夹，或通过管道输入
Usage-EditNeedsFile = 请指定要编辑的文件；标准输入用于读取命令
Usage-RejectsNeedFile = 请为 --rejects 指定文件
Usage-WriteNeedsFiles = --write 需要文件；不加它则结果写到标准输出
Usage-WhyInCsv = CSV 无法容纳 --why；请用 --format json 或 text
Usage-NoMatchTime = --match-time 至少为 1ms；不限时则不要写它
Usage-OneEngine = 比赛需要两个引擎；请再加一个，如 --engine builtin:3
Usage-TooManyNames = 名字比引擎多；请去掉一个 --name
Usage-GamesNeedFile = 标准输出用于报告；请为对局指定文件
Usage-MatchIsNative = 比赛以原生棋谱写出，以便继续；请指定 .txt 文件，之后再转换
Usage-ProbeNeedsProgram = 测试需要一个程序，如 --probe 'gomoku engine'
Usage-NoTime = 这样就没有时间落子了；请调高 --time 或 --byoyomi
Usage-SaveNeedsFile = 标准输出用于显示棋盘；请为 --save 指定文件
Usage-NothingToResume = 没有可继续的未完对局；请指定其文件，或用 `gomoku play` 开始一局
Usage-ResumeNeedsFile = --resume 需要文件，因为着法来自标准输入
Usage-EngineMissing = 本局的对手是外部引擎；请再次给出 --engine COMMAND，或用 --computer 接替
Usage-NotATime = 应为时间，如 500ms、1.5s、20m 或 1h30m
Usage-TimeTooLong = 这超过了 1000 小时
Usage-NotASize = 应为不超过 2G 的大小，如 256M
Usage-NotAPercentage = 应为 0 到 100 的百分数
Usage-MatchExists = { $path } 已存在；可用 --resume { $path } 继续该比赛，或用 --force 覆盖
Usage-NoMatchToResume = 没有可继续的文件 { $path }；请用 -o { $path } 开始比赛
Usage-MatchFileBusy = 另一场比赛正在写入 { $path }；请等它结束，或指定别的文件
Usage-BinaryNeedsFolder = { $format } 不是文本；请用 -o 指定文件夹
Usage-BinaryNeedsFile = { $format } 不是文本；请用 -o 指定文件
Usage-RejectsIsInput = { $path } 是输入文件；请为 --rejects 指定别的文件
Usage-NoPlainFile = { $path } 不是普通文件，无法改写
Usage-NoPage = 没有手册页 { $wanted }；现有 { LIST($pages) }
Usage-OutputIsOpenings = { $path } 存放着开局；请把对局写到别的文件
Usage-GameExists = { $path } 已存在；可用 --resume { $path } 继续，或用 --force 覆盖
Usage-UnknownExtension = gomoku 能写的格式都不以 .{ $extension } 结尾；请用 { LIST($known) } 之一，或给出 --to
Usage-OutputIsInput = { $path } 是输入文件；请写到别的文件，或加 --force
Usage-OutputTwice = { $path } 已经是输出文件；请指定别的文件
Usage-NeedsFolder = { $error }；请写入文件夹，如 `-o games/`，或用 --game 选一局

## How a game ended, and the line that gives a verdict.

NonWinningRow-BlockedFive = { $color }第 { $move_number } 手的五连 { $row } 不算胜：按 { $rule } 规则，两端被堵的五连无效
NonWinningRow-Overline = { $color }第 { $move_number } 手的{ row-length } { $row } 不算胜：{ $rule }要求恰好五子，长连无效

BoardState = { WORD($result) ->
        [none] 盘面未分胜负
       *[other] { $result }
    }{ WORD($non_winning_row) ->
        [none] {""}
       *[other] （{ $non_winning_row }）
    }

VerdictCaption = 判定：{ $result } - { $line }

## A verdict as whole messages, for the catalogues.

ResultText-Five = { $winner }{ when }以{ row-length }获胜：{ $row }
ResultText-Foul = { $winner }因对方{ when }禁手获胜：{ $point } 是{ $foul }禁手
ResultText-SetupOverline = { $winner }因对方{ when }禁手获胜：黑方有长连
ResultText-Won = { WORD($reason) ->
        [five] { $winner }以五连获胜
        [forbidden] { $winner }因对方禁手获胜
        [resignation] { $winner }因对方认输获胜
        [time] { $winner }因对方超时获胜
        [forfeit] { $winner }因对方弃权或犯规获胜
       *[none] { $winner }获胜
    }
ResultText-Drawn = { WORD($reason) ->
        [full-board] 满盘和棋
        [passes] 双方连续弃着，和棋
        [move-limit] 达到手数上限，和棋
        [time] 双方超时，和棋
        [agreement] 双方同意和棋
       *[none] 和棋
    }
ResultText-DrawnAt = { when }{ ResultText-Drawn }
ResultText-Unfinished = 对局未结束

VerdictText-Declared = 据棋谱记载，{ $result }，共 { $moves } 手
VerdictText-Unfinished = 已下 { $moves } 手，轮到{ $turn }
VerdictText-Line = { $state }{ WORD($non_winning_row) ->
        [none] {""}
       *[other] ；{ $non_winning_row }
    }{ WORD($terms) ->
        [none] {""}
       *[other] { $terms }
    }
VerdictText-Terms = （{ WORD($rule_is_assumed) ->
        [yes] 假定为{ $rule }
       *[no] { $rule }
    }，{ $size }{ WORD($opening) ->
        [none] {""}
       *[other] ，{ $opening }
    }{ WORD($unchecked) ->
        [none] {""}
       *[other] ；{ $unchecked }
    }{ WORD($players) ->
        [none] {""}
       *[other] ；{ $players }
    }）
VerdictText-NothingChecked = { $rule }：未检查交换和打点
VerdictText-SwapsUnchecked = { $rule }：未检查交换
VerdictText-OffersUnchecked = { $rule }：未检查打点
VerdictText-Players = { $black } 对 { $white }

row-length = { COUNT($row) ->
        [5] 五连
       *[other] 长连（{ COUNT($row) } 子）
    }
when = { $number ->
        [0] 在给定局面中
       *[other] 第 { $number } 手
    }

## What could not be written, and why a file was left as it was.

WritingMessage-ReadOnlyFormat = { $format } 只能读，不能写
WritingMessage-SecondGame = 一个 { $format } 文件只能存一局
WritingMessage-TreeTooLarge = 它有 { $moves } 手，而一个页面最多容纳 { $limit } 手；加 --cut-variations { $cut } 可把变化截到第 { $cut } 手
WritingMessage-LineTooLong = 主线太长，一个页面最多容纳 { $limit } 手；`gomoku find --trim` 可在终局处截断
WritingMessage-PageTooLarge = 一个页面最多 { $mebibytes } MiB，写入 { $games } 局后已满；请用 `gomoku find` 或 --game 少选一些
WritingMessage-PageIsUtf8 = 页面总是 UTF-8；请去掉 --output-encoding
WritingMessage-CutIsForPage = --cut-variations 用于页面；请加 --to html
WritingMessage-IncompleteRecord = 棋谱未能完整读取
WritingMessage-OffBoard = { $point } 在棋盘之外，{ $format } 无法写出
WritingMessage-Unencodable = { $encoding } 中没有字符 `{ $character }`（{ $code }）；请换一个 --output-encoding
WritingMessage-NeedsCodePage = { $format } 文件不能使用 { $encoding }；请给出代码页，如 gbk 或 shift_jis
WritingMessage-NotWritten = gomoku: { $game }: { $why }
WritingMessage-LibraryInUtf8 = 警告：文字是 UTF-8，在 RenLib 和 Rapfi 中会显示为乱码；给它们用时请加 --output-encoding，如 gbk 或 shift_jis
WritingMessage-LeftOutOfGame = 警告：{ $format } 无法保存{ $what }：已从 { $game } 中略去
WritingMessage-LeftOutOfGames = 警告：{ $format } 无法保存{ $what }：已从 { $games } 局中略去，第一局是 { $first }
WritingMessage-NamedAsForeign = 警告：{ $file } 将写成原生棋谱；请用 .txt 作扩展名，其他格式请用 `gomoku convert`
WritingMessage-KeptAfterFailure = 运行失败，{ $file } 未被替换
WritingMessage-SeveralKeptAfterFailure = 运行失败，{ $file } 和另外 { $others } 个文件未被替换
WritingMessage-InputKeptForMissingGame = 并非每局都能写出，{ $file } 未被替换；请写到别的文件
WritingMessage-InputKeptForEncoding = { $file } 的编码是推测的或已损坏，因此未被替换；请给出 --encoding，或写到别的文件

FmtMessage-Foreign = { $file } 是 { $format } 文件，未作改动；`gomoku convert` 可生成原生棋谱
FmtMessage-Packed = { $file } 是压缩文件，未作改动；`gomoku convert` 可生成原生棋谱
FmtMessage-GuessedEncoding = { $file } 不是 UTF-8，编码猜错会损坏它：如果 `gomoku fmt` 显示的姓名正确，请加 --encoding { $encoding }
FmtMessage-NotCanonical = { $file }: 格式不规范；请对它运行 `gomoku fmt --write`
FmtMessage-NotCanonicalNorUtf8 = { $file }: 格式不规范；请对它运行 `gomoku fmt --write --encoding { $encoding }`

Loss-SetupStones = 摆放的棋子
Loss-Header = 头信息（{ $name }）
Loss-HeaderValue = 头信息 { $name }（{ $value }）
Loss-Rule = 头信息 Rule（{ $rule }；重新读入时为{ $implied }）
Loss-MoreHeaders = 更多头信息
Loss-OverlinePlayed = 黑方下出长连而告负这一事实
Loss-NotADraw = 此局不是和棋这一事实（按其手数，重新读入时为和棋）
Loss-Origin = 坐标从 0 开始这一事实（读取时请加 --origin 0）
Loss-MoveOrder = 着法的顺序
Loss-Variations = 变化
Loss-Pass = 弃着及其后的着法
Loss-GameComments = 第 1 手之前的评注
Loss-Comments = 评注
Loss-Marks = 评价符号
Loss-Times = 用时
Loss-OtherColumns = 表格的其他列
Loss-Annotations = 注记
Loss-ControlCharacters = 控制字符

## Where an opening rule wants a stone.

ZoneName-Center = 天元（{ $center }）
ZoneName-Inside = 中央 { $side }x{ $side } 之内（{ $low } 到 { $high }）
ZoneName-Outside = 中央 { $side }x{ $side } 之外（{ $low } 到 { $high }）
ZoneName-InsideOversized = 中央 { $side }x{ $side } 之内
ZoneName-OutsideOversized = 中央 { $side }x{ $side } 之外
