## What could not be written, and why a file was left as it was.

WritingMessage-ReadOnlyFormat = { $format } can be read but not written
WritingMessage-SecondGame = a { $format } file holds only one game
WritingMessage-TreeTooLarge = its { $moves } moves are too many for a page, which holds { $limit }; give --cut-variations { $cut } to end the variations at move { $cut }
WritingMessage-LineTooLong = its main line is too long for a page, which holds { $limit } moves; `gomoku find --trim` cuts it at the end of the game
OutputMessage-PageTooLarge = a page holds { $mebibytes } MiB, and is full after { $games ->
        [one] { $games } game
       *[other] { $games } games
    }; pick fewer with `gomoku find` or --game
OutputMessage-PageIsUtf8 = a page is always UTF-8; leave out --output-encoding
OutputMessage-CutIsForPage = --cut-variations is for a page; give --to html
WritingMessage-IncompleteRecord = the record could not be read in full
WritingMessage-OffBoard = { $format } has no way to write { $point }, which is off its board
WritingMessage-Unencodable = { $encoding } has no character `{ $character }` ({ $code }); give another --output-encoding
OutputMessage-NeedsCodePage = a { $format } file cannot be in { $encoding }; give a code page, such as gbk or shift_jis
OutputMessage-NotWritten = gomoku: { $game }: { $why }
OutputMessage-LibraryInUtf8 = warning: the text is UTF-8, which RenLib and Rapfi will garble; for them give --output-encoding, such as gbk or shift_jis
OutputMessage-LeftOutOfGame = warning: { $format } cannot hold { $what }: left out of { $game }
OutputMessage-LeftOutOfGames = warning: { $format } cannot hold { $what }: left out of { $games } games, first { $first }
OutputMessage-NamedAsForeign = warning: { $file } is written as a native record; name it .txt, and use `gomoku convert` for another format
OutputMessage-KeptAfterFailure = { $file } was not replaced, since the run failed
OutputMessage-SeveralKeptAfterFailure = { $file } and { $others ->
        [one] { $others } other file
       *[other] { $others } other files
    } were not replaced, since the run failed
OutputMessage-InputKeptForMissingGame = { $file } was not replaced, since not every game could be written; write to another file
OutputMessage-InputKeptForEncoding = { $file } was not replaced, since its encoding was guessed or is damaged; give --encoding, or write to another file

WriteRefusal-IsInput = { $path } is an input; write to another file, or give --force
WriteRefusal-HasOtherWork = { $path } has moves or notes that this merge lacks; to keep them, name it as an input too and give --force
WriteRefusal-NotGenerated = { $path } was not replaced, since a person may have written or changed it; move it away, or name another folder
WriteRefusal-Exists = { $path } exists already
WriteRefusal-Busy = another match, editor or command is writing to { $path }; wait for it to end
WriteRefusal-ChangedMeanwhile = { $path } was not replaced, since something else has written it meanwhile; try again

FmtMessage-Foreign = { $file } is a { $format } file and was left alone; `gomoku convert` makes a native one
FmtMessage-Packed = { $file } is a packed file and was left alone; `gomoku convert` makes a native one
FmtMessage-GuessedEncoding = { $file } is not UTF-8, and a wrong guess would spoil it: if `gomoku fmt` shows its names right, give --encoding { $encoding }
FmtMessage-NotCanonical = { $file }: not canonical; run `gomoku fmt --write` on it
FmtMessage-NotCanonicalNorUtf8 = { $file }: not canonical; run `gomoku fmt --write --encoding { $encoding }` on it

Loss-SetupStones = setup stones
Loss-Header = the header { $name }
Loss-HeaderValue = the header { $name } ({ $value })
Loss-Rule = the header Rule ({ $rule }; it reads back as { $implied })
Loss-MoreHeaders = more headers
Loss-OverlinePlayed = that Black's overline was played, and lost the game
Loss-NotADraw = that the game is no draw (at its length it reads back as one)
Loss-Origin = that it counts from 0 (read it with --origin 0)
Loss-MoveOrder = the order of the moves
Loss-Variations = variations
Loss-Pass = a pass, or the moves after it
Loss-GameComments = comments before move 1
Loss-Comments = comments
Loss-Marks = marks
Loss-Times = times
Loss-OtherColumns = the table's other columns
Loss-Remarks = the file's remarks
Loss-PsqFields = the file's levels, engine files and end code
Loss-Annotations = annotations
Loss-ControlCharacters = control characters
