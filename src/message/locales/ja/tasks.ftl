## What `grade` says about positions, games and outputs, and about the teacher's files for them.

TaskMessage-Requires = この課題は { $task } が満点の場合にだけ採点されます
TaskMessage-PositionsRight = { $positions }局面中{ $right }局面に正解しました。{ $first }
TaskMessage-WrongMove = 局面{ $number }（{ $color }番）で対局プログラムは { $played } に打ちました。正解の一つは { $right } です。
TaskMessage-NoMove = 局面{ $number }（{ $color }番）で対局プログラムは{ $fault }。正解の一つは { $right } です。
TaskMessage-PositionAdvice = { $kind ->
       *[win] 相手に四があっても、五連が作れるなら作りましょう。
        [block] 自分が五連を作れないときは、相手の四を止めましょう。
        [open-four] 遅い脅威を受けるより、止められない四を作りましょう。
        [stop-three] 相手の三は、達四になる前に止めましょう。
        [vcf] 四は相手の応手を強制します。ここは四追いで勝てます。受ける前に探しましょう。
        [avoid-foul] 黒は三々、四々、長連で負けます。打つ前にその点を調べましょう。
    }
TaskMessage-RestNotTried = 最初の{ $positions }局面がすべて時間切れのため、残りは試していません。
TaskMessage-Score = { $against } に対して勝率{ $score }%（{ $wins }勝{ $draws }分{ $losses }敗）
TaskMessage-ScoreTooLow = { $score }。満点には{ $needed }%が必要です
TaskMessage-Replay = 同じ対局を行うには次を実行してください：{ $command }
TaskMessage-ReplayConfined = 同じ対局を行うには次を実行してください（自分のプログラムなら --sandbox は不要です）：{ $command }
TaskMessage-Rank = クラス{ $players }人中{ $rank }位（{ $wins }勝{ $draws }分{ $losses }敗）
TaskMessage-Forfeits = { $result }。うち{ $games }局は反則負けで、その最初の対局で対局プログラムは{ $fault }
TaskMessage-NotAmongBest = この大会に出られるのは、前の課題の上位{ $best }人だけです
TaskMessage-NeedsClass = 対局プログラムは動作します。得点はクラス全体の大会で決まります
TaskMessage-You = あなたのプログラム
TaskMessage-Classmate = クラスメートのプログラム
TaskMessage-GamesDone = { $games }局
TaskMessage-TestsRight = { $tests }件中{ $right }件のテストに合格しました。{ $first }
TaskMessage-WrongOutput = { $test } でプログラムは `{ $expected }` ではなく `{ $printed }` を出力しました
TaskMessage-EndedEarly = { $test } でプログラムは `{ $expected }` を出力する前に終了しました
TaskMessage-ExtraOutput = { $test } でプログラムは答えの後に `{ $printed }` を出力しました
TaskMessage-TooSlow = { $test } でプログラムは{ $allowed }秒以内に終わりませんでした
TaskMessage-EndlessOutput = { $test } でプログラムは出力を止めませんでした
TaskMessage-TestInput = 入力の末尾：

BadTaskFile-Invalid = ファイルの{ $number }局目：{ $error }
BadTaskFile-Ended = ファイルの{ $number }局目はすでに終局しています
BadTaskFile-NoAcceptedMoves = 局面{ $number }には `X-Accept: h8 j10` のような正解が必要です。`X-Accept: win` なら勝てる手がすべて正解です
BadTaskFile-NotLegal = 局面{ $number }の正解 `{ $typed }` は、そこでは打てない手です
BadTaskFile-NoWin = 局面{ $number }には手番側の追い詰めの勝ちがありません
BadTaskFile-TooHard = 局面{ $number }はすべての手を読み切れません。正解の手を列挙してください
BadTaskFile-NotKindOrFile = 課題と同じフォルダのファイルか、{ LIST($kinds) } のうちの種類を指定してください
BadTaskFile-NoSuchPositions = このルールと盤の大きさでは { $kind } の局面を作れません
BadTaskFile-NoTests = テストがありません。テストは NAME.in と NAME.out の組か、.gtp スクリプトのパターンです
BadTaskFile-BadPattern = { $file }:{ $line }: コマンドの後には `#?[REGEX]` を1つだけ書けます

BadTask-NoEarlierTask = これより前にある、大会以外の課題の名前を指定してください
BadTask-ClassAmongOthers = クラスの大会は別の課題にしてください
BadTask-RankNeedsClass = 順位による採点には `against = "class"` が必要です
BadTask-FullScoreNeedsScore = `full-score` には `marks = "score"` が必要です
BadTask-NotATable = 名前と値の表を指定してください
