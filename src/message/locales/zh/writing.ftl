## What could not be written, and why a file was left as it was.

WritingMessage-ReadOnlyFormat = { $format } 只能读，不能写
WritingMessage-SecondGame = 一个 { $format } 文件只能存一局
WritingMessage-TreeTooLarge = 它有 { $moves } 手，而一个页面最多容纳 { $limit } 手；加 --cut-variations { $cut } 可把变化截到第 { $cut } 手
WritingMessage-LineTooLong = 主线太长，一个页面最多容纳 { $limit } 手；`gomoku find --trim` 可在终局处截断
OutputMessage-PageTooLarge = 一个页面最多 { $mebibytes } MiB，写入 { $games } 局后已满；请用 `gomoku find` 或 --game 少选一些
OutputMessage-PageIsUtf8 = 页面总是 UTF-8；请去掉 --output-encoding
OutputMessage-CutIsForPage = --cut-variations 用于页面；请加 --to html
WritingMessage-IncompleteRecord = 棋谱未能完整读取
WritingMessage-OffBoard = { $point } 在棋盘之外，{ $format } 无法写出
WritingMessage-Unencodable = { $encoding } 中没有字符 `{ $character }`（{ $code }）；请换一个 --output-encoding
OutputMessage-NeedsCodePage = { $format } 文件不能使用 { $encoding }；请给出代码页，如 gbk 或 shift_jis
OutputMessage-NotWritten = gomoku: { $game }: { $why }
OutputMessage-LibraryInUtf8 = 警告：文字是 UTF-8，在 RenLib 和 Rapfi 中会显示为乱码；给它们用时请加 --output-encoding，如 gbk 或 shift_jis
OutputMessage-LeftOutOfGame = 警告：{ $format } 无法保存{ $what }：已从 { $game } 中略去
OutputMessage-LeftOutOfGames = 警告：{ $format } 无法保存{ $what }：已从 { $games } 局中略去，第一局是 { $first }
OutputMessage-NamedAsForeign = 警告：{ $file } 将写成原生棋谱；请用 .txt 作扩展名，其他格式请用 `gomoku convert`
OutputMessage-KeptAfterFailure = 运行失败，{ $file } 未被替换
OutputMessage-SeveralKeptAfterFailure = 运行失败，{ $file } 和另外 { $others } 个文件未被替换
OutputMessage-InputKeptForMissingGame = 并非每局都能写出，{ $file } 未被替换；请写到别的文件
OutputMessage-InputKeptForEncoding = { $file } 的编码是推测的或已损坏，因此未被替换；请给出 --encoding，或写到别的文件

WriteRefusal-IsInput = { $path } 是输入文件；请写到别的文件，或加 --force
WriteRefusal-HasOtherWork = { $path } 中有本次合并所没有的着法或注释；要保留它们，请把它也列为输入并加上 --force
WriteRefusal-NotGenerated = { $path } 可能是有人编写或修改过的，因此未被替换；请把它移走，或指定别的文件夹
WriteRefusal-Exists = { $path } 已存在
WriteRefusal-Busy = 另一场比赛、编辑器或命令正在写入 { $path }；请等它结束
WriteRefusal-ChangedMeanwhile = { $path } 在此期间被别的程序写过，因此未被替换；请重试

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
Loss-Pass = PASS 及其后的着法
Loss-GameComments = 第 1 手之前的评注
Loss-Comments = 评注
Loss-Marks = 评价符号
Loss-Times = 用时
Loss-OtherColumns = 表格的其他列
Loss-Remarks = 文件中的备注
Loss-PsqFields = 文件中的级别、引擎文件名和结束代码
Loss-Annotations = 注记
Loss-ControlCharacters = 控制字符
