## The errors of `rules/`.

BadMove-Taken = { $point } was taken at move { $number }
BadMove-OnSetupStone = { $point } holds a setup stone
BadMove-OffBoard = { $point } is off a { $size } board
BadMove-AfterEnd = the game ended at move { $number }

Wanted-OneOf = expected { OR($words) }
Wanted-Regex = expected a regular expression: { $why }
Wanted-Point = expected a point: a letter and a row from 1 to 26, such as h8
Wanted-Size = expected a square board of 5 to 26 lines, such as 15 or 15x15
Wanted-Opening = expected D1 to D13, I1 to I13, or a name such as Kagetsu or 花月
Wanted-Level = expected a level from 1 to 5
Wanted-BuiltinLevel = expected a level, as in builtin:3
Wanted-Command = expected a command such as "python3 bot.py", with its quotes closed
Wanted-Seconds = expected seconds, such as 90s or 12.5s
Wanted-Glyphs = expected two different glyphs, Black's and then White's, such as XO or 黑白
Wanted-Groups = expected the group `point`, or `x` and `y`, or `cell`, as in (?<x>\d+)/(?<y>\d+), and no others but `color`, `number` and `pass`
Wanted-FormatVersion = expected the format's version, 1
Wanted-MoveCount = expected a number of moves, from 1
Wanted-Encoding = expected an encoding, such as utf-8, utf-16, gb18030, big5, shift_jis or latin-1
Wanted-OutputEncoding = expected an encoding, such as utf-8, utf-8-bom, utf-16, gbk, big5, shift_jis or latin-1
Wanted-Pointer = expected a JSON Pointer with at most one `*`, as in /games/*/moves
