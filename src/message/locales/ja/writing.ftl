## What could not be written, and why a file was left as it was.

WritingMessage-ReadOnlyFormat = { $format } は読めますが書けません
WritingMessage-SecondGame = { $format } ファイルには1局しか入りません
WritingMessage-TreeTooLarge = { $moves }手あり、ページの上限{ $limit }手を超えます。--cut-variations { $cut } で変化を{ $cut }手目までにできます
WritingMessage-LineTooLong = 本譜がページの上限{ $limit }手を超えます。`gomoku find --trim` で終局までに切り詰められます
OutputMessage-PageTooLarge = ページの上限は { $mebibytes } MiB で、{ $games }局でいっぱいになりました。`gomoku find` か --game で絞り込んでください
OutputMessage-PageIsUtf8 = ページは常に UTF-8 です。--output-encoding を外してください
OutputMessage-CutIsForPage = --cut-variations はページ用です。--to html を指定してください
WritingMessage-IncompleteRecord = 棋譜を最後まで読めませんでした
WritingMessage-OffBoard = { $point } は盤の外のため、{ $format } では書けません
WritingMessage-Unencodable = { $encoding } に文字 `{ $character }`（{ $code }）はありません。別の --output-encoding を指定してください
OutputMessage-NeedsCodePage = { $format } ファイルに { $encoding } は使えません。gbk や shift_jis などのコードページを指定してください
OutputMessage-NotWritten = gomoku: { $game }: { $why }
OutputMessage-LibraryInUtf8 = 警告：文字は UTF-8 のため、RenLib や Rapfi では文字化けします。それらで使うなら --output-encoding に shift_jis や gbk を指定してください
OutputMessage-LeftOutOfGame = 警告：{ $format } には{ $what }を保存できません。{ $game } から省きました
OutputMessage-LeftOutOfGames = 警告：{ $format } には{ $what }を保存できません。{ $first } など{ $games }局から省きました
OutputMessage-NamedAsForeign = 警告：{ $file } は標準形式で書き出されます。拡張子は .txt にし、別の形式には `gomoku convert` を使ってください
OutputMessage-KeptAfterFailure = 実行に失敗したため、{ $file } は置き換えていません
OutputMessage-SeveralKeptAfterFailure = 実行に失敗したため、{ $file } とほかの{ $others }ファイルは置き換えていません
OutputMessage-InputKeptForMissingGame = 書き出せない対局があるため、{ $file } は置き換えていません。別のファイルに書き出してください
OutputMessage-InputKeptForEncoding = 文字コードが推定か破損のため、{ $file } は置き換えていません。--encoding を指定するか、別のファイルに書き出してください

WriteRefusal-IsInput = { $path } は入力ファイルです。別のファイルに書き出すか、--force を指定してください
WriteRefusal-HasOtherWork = { $path } には今回の統合にない着手や注釈があります。残すには、このファイルも入力に指定して --force を付けてください
WriteRefusal-NotGenerated = 人が作成または編集した可能性があるため、{ $path } は置き換えていません。移動するか、別のフォルダを指定してください
WriteRefusal-Exists = { $path } はすでに存在します
WriteRefusal-Busy = 別の対戦、エディタ、またはコマンドが { $path } に書き込み中です。終わるのを待ってください
WriteRefusal-ChangedMeanwhile = 途中でほかから書き込まれたため、{ $path } は置き換えていません。もう一度実行してください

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
Loss-NotADraw = 満局ではないこと（この手数では、読み直すと満局になります）
Loss-Origin = 座標が0始まりであること（--origin 0 で読んでください）
Loss-MoveOrder = 手順
Loss-Variations = 変化
Loss-Pass = パスやその後の手
Loss-GameComments = 初手の前のコメント
Loss-Comments = コメント
Loss-Marks = 評価記号
Loss-Times = 消費時間
Loss-OtherColumns = 表のほかの列
Loss-Remarks = ファイルの注記
Loss-PsqFields = ファイルのレベル、エンジンのファイル名、終了コード
Loss-Annotations = 注記
Loss-ControlCharacters = 制御文字
