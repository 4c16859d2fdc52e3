<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>2048</name>
    <message numerus="yes">
        <source>It left %n empty cell(s), and %1 would have left %2.</source>
        <translation>
            <numerusform>It left %n empty cell, and %1 would have left %2.</numerusform>
            <numerusform>It left %n empty cells, and %1 would have left %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It left %n pair(s) of neighbours that are equal or one size apart, and %1 would have left %2.</source>
        <translation>
            <numerusform>It left %n pair of neighbours that are equal or one size apart, and %1 would have left %2.</numerusform>
            <numerusform>It left %n pairs of neighbours that are equal or one size apart, and %1 would have left %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 The same went wrong on %n more move(s).</source>
        <translation>
            <numerusform>%1 The same went wrong on %n more move.</numerusform>
            <numerusform>%1 The same went wrong on %n more moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %1 within %n move(s).</source>
        <translation>
            <numerusform>Make %1 within %n move.</numerusform>
            <numerusform>Make %1 within %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %1 within %n move(s), and keep the largest tile in a corner.</source>
        <translation>
            <numerusform>Make %1 within %n move, and keep the largest tile in a corner.</numerusform>
            <numerusform>Make %1 within %n moves, and keep the largest tile in a corner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %1 in a corner within %n move(s).</source>
        <translation>
            <numerusform>Make %1 in a corner within %n move.</numerusform>
            <numerusform>Make %1 in a corner within %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>backups</name>
    <message numerus="yes">
        <source>%n game(s) restored.</source>
        <translation>
            <numerusform>%n game was restored.</numerusform>
            <numerusform>%n games were restored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) salvaged from the damaged file.</source>
        <translation>
            <numerusform>%n game was salvaged from the damaged file.</numerusform>
            <numerusform>%n games were salvaged from the damaged file.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more came from the backup (%1).</source>
        <translation>
            <numerusform>%n more came from the backup (%1).</numerusform>
            <numerusform>%n more came from the backup (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) deleted.</source>
        <translation>
            <numerusform>%n game was deleted.</numerusform>
            <numerusform>%n games were deleted.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>export</name>
    <message numerus="yes">
        <source>%n cell(s) had more than a spreadsheet can hold, and stayed empty. A JSON export has everything.</source>
        <translation>
            <numerusform>%n cell had more than a spreadsheet can hold, and stayed empty. A JSON export has everything.</numerusform>
            <numerusform>%n cells had more than a spreadsheet can hold, and stayed empty. A JSON export has everything.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>history</name>
    <message numerus="yes">
        <source>%n game(s) exported to %1</source>
        <translation>
            <numerusform>%n game was exported to %1</numerusform>
            <numerusform>%n games were exported to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s) and the replays?
%1</source>
        <translation>
            <numerusform>Delete %n game and its replay?
%1</numerusform>
            <numerusform>Delete %n games and their replays?
%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) already here will be skipped.</source>
        <translation>
            <numerusform>%n game is already here, and will be skipped.</numerusform>
            <numerusform>%n games are already here, and will be skipped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wrong time(s) will be repaired.</source>
        <translation>
            <numerusform>%n wrong time will be repaired.</numerusform>
            <numerusform>%n wrong times will be repaired.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The timing of single moves is estimated in %n game(s).</source>
        <translation>
            <numerusform>The timing of single moves is estimated in %n game.</numerusform>
            <numerusform>The timing of single moves is estimated in %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n game(s)</source>
        <translation>
            <numerusform>Add %n game</numerusform>
            <numerusform>Add %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) went another way here. Both branches are kept:</source>
        <translation>
            <numerusform>%n game went another way here. Both branches are kept:</numerusform>
            <numerusform>%n games went another way here. Both branches are kept:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) that you deleted will come back:</source>
        <translation>
            <numerusform>%n game that you deleted will come back:</numerusform>
            <numerusform>%n games that you deleted will come back:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) that you made will be added.</source>
        <translation>
            <numerusform>%n puzzle that you made will be added.</numerusform>
            <numerusform>%n puzzles that you made will be added.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>home</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to try again</source>
        <translation>
            <numerusform>%n mistake to try again</numerusform>
            <numerusform>%n mistakes to try again</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>maze</name>
    <message numerus="yes">
        <source>The goal can be reached from here, in %n move(s).</source>
        <translation>
            <numerusform>The goal can be reached from here, in %n move.</numerusform>
            <numerusform>The goal can be reached from here, in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %n page(s) to “%1”.</source>
        <translation>
            <numerusform>Saved %n page to “%1”.</numerusform>
            <numerusform>Saved %n pages to “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cost %n move(s) and %1 s.</source>
        <translation>
            <numerusform>It cost %n move and %1 s.</numerusform>
            <numerusform>It cost %n moves and %1 s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cost %n cell(s) and %1 s.</source>
        <translation>
            <numerusform>It cost %n cell and %1 s.</numerusform>
            <numerusform>It cost %n cells and %1 s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You tried %n cell(s) off the way. Next time, find the whole way before you jump.</source>
        <translation>
            <numerusform>You tried %n cell off the way. Next time, find the whole way before you jump.</numerusform>
            <numerusform>You tried %n cells off the way. Next time, find the whole way before you jump.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>minecube</name>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n mine</numerusform>
            <numerusform>%n mines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n known mine(s)</source>
        <translation>
            <numerusform>%n known mine</numerusform>
            <numerusform>%n known mines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n safe cell(s)</source>
        <translation>
            <numerusform>%n safe cell</numerusform>
            <numerusform>%n safe cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lit cell, %n step(s) away, is safe</source>
        <translation>
            <numerusform>The lit cell, %n step away, is safe</numerusform>
            <numerusform>The lit cell, %n steps away, is safe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best guess is the lit cell, %n step(s) away</source>
        <translation>
            <numerusform>The best guess is the lit cell, %n step away</numerusform>
            <numerusform>The best guess is the lit cell, %n steps away</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Walk to the exit, %n step(s) away</source>
        <translation>
            <numerusform>Walk to the exit, %n step away</numerusform>
            <numerusform>Walk to the exit, %n steps away</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A mine! Lives left: %n</source>
        <translation>
            <numerusform>A mine! %n life is left.</numerusform>
            <numerusform>A mine! %n lives are left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This number still needs %n mine(s).</source>
        <translation>
            <numerusform>This number still needs %n mine.</numerusform>
            <numerusform>This number still needs %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lit mine(s)</source>
        <translation>
            <numerusform>%n lit mine</numerusform>
            <numerusform>%n lit mines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n floor(s) up</source>
        <translation>
            <numerusform>%n floor up</numerusform>
            <numerusform>%n floors up</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n floor(s) down</source>
        <translation>
            <numerusform>%n floor down</numerusform>
            <numerusform>%n floors down</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only A: %n cell(s)</source>
        <translation>
            <numerusform>only A: %n cell</numerusform>
            <numerusform>only A: %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>shared: %n cell(s)</source>
        <translation>
            <numerusform>shared: %n cell</numerusform>
            <numerusform>shared: %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only B: %n cell(s)</source>
        <translation>
            <numerusform>only B: %n cell</numerusform>
            <numerusform>only B: %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lit %1 lacks %n mine(s), and has no more cells left than that. Put a flag where you see a cross.</source>
        <translation>
            <numerusform>The lit %1 lacks %n mine, and has only one cell left for it. Put a flag on the cross.</numerusform>
            <numerusform>The lit %1 lacks %n mines, and has only %n cells left for them. Put a flag on each cross.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>result</name>
    <message numerus="yes">
        <source>A solution in %n move(s): %1</source>
        <translation>
            <numerusform>A solution in %n move: %1</numerusform>
            <numerusform>A solution in %n moves: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The engine loses too, after %n move(s): %1</source>
        <translation>
            <numerusform>The engine loses too, after %n move: %1</numerusform>
            <numerusform>The engine loses too, after %n moves: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message numerus="yes">
        <source>Last deleted: %n game(s), %1. Deleted games are kept for %2 days.</source>
        <translation>
            <numerusform>Last deleted: %n game, %1. Deleted games are kept for %2 days.</numerusform>
            <numerusform>Last deleted: %n games, %1. Deleted games are kept for %2 days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sliding</name>
    <message numerus="yes">
        <source>The shortest solution from here takes %n move(s).</source>
        <translation>
            <numerusform>The shortest solution from here takes %n move.</numerusform>
            <numerusform>The shortest solution from here takes %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way takes %n move(s). It is not proven to be the shortest.</source>
        <translation>
            <numerusform>This way takes %n move. It is not proven to be the shortest.</numerusform>
            <numerusform>This way takes %n moves. It is not proven to be the shortest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) that led back to the same position.</source>
        <translation>
            <numerusform>%n move that led back to the same position.</numerusform>
            <numerusform>%n moves that led back to the same position.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This can be at least %n move(s) shorter.</source>
        <translation>
            <numerusform>This can be at least %n move shorter.</numerusform>
            <numerusform>This can be at least %n moves shorter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This can be at least %n move(s) shorter: %1.</source>
        <translation>
            <numerusform>This can be at least %n move shorter: %1.</numerusform>
            <numerusform>This can be at least %n moves shorter: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest way to the end of this phase takes %n move(s).</source>
        <translation>
            <numerusform>The shortest way to the end of this phase takes %n move.</numerusform>
            <numerusform>The shortest way to the end of this phase takes %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) more than the fewest, %1. That cost %2 seconds.</source>
        <translation>
            <numerusform>%n move more than the fewest, %1. That cost %2 seconds.</numerusform>
            <numerusform>%n moves more than the fewest, %1. That cost %2 seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n move(s) too many: it can be done in %1. That cost %2 seconds.</source>
        <translation>
            <numerusform>At least %n move too many: it can be done in %1. That cost %2 seconds.</numerusform>
            <numerusform>At least %n moves too many: it can be done in %1. That cost %2 seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That took %n move(s). It can be done in %1.</source>
        <translation>
            <numerusform>That took %n move. It can be done in %1.</numerusform>
            <numerusform>That took %n moves. It can be done in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s). There is no shorter way.</source>
        <translation>
            <numerusform>Done in %n move. There is no shorter way.</numerusform>
            <numerusform>Done in %n moves. There is no shorter way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n more move(s).</source>
        <translation>
            <numerusform>%1 in %n more move.</numerusform>
            <numerusform>%1 in %n more moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n move(s).</source>
        <translation>
            <numerusform>%1 in %n move.</numerusform>
            <numerusform>%1 in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can no longer be done in %n move(s).</source>
        <translation>
            <numerusform>It can no longer be done in %n move.</numerusform>
            <numerusform>It can no longer be done in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 It would take more than the %n move(s) left.</source>
        <translation>
            <numerusform>%1 It would take more than the %n move left.</numerusform>
            <numerusform>%1 It would take more than the %n moves left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left unfinished, and %n move(s) brought it no nearer. From its start, it takes %1.</source>
        <translation>
            <numerusform>Left unfinished, and %n move brought it no nearer. From its start, it takes %1.</numerusform>
            <numerusform>Left unfinished, and %n moves brought it no nearer. From its start, it takes %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>store</name>
    <message numerus="yes">
        <source>Quitting now loses the latest moves of %n game(s). A file on another disk can keep them, to be imported later.</source>
        <translation>
            <numerusform>Quitting now loses the latest moves of %n game. A file on another disk can keep them, to be imported later.</numerusform>
            <numerusform>Quitting now loses the latest moves of %n games. A file on another disk can keep them, to be imported later.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tower</name>
    <message numerus="yes">
        <source>A win was last found %n decision(s) ago, before this one: %1.</source>
        <translation>
            <numerusform>A win was last found %n decision ago, before this one: %1.</numerusform>
            <numerusform>A win was last found %n decisions ago, before this one: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more gate(s)</source>
        <translation>
            <numerusform>%n more gate</numerusform>
            <numerusform>%n more gates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The parameters are loaded, with %n change(s). %1</source>
        <translation>
            <numerusform>The parameters are loaded, with %n change. %1</numerusform>
            <numerusform>The parameters are loaded, with %n changes. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>train</name>
    <message numerus="yes">
        <source>At most %n wrong move(s)</source>
        <translation>
            <numerusform>At most %n wrong move</numerusform>
            <numerusform>At most %n wrong moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to try again</source>
        <translation>
            <numerusform>%n to try again</numerusform>
            <numerusform>%n to try again</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From your own games. About %n minute(s).</source>
        <translation>
            <numerusform>From your own games. About %n minute.</numerusform>
            <numerusform>From your own games. About %n minutes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next comes back in %n day(s).</source>
        <translation>
            <numerusform>The next comes back in %n day.</numerusform>
            <numerusform>The next comes back in %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>It comes back in %n day.</numerusform>
            <numerusform>It comes back in %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wrong move(s)</source>
        <translation>
            <numerusform>%n wrong move</numerusform>
            <numerusform>%n wrong moves</numerusform>
        </translation>
    </message>
</context>
</TS>
