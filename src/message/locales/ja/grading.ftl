## How a game falls short of what a grader asked, and what is wrong with a table of answers.

ExpectedEnding-Win = { $color }の勝ち
ExpectedEnding-Draw = 満局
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

GradingError-MovesInDoubt = 着手に不確かな点があるため、採点できません
GradingError-WrongEnding = 求められているのは{ OR($expected) }ですが、実際は「{ $board }」です
GradingError-WrongAnswer = 求められているのは{ $expected }ですが、実際は「{ $board }」です
GradingError-WrongStart = 対局は { $start } で始めなければなりません
GradingError-TooShort = 対局は{ $moves }手ですが、{ $least }手以上必要です
GradingError-Foul = 禁手のない対局が求められていますが、連珠では { $point } は禁手です（{ $foul }）
GradingError-Board = これは盤面図で、対局ではありません{ unless-allowed }
GradingError-Setup = 石の配置は認められません{ unless-allowed }
GradingError-WhiteFirst = 白から打ち始めることは認められません{ unless-allowed }
GradingError-MoveLimit = 手数制限は認められません{ unless-allowed }
GradingError-Pass = パスは認められません{ unless-allowed }
unless-allowed = { WORD($allow) ->
        [none] {""}
       *[other] （{ $allow } がない場合）
    }
GradingError-UnlistedFile = このファイルは { $table } に載っていません
GradingError-UnlistedGame = この対局は { $table } に載っていません
GradingError-MissingFile = { $table } の{ $line }行目に載っていますが、このファイルがありません
GradingError-MissingGame = { $table } の{ $line }行目に載っていますが、{ $game }局目がありません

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
TableProblem-NoRows = 見出し行の下に何もありません
TableProblem-RepeatedColumn = 列 `{ $name }` が2つあります
TableProblem-MisspeltColumn = 列 `{ $heading }` は無視されてしまいます。`{ $name }` か、別の名前にしてください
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

UnknownColumn = { $table }: 警告：列 `{ $heading }` は無視されます。使える列は file, result, game, reason, move, foul, point です
GradingError-WrongPosition = 対局が指定された局面から始まっていません
GradingHelp-SetUp = 棋譜の先頭に { LIST($headers) } の各行を書き、その後に着手を書いてください
TableProblem-BadId = `{ $text }` はプラットフォームの学生番号ではありません。表計算ソフトが書き換えた可能性があるので、名簿を出力し直してください
