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
Wanted-Groups = (?<x>\d+)/(?<y>\d+) のように、グループ `point`、`x` と `y`、`cell` のどれかを指定してください。ほかに使えるのは `color`、`number`、`pass` だけです
Wanted-FormatVersion = 形式の版である1を指定してください
Wanted-MoveCount = 1以上の手数を指定してください
Wanted-Encoding = utf-8、utf-16、gb18030、big5、shift_jis、latin-1 などの文字コードを指定してください
Wanted-OutputEncoding = utf-8、utf-8-bom、utf-16、gbk、big5、shift_jis、latin-1 などの文字コードを指定してください
Wanted-Pointer = /games/*/moves のような JSON Pointer を指定してください。`*` は一つまでです
