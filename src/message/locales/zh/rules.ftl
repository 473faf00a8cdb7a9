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
Wanted-Groups = 应有 `point` 组，或 `x` 和 `y` 组，或 `cell` 组，如 (?<x>\d+)/(?<y>\d+)；此外只能有 `color`、`number` 和 `pass`
Wanted-FormatVersion = 应为格式的版本号 1
Wanted-MoveCount = 应为从 1 起的手数
Wanted-Encoding = 应为编码名，如 utf-8、utf-16、gb18030、big5、shift_jis 或 latin-1
Wanted-OutputEncoding = 应为编码名，如 utf-8、utf-8-bom、utf-16、gbk、big5、shift_jis 或 latin-1
Wanted-Pointer = 应为 JSON Pointer，最多含一个 `*`，如 /games/*/moves
