### Japanese, written by a language model. en.ftl has the same messages in the same order.

## What people call the values that scripts know by a word, and what goes between the items of a list.

ResultName = { WORD($outcome) ->
        [none] 無効
       *[other] { $outcome }
    }

Nothing = なし

UnspeltPoint = この点

Separator-Item = 、
Separator-And = {" "}と{" "}
Separator-Or = {" "}または{" "}
Separator-Clause = 。
Separator-Sentence = {""}

Color =
    .black = 黒
    .white = 白

Rule =
    .freestyle = 自由ルール
    .standard = 標準ルール
    .renju = 連珠
    .caro = Caro
    .caro-overline = Caro・長連勝ち

Foul =
    .overline = 長連
    .double-four = 四々
    .double-three = 三々

Reason =
    .five = 五連
    .forbidden = 禁手
    .full-board = 満局
    .passes = 連続パス
    .move-limit = 手数制限
    .resignation = 投了
    .time = 時間切れ
    .forfeit = 失格
    .agreement = 合意

Outcome =
    .black = 黒勝ち
    .white = 白勝ち
    .draw = 引き分け
    .unfinished = 未終局

OpeningRule =
    .center = 天元打ち出し
    .pro = Pro
    .long-pro = Long Pro
    .swap = Swap
    .swap2 = Swap2
    .rif = 二題打ち
    .yamaguchi = 題数指定打ち
    .soosyrv-8 = 四珠交替打ち
    .tarannikov = タラニコフ
    .taraguchi-10 = 五珠交替打ち

Opening =
    .D1 = D1 寒星
    .D2 = D2 渓月
    .D3 = D3 疎星
    .D4 = D4 花月
    .D5 = D5 残月
    .D6 = D6 雨月
    .D7 = D7 金星
    .D8 = D8 松月
    .D9 = D9 丘月
    .D10 = D10 新月
    .D11 = D11 瑞星
    .D12 = D12 山月
    .D13 = D13 遊星
    .I1 = I1 長星
    .I2 = I2 峡月
    .I3 = I3 恒星
    .I4 = I4 水月
    .I5 = I5 流星
    .I6 = I6 雲月
    .I7 = I7 浦月
    .I8 = I8 嵐月
    .I9 = I9 銀月
    .I10 = I10 明星
    .I11 = I11 斜月
    .I12 = I12 名月
    .I13 = I13 彗星

## The text reports of `solve` and `analyze`.

SolveAnswer-DecidedBySetup = 配置された石ですでに勝負がついています
SolveAnswer-Ended = 対局は{ $number }手目で終わっています。--at でそれより前の局面を選んでください
SolveAnswer-Win = { $side }に{ $by }の勝ちがあります。全{ $moves }手
SolveAnswer-NoWin = { $side }に{ $by }の勝ちはありません
SolveAnswer-NoWinWithin = { $side }に{ $stones }手以内の{ $by }の勝ちはありません
SolveAnswer-UnknownWithin = { $side }に{ $stones }手以内の{ $by }の勝ちがあるかは不明です
SolveAnswer-UnknownByFours = { $side }に四追い勝ちがあるかは不明です
SolveAnswer-UnknownByThrees = { $side }に四追い勝ちはなく、追い詰めの勝ちがあるかは不明です

SolveLine = { $answer }（{ WORD($rule_is_assumed) ->
        [yes] { $rule }と仮定
       *[no] { $rule }
    }、{ $size }{ $moves ->
        [0] {""}
       *[other] 、{ $moves }手目の後
    }、{ $nodes }ノード）。

SolveMessage-Comment = { $answer }。
SolveMessage-SearchFurther = さらに探索するには --nodes か --time を増やしてください。
SolveMessage-Shortest = これより短い{ $by }の勝ちはありません。
SolveMessage-MayBeShorter = もっと短い勝ちがあるかもしれません。--nodes か --time を増やしてください。
SolveMessage-OnlyWinningMove = { $by }で勝てる初手は { $point } だけです。
SolveMessage-WinningMoves = { $by }で勝てる初手：{ $points }。
SolveMessage-Defences = { $by }の勝ちを消す{ $defender }の防ぎ：{ $points }。
SolveMessage-NoDefence = { $defender }に防ぎはありません。
SolveMessage-NoDefenceProved = { $defender }の防ぎは証明できませんでした。
SolveMessage-Delays = そのうち、先延ばしにすぎない四：{ $points }。
SolveMessage-Undecided = 未確定：{ $points }。
SolveMessage-OtherMovesLose = 示されていない手は、すべて { $line } で負けます。
SolveMessage-Transposes = この局面は既出です。ほかの防ぎはそちらに示してあります。
SolveMessage-NoProof = 証明には --nodes か --time が足りないか、手数が多すぎます。本筋だけを書き出しました
SolveMessage-ProofNeedsOutput = --proof は棋譜を書き出します。-o FILE、標準出力なら -o - を指定してください

AnalyzeMessage-Game = 対局 { $game }
AnalyzeMessage-Result = 結果：{ $verdict }
AnalyzeMessage-TurningPoint = 勝負の分かれ目：{ $number }手目、{ $color }の { $played } は{ $headline }。
AnalyzeMessage-LikelyTurningPoint = コンピュータの見る勝負の分かれ目：{ $number }手目、{ $color }の { $played } は{ $headline }。
AnalyzeMessage-NoMistake = 悪手は見つかりませんでした。
AnalyzeMessage-NoTurningPoint = 勝負の分かれ目は見つかりませんでした。
AnalyzeMessage-Proved = 証明済み：
AnalyzeMessage-Opinion = コンピュータの見解：
AnalyzeMessage-Finding = { $color } { $played }{ $mark } は{ $headline }。
AnalyzeMessage-Before = { $number }手目の前：
AnalyzeMessage-After = { $number }手目の後：
AnalyzeMessage-BeforeWithWin = { $number }手目の前。数字は{ $winner }の勝ち手順：
AnalyzeMessage-AfterWithWin = { $number }手目の後。数字は{ $winner }の勝ち手順：
AnalyzeMessage-Unsettled = { $positions }局面のうち{ $unsettled }局面では、勝ちの有無を確定できませんでした。--nodes を増やすと分かるかもしれません。

## What is wrong with an assignment file.

AssignmentError = { $line }行目：{ $problem }

AssignmentProblem-Syntax = TOML として読めません：{ $why }
AssignmentProblem-UnknownKey = `{ $key }` はここでは使えません。使えるキーは { LIST($known) } です
AssignmentProblem-Missing = この課題には `{ $key }` が必要です
AssignmentProblem-BadValue = `{ $key }` に `{ $text }` は指定できません：{ $why }
AssignmentProblem-OutOfRange = { $least } から { $most } までの数を指定してください
AssignmentProblem-NotACount = 範囲内の整数を指定してください
AssignmentProblem-NotOneValue = `{ $key }` には文字列、数、true、false のどれか1つを指定します
AssignmentProblem-NotTables = 各 { $key } は [[{ $key }]] の行で始めてください
AssignmentProblem-NoTasks = 課題がありません。各課題は [[task]] の行で始めてください
AssignmentProblem-NotOneKind = 課題には `file`（棋譜）、`judge`（審判プログラム）、`engine`（対局プログラム）のどれか1つだけが必要です
AssignmentProblem-NameTaken = 成績表にはすでに `{ $name }` の列があります。この課題には別の名前を付けてください
AssignmentProblem-Impossible = この課題のルール、盤の大きさ、`expect`、`reason` では、この `{ $key }` を満たす対局はありません
AssignmentProblem-Roster = 名簿：{ $why }

## What `cases` says about a referee.

RefereeMistake-Wrong = { WORD($said) } と答えました
RefereeMistake-NoWord = 何も出力しませんでした
RefereeMistake-OtherWord = 最後に black、white、draw、unfinished のどれでもない `{ $word }` を出力しました
RefereeMistake-Exited = 答えないまま終了コード{ $code }で終了しました
RefereeMistake-Killed = 強制終了されました（{ $status }）
RefereeMistake-Silent = { $allowed }秒以内に終わりませんでした
RefereeMistake-Flood = 出力を止めませんでした

TopicAdvice-Plain = 黒が先手です。勝者がなく空点が残っていれば未終局です
TopicAdvice-Directions = 黒白どちらについても、縦、横、斜め2方向を調べてください
TopicAdvice-Middle = 最後の石の両側を数えてください
TopicAdvice-Bounds = 各ループの範囲を確かめてください。最初と最後の線も対象です
TopicAdvice-Wrapping = 線は盤端で終わります。添字の-1と、カウントの戻し忘れに注意してください
TopicAdvice-NearMisses = 五連とは、同じ色の石が一直線に隙間なく5つ並んだものです
TopicAdvice-Blocked = 両端を相手の石で止められた五連が無効になるのは caro だけです。盤端は止めになりません
TopicAdvice-Overlines = 並び全体の長さを数え、このルールで6つ以上が黒白それぞれどうなるか確かめてください
TopicAdvice-FullBoard = 満局はすべての点が埋まったときです。先に最後の石を判定してください
TopicAdvice-DoubleThree = 黒は一手で三を2つ以上作ると負けです。飛び三も三です
TopicAdvice-DoubleFour = 黒は一手で四を2つ以上作ると負けです。飛び四や片側の止まった四も四です
TopicAdvice-FoursOnOneLine = X.XXX.X のように、一直線上の四々もあります
TopicAdvice-FourThree = 四三は禁手ではありません。達四は四1つで、三には数えません
TopicAdvice-FalseFours = あと一手でちょうど五連になるものだけが四です
TopicAdvice-FalseThrees = あと一手で、両端ともちょうど五連になる達四を作れるものだけが三です
TopicAdvice-NestedThrees = 三を達四にする一手は、五連にも禁手にもなってはいけません。これを何段でも調べます
TopicAdvice-FiveBeatsFoul = ちょうど五連ができれば、同時に何ができても勝ちです
TopicAdvice-WhiteIsFree = 白に禁手はなく、長連も勝ちです

CasesMessage-Passed = 合格
CasesMessage-Failed = 不合格
CasesMessage-NotRun = 未実行
CasesMessage-Right = { $right }/{ $games }
CasesMessage-RightWithAdvice = { $right }/{ $games }：{ $advice }
CasesMessage-Total = { $topics }項目中{ $passed }項目に合格、{ $games }局中{ $right }局に正解
CasesMessage-SmallestFailure = 不正解のうち最短の対局は{ $moves }手です（{ $topic }）。審判プログラムは{ $mistake }。正解は { WORD($answer) } です。
CasesMessage-OurRuling = 正しい判定：{ $verdict }
CasesMessage-ItsOutput = 出力（<）とエラー出力（!）の末尾：
CasesMessage-ItsInput = 入力（{ $format } 形式）：
CasesMessage-NeedsFolder = { $format } ファイルには1局しか入りません。`-o cases` のようにフォルダに書き出してください
CasesMessage-Written = { $games }局と answers.csv を { $folder } に書き出しました

## The text report of `check`.

ErrorCount = { WORD($errors) ->
        [none] エラー多数
       *[other] エラー{ $errors }件
    }{ WORD($non_winning_row) ->
        [none] {""}
       *[other] 。{ $non_winning_row }
    }{ $terms }

CheckMessage-BoardAfter = { $moves }手目までの盤面：
CheckMessage-GuessedEncoding = {" "}[文字コードは推定：{ $encoding }]
CheckMessage-GamesDone = { $games }局
CheckMessage-InGame = { $game }局目：
CheckMessage-Skipped = 名前または拡張子により除外：{ LIST($files) }
CheckMessage-SkippedMany = 名前または拡張子により除外：{ LIST($files) }、ほか{ $more }件

SummaryCount-Games = 全{ $games }局：{ CLAUSES($counts) }
SummaryCount-Valid = 有効{ $valid }局
SummaryCount-SomeInvalid = 有効{ $valid }局、無効{ $invalid }局
SummaryCount-Passed = 合格{ $passed }局、不合格{ $failed }局
SummaryCount-Warnings = 警告{ $warnings }件
SummaryCount-BlackWins = 黒勝ち{ $wins }局
SummaryCount-WhiteWins = 白勝ち{ $wins }局{ $by_foul ->
        [0] {""}
       *[other] （うち禁手{ $by_foul }局）
    }
SummaryCount-Draws = 引き分け{ $draws }局
SummaryCount-Unfinished = 未終局{ $unfinished }局

Grade =
    .ok = 合格
    .failed = 不合格
    .invalid = 無効

## What `find` and `stats` say.

CollectionMessage-DuplicateDiffers = { $game }: 警告：結果は{ $result }ですが、同じ手順の先の対局 { $twin } では{ $earlier }です
CollectionMessage-Duplicate = { $game }: { $twin } と重複するため除きました
CollectionMessage-MoreDuplicates = 重複する対局はほかにもあります。--rejects ですべて書き出せます
CollectionMessage-RepeatedPoint = { $point } が2回指定されています
CollectionMessage-VariationsLeftOut = { $records }件の棋譜の変化は検索していません。--variations で変化も検索します
CollectionMessage-OtherOpening = その他

Exclusion-Invalid = --valid: { $code }: { $error }
Exclusion-NoMatch = --{ $flag }：条件に合いません
Exclusion-Duplicate = --unique：先の対局 { $twin } と重複します

Statistic =
    .games = 局数
    .results = 結果
    .endings = 終局の理由
    .moves = 手数
    .fouls = 禁手
    .errors = エラー
    .warnings = 警告
    .black = 黒勝ち
    .white = 白勝ち
    .draw = 引き分け
    .unfinished = 未終局
    .invalid = 無効
    .min = 最小
    .median = 中央値
    .mean = 平均
    .max = 最大
    .player = 対局者
    .opening = 珠型
    .rule = ルール
    .point = 着手
    .wins = 勝
    .draws = 分
    .losses = 敗
    .points = 勝点
    .score = 勝率%

## What `grade` says to a teacher, and to each student.

CourseMessage-NoStudents = { $folder } に学生がいません。各学生のフォルダ、zip、ファイルが入ったフォルダを指定してください
CourseMessage-NotOnRoster = 警告：{ $file } は名簿にないため、別の行にします
CourseMessage-SecondSubmission = 警告：{ $file } は { $student } の2つ目の提出物のため、別の行にします
CourseMessage-FeedbackAmongWork = 講評が学生のファイルを上書きするおそれがあります。--feedback には専用のフォルダを指定してください
CourseMessage-GuessedEncoding = 警告：{ $file } は UTF-8 ではないため { $encoding } として読みました。名前が正しくなければ UTF-8 で保存してください
CourseMessage-CanBeGuessed = 警告：{ $task } は対局が少なく、当て推量でも得点できます。`count` を項目ごとに2局まで増やしてください
CourseMessage-MarkInDoubt = { $student } の { $task } の得点は正しくないかもしれません：{ $why }
CourseMessage-OpponentForfeited = { $game }局目で相手は{ $fault }
CourseMessage-StudentsDone = { $students }人
CourseMessage-StudentColumn = 学生
CourseMessage-TotalColumn = 合計
CourseMessage-NothingHandedIn = 未提出です
CourseMessage-Empty = 提出物にファイルがありません
CourseMessage-CannotOpen = 開けません：{ $why }
CourseMessage-NoFile = { $glob } という名前のファイルがありません
CourseMessage-RenameFile = ファイルはその名前で提出してください。見つかったファイル：{ LIST($files) }。
CourseMessage-InFile = { $file }: { $fault }
CourseMessage-NoTopicPassed = 合格した項目はありません。不正解のうち最短の対局で、審判プログラムは{ $mistake }
CourseMessage-TopicsFailed = { $topics }項目中{ $passed }項目に合格しました。不合格は { LIST($failed) } です
CourseMessage-MendTopic = { $topic }：{ $advice }
CourseMessage-ScoreOutOfReach = { $games }局中{ $played }局の時点で、{ $against } に対する勝率{ $min_score }%に届かなくなりました（{ $lost }敗{ $drawn }分）
CourseMessage-DidNotStart = 対局プログラムは{ $fault }
CourseMessage-Forfeited = { $score }。{ $game }局目で対局プログラムは{ $fault }
CourseMessage-Probe = 原因を調べるには次を実行してください：gomoku match --probe { $command }
CourseMessage-StudyGame = これは{ $game }局目で、あなたのプログラムは{ $color }番でした。五連が作れるときは作り、相手の四と三は必ず止めましょう。
CourseMessage-Points = { $what }：{ $max_points }点中{ $points }点
CourseMessage-Copies = { $student } には { LIST($others) } と同じ対局があります
CourseMessage-Summary = 学生{ $students }人：平均は{ $max_points }点中{ $mean }点、満点は{ $full }人

## What any diagnostic may add to its message.

DiagnosticMessage-AboutMove = { $number }手目（{ $color }）：{ $message }
DiagnosticMessage-InVariation = 変化{ $variation }、{ $message }
DiagnosticMessage-MoreNotListed = ほか{ $count }件は省略します
DiagnosticMessage-WithHelp = { $message }。{ $help }
DiagnosticMessage-Help = ヒント

Severity =
    .error = エラー
    .warning = 警告

## What `diagram` says, on a picture and about it.

DiagramMessage-SeveralInputs = 図にできるのは1局です。ファイルを1つ指定するか、複数なら --sheet を付けてください
DiagramMessage-UnknownExtension = -o の拡張子は .svg、.png、.gif、.txt のどれかです。--sheet では .html です
DiagramMessage-SheetExtension = 問題用紙は HTML ページです。-o の拡張子は .html にしてください
DiagramMessage-CannotEncode = 画像を生成できません
DiagramMessage-FromPastTheEnd = --from-move { $from } はありません。図は{ $moves }手までです
DiagramMessage-MissingGlyphs = 警告：内蔵フォントに { $characters } の字形がないため、画像では四角になります。SVG なら表示できます
DiagramMessage-GameOver = 警告：終局しているため問題になりません。--at で局面を選んでください
DiagramMessage-SheetTooLong = 問題用紙に載せられるのは{ $limit }局面までです。`gomoku find` で絞り込んでください
DiagramMessage-Labels = ラベル：{ LIST($labels) }

LabelText-Text = { $point } に { $text }
LabelText-Triangle = { $point } に三角
LabelText-Square = { $point } に四角
LabelText-Circle = { $point } に丸
LabelText-Cross = { $point } にバツ

Caption-Players = { $black }（黒）– { $white }（白）
Caption-Result = { $result }
Caption-Invalid = 棋譜は無効です

## What an outside program did wrong, and the probe's advice.

EngineFault-Exited = { $asked } に答える前に終了コード{ $code }で終了しました
EngineFault-Killed = { $asked } に答える前に強制終了されました（{ $status }）
EngineFault-ClosedOutput = { $asked } に答える前に出力を閉じました
EngineFault-Silent = { $allowed }秒以内に { $asked } に答えませんでした
EngineFault-SlowMove = 1手の制限{ $allowed }秒に対して{ $spent }秒かかりました
EngineFault-SlowGame = 1局の制限{ $allowed }秒に対して{ $spent }秒かかりました
EngineFault-DidNotExit = END から{ $allowed }秒以内に終了しませんでした
EngineFault-LongLine = { $bytes }バイトを超える行を出力しました
EngineFault-TooMuchOutput = { $asked } の後に { $mebibytes } MiB を超えて出力しました
EngineFault-Refused = { $asked } に `{ $line }` と答えました
EngineFault-WrongAnswer = { $asked } に `{ $line }` と答えました（必要な答え：{ $expected }）
EngineFault-Unasked = 何も尋ねていないのに `{ $line }` を出力しました
EngineFault-DidNotRead = 入力から { $asked } を読みませんでした
EngineFault-PlayedTaken = すでに石のある{ $x },{ $y }（{ $point }）に打ちました
EngineFault-PlayedOffBoard = { $size } の盤外の{ $x },{ $y }に打ちました
EngineFault-AgainstRules = ルール上認められない答えを返しました
EngineFault-MissedFreePoint = { $fault }。空点は{ $x },{ $y }だけでした
EngineFault-Recorded = { $text }

DueAnswer-Word = { $word }
DueAnswer-Move = 着手 x,y
DueAnswer-ThreePoints = 3つの点
DueAnswer-SwapOrTwoPoints = SWAP、1つの点、または2つの点
DueAnswer-SwapOrPoint = SWAP または1つの点
DueAnswer-Pairs = key="value" の並び

CannotStart = `{ $command }` を起動できません：{ $why }

StartProblem-NotOnPath = PATH にありません。このフォルダのファイルなら ./{ $program } と書いてください
StartProblem-NoInterpreter = インタプリタがありません。1行目を確かめてください
StartProblem-NotFound = プログラム { $program } がありません。パスを確かめてください
StartProblem-NotExecutable = 実行できません。chmod +x を使うか、`python3 bot.py` のようにインタプリタを指定してください
StartProblem-System = { $error }

ProbeTask-Start = START に OK と答える
ProbeTask-Begin = INFO には答えず、BEGIN に着手を返す
ProbeTask-Turn = TURN のたびに空点を返す
ProbeTask-Board = BOARD のただ1つの空点を見つける
ProbeTask-Swap2 = 石が0、3、5個の SWAP2BOARD に答える
ProbeTask-About = ABOUT に名前を答える
ProbeTask-Unknown = 未知のコマンドに UNKNOWN と答え、対局を続ける
ProbeTask-End = END で終了する

ProbeHint-Flush = 終了するまで答えが届きません。Python の print(..., flush=True) や C の fflush(stdout) のように、改行を含めて1行ごとに出力をフラッシュしてください
ProbeHint-Botzone = これは全着手をまとめて受け取り1手を返す Botzone 用のプログラムです。対戦には Gomocup プロトコルが必要なので、着手を選ぶ部分を START、BEGIN、TURN、BOARD に答えるループに入れてください
ProbeHint-Size = START は盤の大きさを伝えます。別の大きさでしか打てないなら --size を指定してください
ProbeHint-Transposed = x と y が逆です。点は x,y で、列が先です
ProbeHint-CountsFromOne = 1から数えています。列も行も0から数え、左上の隅が0,0です
ProbeHint-KeepRunning = END までコマンドを読み続けてください。最後の数行に止まった理由があるかもしれません
ProbeHint-AnswerInTime = INFO timeout_turn（ミリ秒）以内に答えてください。答えは改行で終え、出力をフラッシュします
ProbeHint-PrintLess = 出力を減らしてください。MESSAGE や DEBUG は1手につき数行までです
ProbeHint-PrintOnlyAnswers = 答えだけを出力してください。着手は7,7の形で、INFO には答えません。ほかの文は MESSAGE か DEBUG の後、または標準エラーに出します
ProbeHint-ReadInput = コマンドは標準入力から1行ずつ読んでください
ProbeHint-KnowCommand = このコマンドに対応し、INFO には答えないでください。行末は CR LF なので、両方を取り除きます
ProbeHint-TrackStones = 双方の石を記録し、x と y は0から数えてください
ProbeHint-Board = BOARD の後は、x,y,1（自分の石）と x,y,2（相手の石）の行を DONE まで読んでください。0から数えます
ProbeHint-Swap2 = 石がなければ3つの点を1行で、3個なら SWAP か1つまたは2つの点を、5個なら SWAP か1つの点を答えてください
ProbeHint-About = ほかのホストは次のような1行を期待します：name="mybot", version="1.0"
ProbeHint-Unknown = ほかのホストは RESTART などの任意のコマンドを試します。UNKNOWN と答えて読み続けてください
ProbeHint-End = END を無視しています。何も出力せず、すぐに終了してください

ProbeLine-Fault = プログラムは{ $fault }。
ProbeLine-Hint = ヒント：{ $hint }
ProbeLine-Ready = { $command } は対戦できます（{ $rule }、{ $size }）。
ProbeLine-NotReady = { $command } はまだ対戦できません（{ $rule }、{ $size }）。

StepGrade =
    .passed = 合格
    .warning = 警告
    .failed = 不合格
    .skipped = 省略

## How a game falls short of what a grader asked, and what is wrong with a table of answers.

ExpectedEnding-Win = { $color }の勝ち
ExpectedEnding-Draw = 引き分け
ExpectedEnding-Unfinished = 未終局
ExpectedEnding-Finished = 終局

ExpectedAnswer = { WORD($move_number) ->
        [none] {""}
       *[other] { $move_number }手目での
    }{ $ending }{ WORD($foul) ->
        [none] { WORD($reason) ->
            [none] {""}
           *[other] （{ $reason }）
        }
       *[other] （{ $foul }）
    }{ WORD($point) ->
        [none] {""}
       *[other] ［{ $point }］
    }

GradingFault-MovesInDoubt = 着手に不確かな点があるため、採点できません
GradingFault-WrongEnding = 求められているのは{ OR($expected) }ですが、実際は「{ $board }」です
GradingFault-WrongAnswer = 求められているのは{ $expected }ですが、実際は「{ $board }」です
GradingFault-WrongStart = 対局は { $start } で始めなければなりません
GradingFault-TooShort = 対局は{ $moves }手ですが、{ $least }手以上必要です
GradingFault-Foul = 禁手のない対局が求められていますが、連珠では { $point } は禁手です（{ $foul }）
GradingFault-Board = これは盤面図で、対局ではありません（{ $allow } がない場合）
GradingFault-Setup = 石の配置は認められません（{ $allow } がない場合）
GradingFault-WhiteFirst = 白から打ち始めることは認められません（{ $allow } がない場合）
GradingFault-MoveLimit = 手数制限は認められません（{ $allow } がない場合）
GradingFault-Pass = パスは認められません（{ $allow } がない場合）
GradingFault-UnlistedFile = このファイルは { $table } に載っていません
GradingFault-UnlistedGame = この対局は { $table } に載っていません
GradingFault-MissingFile = { $table } の{ $line }行目に載っていますが、このファイルがありません
GradingFault-MissingGame = { $table } の{ $line }行目に載っていますが、{ $game }局目がありません

GradingHelp-SettleMoves = 警告 maybe-move を見てください
GradingHelp-ChangeMoves = 盤上でその結果になるよう、手順を直してください
GradingHelp-PlayOn = 盤上でその結果になるまで打ち進めてください
GradingHelp-PlayOnPastDeclared = 盤上でその結果になるまで打ち進めてください。結果を書くだけでは認められません
GradingHelp-PlayElsewhere = 別の点に打ってください。{ $point } については `gomoku forbidden` が説明します
GradingHelp-PlayAsMove = { $number }手目は { $required } に打ってください
GradingHelp-PlayLonger = 終局の前に双方の手を加えてください
GradingHelp-GiveMoves = 空の盤から1手ずつ書いてください
GradingHelp-StartWithBlack = 黒の手から始めてください
GradingHelp-RemoveMoveLimit = それを消して、打ち進めてください
GradingHelp-PlayStone = 石を打ってください
GradingHelp-AddRow = 名前を確かめるか、その行を加えてください
GradingHelp-HandIn = このとおりの名前で提出してください

TableError = { $line }行目：{ $problem }

TableProblem-NoHeader = 列名の行がありません。{ LIST($required) } の列が必要です
TableProblem-NoRows = 見出し行の下に提出物が1つもありません
TableProblem-RepeatedColumn = 列 `{ $name }` が2つあります
TableProblem-PluralColumn = 列 `{ $name }s` は無視されてしまいます。`{ $name }` か、別の名前にしてください
TableProblem-UnclosedQuote = 引用符が閉じていないため、以降の行が取り込まれてしまいます
TableProblem-ExtraCell = この行は見出し行よりセルが多くなっています。1つ消すか、その列に名前を付けてください
TableProblem-NoFile = この行にファイル名がありません
TableProblem-NoStudent = この行に学生がありません
TableProblem-BadKind = `{ $text }` は禁手の種類ではありません。overline、double-four、double-three のどれかです
TableProblem-BadPoint = `{ $text }` は点ではありません。h8 のように英字と行番号で書きます
TableProblem-KindWithoutFoul = { $reason }で終わる対局に禁手の種類はありません
TableProblem-NoResult = この行に結果がありません
TableProblem-BadGame = `{ $text }` は対局番号ではありません。1以上の数で書きます
TableProblem-BadMove = `{ $text }` は手数ではありません。1以上の数で書きます
TableProblem-BadResult = `{ $text }` は結果ではありません。black、white、draw、finished、unfinished のどれかです
TableProblem-BadReason = `{ $text }` は盤上で分かる終局理由ではありません。five、forbidden、full-board、passes、move-limit のどれかです
TableProblem-ReasonDoesNotFit = 結果が{ $outcome }のとき、理由を{ $reason }にはできません
TableProblem-RepeatedRow = { $file } はすでに{ $earlier }行目にあります。どちらかの行を消してください

## Why a path, a folder or an archive gave no game.

InputMessage-Unreadable = 読み込めません：{ $cause }
InputMessage-CheckPath = パスを確かめてください
InputMessage-CheckPermissions = ファイルとその権限を確かめてください
InputMessage-EmptyFolder = このフォルダに棋譜はありません
InputMessage-NameOtherFiles = ファイルは .txt や .sgf などの拡張子で探します。それ以外は直接指定してください
InputMessage-EmptyArchive = このアーカイブに棋譜はありません
InputMessage-FoundByExtension = ファイルは .txt や .sgf などの拡張子で探します
InputMessage-ZipTooLarge = この zip は大きすぎて、パイプや別のアーカイブからは読めません
InputMessage-SaveZipApart = 単独のファイルとして保存するか、--max-game-size を上げてください
InputMessage-DamagedArchive = アーカイブが途切れているか、壊れているか、ロックされています：{ $cause }
InputMessage-TooLargeToUnpack = 展開すると { $mebibytes } MiB または{ $files }ファイルを超えます
InputMessage-MemberOutside = 中の { $member } がフォルダの外に展開されてしまいます
InputMessage-FetchArchiveAgain = 入手し直すか、先に展開してください
InputMessage-RepeatedMember = アーカイブに同じ名前が複数あり、最後のものだけを読みました
InputMessage-PackAgain = それぞれ別の名前にして、まとめ直してください
InputMessage-SkippedFiles = 名前または拡張子により{ $count }件のファイルを除外しました：{ $first }{ $count ->
        [1] {""}
       *[other] {" "}など
    }
InputMessage-OfficeDocument = これは Office 文書で、棋譜ではありません
InputMessage-SaveAsText = テキストか CSV で保存してください
InputMessage-NoSuchGame = { $game }局目はありません
InputMessage-LastGame = 最後の対局は --game { $game } です
InputMessage-Skipped = このファイルは名前または拡張子により除外されました
InputMessage-RenameSkipped = game.txt などに名前を変えるか、フォルダから出してください

## Keys and commands, and what each does.

KeyName-Literal = { $label }
KeyName-Arrows = 矢印
KeyName-ArrowsOrWasd = 矢印、WASD
KeyName-WasdOrMouse = WASD、マウス
KeyName-UndoAndRedo = Backspace か u、r
KeyName-UpDown = 上下
KeyName-LeftRight = 左右
KeyName-LeftOrRight = 左、右
KeyName-UpOrDown = 上、下
KeyName-Space = Space
KeyName-Click = クリック
KeyName-Letter = 英字

KeyJob-PutStone = その点に石を打つ
KeyJob-PassTwiceDraws = パスする。2回続くと引き分け
KeyJob-UndoOrRedo = 待ったをする、打ち直す
KeyJob-NextProblem = 次の問題
KeyJob-Retry = やり直し
KeyJob-Solution = 解答
KeyJob-AskForMove = コンピュータに手を聞く
KeyJob-ExplainPoint = その点が黒の禁手かどうか説明する
KeyJob-ClaimAsWhite = 白として黒の禁手を指摘する（--fouls claim）
KeyJob-ChooseInSwap = 交替のある開局で、色を選ぶか2子を加える
KeyJob-DeclareOrOffer = 5手目用。例：declare 2、offer g9 i8
KeyJob-TypePointToPlay = 座標を入力して Enter で着手
KeyJob-ReviewOrReplay = 終局後：検討、再生
KeyJob-PassIfConfirmed = パスする（確認あり）
KeyJob-TypePoint = 座標入力
KeyJob-ReviewGame = 検討
KeyJob-ReplayGame = 再生
KeyJob-OfferDraw = 引き分けを提案する。返答は accept か decline
KeyJob-GiveUp = 投了または棄権する
KeyJob-RestartAndKeep = 新しい対局を始める。この対局は保存される
KeyJob-SaveAs = 今すぐ保存し、以後は FILE に保存する
KeyJob-BoardOrNumbers = 盤を表示する、手順番号を切り替える
KeyJob-HelpOrQuit = このヘルプを表示する、終了する
KeyJob-MoveCursor = カーソルを動かす
KeyJob-PlaceStone = 石を打つ。クリックでも可
KeyJob-TakeBackOrRedo = 待った、打ち直し
KeyJob-Pass = パス
KeyJob-AskForHint = コンピュータにヒントを聞く
KeyJob-ExplainCursor = カーソルの点が禁手かどうか説明する
KeyJob-ClaimFoul = 黒の禁手を指摘する
KeyJob-SwapKeys = 交替の場面：黒を持つ、白を持つ、石の追加や提示
KeyJob-DrawOrResign = 引き分けの提案、投了
KeyJob-StartNewGame = 新しい対局を始める
KeyJob-NumbersOrMessage = 手順番号を表示、長いメッセージを全部表示
KeyJob-TypeCommand = 座標やコマンドを入力する
KeyJob-LeaveOrInterrupt = 終了する。Ctrl-C は確認せずに保存
KeyJob-Move = 移動
KeyJob-Place = 着手
KeyJob-PlayAgain = もう一局
KeyJob-Undo = 戻す
KeyJob-Redo = 進める
KeyJob-Claim = 指摘
KeyJob-Explain = 説明
KeyJob-Hint = ヒント
KeyJob-Draw = 引分
KeyJob-Resign = 投了
KeyJob-Numbers = 番号
KeyJob-Type = 入力
KeyJob-Help = ヘルプ
KeyJob-Quit = 終了
KeyJob-OneMove = 1手戻る、進む。ホイールでも可
KeyJob-TenMoves = 10手ずつ
KeyJob-StartOrEnd = 最初、最後
KeyJob-ToggleAutoplay = 自動再生の開始と停止
KeyJob-Variations = この手の変化
KeyJob-LeaveVariation = 変化から戻る
KeyJob-OtherGame = 前の対局、次の対局
KeyJob-MoveCursorAndExplain = カーソルを動かす。禁点では説明が出る
KeyJob-ExplainInFull = カーソルの点を詳しく説明する
KeyJob-GoToStone = その石の手へ移る、またはその変化に入る
KeyJob-GoTo = 手数、点、対局を指定して移る
KeyJob-PlayOnFromHere = ここから打ち継ぐ
KeyJob-NumbersOrComment = 手順番号を表示、長いコメントを全部表示
KeyJob-Leave = 終了する
KeyJob-Edit = 編集
KeyJob-Delete = 削除
KeyJob-Save = 保存
KeyJob-Solve = 詰み探索
KeyJob-BestMoves = 候補手
KeyJob-Choose = 選択
KeyJob-Open = 開く
KeyJob-EditThisGame = この対局を編集する
KeyJob-OtherBranch = 前の分岐、次の分岐
KeyJob-Transposition = 同じ局面になる次の手順
KeyJob-FindComment = コメントを探す。文字がなければ次へ
KeyJob-ListGames = ファイルやフォルダの対局を一覧する
KeyJob-ListDatabaseGames = この局面、またはその手のデータベースの対局を一覧する
KeyJob-SolvePosition = 必勝手順を探す
KeyJob-ToggleBestMoves = 候補手の表示を切り替える
KeyJob-AddLine = 勝ち手順やその候補手順を変化として加える
KeyJob-ReviewLine = この手順を検討し、黒の勝率をグラフにする
KeyJob-PlayOrGoToStone = そこに打つ、またはその石の手へ移る
KeyJob-StartTyping = : と同じく、座標やコマンドの入力を始める
KeyJob-DeleteUndoRedoSave = 削除、元に戻す、やり直す、保存
KeyJob-LeaveEditor = 終了する。Ctrl-C は未保存の編集を次回に残す
KeyJob-PlayMoves = これらの手を打つ。新しい手は変化になる
KeyJob-MoveAlongLine = N 手戻る、N 手目の後へ移る
KeyJob-ReplaceMove = 以降の手を残して、この手を直す
KeyJob-DeleteMove = この手と以降の手を消す
KeyJob-Promote = この変化を本譜にする
KeyJob-SetComment = コメントを付ける。全画面で単独なら $EDITOR を開く
KeyJob-SetMark = 手に評価記号を付ける。単独なら消す
KeyJob-SetLabel = 点に文字を置く。文字がなければ消す
KeyJob-SetAnnotation = swap、declared、offers などの注記を付ける
KeyJob-SetUp = 初手の前に黒石や白石を置く。消すには setup empty
KeyJob-SetHeader = ヘッダを設定する。値がなければ消す
KeyJob-TurnTree = 棋譜全体を右に回転する、左右反転する
KeyJob-UndoEdit = 編集を元に戻す、やり直す
KeyJob-QuitOrDrop = 終了する、未保存の編集を捨てて終了する
KeyJob-ShowBoard = 盤を表示する
KeyJob-Step = 1手
KeyJob-Jump = 移動
KeyJob-Autoplay = 自動再生
KeyJob-Game = 対局
KeyJob-Variation = 変化
KeyJob-PlayOn = 打ち継ぐ
KeyJob-Scroll = スクロール
KeyJob-Back = 戻る
KeyJob-ShowRest = 続きを表示
KeyJob-ChooseAndChange = 選択と変更
KeyJob-Start = 開始

HelpText-Keys = キー
HelpText-Commands = コマンド（: の後に入力）
HelpText-Marks = 記号
HelpText-GameMarks = > < カーソル、( ) 最終手、[ ] 勝ちの並び、{ $forbidden } 黒の禁点、{ $taken_back } 戻した手、? ヒント、{ $offer } 5手目の提示
HelpText-ReplayMarks = > < カーソル、( ) 最終手、[ ] 勝ちの並び、{ $forbidden } 黒の禁点、{ $next } 次の手
HelpText-Study = 定石ファイル、棋譜集、解析

## A match: its progress, its summary, its openings and its file.

MatchProgress-Won = 第{ $number }/{ $planned }局：{ $black } 対 { $white }：{ $winner }の勝ち（{ $reason }、{ $moves }手）
MatchProgress-Drawn = 第{ $number }/{ $planned }局：{ $black } 対 { $white }：引き分け（{ $reason }、{ $moves }手）
MatchProgress-Fault = { $engine } は{ $fault }
MatchProgress-CutShort = { $file } の最後の対局は途切れているため、打ち直します。元の内容：
MatchProgress-Resuming = { $games }局の続きから再開します
MatchProgress-Interrupted = { $games }局で中断しました
MatchProgress-InterruptedWithFile = { $games }局で中断しました。--resume { $file } で再開できます

MatchSummary-Complete = 全{ $planned }局（{ $rule }、{ $size }）
MatchSummary-Partial = { $planned }局中{ $played }局（{ $rule }、{ $size }）
MatchSummary-Repeats = { $games }局が先の対局と同一手順のため、信頼区間は狭すぎます。--openings で開局を増やしてください。
MatchSummary-Passed = 合格：{ $engine } の勝率は { $score }% で、基準は{ $needed }%です。
MatchSummary-Failed = 不合格：{ $engine } の勝率は { $score }% で、基準は{ $needed }%です。
MatchSummary-Legend = 各相手との成績は、勝-分-敗の順です。
MatchSummary-Engine = エンジン
MatchSummary-Points = 勝点
MatchSummary-Games = 局数
MatchSummary-Score = 勝率
MatchSummary-Forfeits = 失格
MatchSummary-Against = 対{ $rank }
MatchSummary-Pair = 組み合わせ
MatchSummary-Elo = Elo
MatchSummary-Interval = 95%信頼区間
MatchSummary-Pairing = { $engine } 対 { $opponent }
MatchSummary-Between = { $low } から { $high }
MatchSummary-AtLeast = { $low } 以上
MatchSummary-AtMost = { $high } 以下

BadOpenings-Invalid = 先に { $file } の開局を直してください
BadOpenings-Empty = { $file } に開局がありません
BadOpenings-OtherSize = 開局 { $label }：{ $size } 用ですが、最初の開局は { $first } 用です。--size を指定してください
BadOpenings-NotPlainMoves = 開局 { $label }：エンジンは石の配置やパスを扱えません。黒から始まる手順で書いてください
BadOpenings-EndsGame = 開局 { $label }：{ $number }手目で終局します。--opening-moves で短くしてください

BadMatchFile-Invalid = { $file } の{ $number }局目から再開できません：{ $error }。`gomoku check { $file }` で確かめてください
BadMatchFile-OtherMatch = { $file } の{ $number }局目から再開できません：{ $why }。対戦時と同じオプションを指定してください
BadMatchFile-SameRound = { $file } の{ $number }局目から再開できません：同じ Round の対局が先にあります。どちらかを消してください
BadMatchFile-Uncountable = 集計できない対局があります：{ $why }

Mismatch-Header = その { $header } は `{ $found }` ですが、この対戦では `{ $expected }` です
Mismatch-Round = その Round が1から{ $planned }の範囲にありません
Mismatch-Players = { $black } 対 { $white } の対局ですが、この対戦では { $first } 対 { $second } です
Mismatch-Opening = 開局がこの対戦の割り当てと違います
Mismatch-NoResult = 結果がありません

## Swaps and offers: what is wrong with those of a record, and how each rule goes.

OpeningFault-Unreadable = [{ $name }={ $value }] を読めません
OpeningFault-Repeated = 注記 { $name } が2回あります
OpeningFault-NoSwapHere = { $rule }では、ここに交替はありません
OpeningFault-NoDeclarationHere = { $rule }では、ここで題数を指定しません
OpeningFault-NoOffersHere = { $rule }では、ここに提示はありません
OpeningFault-NotOffered = { $played } は提示された手にありません
OpeningFault-Illegal = { $illegal }

OpeningHelp-WriteSwap = [swap=yes] か [swap=no] と書いてください
OpeningHelp-WriteDeclared = [declared=3] のように数を書いてください
OpeningHelp-WriteOffers = [offers=g9 i8 g7] のように点を書いてください
OpeningHelp-KeepOne = どちらか1つだけ残してください
OpeningHelp-ListChosenMove = 選ばれた手も含めて、提示をすべて書いてください
OpeningHelp-OfferAnother = 提示は空点で、互いに対称であってはいけません
OpeningHelp-FollowSteps = { $rule }：{ opening-steps }

IllegalDecision-NotNow = 開局規定では、今その手続きはありません
IllegalDecision-DeclaredOutOfRange = 5手目の題数は1から{ $max }までです
IllegalDecision-OfferCount = 5手目は{ $offered }題ではなく{ $wanted }題を提示しなければなりません
IllegalDecision-OfferNotFree = 提示の { $point } は盤上の空点ではありません
IllegalDecision-OfferRepeated = { $point } が2回提示されています
IllegalDecision-OfferSymmetric = 提示の { $point } は { $twin } と対称です

opening-steps = { WORD($rule) ->
        [center] 初手は天元
        [pro] 初手は天元、3手目は中央 5x5 の外
        [long-pro] 初手は天元、3手目は中央 7x7 の外
        [swap] 一方が3子を置き、他方は交替できる
        [swap2] 3手目の後に交替、または2子を加えて5手目の後に交替
        [rif] 3手目の後に交替、5手目は二題打ち
        [yamaguchi] 3手目で題数を指定し、交替の後、5手目をその数だけ提示
        [soosyrv-8] 3手目の後に交替、4手目で1から8の題数を指定し、交替の後、5手目をその数だけ提示
        [tarannikov] 1手目から5手目まで毎手交替できる
       *[taraguchi-10] 3手目まで毎手交替でき、続いて4、5手目の後に交替、または交替せず5手目を10題提示
    }

## The words of the HTML page and of the problem sheet.

PageText-Players = { $black } – { $white }
PageText-GameCount = { $count }局
PageText-RuleHeading = ルール
PageText-Terms = { $rule }、{ $size }
PageText-AssumedTerms = { $rule }（仮定）、{ $size }
PageText-OpeningHeading = 珠型
PageText-OpeningRuleHeading = 開局規定
PageText-Game = 対局
PageText-Moves = 手順
PageText-Diagram = 本譜の手順番号付きの図
PageText-First = 最初へ（Home）
PageText-Back = 戻る（←）
PageText-Autoplay = 再生、一時停止（Space）
PageText-Forward = 進む（→）
PageText-Last = 最後へ（End）
PageText-Numbers = 番号
PageText-Link = この手へのリンク
PageText-Download = ダウンロード
PageText-Keys = ← → 1手 · ↑ ↓ 変化 · M 本譜 · Space 再生 · N 番号
PageText-Start = 開始
PageText-Move = { $number }手目：{ $color } { $written }
PageText-Board = 盤面。黒：{ $black }。白：{ $white }。
PageText-Labels = ラベル：{ $labels }。
PageText-MainLine = 本譜に戻る
PageText-Choices = 次の手：
PageText-Forbidden = 黒の禁点：
PageText-Chances = コンピュータの見る黒の勝率
PageText-Chance = 黒 { $percent }%

SheetText-Problems = 問題
SheetText-Answers = 解答
SheetText-Problem = 第{ $number }問
SheetText-ToPlay = { $color }先
SheetText-Goal = 目標：{ $goal }
SheetText-NoAnswer = 棋譜に解答がなく、探索でも必勝手順は見つかりませんでした。
SheetText-FromSolver = 探索で見つけた手順です。

Header =
    .Event = 棋戦
    .Site = 場所
    .Date = 日付
    .Round = 回戦
    .Black = 黒
    .White = 白
    .Swaps = 交替
    .Offers = 提示
    .Time-Control = 持ち時間

## A game in progress: whose turn it is, what happened, and what cannot be done.

Who-ColorAndName = { $color }（{ $name }）
Who-ColorAndNumber = { $color }（対局者{ $number }）
Who-Color = { $color }
Who-Name = { $name }
Who-Number = 対局者{ $number }

GameStatus-Over = { $result }
GameStatus-DrawOffered = { $who }が引き分けを提案しています
GameStatus-Choosing = { $who }が選択中です
GameStatus-Thinking = { $number }手目：{ $who }が考慮中
GameStatus-ToPlay = { $number }手目：{ $who }の番
GameStatus-ToPlayIn = { $number }手目：{ $who }が{ $zone }に打つ番
GameStatus-ToPlace = { $number }手目：{ $who }が{ $color }石を置く番（残り{ $left }子）
GameStatus-ToChoose = { $who }が黒か白を選ぶ番
GameStatus-ToChooseOrAdd = { $who }が黒か白を選ぶか、2子を加える番
GameStatus-ToPlaceIn = { $number }手目：{ $who }が{ $zone }に{ $color }石を置く番
GameStatus-ToPlayInOrOffer = { $number }手目：{ $who }が{ $zone }に打つか、5手目を{ $count }題提示する番
GameStatus-ToChooseOrOffer = { $who }が黒か白を選ぶか、黒として5手目を{ $count }題提示する番
GameStatus-ToChooseWithOffers = { $who }が黒か白を選ぶ番（黒は5手目を{ $count }題提示）
GameStatus-ToDeclare = { $who }が5手目の題数（1から{ $max }）を指定する番
GameStatus-ToOffer = 5手目：{ $who }が{ $count }題を提示する番
GameStatus-ToOfferMore = 5手目：{ $who }が{ $count }題を提示する番（残り{ $left }題）
GameStatus-ToKeep = 5手目：{ $who }が提示から1つ選ぶ番：{ LIST($offers) }

GameEvent-Played = { $who }が { $point } に打ちました。
GameEvent-Passed = { $who }がパスしました。
GameEvent-TookColor = { $who }が{ $color }を選びました。
GameEvent-AddedStones = { $who }が2子を加えます。
GameEvent-Declared = { $who }が題数を{ $count }と指定しました。
GameEvent-Offered = { $who }が { LIST($points) } を提示しました。
GameEvent-Kept = { $who }が { $point } を選びました。
GameEvent-Claimed = { $who }が禁手を指摘しました。
GameEvent-AcceptedDraw = { $who }が引き分けに同意しました。
GameEvent-DeclinedDraw = { $who }が引き分けを断りました。
GameEvent-Forfeited = { $who }は失格です：{ $why }
GameEvent-TookBack = { LIST($actions) }を取り消しました。
GameEvent-Redid = { LIST($actions) }をやり直しました。
GameEvent-RowDidNotWin = { $row }。
GameEvent-Ended = { $result }。
GameEvent-NewGame = 新しい対局です。
GameEvent-FindingHint = ヒントを考えています。
GameEvent-HintMove = ヒント：{ $next }。
GameEvent-HintDecision = ヒント：{ $decision }。
GameEvent-NoHint = ヒントはありません。
GameEvent-Saved = { $path } に保存しました。
GameEvent-NotSaved = 保存できません：{ $why }。対局は続きます。次を試してください：save FILE
GameEvent-Rejected = { $why }

ActionName-Stone = { $point }
ActionName-Pass = パス
ActionName-Choice = 選択
ActionName-Declaration = 題数の指定
ActionName-Offers = 提示
ActionName-Claim = 禁手の指摘
ActionName-LossOnTime = 時間切れ負け
ActionName-Resignation = 投了
ActionName-Forfeit = 失格
ActionName-Agreement = 合意

Forfeit-NoMove = 着手を返しませんでした
Forfeit-Stopped = 停止しました
Forfeit-Fault = { $fault }。
Forfeit-CannotStart = { $why }
Forfeit-FaultAtStart = `{ $command }` は{ $fault }。`gomoku match --probe` で調べてください
Forfeit-Rejected = { $why }

Rejection-UnknownCommand = 「{ $typed }」は座標でもコマンドでもありません。h8 のように点を1つ、または help と入力してください。
Rejection-WhyNeedsPoint = 点を指定してください。例：why h8
Rejection-GameOver = 対局は終わっています。
Rejection-FlagFell = 間に合いません。時間切れです。
Rejection-NoPerson = この対局に人は参加していません。
Rejection-NotYourTurn = お待ちください。{ $who }の番です。
Rejection-Taken = { $point } には{ $earlier }手目の石があります。空点を選んでください。
Rejection-SetupStone = { $point } には配置された石があります。空点を選んでください。
Rejection-OffBoard = { $point } は { $size } の盤の外です。{ $extent }。
Rejection-NotFree = { $point } は空点ではありません。
Rejection-OutsideZone = { $number }手目は{ $zone }に打ってください。
Rejection-ChooseFirst = まだ打てません。先に{ $who }が黒か白を選びます。
Rejection-ChooseOrAddFirst = まだ打てません。先に{ $who }が黒か白を選ぶか、2子を加えます。
Rejection-DeclareFirst = まだ打てません。先に{ $who }が5手目の題数（1から{ $max }）を指定します。例：declare 2
Rejection-OfferFirst = まだ打てません。先に{ $who }が5手目を{ $count }題提示します。offer に続けて点を入力してください。
Rejection-NotOffered = 5手目は提示の中から選んでください：{ LIST($offers) }。
Rejection-DeclareNeedsNumber = 数を指定してください。例：declare 2
Rejection-OfferNeedsPoints = 点を指定してください。例：offer g9 i8
Rejection-NothingToDeclare = 今は題数を指定する場面ではありません。
Rejection-NothingToOffer = 今は5手目を提示する場面ではありません。
Rejection-Illegal = 認められません：{ $illegal }。
Rejection-PassInOpening = 開局の石はパスできません。
Rejection-CannotAdd = 今は石を加えられません。黒か白を選んでください。
Rejection-NothingToChoose = 今は色を選ぶ場面ではありません。
Rejection-OnlyWhiteClaims = 禁手を指摘できるのは白だけです。
Rejection-NothingToClaim = 指摘できる禁手はありません。
Rejection-ClaimsOff = 禁手の指摘は、--fouls claim の連珠の対局でのみ行います。
Rejection-NoFouls = { $rule }に禁点はありません。
Rejection-FoulsHidden = この対局では、禁手は対局者が自分で見つけます。
Rejection-NoDrawOffer = 引き分けの提案はありません。
Rejection-UndoOff = この対局では待ったはできません。
Rejection-NothingToUndo = 戻せる自分の手がありません。
Rejection-UndoAfterEnd = この対局では終局後の待ったはできません。
Rejection-UndoUsed = この対局の待ったは1手につき1回で、もう使いました。
Rejection-NothingToRedo = やり直せる手はありません。
Rejection-RestartWouldLoseGame = 新しい対局を始めるとこの対局が失われます。先に別のファイルに保存してください。
Rejection-FileExists = { $path } はすでにあります。別の名前にするか、--force を付けて対局してください。
Rejection-NotSaved = 保存できません：{ $why }。

BadSettings-WhiteFirst = { $rule }は黒から始まります。黒を先手にしてください
BadSettings-NotInProtocol = Gomocup プロトコルに{ $rule }用のコマンドはありません。swap2 か --openings を使うか、内蔵エンジンだけにしてください
BadSettings-BoardTooSmall = { $rule }では{ $number }手目を{ $zone }に打ちますが、{ $size } にその点はありません。もっと大きい盤にしてください

ProgramName-Computer = コンピュータ Lv{ $level }
ProgramName-Engine = エンジン

WithByoyomi = { $main }、秒読み { $period }

Byoyomi = 秒読み { $time }

## The text reports on a position: `--at`, `diagram` and `forbidden`.

PositionMessage-PastTheEnd = --at { $at } はありません。対局は{ $moves }手までです
PositionMessage-PastAnError = --at { $at } はありません。誤りのため{ $moves }手で止まっています
PositionMessage-FirstOfSeveral = これは { $game } です。同じファイルの別の対局は --game で選べます
PositionMessage-Passes = パスした手：{ LIST($move_numbers) }。
PositionMessage-ToMove = { $moves }手まで、{ $turn }の手番

ForbiddenMessage-NoFouls = 禁手は打たれていません。
ForbiddenMessage-Fouls = 打たれた禁手：
ForbiddenMessage-Foul = { $number }手目：
ForbiddenMessage-LapsedFoul = { $number }手目（白は指摘せず続行）：
ForbiddenMessage-NoPoints = { $moves }手目の後、黒に禁点はありません。
ForbiddenMessage-Points = { $moves }手目の後の黒の禁点：
ForbiddenMessage-Why = { $moves }手目の後の { $point } の判定理由：
ForbiddenMessage-WhyAsPlayed = { $number }手目に打たれた { $point } の判定理由：
ForbiddenMessage-OffBoard = --why { $point }：{ $size } の盤の外です。{ $extent }
ForbiddenMessage-TakenByWhite = --why { $point }：{ $number }手目に白が打っています。--at { $before } を付けてください
ForbiddenMessage-WhiteSetupStone = --why { $point }：配置された白石があります

## What is wrong with a file.

ReadFault-Unexpected = { $text } は{ $expected }ではありません
ReadFault-StopsShort = { $expected }がないまま終わっています
ReadFault-NoRecord = これは{ $kind }で、棋譜ではありません
ReadFault-AnotherGame = これは{ $game }の棋譜で、五目並べや連珠のものではありません
ReadFault-NoGame = 対局が入っていません
ReadFault-EmptyGame = この対局には着手も配置も結果もありません
ReadFault-BadBytes = ファイルの文字コードでは読めないバイトがあります
ReadFault-BadSize = 盤を { $width }x{ $height } にはできません
ReadFault-NoColumnI = --skip-i では i 列はありません
ReadFault-CountDiffers = ファイルには{ $stated }手とありますが、実際は{ $moves }手です
ReadFault-TwoResults = 棋譜がすでに示した結果と違います
ReadFault-LargerThanMiB = 対局が { $limit } MiB を超えています
ReadFault-LargerThanBytes = 対局が{ $limit }バイトを超えています
ReadFault-TooManyMoves = 対局の着手や注釈が{ $limit }個を超えています
ReadFault-TooManyRows = 対局が{ $limit }行を超えています
ReadFault-TooManySetupStones = 配置された石が、どの盤の点の数よりも多くなっています
ReadFault-NestedTooDeep = 変化の入れ子が{ $limit }段を超えています
ReadFault-OversizedGameHasNoEnd = 上限を超えた対局の終わりが見つからないため、残りは読んでいません
ReadFault-Header = { $error }
ReadFault-NamedHeader = { $name }：{ $error }
ReadFault-HeaderRepeated = ヘッダ { $header } が2回あります
ReadFault-EmptyHeader = { $header } は空にできません
ReadFault-BadHeaderValue = { $header } を { $value } にはできません
ReadFault-HeaderWithoutColon = コロンの抜けたヘッダ { $header } のようです
ReadFault-UnknownResult = 結果 { $text } を解釈できないため、結果の記載はないものとします
ReadFault-UnknownRule = ルール { $text } は gomoku の知らないものです
ReadFault-Misnumbered = 番号が{ $written }ですが、正しくは{ $expected }です
ReadFault-NumberNotDue = 番号{ $written }が付いていますが、ここに番号は付きません
ReadFault-NumberWithoutMove = 番号{ $written }に着手がありません
ReadFault-ThirdPlayer = { $name } は3人目の対局者です
ReadFault-WhiteStarts = 白が初手を打っています。黒の初手が抜けているかもしれません
ReadFault-MayBeMove = { $text } は着手を含むかもしれませんが、打っていません
ReadFault-MayBeName = { $text } を着手としましたが、対局者の名前かもしれません
ReadFault-NameMayBeMove = { $text } を対局者の名前としましたが、着手かもしれません
ReadFault-MayBePoints = { $text } も点かもしれませんが、打っていません
ReadFault-MayBeTakenBack = { $text } は着手の取り消しかもしれませんが、すべての手を打ちました
ReadFault-PlayersMayBeColors = 文字コードを { $encoding } と推定したため、対局者名は色かもしれません。先に打った側を黒としました
ReadFault-TakenAsSize = { $text } を盤の大きさか手数としましたが、着手かもしれません
ReadFault-TakenAsTitle = この行は題名とみなしました
ReadFault-TakenAsComment = この行はコメントとみなしました
ReadFault-OriginAssumed = 座標が0始まりか1始まりか分からないため、0始まりとしました
ReadFault-CellsOnAssumedSize = マスの番号は盤の大きさによります。{ $size } とみなしました
ReadFault-GrownTo20 = 15x15 に収まらない石があるため、盤を 20x20 とみなしました
ReadFault-AlsoOneGame = 1行1局として読みましたが、標準形式の1局としても読めます
ReadFault-SymbolTakenAsBlack = どれが黒石か分からないため、`{ $symbol }` を黒としました
ReadFault-OpenComment = このコメントは閉じていません
ReadFault-OpenAnnotation = この注記は閉じていません
ReadFault-OpenVariation = この変化は閉じていません
ReadFault-ClosesNothing = この `{ $bracket }` に対応する開き括弧がありません
ReadFault-ClosesNoVariation = この `)` に対応する変化がありません
ReadFault-EmptyVariation = この変化には着手がありません
ReadFault-VariationBeforeMove = 変化の前に、置き換える着手がありません
ReadFault-CommentOverMoves = このコメントは着手を越えて、次のコメントまで続いています
ReadFault-NoGrid = ここに盤面図はありません
ReadFault-StrayRow = この行は、完全な盤面図の一部になっていません
ReadFault-RaggedRow = { $rows }行の盤面図ですが、この行には点が{ $points }個あります
ReadFault-UnknownCell = この行には、空点でも黒白の石でもない点があります
ReadFault-GridDiffersFromMoves = 盤面図の{ $stones }個の石は{ $moves }手の手順と一致しません。手順のほうを判定しました
ReadFault-NoHeaderRow = 表に列名の行がありません
ReadFault-ColumnRepeated = 列 `{ $name }` が2つあります
ReadFault-HeaderChanges = { $header } が対局の途中で変わっています
ReadFault-OpenQuote = この行の引用符が閉じていません
ReadFault-TooManyCells = この行は見出し行よりセルが多くなっています
ReadFault-BadJson = この JSON は棋譜ではありません：{ $why }
ReadFault-JsonWithoutMoves = この JSON は棋譜ではありません。手順も盤面もありません
ReadFault-VariationFromNowhere = 変化{ $variation }は存在しない手から分岐しています
ReadFault-OpenBracket = この `(` は閉じていません
ReadFault-PropertyRepeated = { $name } が異なる内容で2回あります
ReadFault-AddsStones = プロパティ { $name } は対局の途中で石を加えますが、五目並べではありえません
ReadFault-RemovesStones = プロパティ AE は石を取り除きますが、五目並べではありえません
ReadFault-TagDiffers = タグは { $tag } ですが、手順は { $last_word } で終わっています
ReadFault-NoRenLibHeader = ファイルの先頭が RenLib のライブラリのものではありません
ReadFault-LibraryCutOff = ライブラリは{ $at }バイト目のノードで途切れています
ReadFault-LibraryGoesOn = ライブラリの木が終わった後、{ $at }バイト目に続きがあります
ReadFault-LibraryLacksVariation = ライブラリは、あるはずの変化の前で終わっています
ReadFault-DatabaseCutOff = ファイルは </database> の前で途切れています
ReadFault-XmlEntities = この XML は実体を宣言していますが、RenjuNet のデータベースではありえません
ReadFault-SecondMoveElement = この対局には2つ目の <move> があります
ReadFault-WzqLength = wzq ファイルには数が{ $expected }個あるはずですが、合いません
ReadFault-StoneNotOnBoard = 手順に、盤面にない石があります

Expected-Move = 着手
Expected-Point = 座標
Expected-Annotation = 注記
Expected-Game = 対局
Expected-Result = 結果
Expected-Size = 盤の大きさ
Expected-Tag = タグ
Expected-WholeNumber = 整数
Expected-Closing = 閉じ括弧 `{ $bracket }`
Expected-MoveOrEnd = 着手または閉じ括弧 `{"}"}`
Expected-Link = 局面へのリンク
Expected-InsideGame = 対局の中の記述
Expected-SgfProperty = 完全な SGF プロパティ
Expected-SgfPoint = 正しい SGF の座標
Expected-BdtFields = 対局の6つの欄
Expected-C5Start = 正しい C5 棋譜の先頭
Expected-PsqStart = 正しい psq ファイルの1行目
Expected-EndOfGameElement = 要素 <game> の終わり

FileKind-Picture = 画像（{ $format }）
FileKind-Document = 文書（{ $format }）
FileKind-Archive = アーカイブ（{ $format }）
FileKind-Program = プログラム
FileKind-Database = データベース（SQLite）
FileKind-WebPage = ウェブページ
FileKind-OtherXml = RenjuNet の <database> がない XML
FileKind-Binary = バイナリデータ

OtherGame-Go = 囲碁
OtherGame-Othello = オセロ
OtherGame-Chess = チェス
OtherGame-Backgammon = バックギャモン
OtherGame-Named = { $name }
OtherGame-Coded = 別のゲーム（{ $code }）
OtherGame-Pgn = チェスなど PGN の別のゲーム
OtherGame-PlayOk = PlayOK のゲーム種別 { $game_type }

## Why a header cannot be set.

BadHeader-Value = { $header } の値が正しくありません：{ $expected }
BadHeader-NearMiss = これはヘッダではありませんが、ヘッダ { $meant } によく似ています
BadHeader-Repeated = ヘッダ { $header } が2回あります
BadHeader-Name = ヘッダ名は文字、数字、ハイフンからなる数語までで、着手で始めることはできません
BadHeader-LaterFormat = この棋譜は形式{ $format }ですが、この版の gomoku は形式{ $known }しか読めません

## How to fix a file, or which flag reads it.

ReadHelp-Unpack = 先に展開してください
ReadHelp-SaveAsText = 対局を `h8 i9 j10` のようなテキストで保存してください
ReadHelp-CheckFile = ファイルが正しいか確かめてください
ReadHelp-ShortestRecord = 棋譜は `h8 i9 j10` だけでもかまいません
ReadHelp-AddMoves = `h8 i9 j10` のように手順を書いてください
ReadHelp-CutOffOrOtherFormat = 途切れているか、別の形式です
ReadHelp-GetItAgain = 入手し直してください
ReadHelp-SaveAgain = 対局を保存し直してください
ReadHelp-GiveEncoding = UTF-8 で保存するか、--encoding を指定してください
ReadHelp-OrGiveEncoding = { $help }。文字コードは { $encoding } と推定しました。--encoding で変えられます
ReadHelp-GiveOrigin = --origin 0 か --origin 1 で指定してください
ReadHelp-GiveSize = --size で指定してください
ReadHelp-GiveRule = --rule でルールを指定してください
ReadHelp-GivePattern = --pattern '(?<x>\d+)/(?<y>\d+)' のように、--pattern で着手の書き方を指定してください
ReadHelp-SwapColors = それが白石なら --swap-colors を指定してください
ReadHelp-WhiteStarts = その手を加えてください。先手を白と呼んでいるなら --swap-colors を指定します
ReadHelp-LinesOrNative = --from lines か --from native で指定してください
ReadHelp-LeaveOutSkipI = --skip-i を外すか、座標を直してください
ReadHelp-LinesOrElse = 1行が1局なら --from lines を指定してください。そうでなければ、{ $help }
ReadHelp-CheckFileOrGiveFormat = ファイルが正しいか確かめてください。五目並べなら --from { $format } を指定します
ReadHelp-RaiseLimitTo = --max-game-size { $mebibytes }M なら開けます
ReadHelp-RaiseLimit = --max-game-size を上げてください
ReadHelp-RaiseLimitForOneGame = 本当に1局なら、--max-game-size を上げてください
ReadHelp-RemoveGame = その対局をファイルから除いてください
ReadHelp-WritePoint = 座標は h8 のように英字1つと行番号で、パスは `pass` と書きます。ほかの語は{"{"}波括弧{"}"}に入れてください
ReadHelp-WritePointOrGivePattern = 座標は h8 のように英字1つと行番号で書きます。別の記法を読むには、--pattern で着手の書き方を指定してください
ReadHelp-OneNotation = 1局の座標は、h8 か7,7のどちらかの書き方に統一してください
ReadHelp-LetterFirst = h8 のように英字を先に書いてください
ReadHelp-RowAfterLetter = h8 のように英字の直後に行番号を書いてください
ReadHelp-ResultOnOwnLine = 結果は `Result: black` のように独立した行に書きます。ほかの語は{"{"}波括弧{"}"}に入れてください
ReadHelp-NumberEndsInDot = 手の番号は `1. h8` のようにピリオドで終えます
ReadHelp-MendLogLine = 着手ならほかの手と同じように書き、そうでなければ行頭に `# ` を付けてください
ReadHelp-PlayOrComment = 打たれた手ならほかの手と同じように書き、そうでなければ消すか行頭に `# ` を付けてください
ReadHelp-RemoveTakenBack = 拒否された手や取り消した手と、この行またはその語句を消してください
ReadHelp-NameOrMove = 着手ならほかの手と同じように書き、名前なら手順に `1.` から番号を付けてください
ReadHelp-LabelSize = `Size: 15` や `Moves: 9` のように見出しを付けてください
ReadHelp-MarkTitle = 行頭に `#` を付けてください
ReadHelp-MoveIsAsIn = 着手は { $example } のように書きます
ReadHelp-ThatIs = `{ $example }` のように書きます
ReadHelp-Write = { OR($examples) } と書いてください
ReadHelp-PartTheGames = ここから新しい対局なら、前に `---` の行を入れてください
ReadHelp-MoveMissing = その前の手が抜けているようです。加えるか、番号を直してください
ReadHelp-MoveRepeated = その前の手が重複しているようです。消すか、番号を直してください
ReadHelp-AddMoveOrRemoveNumber = 着手を加えるか、番号を消してください
ReadHelp-MendCount = 足りない手を加えるか、手数を直してください
ReadHelp-TwoPlayers = 2人の対局者は、それぞれ1つの名前で書いてください
ReadHelp-MakeThemAgree = 両方を一致させてください
ReadHelp-Expected = { $expected }
ReadHelp-ExpectedWithoutRemark = { $expected }。値は `#` も含めて行末までです
ReadHelp-SpellHeader = `{ $meant }:` と書いてください。独自のヘッダなら `X-{ $name }:` とします
ReadHelp-RenameHeader = 名前を変えてください
ReadHelp-AddColon = 行を `{ $header }:` で始めてください
ReadHelp-RemoveRepeatedHeader = 片方を消してください。ここから新しい対局なら、前に `---` の行を入れます
ReadHelp-RemoveOne = 片方を消してください
ReadHelp-UseLaterRelease = 新しい版を使ってください
ReadHelp-ListStones = 石は `h8 i9 j10` のように並べてください
ReadHelp-ListPointsOnce = 各点は1回だけ書いてください
ReadHelp-SquareBoard = 盤は5路から26路の正方形です
ReadHelp-CloseWith = `{ $bracket }` で閉じてください
ReadHelp-CloseAnnotation = 同じ行で `]` で閉じてください
ReadHelp-CloseVariations = それぞれ閉じているか確かめてください
ReadHelp-CloseCommentEarlier = それらが打たれた手なら、その前で `{"}"}` で閉じてください。そうでなければ、中の波括弧を `\u{"{"}7b{"}"}` と書きます
ReadHelp-EscapeBracket = 注釈は入れ子にできません。中では `\{ $bracket }` と書いてください
ReadHelp-WriteAnnotation = `[name=value]` か、`[12.5s]` のような時間を書いてください。ほかの語は{"{"}波括弧{"}"}に入れます
ReadHelp-MoveVariation = その手の後に置いてください。コメントは{"{"}波括弧{"}"}に入れます
ReadHelp-RemoveEmptyVariation = 消してください。コメントは{"{"}波括弧{"}"}に入れます
ReadHelp-RemoveIt = 消してください
ReadHelp-SquareGrid = 盤面は正方形で、各点を `.`、`X`、`O`、または0、1、2で書きます
ReadHelp-GridOrMoves = 盤面図と手順を一致させるか、片方だけ残してください
ReadHelp-NameColumns = 1行目に `x,y` のように列名を書くか、--from log を指定してください
ReadHelp-RowNeedsPoint = この行には、整数2つか h8 の形の座標が必要です
ReadHelp-RowAMove = 1手を1行にし、各列に別々の名前を付けてください
ReadHelp-RowMissing = 行が抜けているか、順序が違います。1つの表に複数の対局を入れるなら `game` 列を加えてください
ReadHelp-AddGameColumn = 1つの表に複数の対局を入れるなら `game` 列を加えてください
ReadHelp-MendCell = セルを直してください。別の意味の列なら名前を変えます
ReadHelp-OwnJson = `gomoku convert --to json` と同じ形で書いてください。ほかのプログラムの JSON なら --from log を指定します
ReadHelp-MendJson = JSON を直すか、対局を保存し直してください
ReadHelp-SgfGame = 対局は `(;...)` の形です。この前に余分な `)` がないか確かめてください
ReadHelp-SgfCutOff = 対局が途切れているか、`)` が足りません
ReadHelp-SgfProperty = プロパティは B[hh] の形です。対局が途切れているか、文中の `]` に `\` が抜けているかもしれません
ReadHelp-SgfPoint = 座標は { $example } のように英字2つです
ReadHelp-SgfHeader = 直すか消してください。XH[Name:value] は標準形式のヘッダを入れるものです
ReadHelp-SavePositionAlone = その局面は、最初のノードに AB と AW を置いた別の対局として保存してください
ReadHelp-BdtGame = 対局は `year,number=[black,white,result,moves,5A,swap]` の形です
ReadHelp-BdtResult = +、-、=のどれかか、空です。名前にコンマは使えません
ReadHelp-BdtMove = 着手は88のように16進数2桁です
ReadHelp-WholeLink = リンク全体をコピーしてください。座標は https://www.gomocalc.com/#/h8h9 のように `#` の後に続きます
ReadHelp-PointList = 座標は H8H9I8 のように続けて書きます
ReadHelp-LinesMove = 座標は h8 のように英字1つと行番号で書きます。結果の語は行頭に置きます
ReadHelp-OffsetsMove = 着手は `0,-1` のように天元からの差で書きます
ReadHelp-PiskvorkMove = 着手は `8,8,120` のような1行で、列、行、ミリ秒の順です
ReadHelp-ResultEndsGame = 結果は対局の最後に書きます
ReadHelp-PgnEnding = 対局が途切れています。最後は1-0、0-1、1/2-1/2、* のどれかです
ReadHelp-SaveFromRenLib = ファイルを入手し直すか、RenLib で保存し直してください
ReadHelp-DamagedXml = ファイルが途切れているか、ここで XML が壊れています
ReadHelp-RemoveDoctype = <!DOCTYPE> を消してください
ReadHelp-RifResult = 1、0.5、0のどれかか、空です
ReadHelp-OneMoveElement = すべての手を1つにまとめてください
ReadHelp-SavStart = ファイルの先頭は、高さ、幅、石の数が1行ずつです
ReadHelp-SavMove = 着手は `7 7` のように行と列で書きます

## The referee's errors and warnings, and the fixes that it suggests.

RefereeFault-Overridden = 棋譜には { $stated } とありますが、{ $used } として判定します
RefereeFault-SetUpTwice = { $point } に2回石が配置されています
RefereeFault-BothHaveWon = 黒と白の両方に勝ちの並びがあります
RefereeFault-ImpossibleStoneCounts = { $rule }の対局で黒石{ $black }個、白石{ $white }個になることはありません：{ $why }
RefereeFault-TooManyMoves = { $size } の対局が{ $max_moves }手を超えることはありません
RefereeFault-WrongColor = 棋譜では { $point } が{ $color }の手になっています
RefereeFault-Illegal = { $illegal }
RefereeFault-OffBoard = { $point } は { $size } の盤の外です
RefereeFault-AfterEnd = すでに終局しています：{ $result }
RefereeFault-BreaksOpeningRule = { $played } は開局規定（{ $rule }）に反します
RefereeFault-FoulLapsed = { $point } は禁手（{ $foul }）ですが、白は指摘しませんでした
RefereeFault-FoulPending = { $point } は禁手（{ $foul }）ですが、白はまだ指摘していません
RefereeFault-WinsByAssumedRule = { $length }個の並びが勝ちになるのは、自由ルール（freestyle）と仮定しているためです
RefereeFault-ReasonWithoutResult = 理由（{ $reason }）だけがあり、結果がありません
RefereeFault-ReasonDoesNotFit = 結果が{ $outcome }のとき、理由を{ $reason }にはできません
RefereeFault-ResultNotOnBoard = 棋譜には{ $outcome }とありますが、実際は「{ $board }」です
RefereeFault-ReasonNotOnBoard = 棋譜には{ $outcome }（{ $reason }）とありますが、実際は「{ $board }」です

RefereeHelp-MatchTheFlag = 棋譜を { $used } に直すか、--{ $flag } { $stated } で判定してください
RefereeHelp-ListEachPointOnce = 各点は1回だけ書いてください
RefereeHelp-RemoveStonesAfterFive = 対局は最初の五連で終わります。その後の石を除いてください
RefereeHelp-CheckTheGrid = 盤面図を確かめてください。X と1が黒、O と2が白です
RefereeHelp-AddMoveOrSwapColors = 黒の初手を加えてください。先手を白と呼んでいるなら --swap-colors を指定します
RefereeHelp-SwapColors = 白が先に打ったようです。このファイルで先手が白、O、2なら --swap-colors を指定してください
RefereeHelp-SeparateGames = ここから新しい対局なら、前に `---` の行を入れてください。1行1局なら --from lines を使います
RefereeHelp-FreePointOrSeparateGames = 空点に直してください。{ RefereeHelp-SeparateGames }
RefereeHelp-FreePointOrRemoveMove = 空点に直してください。同じ手を2回書いたのなら消します
RefereeHelp-AddMissingMove = その前の{ $color }の手が抜けています。打っていないなら `pass` と書いてください
RefereeHelp-PlayInZone = { $number }手目は{ $zone }に打たなければなりません
RefereeHelp-RemoveAllMoves = 着手を消すか、配置された石を直してください
RefereeHelp-RemoveMovesAfter = { $last }手目より後の手を消してください
RefereeHelp-RemoveOrClaimFouls = { $remove }。白が禁手を指摘しなかったのなら --fouls claim を使います
RefereeHelp-RemoveOrStandardRule = { $remove }。ちょうど五連だけが勝ちなら --rule standard を使います
RefereeHelp-TrySize = --size { $lines } ではありませんか？この盤の{ $extent }
RefereeHelp-TrySizeOrSkipI = --size { $lines } ではありませんか？i 列がないなら --skip-i です。この盤の{ $extent }
RefereeHelp-TryOrigin = { $extent }。ファイルの数え方が違うなら --origin と --size を見てください
RefereeHelp-GiveSize = もっと大きい盤なら --size を指定してください
RefereeHelp-StayOnBoard = { $extent }
RefereeHelp-UseFoulsLose = --fouls lose なら、そこで終局になります
RefereeHelp-StateRule = Rule ヘッダか --rule でルールを指定してください
RefereeHelp-AddResult = `Result: black` か `Result: white` を加えてください
RefereeHelp-RemoveReason = 理由を消すか、結果を書いてください
RefereeHelp-UseFittingReason = その結果の理由は次のどれかです：{ LIST(WORD($reasons)) }
RefereeHelp-CorrectResult = 結果を { WORD($outcome) } に直すか、手順とルール（{ $rule }）を確かめてください
RefereeHelp-AddMovesOrCorrectReason = 足りない手を加えるか、本当の理由を書いてください
RefereeHelp-AddForbiddenMove = 禁手の一手（省くプログラムもあります）を加え、連珠で判定してください
RefereeHelp-AddMoveLimit = ヘッダ `Move-Limit: { $moves }` があれば、盤上でも引き分けになります
RefereeHelp-AddReason = `Reason: { WORD($reason) }` のように理由を書いてください

StoneCountFault-PlayedAfterWin = { $winner }に勝ちの並びがあるので、{ OPPONENT($winner) }は終局後に打ったことになります
StoneCountFault-NotAlternating = 黒が先手なので、黒石は白石と同数か1つ多いはずです

BoardExtent = 列は a から { $last_column }、行は1から{ $last_row }までです

## A replay, on the screen or printed.

ReplayText-At = { $number }/{ $last }手目
ReplayText-Playing = { $number }/{ $last }手目、再生中
ReplayText-InVariation = { $number }/{ $last }手目、変化
ReplayText-PlayingVariation = { $number }/{ $last }手目、変化を再生中
ReplayText-Invalid = 無効な棋譜
ReplayText-Played = { $color } { $written }
ReplayText-Instead = 別の手（上下キー）：{ LIST($moves) }
ReplayText-InsteadOfMany = 候補{ $number }/{ $count }（上下キー）：{ $moves }
ReplayText-Next = 次の手：{ LIST($moves) }
ReplayText-Labels = ラベル：{ LIST($labels) }
ReplayText-Editing = 編集中
ReplayText-Unsaved = 編集中、未保存
ReplayText-NotEditing = この対局を編集するには E を押します。
ReplayText-CannotEdit = { $path } を編集できません：{ $why }。
ReplayText-InArchive = アーカイブ内の対局は編集できません。先に展開してください。
ReplayText-Deleted = 削除しました。U で元に戻せます。
ReplayText-Added = 手順を加えました。
ReplayText-NothingToAdd = 加える手順がありません。V で詰み探索、X で候補手を探します。
ReplayText-TextEditorFailed = { $command } が失敗したため、コメントは元のままです。
ReplayText-NoTextEditor = { $command } を実行できません：{ $cause }。$EDITOR を設定するか、次を入力してください：comment TEXT
ReplayText-NoBranch = その方向にほかの分岐はありません。
ReplayText-NoTransposition = この局面になる手順はほかにありません。
ReplayText-NoComments = コメントはありません。
ReplayText-NoSuchComment = `{ $text }` を含むコメントはありません。
ReplayText-NoDatabase = データベースがありません。--database PATH を付けて起動してください。
ReplayText-NotInDatabase = データベースにその対局はありません。
ReplayText-FromDatabase = データベースの対局です。q で戻ります。
ReplayText-HowToJump = 手数、盤上の点、または game 3 のように入力してください
ReplayText-NoVariation = この手に変化はありません。変化のある手には一覧で + が付いています。
ReplayText-OnMainLine = これが本譜です。
ReplayText-NoMoreGames = これ以上の対局はありません。
ReplayText-NoEarlierGame = 対局は1局目からです。
ReplayText-OverHere = ここで終局しています。打ち継ぐには手を戻してください。
ReplayText-IllegalMove = 不正な手があります。打ち継ぐにはその前まで戻してください。
ReplayText-MovesEndGame = この手順では終局します。打ち継ぐには手を戻してください。
ReplayText-Game = 対局 { $label }
ReplayText-Start = 開始
ReplayText-NumberedMove = { $number }手目：{ $color } { $written }
ReplayText-Offered = 5手目の提示（{ $mark }）：{ LIST($points) }
ReplayText-Declared = 題数の指定：{ $count }題。
ReplayText-Swapped = 黒白を交替します。
ReplayText-NotSwapped = 交替しません。
ReplayText-Unclaimed = 白は指摘しませんでした。
ReplayText-Variations = ここでの変化：{ LIST($moves) }

AnalysisText-GameOver = ここで終局しています。
AnalysisText-Solving = { $color }の勝ちを探索中。Esc で中止。
AnalysisText-Wins = { $color }の{ $by }の勝ち：
AnalysisText-HowToAdd = + で変化として加えます。
AnalysisText-NoWin = { $color }に追い詰めの勝ちはありません。
AnalysisText-Unsolved = 時間内に{ $color }の勝ちは見つかりませんでしたが、ないとも言えません。
AnalysisText-Searching = { $color }の候補手（探索中）
AnalysisText-Best = { $color }の候補手
AnalysisText-EnginesChoice = エンジン
AnalysisText-WinIn = { $moves }手で勝ち
AnalysisText-LossIn = { $moves }手で負け
AnalysisText-Reviewing = 検討中：{ $percent }%
AnalysisText-Chance = 黒の勝率：{ $percent }%
AnalysisText-Games = { $games }局（= で一覧）
AnalysisText-GamesSoFar = 現在{ $games }局

ListText-Games = { $games }局中{ $shown }局
ListText-Reading = 読み込み済み{ $games }局中{ $shown }局
ListText-WithPosition = この局面の{ $games }局中{ $shown }局
ListText-Filter = 名前、結果、珠型、棋戦で絞り込み：{ $typed }_
ListText-Game = 対局
ListText-Black = 黒
ListText-White = 白
ListText-Result = 結果
ListText-Moves = {" "}手数
ListText-Opening = 珠型
ListText-Event = 棋戦

## What a review says about a move. Each sentence claims no more than was shown.

WinBy-Fours = 四追い
WinBy-ThreesAndFours = 追い詰め
WinBy-AnyMoves = 呼手込み

WinningLine-ToFive = { $points }
WinningLine-ToFoul = { $points }（禁手）

Headline-MissedFive = 五連を逃しています
Headline-UnblockedFour = 四を止めていません
Headline-MissedWin = 必勝手順を逃しています
Headline-PossiblyMissedWin = 必勝手順を逃したようです
Headline-DelayedWin = 早い勝ちを見送っています
Headline-LosingMove = 敗着です
Headline-LostPosition = { $winner }に必勝手順を残しています
Headline-Foul = 禁手です（{ $foul }）
Headline-PossibleDefence = 防ぎを逃したかもしれません
Headline-Doubtful = 疑問手です

Detail-WouldHaveWonAtOnce = { $five } ならその場で勝ちでした。
Detail-CanWinAtOnce = { $winner }は { $five } ですぐに勝てます。
Detail-HadToPlayThere = { $winner }は { $five } ですぐに勝てます。{ OPPONENT($winner) }はそこに打つしかありませんでした。
Detail-HadToBlock = { $winner }は { $five } ですぐに勝てます。止める点は { $block } でした。
Detail-CanWin = { $winner }に{ $by }の勝ちがあります：{ $line }。
Detail-CouldHaveWon = { $player }に{ $by }の勝ちがありました：{ $line }。
Detail-MayStillWin = { $player }はまだ勝ちかもしれませんが、遠回りです。
Detail-HasDefence = これで{ $defender }に防ぎがあります。{ $defence }
Detail-MayHaveDefence = これで{ $defender }に防ぎがあるかもしれません。{ $defence }
Detail-BetterWas = { $better } のほうが優りました。{ $defence }
Detail-MayHaveHeld = { $better } なら相手の勝ちは見つかりませんが、ないとも言えません。
Detail-MayContinue = 一例は { $line } です。
Detail-NoDefenceFound = 確かな防ぎは見つからず、すでに負けだったのかもしれません。
Detail-FoulNotClaimed = 白は指摘すれば勝ちでしたが、しませんでした。
Detail-FoulWasForced = 黒には、禁手を打たずに五連を止める手がありませんでした。
Detail-FoulLosesIfClaimed = 白に指摘されれば負けです。
Detail-FoulLoses = その場で負けになります。
Detail-ComputerPrefers = コンピュータの推奨は { $better } です。{ $player }の勝率はそこなら{ $better_percent }%、実戦の手では{ $played_percent }%です。

ProvedDefence = { $line } の後、{ $attacker }に追い詰めの勝ちはありません。

UnprovedDefence = { $line } に対する勝ちは見つかりませんが、ないとも言えません。

FindingLine = { $played } は{ $headline }。{ SENTENCES($details) }

ReviewComment-TurningPoint = 勝負の分かれ目：{ $finding }
ReviewComment-Fact = { $finding }
ReviewComment-Opinion = コンピュータの見解：{ $finding }

## The errors of `rules/`.

BadMove-Taken = { $point } には{ $number }手目の石があります
BadMove-OnSetupStone = { $point } には配置された石があります
BadMove-OffBoard = { $point } は { $size } の盤の外です
BadMove-AfterEnd = 対局は{ $number }手目で終わっています

Wanted-OneOf = 次のどれかを指定してください：{ LIST($words) }
Wanted-Regex = 正規表現を指定してください：{ $why }
Wanted-Point = h8 のように、英字と1から26の行番号で点を指定してください
Wanted-Size = 15や 15x15 のように、5路から26路の正方形の盤を指定してください
Wanted-Opening = D1 から D13、I1 から I13、または花月などの珠型名を指定してください
Wanted-Level = 1から5のレベルを指定してください
Wanted-BuiltinLevel = builtin:3 のようにレベルを指定してください
Wanted-Command = "python3 bot.py" のように、引用符の閉じたコマンドを指定してください
Wanted-Seconds = 90s や 12.5s のように秒数を指定してください
Wanted-Glyphs = XO や「黒白」のように、異なる2文字を黒、白の順で指定してください
Wanted-Groups = (?<x>\d+)/(?<y>\d+) のように、グループ `point`、`x` と `y`、`cell` のどれかを指定してください。ほかに使えるのは `color` と `number` だけです
Wanted-FormatVersion = 形式の版である1を指定してください
Wanted-MoveCount = 1以上の手数を指定してください
Wanted-Encoding = utf-8、utf-16、gb18030、big5、shift_jis、latin-1 などの文字コードを指定してください
Wanted-OutputEncoding = utf-8、utf-8-bom、utf-16、gbk、big5、shift_jis、latin-1 などの文字コードを指定してください

## Why a Black move is forbidden under renju, or is not; and the legend of a board.

Ruling-Overline = { $point } は禁手：長連
Ruling-OverlineAndFork = { $point } は禁手：長連かつ { $fork }
Ruling-ForbiddenFork = { $point } は禁手：{ $foul }（{ $fork }）
Ruling-LegalFive = { $point } は禁手ではありません：五連ができるので、同時に何ができても勝ちです
Ruling-LegalQuiet = { $point } は禁手ではありません：三も四もできません
Ruling-LegalThree = { $point } は禁手ではありません：三は1つだけです
Ruling-LegalFour = { $point } は禁手ではありません：四が1つで、三はできません
Ruling-LegalFourThree = { $point } は禁手ではありません：四と三が1つずつの四三は認められます

Evidence-Five = 五連 { $row }
Evidence-Overline = 長連 { $row }：{ COUNT($row) }個の並び
Evidence-Four = 四 { $stones }：{ OR($fifths) } で五連になる
Evidence-FalseFour = 見かけの四 { $stones }：{ OR($fifths) } は五連でなく長連になる
Evidence-Three = 三 { $stones }：{ $next } で達四になる
Evidence-FalseThree = 見かけの三 { $stones }：達四にする手がない
Evidence-BlockedByEdge = { $next } でできる四は盤端で止まっている
Evidence-BlockedByStone = { $next } でできる四は白の { $stone } で止まっている
Evidence-OverlineEnd = { $next } でできる四は、端の { $end } が長連になる
Evidence-FiveInstead = { $next } は達四でなく五連 { $row } になる
Evidence-ForbiddenNext = 黒が { LIST($assumed) } にあるとき、{ $ruling }

Legend = { $black } 黒、{ $white } 白、( ) 最終手、[ ] 勝ちの並び、{ $forbidden } 黒の禁点

## Saving a game, and resuming it.

Saving-SavedUnfinished = { $path } に保存しました
    続きを打つには：gomoku play --resume { $path }
Saving-SavedFinished = { $path } に保存しました
    再生するには：gomoku replay { $path }
Saving-RecordFollows = { $why }。以下がこの対局の棋譜です
Saving-ChangedElsewhere = { $path } がほかから変更されたため、この対局は別に保存しました
Saving-AskOverwrite = { $path } はすでにあります。上書きしますか？[y/N]

ResumeWarning-TermsChanged = 警告：{ $change }。保存もそのようになります
ResumeWarning-SavedApart = { $path } は変化を含むか、Unicode の通常の標準形式ではありません。そのまま残し、対局は別に保存します

CannotResume = { $path } を再開できません：{ $why }

ResumeProblem-Unreadable = { $error }
ResumeProblem-Invalid = { $error }。場所は `gomoku check` で分かります
ResumeProblem-Over = 終局しています：{ $verdict }。`gomoku replay` で p を押すと、どの手からでも打ち継げます
ResumeProblem-Unplayable = この条件ではその手順を打てません
ResumeProblem-BadHeader = ヘッダ { $header } の値が正しくありません（{ $error }）。直すか消してください
ResumeProblem-BadLevel = ヘッダ { $header } の値が正しくありません。1から{ $max }にしてください
ResumeProblem-ChoicesDoNotFit = ヘッダ { $header } が開局と合いません。直すか消してください

## What the screens and the line-by-line game say around the board.

GameText-Over = 終局
GameText-NotSaved = 未保存
GameText-Level = レベル{ $level }
GameText-TurnOfWasd = { $who }の番です。WASD と Space を使います。
GameText-TurnOfArrows = { $who }の番です。矢印と Enter を使います。
GameText-RowOrKey = { $letter }_  行番号を入力。Enter ならキー { $letter } の操作。
GameText-Reviewing = 検討中：{ $percent }%。Esc で中止。
GameText-NoMistakes = 検討で悪手は見つかりませんでした。
GameText-RemarksOn = 次の手に講評があります：{ LIST($numbers) }。その手まで進めるか、: と手数を入力してください。
GameText-CannotShow = 対局を表示できません：{ $why }。
GameText-TooSmall = 端末が小さすぎます。{ $width }x{ $height } 以上にしてください。

Question-Resign = { $who }は投了しますか？y はい、n いいえ
Question-Pass = { $who }はパスしますか？y はい、n いいえ
Question-PassAndDraw = { $who }はパスしますか？続けてのパスは引き分けです。y はい、n いいえ
Question-Claim = 禁手を指摘して勝ちとしますか？y はい、n いいえ
Question-OfferDraw = 引き分けを提案しますか？y はい、n いいえ
Question-Restart = 新しい対局を始めますか？この対局は保存されます。y はい、n いいえ
Question-Leave = 終了しますか？s 保存して中断、f 棄権、Esc 続ける
Question-Overwrite = { $path } はすでにあります。上書きしますか？y はい、n いいえ
Question-AcceptDraw = 引き分けに同意しますか？y はい、n いいえ
Question-Choose = 1 黒を持つ、2 白を持つ
Question-ChooseOrAdd = 1 黒を持つ、2 白を持つ、3 石を2つ加える
Question-ChooseOrOffer = 1 黒を持つ、2 白を持つ、3 五手目を{ $count }題提示
Question-MoveOrOffer = 枠の中に打つか、3 で5手目を{ $count }題提示
Question-Declare = 数を入力して Enter
Question-Offer = 着手と同じように点を選びます。もう一度選ぶと取り消し
Question-Keep = 印の点から、黒の着手とするものを選んでください
Question-PlayOn = { $color }で打ち継ぐ：1 人と、2 コンピュータと、Esc やめる

Prompt-Welcome = { $heading }。h8 のような点か、help を入力してください。
Prompt-Move = { $status }。
Prompt-AnswerDraw = { $status }：accept（同意）か decline（拒否）を入力してください。
Prompt-Choose = { $status }：black か white を入力してください。
Prompt-ChooseOrAdd = { $status }：black、white、add のどれかを入力してください。
Prompt-ChooseOrOffer = { $status }：black、white、または offer と点を入力してください。
Prompt-Declare = { $status }：declare と数を入力してください。
Prompt-Offer = { $status }：offer と点を入力してください。点には { $mark } の印が付きます。
Prompt-Keep = { $status }。{ $mark } の印の点から入力してください。
Prompt-Clocks = 黒 { $black }。白 { $white }。
Prompt-Again = もう一局なら again、終了なら quit と入力してください。
Prompt-Leave = 保存して中断しますか、棄権しますか？[save/forfeit]

## What the editor and `merge` say.

Refusal-Illegal = できません：{ $fault }。
Refusal-ContradictsResult = できません：{ $fault }。結果を消すには次を入力します：header Result:
Refusal-OffBoard = できません：{ $point } は { $size } の盤の外です。
Refusal-Header = できません：{ $error }。
Refusal-NoMoveYet = ここではまだ着手がありません。
Refusal-LineLength = この手順は{ $moves }手です。
Refusal-TooLarge = 棋譜が上限の大きさに達しました。--max-game-size を上げてください。
Refusal-Usage = 次の形で入力してください：{ $usage }
Refusal-TakesNothing = { $command } の後には何も付けません。
Refusal-Unknown = `{ $typed }` は着手でもコマンドでもありません。help で一覧が出ます。

Notice-NothingToUndo = 元に戻す編集はありません。
Notice-NothingToRedo = やり直す編集はありません。
Notice-ResultRemoved = 本譜が終局しなくなったため、Result ヘッダを消しました。
Notice-TextNotTurned = 対局の向きを変えましたが、コメントや自由記述にある座標はそのままです。
Notice-ResultChanged = Result ヘッダを盤面どおり { WORD($outcome) } にしました。
Notice-Saved = { $path } を保存しました。
Notice-Recovered = { $file } の未保存の編集を復元しました。残すなら save、捨てるなら quit!
Notice-RecoveredApart = 未保存の編集の後にファイルが変更されています。編集中だった版の保存先：{ $copy }
Notice-OtherGameUnsaved = このファイルの{ $number }局目に未保存の編集があります。--game { $number } で復元できます。
Notice-LeftUnsaved = 編集は保存されていません。次に { $path } を編集するときに復元されます。
Notice-NoJournal = 異常終了すると編集が失われるので、こまめに保存してください：{ $cause }。

CannotOpen-System = 読み込めません：{ $cause }
CannotOpen-NotAFile = ファイルではありません
CannotOpen-TooLarge = { $limit } MiB を超えています。`gomoku convert --game N` で対局を取り出してください
CannotOpen-Packed = 圧縮ファイルは編集できません。展開するか、`gomoku convert` でコピーを作ってください
CannotOpen-NoSuchGame = { $games }局しかありません
CannotOpen-Unread = 全体を読めないため、保存すると一部が失われます：{ $fault }
CannotOpen-ReadOnlyName = この種類のファイルは読めますが書けません。拡張子を .txt か .sgf にしてください

CannotSave-ReadOnlyFormat = 保存できません：この形式は読めますが書けません。コピーを保存してください。例：save copy.txt
CannotSave-Character = 保存できません：{ $encoding } に { $character } はありません。コピーなら保存できます。例：save copy.txt
CannotSave-ChangedMeanwhile = 保存できません：開いた後にファイルが変更されています。コピーを保存してください。例：save copy.txt
CannotSave-Unwritable = 保存できません：{ $cause }。
CannotSave-OtherGame = { $number }局目が保存の妨げになっています。{ $why }
CannotSave-WouldLose = 保存していません：{ CLAUSES($losses) }。それでも保存するには：save!

SaveLoss-NotHeld = { $format } には{ $what }を保存できません
SaveLoss-OtherGames = ファイルのほかの{ $games }局が失われます
SaveLoss-BadBytes = 文字として読めないバイトが置き換えられます
SaveLoss-GuessedEncoding = 新しい文字は、推定にすぎない { $encoding } で書かれます（--encoding で指定できます）
SaveLoss-UnknownExtension = .{ $extension } は棋譜の形式ではないため、テキストの棋譜として書かれます
SaveLoss-Axes = 座標と色は、オプションでの読み方ではなく通常の形で書かれます
SaveLoss-ReadsBackDifferently = 読み直すと今と同じ対局になりません
SaveLoss-Overwrites = { $path } が上書きされます

EditQuestion-Lose = 注意：{ CLAUSES($losses) }。それでも保存しますか？y はい、n いいえ
EditQuestion-SaveFirst = 先に編集を保存しますか？y 保存、n 破棄、Esc 続ける
EditQuestion-SaveFirstInLines = 先に編集を保存しますか？[y/n]

EditLine-Welcome = { $file } を編集します。h8 i9 のような着手か、help を入力してください。
EditLine-At = { $line }行目：{ $message }
EditLine-TooLong = 行が { $limit } MiB を超えています。

CannotMerge-Size = 除外しました：盤が { $own } で、それまでの対局は { $others } です
CannotMerge-Rule = 除外しました：ルールが{ $own }で、それまでの対局は{ $others }です。--rule で統一できます
CannotMerge-Start = 除外しました：開始局面がそれまでの対局と違います
CannotMerge-Invalid = 除外しました：棋譜が無効です。`gomoku edit` で不正な手の位置を開けます
CannotMerge-InvalidTree = 統合した棋譜が無効です：{ $fault }

## What the system would not do.

SystemMessage-NoSignals = Ctrl-C を監視できません
SystemMessage-NoThread = スレッドを開始できません
SystemMessage-NoThreadForJob = スレッドを開始できません。--jobs を下げてください
SystemMessage-ThreadStopped = スレッドが停止しました
SystemMessage-AllThreadsStopped = すべてのスレッドが停止しました
SystemMessage-NoTerminal = 端末を使えません
SystemMessage-NoScreen = 端末を使えません。--plain を試してください
SystemMessage-NoOutput = 出力を書き込めません
SystemMessage-NoCommands = コマンドを読み込めません
SystemMessage-NoFileForOpenings = 開局を一時ファイルに保存できません
SystemMessage-NoFileForJunit = JUnit レポート用の一時ファイルを使えません
SystemMessage-NoTemporaryFolder = 一時フォルダを作れません
SystemMessage-NoHome = 保存先のホームフォルダがありません
SystemMessage-PathNotUtf8 = パスが UTF-8 ではありません
SystemMessage-ReadOnly = 読み取り専用です
SystemMessage-Read = { $path } を読み込めません
SystemMessage-Write = { $path } に書き込めません
SystemMessage-WriteIn = { $path } の中に書き込めません
SystemMessage-Make = { $path } を作れません
SystemMessage-Spool = { $path } を一時ファイルにコピーできません
SystemMessage-LinkLoop = リンクが循環しています
SystemMessage-CheckPath = { $error }。パスを確かめてください
SystemMessage-CheckPermissions = { $error }。権限を確かめてください
SystemMessage-Progress = { $done }、残り { $time }
SystemMessage-NotFound = そのようなファイルやディレクトリはありません
SystemMessage-PermissionDenied = 許可がありません
SystemMessage-NotADirectory = ディレクトリではありません
SystemMessage-IsADirectory = ディレクトリです
SystemMessage-AlreadyExists = ファイルがすでにあります
SystemMessage-StorageFull = デバイスに空き領域がありません
SystemMessage-ReadOnlyFilesystem = 読み取り専用のファイルシステムです

## The title screen.

RowLabel-PlayComputer = コンピュータと対局
RowLabel-PlayFriend = 二人で対局
RowLabel-Resume = 前回の続きから
RowLabel-Settings = 設定
RowLabel-Back = 戻る
RowLabel-ComputerSides = コンピュータの手番
RowLabel-Rule = ルール
RowLabel-Size = 盤の大きさ
RowLabel-Name = { $color }の名前
RowLabel-Level = レベル
RowLabel-First = 先手
RowLabel-Opening = 開局規定
RowLabel-Fouls = 禁手
RowLabel-Clock = 持ち時間
RowLabel-Undo = 待った
RowLabel-Stones = 石
RowLabel-Keys = キー

RowValue-None = なし
RowValue-Level = レベル{ $level }

RowHelp-Game = 対局条件：{ $summary }。
RowHelp-OpeningRule = { $rule }：{ opening-steps }。
RowHelp-Saving = 1手ごとにすぐ保存されます。
RowHelp-Freestyle = 5つ以上並べれば勝ちです。
RowHelp-Standard = ちょうど5つ並べれば勝ちです。
RowHelp-Renju = 黒は三々、四々、長連が禁手です。
RowHelp-Caro = ちょうど5つで勝ちですが、両端を止められていると無効です。
RowHelp-CaroOverline = 5つは両端を止められていなければ勝ち、6つ以上は常に勝ちです。
RowHelp-Name = 棋譜に残す名前を入力します。空でもかまいません。
RowHelp-Level = コンピュータの強さです。1は子ども向け、5が最強です。
RowHelp-Opening = 黒の有利をならす打ち始め方です。対局中に順に案内します。
RowHelp-FoulsRefused = 連珠で、禁手は説明が出るだけで着手されません。
RowHelp-FoulsLose = 連珠で、禁手を打つとその場で負けです。
RowHelp-FoulsClaimed = 連珠で、禁手は白が指摘すれば負けです。
RowHelp-Clock = ほかの時間は --time、--byoyomi、--increment で指定します。
RowHelp-UndoOnce = 待ったは1手につき1回で、終局後はできません。
RowHelp-Undo = 待ったを認めるかどうかです。
RowHelp-Stones = ほかの2文字は --stones で指定します。
RowHelp-SplitKeys = 先手は WASD と Space、後手は矢印と Enter を使います。
RowHelp-SharedKeys = どちらの対局者もすべてのキーを使えます。

FoulPolicy =
    .refuse = 打てない
    .lose = 即負け
    .claim = 白が指摘

UndoPolicy =
    .unlimited = 無制限
    .once = 1回
    .off = なし

Keys =
    .shared = 共用
    .split = 別々

Sides =
    .black = 黒
    .white = 白
    .both = 両方
    .none = なし

## What `train` says.

TrainHeading = 第{ $number }/{ $total }問（{ $rule }{ WORD($grade) ->
        [none] {""}
       *[other] 、難度{ $grade }
    }{ WORD($label) ->
        [none] {""}
       *[other] 、{ $label }
    }{ WORD($missed_at) ->
        [none] {""}
       *[other] 、{ $missed_at }手目で見逃し
    }）

TrainGoal-Win = { $side }先、{ $by }で勝ってください。{ $stones }手で勝てます。
TrainGoal-WinWithin = { $side }先、{ $stones }手以内に五連を作ってください。

TrainMessage-StillWins = { $point } で勝ちが続きます。{ $defender }の応手は { $reply } です。
TrainMessage-BlockIsForbidden = 黒は { $block } が禁点のため止められません。
TrainMessage-Solved = 正解！
TrainMessage-Wrong = { $point } では勝ちを逃します。
TrainMessage-Refuted = { $defender }が { $reply } と応じると、{ OPPONENT($defender) }に追い詰めの勝ちはありません。
TrainMessage-GoalRefuted = { $defender }が { $reply } と応じると、目標は達成できません。
TrainMessage-NoFour = { $point } は四ではありません。この問題の目標は四追いの勝ちです。
TrainMessage-HasTime = { $defender }に防ぐ余裕があります。たとえば { $reply } です。
TrainMessage-DefenderWins = 逆に{ $defender }の{ $by }の勝ちです：{ $line }。
TrainMessage-Forbidden = { $point } は禁手です（{ $foul }）。
TrainMessage-OutOfMoves = 今のが最後の手でしたが、五連はできていません。
TrainMessage-NotProved = { $point } の後の勝ちは見つかりませんが、ないとも言えません。手を戻すので、もっと明快な手を探してください。
TrainMessage-Solution = 解答：{ $line }。
TrainMessage-HintFive = ヒント：五連が作れます。
TrainMessage-HintBlock = ヒント：まず相手の五連を止めましょう。
TrainMessage-HintFour = ヒント：四を作りましょう。
TrainMessage-HintNoFour = ヒント：四ではない手で、{ $row }行目にあります。
TrainMessage-HintPoint = ヒント：{ $point } に打ちましょう。
TrainMessage-Occupied = { $point } には石があります。
TrainMessage-OffBoard = { $point } は盤の外です。
TrainMessage-NotUnderstood = h8 のような点か、hint、retry、solution、next、quit を入力してください。
TrainMessage-IsOver = この挑戦は終わりました。やり直すか、解答を見るか、次の問題へ進んでください。
TrainMessage-PromptMove = あなたの手（点、または hint、retry、solution、next、quit）：
TrainMessage-PromptNext = next、retry、solution、quit のどれかを入力：
TrainMessage-Thinking = 考慮中……
TrainMessage-You = あなた
TrainMessage-Computer = コンピュータ
TrainMessage-ComesBack = この問題は前回、ヒントかやり直しが必要でした。
TrainMessage-NoWin = { $label } には必勝手順が見つからないため、除外します。
TrainMessage-NotSaved = 進み具合を保存できませんでした：{ $error }
TrainMessage-Score = { $total }問中{ $solved }問正解、再挑戦は{ $failed }問です。
TrainMessage-NoMissedWins = それらの対局に勝ちの見逃しは見つかりませんでした。
TrainMessage-NoProblems = 出題できる問題がありません。

TrainHelp-Move = 石を打つ。勝ちが続く手ならどれでも正解
TrainHelp-Hint = どんな手で勝てるかを示す。2回目はその手を示す
TrainHelp-Retry = この問題をやり直す
TrainHelp-Solution = 解答を表示する
TrainHelp-Next = 次の問題へ進む
TrainHelp-Quit = 終了する。進み具合は保存される

## Why a command cannot run with the flags that it was given.

Usage-NoInput = 棋譜が指定されていません。ファイルかフォルダを指定するか、パイプで渡してください
Usage-EditNeedsFile = 編集するファイルを指定してください。標準入力はコマンド用です
Usage-RejectsNeedFile = --rejects にはファイルを指定してください
Usage-WriteNeedsFiles = --write にはファイルが必要です。付けなければ結果は標準出力に出ます
Usage-WhyInCsv = CSV には --why の欄がありません。--format json か text を使ってください
Usage-NoMatchTime = --match-time は 1ms 以上です。無制限なら省いてください
Usage-OneEngine = 対戦にはエンジンが2つ必要です。--engine builtin:3 などを加えてください
Usage-TooManyNames = 名前がエンジンより多くなっています。--name を1つ外してください
Usage-GamesNeedFile = 標準出力はレポート用です。対局の保存先にはファイルを指定してください
Usage-MatchIsNative = 対戦は再開できるよう標準形式で書き出します。.txt ファイルを指定し、後で変換してください
Usage-ProbeNeedsProgram = --probe 'gomoku engine' のように、調べるプログラムを指定してください
Usage-NoTime = それでは着手する時間がありません。--time か --byoyomi を増やしてください
Usage-SaveNeedsFile = 標準出力は盤の表示用です。--save にはファイルを指定してください
Usage-NothingToResume = 再開できる対局がありません。ファイルを指定するか、`gomoku play` で始めてください
Usage-ResumeNeedsFile = 着手は標準入力から読むため、--resume にはファイルが必要です
Usage-EngineMissing = この対局の相手は外部エンジンです。--engine COMMAND をもう一度指定するか、--computer に引き継がせてください
Usage-NotATime = 500ms、1.5s、20m、1h30m のように時間を指定してください
Usage-TimeTooLong = 1000時間を超えています
Usage-NotASize = 256M のように、2G 以下の大きさを指定してください
Usage-NotAPercentage = 0から100の百分率を指定してください
Usage-MatchExists = { $path } はすでにあります。--resume { $path } で対戦を再開するか、--force で上書きしてください
Usage-NoMatchToResume = 再開するファイル { $path } がありません。-o { $path } で対戦を始めてください
Usage-MatchFileBusy = 別の対戦が { $path } に書き込み中です。終わるのを待つか、別のファイルを指定してください
Usage-BinaryNeedsFolder = { $format } はテキストではありません。-o でフォルダを指定してください
Usage-BinaryNeedsFile = { $format } はテキストではありません。-o でファイルを指定してください
Usage-RejectsIsInput = { $path } は入力ファイルです。--rejects には別のファイルを指定してください
Usage-NoPlainFile = { $path } は通常のファイルではないため、書き換えられません
Usage-NoPage = ページ { $wanted } はありません。あるのは { LIST($pages) } です
Usage-OutputIsOpenings = { $path } には開局が入っています。対局は別のファイルに書き出してください
Usage-GameExists = { $path } はすでにあります。--resume { $path } で再開するか、--force で上書きしてください
Usage-UnknownExtension = gomoku が書ける形式に拡張子 .{ $extension } はありません。{ LIST($known) } のどれかにするか、--to を指定してください
Usage-OutputIsInput = { $path } は入力ファイルです。別のファイルに書き出すか、--force を指定してください
Usage-OutputTwice = { $path } はすでに出力先です。別のファイルを指定してください
Usage-NeedsFolder = { $error }。`-o games/` のようにフォルダに書き出すか、--game で1局を選んでください

## How a game ended, and the line that gives a verdict.

NonWinningRow-BlockedFive = { $move_number }手目の{ $color }の五連 { $row } は勝ちになりません：{ $rule }では両端を止められた五連は無効です
NonWinningRow-Overline = { $move_number }手目の{ $color }の{ row-length } { $row } は勝ちになりません：{ $rule }ではちょうど五連が必要で、長連は無効です

BoardState = { WORD($result) ->
        [none] 盤上では未決着
       *[other] { $result }
    }{ WORD($non_winning_row) ->
        [none] {""}
       *[other] （{ $non_winning_row }）
    }

VerdictCaption = 判定：{ $result } - { $line }

## A verdict as whole messages, for the catalogues.

ResultText-Five = { when }{ $winner }の{ row-length }勝ち：{ $row }
ResultText-Foul = { when }{ $winner }の禁手勝ち：{ $point } は{ $foul }
ResultText-SetupOverline = { when }{ $winner }の禁手勝ち：黒に長連があります
ResultText-Won = { WORD($reason) ->
        [five] { $winner }の五連勝ち
        [forbidden] { $winner }の禁手勝ち
        [resignation] 投了により{ $winner }の勝ち
        [time] 時間切れにより{ $winner }の勝ち
        [forfeit] 相手の棄権または失格により{ $winner }の勝ち
       *[none] { $winner }の勝ち
    }
ResultText-Drawn = { WORD($reason) ->
        [full-board] 満局により引き分け
        [passes] 連続パスにより引き分け
        [move-limit] 手数制限により引き分け
        [time] 両者時間切れにより引き分け
        [agreement] 合意により引き分け
       *[none] 引き分け
    }
ResultText-DrawnAt = { when }{ ResultText-Drawn }
ResultText-Unfinished = 未終局

VerdictText-Declared = 棋譜の記載では{ $result }、{ $moves }手まで
VerdictText-Unfinished = { $moves }手まで、{ $turn }の手番
VerdictText-Line = { $state }{ WORD($non_winning_row) ->
        [none] {""}
       *[other] 。{ $non_winning_row }
    }{ WORD($terms) ->
        [none] {""}
       *[other] { $terms }
    }
VerdictText-Terms = （{ WORD($rule_is_assumed) ->
        [yes] { $rule }と仮定
       *[no] { $rule }
    }、{ $size }{ WORD($opening) ->
        [none] {""}
       *[other] 、{ $opening }
    }{ WORD($unchecked) ->
        [none] {""}
       *[other] 、{ $unchecked }
    }{ WORD($players) ->
        [none] {""}
       *[other] 、{ $players }
    }）
VerdictText-NothingChecked = { $rule }：交替と提示は未確認
VerdictText-SwapsUnchecked = { $rule }：交替は未確認
VerdictText-OffersUnchecked = { $rule }：提示は未確認
VerdictText-Players = { $black } 対 { $white }

row-length = { COUNT($row) ->
        [5] 五連
       *[other] 長連（{ COUNT($row) }子）
    }
when = { $number ->
        [0] 与えられた局面で
       *[other] { $number }手目で
    }

## What could not be written, and why a file was left as it was.

WritingMessage-ReadOnlyFormat = { $format } は読めますが書けません
WritingMessage-SecondGame = { $format } ファイルには1局しか入りません
WritingMessage-TreeTooLarge = { $moves }手あり、ページの上限{ $limit }手を超えます。--cut-variations { $cut } で変化を{ $cut }手目までにできます
WritingMessage-LineTooLong = 本譜がページの上限{ $limit }手を超えます。`gomoku find --trim` で終局までに切り詰められます
WritingMessage-PageTooLarge = ページの上限は { $mebibytes } MiB で、{ $games }局でいっぱいになりました。`gomoku find` か --game で絞り込んでください
WritingMessage-PageIsUtf8 = ページは常に UTF-8 です。--output-encoding を外してください
WritingMessage-CutIsForPage = --cut-variations はページ用です。--to html を指定してください
WritingMessage-IncompleteRecord = 棋譜を最後まで読めませんでした
WritingMessage-OffBoard = { $point } は盤の外のため、{ $format } では書けません
WritingMessage-Unencodable = { $encoding } に文字 `{ $character }`（{ $code }）はありません。別の --output-encoding を指定してください
WritingMessage-NeedsCodePage = { $format } ファイルに { $encoding } は使えません。gbk や shift_jis などのコードページを指定してください
WritingMessage-NotWritten = gomoku: { $game }: { $why }
WritingMessage-LibraryInUtf8 = 警告：文字は UTF-8 のため、RenLib や Rapfi では文字化けします。それらで使うなら --output-encoding に shift_jis や gbk を指定してください
WritingMessage-LeftOutOfGame = 警告：{ $format } には{ $what }を保存できません。{ $game } から省きました
WritingMessage-LeftOutOfGames = 警告：{ $format } には{ $what }を保存できません。{ $first } など{ $games }局から省きました
WritingMessage-NamedAsForeign = 警告：{ $file } は標準形式で書き出されます。拡張子は .txt にし、別の形式には `gomoku convert` を使ってください
WritingMessage-KeptAfterFailure = 実行に失敗したため、{ $file } は置き換えていません
WritingMessage-SeveralKeptAfterFailure = 実行に失敗したため、{ $file } とほかの{ $others }ファイルは置き換えていません
WritingMessage-InputKeptForMissingGame = 書き出せない対局があるため、{ $file } は置き換えていません。別のファイルに書き出してください
WritingMessage-InputKeptForEncoding = 文字コードが推定か破損のため、{ $file } は置き換えていません。--encoding を指定するか、別のファイルに書き出してください

FmtMessage-Foreign = { $file } は { $format } ファイルのため変更していません。`gomoku convert` で標準形式にできます
FmtMessage-Packed = { $file } は圧縮ファイルのため変更していません。`gomoku convert` で標準形式にできます
FmtMessage-GuessedEncoding = { $file } は UTF-8 ではなく、推定を誤ると壊れます。`gomoku fmt` で名前が正しく表示されるなら --encoding { $encoding } を指定してください
FmtMessage-NotCanonical = { $file }: 整形されていません。`gomoku fmt --write` を実行してください
FmtMessage-NotCanonicalNorUtf8 = { $file }: 整形されていません。`gomoku fmt --write --encoding { $encoding }` を実行してください

Loss-SetupStones = 配置された石
Loss-Header = ヘッダ（{ $name }）
Loss-HeaderValue = ヘッダ { $name }（{ $value }）
Loss-Rule = ヘッダ Rule（{ $rule }。読み直すと{ $implied }）
Loss-MoreHeaders = その他のヘッダ
Loss-OverlinePlayed = 黒が長連を打って負けたこと
Loss-NotADraw = 引き分けではないこと（この手数では、読み直すと引き分けになります）
Loss-Origin = 座標が0始まりであること（--origin 0 で読んでください）
Loss-MoveOrder = 手順
Loss-Variations = 変化
Loss-Pass = パスやその後の手
Loss-GameComments = 初手の前のコメント
Loss-Comments = コメント
Loss-Marks = 評価記号
Loss-Times = 消費時間
Loss-OtherColumns = 表のほかの列
Loss-Annotations = 注記
Loss-ControlCharacters = 制御文字

## Where an opening rule wants a stone.

ZoneName-Center = 天元（{ $center }）
ZoneName-Inside = 中央 { $side }x{ $side } の内側（{ $low } から { $high }）
ZoneName-Outside = 中央 { $side }x{ $side } の外側（{ $low } から { $high }）
ZoneName-InsideOversized = 中央 { $side }x{ $side } の内側
ZoneName-OutsideOversized = 中央 { $side }x{ $side } の外側
