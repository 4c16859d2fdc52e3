<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>2048</name>
    <message>
        <source>A board has 4 rows with “/” between them, as in 2 2 4 4/0 0 0 0/0 0 0 0/0 0 0 0; this one has %1.</source>
        <translation>棋盘应有 4 行，行间用“/”分隔，如 2 2 4 4/0 0 0 0/0 0 0 0/0 0 0 0；这里有 %1 行。</translation>
    </message>
    <message>
        <source>A row has 4 cells, but row %1 has %2.</source>
        <translation>每行应有 4 格，但第 %1 行有 %2 格。</translation>
    </message>
    <message>
        <source>“%1” in row %2, column %3 is not a tile: use a power of two from 2 to %4, and 0 for an empty cell.</source>
        <translation>第 %2 行第 %3 列的“%1”不是有效的方块：请用 2 到 %4 之间的 2 的幂，空格用 0 表示。</translation>
    </message>
    <message>
        <source>Move %1 cannot be “%2”: use U, D, L or R.</source>
        <translation>第 %1 步不能是“%2”：请使用 U、D、L 或 R。</translation>
    </message>
    <message>
        <source>%1 is blocked</source>
        <translation>%1无法移动</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>已经无路可走。</translation>
    </message>
    <message>
        <source>%1 was the only move.</source>
        <translation>%1是唯一的走法。</translation>
    </message>
    <message>
        <source>%1 was the best move.</source>
        <translation>%1是最佳走法。</translation>
    </message>
    <message>
        <source>%1 was good. %2 was slightly better.</source>
        <translation>%1不错，%2略好一些。</translation>
    </message>
    <message>
        <source>An inaccuracy: %1</source>
        <translation>欠佳：%1</translation>
    </message>
    <message>
        <source>A mistake: %1</source>
        <translation>失误：%1</translation>
    </message>
    <message>
        <source>A blunder: %1</source>
        <translation>严重失误：%1</translation>
    </message>
    <message>
        <source>%1 The new tile was bad luck.</source>
        <translation>%1运气不佳，新方块出得不巧。</translation>
    </message>
    <message>
        <source>After move %1: bad luck</source>
        <translation>第 %1 步之后：运气不佳</translation>
    </message>
    <message>
        <source>The new %1 took %2 of the expected points.</source>
        <translation>新出现的 %1 使预期得分减少了 %2。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>最佳走法</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>运气不佳</translation>
    </message>
    <message>
        <source>Inaccuracies</source>
        <translation>欠佳</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Blunders</source>
        <translation>严重失误</translation>
    </message>
    <message>
        <source>The final score that the engine expects, move by move</source>
        <translation>每一步之后引擎预期的最终得分</translation>
    </message>
    <message>
        <source>A move was taken back.</source>
        <translation>撤销了一步。</translation>
    </message>
    <message>
        <source>The move was made again.</source>
        <translation>重做了一步。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>Slide up</source>
        <translation>向上滑动</translation>
    </message>
    <message>
        <source>Slide down</source>
        <translation>向下滑动</translation>
    </message>
    <message>
        <source>Slide left</source>
        <translation>向左滑动</translation>
    </message>
    <message>
        <source>Slide right</source>
        <translation>向右滑动</translation>
    </message>
    <message>
        <source>This is not a file of 2048 weights.</source>
        <translation>这不是 2048 的权重文件。</translation>
    </message>
    <message>
        <source>The file of 2048 weights is damaged.</source>
        <translation>2048 的权重文件已损坏。</translation>
    </message>
    <message>
        <source>Chance of a 2</source>
        <translation>出现 2 的概率</translation>
    </message>
    <message>
        <source>Winning tile</source>
        <translation>通关数字</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>平均分</translation>
    </message>
    <message>
        <source>Best tile</source>
        <translation>最大数字</translation>
    </message>
    <message>
        <source>Best tile ever</source>
        <translation>历史最大数字</translation>
    </message>
    <message>
        <source>2048</source>
        <translation>2048</translation>
    </message>
    <message>
        <source>Nothing can slide or merge that way.</source>
        <translation>这个方向无法滑动或合并。</translation>
    </message>
    <message>
        <source>The board has no tile.</source>
        <translation>棋盘上没有方块。</translation>
    </message>
    <message>
        <source>“goal” cannot be %1: use a power of two.</source>
        <translation>“goal”不能是 %1：请使用 2 的幂。</translation>
    </message>
    <message>
        <source>Points that the engine still expects:</source>
        <translation>引擎预期还能得到的分数：</translation>
    </message>
    <message>
        <source>%1 moves a second</source>
        <translation>每秒 %1 步</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>Autoplay on or off</source>
        <translation>开始或停止托管</translation>
    </message>
    <message>
        <source>Slower autoplay</source>
        <translation>托管减速</translation>
    </message>
    <message>
        <source>Faster autoplay</source>
        <translation>托管加速</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>继续游戏</translation>
    </message>
    <message>
        <source>Finish the game</source>
        <translation>结束本局</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新开一局</translation>
    </message>
    <message>
        <source>You reached %1!</source>
        <translation>合成了 %1！</translation>
    </message>
    <message>
        <source>The game stays won if you play on.</source>
        <translation>继续玩下去，本局仍算通关。</translation>
    </message>
    <message>
        <source>Try this game</source>
        <translation>我也试试</translation>
    </message>
    <message>
        <source>Make the %1 tile to win.</source>
        <translation>合成 %1 即可通关。</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>托管</translation>
    </message>
    <message>
        <source>The engine plays until you make a move yourself. The game then sets no best.</source>
        <translation>由引擎代走，你走一步即可接管。托管过的对局不计入最佳纪录。</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>接管</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>无法移动</translation>
    </message>
    <message>
        <source>Slide all the tiles</source>
        <translation>滑动所有方块</translation>
    </message>
    <message>
        <source>An arrow or a swipe of the mouse slides every tile as far as it goes. After each move, a new 2 or 4 appears.</source>
        <translation>按方向键或拖动鼠标，所有方块都会滑到尽头。每走一步，就会出现一个新的 2 或 4。</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>滑动</translation>
    </message>
    <message>
        <source>Merge equal tiles</source>
        <translation>合并相同的方块</translation>
    </message>
    <message>
        <source>Two equal tiles that meet merge into their sum, which you score. Keep the largest in a corner, with the next largest beside it.</source>
        <translation>两个相同的方块相撞就会合并，数字相加，并计入得分。把最大的方块留在角上，次大的紧挨着它。</translation>
    </message>
    <message>
        <source>Reach the goal</source>
        <translation>达成目标</translation>
    </message>
    <message>
        <source>Standard is won at 8192, and Classic at 2048. You may play on after the win. The game ends when no move is left.</source>
        <translation>标准模式合成 8192 通关，经典模式合成 2048 通关，之后还可以继续玩。无路可走时，游戏结束。</translation>
    </message>
    <message>
        <source>Learn from the engine</source>
        <translation>向引擎学习</translation>
    </message>
    <message>
        <source>A hint shows the points that the engine still expects in each direction, and stars the best. A game with a hint, an undo or autoplay is kept, but sets no best.</source>
        <translation>提示会显示引擎预计每个方向还能得多少分，并用星号标出最好的。用过提示、撤销或托管的对局会保留，但不计入最佳纪录。</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Merged into %1</source>
        <translation>合成 %1</translation>
    </message>
    <message>
        <source>New %1 in row %2, column %3</source>
        <translation>第 %2 行第 %3 列出现 %1</translation>
    </message>
    <message>
        <source>Merge tiles, and reach 8192.</source>
        <translation>合并方块，一路合到 8192。</translation>
    </message>
    <message>
        <source>Classic 2048</source>
        <translation>经典 2048</translation>
    </message>
    <message>
        <source>Standard 8192</source>
        <translation>标准 8192</translation>
    </message>
    <message>
        <source>You have won with %1, and may play on.</source>
        <translation>已合成 %1 通关，还可以继续玩。</translation>
    </message>
    <message>
        <source>Let the engine play? This game then sets no best.</source>
        <translation>要开始托管吗？本局将不计入最佳纪录。</translation>
    </message>
    <message>
        <source>“cells” has %1 columns, but only 4×4 can be played here.</source>
        <translation>“cells”有 %1 列，这里只能玩 4×4。</translation>
    </message>
    <message>
        <source>A column has 4 cells, but column %1 has %2.</source>
        <translation>每列应有 4 格，但第 %1 列有 %2 格。</translation>
    </message>
    <message>
        <source>This board is %1×%2, but only 4×4 can be played here.</source>
        <translation>这个棋盘是 %1×%2，这里只能玩 4×4。</translation>
    </message>
    <message>
        <source>the game was put at risk</source>
        <translation>冒了死局的风险</translation>
    </message>
    <message>
        <source>The next tile had a %1% chance of leaving no move.</source>
        <translation>下一个新方块有 %1% 的概率造成死局。</translation>
    </message>
    <message>
        <source>the corner was given up</source>
        <translation>丢了角</translation>
    </message>
    <message>
        <source>The largest tile, %1, was made away from the corner.</source>
        <translation>最大的方块 %1 没有合在角上。</translation>
    </message>
    <message>
        <source>The %1 left its corner.</source>
        <translation>%1 离开了角。</translation>
    </message>
    <message>
        <source>the corner was not taken</source>
        <translation>没有占角</translation>
    </message>
    <message>
        <source>%1 would have put the %2 in a corner.</source>
        <translation>%1本可以把 %2 移到角上。</translation>
    </message>
    <message>
        <source>the only merge was lost</source>
        <translation>错过了唯一的合并</translation>
    </message>
    <message>
        <source>a merge was lost</source>
        <translation>错过了合并</translation>
    </message>
    <message>
        <source>It parted two %1s that were ready to merge.</source>
        <translation>这一步拆开了两个本可合并的 %1。</translation>
    </message>
    <message>
        <source>the chain was broken</source>
        <translation>数字链断了</translation>
    </message>
    <message>
        <source>The tiles ran down side by side as %1, and afterwards only as %2.</source>
        <translation>方块原本依次相连为 %1，之后只剩 %2。</translation>
    </message>
    <message>
        <source>the chain was left short</source>
        <translation>没有接上数字链</translation>
    </message>
    <message>
        <source>%1 would have lined up %2.</source>
        <translation>%1本可以连成 %2。</translation>
    </message>
    <message>
        <source>the corner was put at risk</source>
        <translation>冒了丢角的风险</translation>
    </message>
    <message>
        <source>The next tile had a %1% chance of forcing the %2 out of its corner.</source>
        <translation>下一个新方块有 %1% 的概率把 %2 逼出角。</translation>
    </message>
    <message>
        <source>a small tile was shut in</source>
        <translation>小方块被困住</translation>
    </message>
    <message>
        <source>It left the %1 in row %2, column %3 with only larger tiles around it.</source>
        <translation>第 %2 行第 %3 列的 %1 被更大的方块围住了。</translation>
    </message>
    <message>
        <source>the board was crowded</source>
        <translation>棋盘变挤了</translation>
    </message>
    <message numerus="yes">
        <source>It left %n empty cell(s), and %1 would have left %2.</source>
        <translation>
            <numerusform>这一步留下 %n 个空格，%1则能留下 %2 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>no merge was prepared</source>
        <translation>没有为合并做准备</translation>
    </message>
    <message>
        <source>%1 would have brought two %2s together.</source>
        <translation>%1本可以把两个 %2 凑到一起。</translation>
    </message>
    <message>
        <source>tiles were scattered</source>
        <translation>方块被打散</translation>
    </message>
    <message numerus="yes">
        <source>It left %n pair(s) of neighbours that are equal or one size apart, and %1 would have left %2.</source>
        <translation>
            <numerusform>这一步留下 %n 对相同或只差一级的相邻方块，%1则能留下 %2 对。</numerusform>
        </translation>
    </message>
    <message>
        <source>The next tile had a %1% chance of blocking two directions or more.</source>
        <translation>下一个新方块有 %1% 的概率堵住至少两个方向。</translation>
    </message>
    <message>
        <source>trouble lay ahead</source>
        <translation>埋下了隐患</translation>
    </message>
    <message>
        <source>No one tile shows it: the harm comes some moves later.</source>
        <translation>眼下还看不出来，几步之后才会吃亏。</translation>
    </message>
    <message>
        <source>%1 gave away %2 of the expected points. %3 %4 was better.</source>
        <translation>%1损失了 %2 的预期得分。%3%4更好。</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>Moves %1 to %2: %3</source>
        <translation>第 %1 至 %2 步：%3</translation>
    </message>
    <message numerus="yes">
        <source>%1 The same went wrong on %n more move(s).</source>
        <translation>
            <numerusform>%1之后又有 %n 步犯了同样的错。</numerusform>
        </translation>
    </message>
    <message>
        <source>Best accuracy</source>
        <translation>最高准确率</translation>
    </message>
    <message>
        <source>Mean accuracy</source>
        <translation>平均准确率</translation>
    </message>
    <message>
        <source>Press a direction, or swipe with the mouse.</source>
        <translation>按方向键，或拖动鼠标。</translation>
    </message>
    <message>
        <source>Find the best move. One that is nearly as good also counts.</source>
        <translation>找出最佳走法，相差不多的走法也算对。</translation>
    </message>
    <message>
        <source>This drill takes one move.</source>
        <translation>这道错题只需走一步。</translation>
    </message>
    <message>
        <source>%1 gave away %2 of the expected points. %3</source>
        <translation>%1损失了 %2 的预期得分。%3</translation>
    </message>
    <message>
        <source>This board has no move to find.</source>
        <translation>这个局面没有要找的走法。</translation>
    </message>
    <message>
        <source>Too few moves are left to make %1.</source>
        <translation>剩下的步数不够合成 %1 了。</translation>
    </message>
    <message>
        <source>This board is not the level’s own.</source>
        <translation>这不是本关的棋盘。</translation>
    </message>
    <message>
        <source>%1 would make the %2 away from the corner.</source>
        <translation>%1会把 %2 合在角以外的地方。</translation>
    </message>
    <message>
        <source>%1 would pull the %2 out of its corner.</source>
        <translation>%1会把 %2 带出角。</translation>
    </message>
    <message>
        <source>%1 would leave a %2% chance that the next tile ends the game.</source>
        <translation>%1之后，下一个新方块有 %2% 的概率造成死局。</translation>
    </message>
    <message>
        <source>%1 would not merge the %2s.</source>
        <translation>%1合并不了这些 %2。</translation>
    </message>
    <message>
        <source>%1 would part the %2s.</source>
        <translation>%1会把这些 %2 拆开。</translation>
    </message>
    <message>
        <source>%1 would make a new %2 where it cannot merge next.</source>
        <translation>%1合出的 %2 位置不对，下一步接不上。</translation>
    </message>
    <message>
        <source>%1 would not bring the %2 into a corner.</source>
        <translation>%1不能把 %2 移到角上。</translation>
    </message>
    <message>
        <source>%1 would leave the %2 apart from the %3 that it is to join.</source>
        <translation>%1会让 %2 远离它要并入的 %3。</translation>
    </message>
    <message>
        <source>%1 would leave it to luck where the new tiles land.</source>
        <translation>%1之后，就得看新方块落在哪里了。</translation>
    </message>
    <message>
        <source>%1 would merge the %2s in the wrong place.</source>
        <translation>%1会把这些 %2 合在不合适的位置。</translation>
    </message>
    <message>
        <source>%1 would not clear the way for the %2s.</source>
        <translation>%1不能给这些 %2 让出路来。</translation>
    </message>
    <message numerus="yes">
        <source>Make %1 within %n move(s).</source>
        <translation>
            <numerusform>在 %n 步内合成 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %1 within %n move(s), and keep the largest tile in a corner.</source>
        <translation>
            <numerusform>在 %n 步内合成 %1，最大的方块要一直留在角上。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %1 in a corner within %n move(s).</source>
        <translation>
            <numerusform>在 %n 步内，在角上合成 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide the marked %1s into each other.</source>
        <translation>把标出的 %1 滑到一起合并。</translation>
    </message>
    <message>
        <source>Bring the marked %1 into a corner.</source>
        <translation>把标出的 %1 移到角上。</translation>
    </message>
    <message>
        <source>Move other tiles first, so that the marked %1s can merge later.</source>
        <translation>先挪动别的方块，为合并标出的 %1 做准备。</translation>
    </message>
    <message>
        <source>%1 Too few moves would be left to make %2.</source>
        <translation>%1剩下的步数就不够合成 %2 了。</translation>
    </message>
    <message>
        <source>%1 The chance of making %2 in time would fall to %3%.</source>
        <translation>%1在限定步数内合成 %2 的概率会降到 %3%。</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>The corner</source>
        <translation>守角</translation>
    </message>
    <message>
        <source>The chain</source>
        <translation>数字链</translation>
    </message>
    <message>
        <source>Rescuing a board</source>
        <translation>救场</translation>
    </message>
    <message>
        <source>Find the move</source>
        <translation>找出最佳走法</translation>
    </message>
    <message>
        <source>%1 would not leave the %2s ready to merge.</source>
        <translation>%1之后，两个 %2 还是不能合并。</translation>
    </message>
    <message>
        <source>Bring the marked %1s into one row or column, with no tile between them.</source>
        <translation>把标出的 %1 移到同一行或同一列，中间不能隔着方块。</translation>
    </message>
    <message>
        <source>%1 For comparison: %2</source>
        <translation>%1对比一下：%2</translation>
    </message>
    <message>
        <source>It left the nearest %1 further from the %2 that it is to join.</source>
        <translation>这一步让最近的 %1 离它要并入的 %2 更远。</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>The cell at %1 shows a number, so it cannot be a mine or a rock.</source>
        <translation>%1 处的格子显示了数字，不可能是地雷或岩块。</translation>
    </message>
    <message>
        <source>The number at %1 is %2, but the flags and known mines that it counts come to %3.</source>
        <translation>%1 处的数字是 %2，但它范围内的旗和已知地雷共有 %3 个。</translation>
    </message>
    <message>
        <source>The number at %1 is %2, but there is room next to it for only %3.</source>
        <translation>%1 处的数字是 %2，但它的邻格最多只能容纳 %3 颗雷。</translation>
    </message>
    <message>
        <source>The numbers at %1 and %2 cannot both be met.</source>
        <translation>%1 和 %2 处的数字无法同时满足。</translation>
    </message>
    <message>
        <source>The number at %1 contradicts the numbers and flags near it.</source>
        <translation>%1 处的数字与附近的数字和旗矛盾。</translation>
    </message>
    <message>
        <source>The mine total is %1, but the numbers and flags need at least %2.</source>
        <translation>地雷总数是 %1，但按数字和旗推算至少需要 %2 颗。</translation>
    </message>
    <message>
        <source>The mine total is %1, but the numbers leave room for at most %2.</source>
        <translation>地雷总数是 %1，但按数字推算最多只能有 %2 颗。</translation>
    </message>
    <message>
        <source>No layout that fits the numbers and flags has a mine total of %1.</source>
        <translation>符合数字和旗的布雷方案中，没有一种的地雷总数是 %1。</translation>
    </message>
    <message>
        <source>A clue must be [x, y, z, n26] or [x, y, z, n26, n6].</source>
        <translation>线索必须写成 [x, y, z, n26] 或 [x, y, z, n26, n6]。</translation>
    </message>
    <message>
        <source>Clue %1: %2</source>
        <translation>第 %1 条线索：%2</translation>
    </message>
    <message>
        <source>The cell %1 has two different clues.</source>
        <translation>格子 %1 有两条不同的线索。</translation>
    </message>
    <message>
        <source>The cell %1 cannot be in both “%2” and “%3”.</source>
        <translation>格子 %1 不能同时出现在“%2”和“%3”中。</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Puzzlebox</source>
        <translation>谜盒</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Rename the group</source>
        <translation>重命名分组</translation>
    </message>
    <message>
        <source>Name (empty for its number):</source>
        <translation>名称（留空则显示编号）：</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Scrolling panel</source>
        <translation>可滚动面板</translation>
    </message>
</context>
<context>
    <name>backups</name>
    <message>
        <source>Checking and restoring the games…</source>
        <translation>正在检查并恢复对局…</translation>
    </message>
    <message>
        <source>daily</source>
        <translation>每日备份</translation>
    </message>
    <message>
        <source>before an update</source>
        <translation>升级前</translation>
    </message>
    <message>
        <source>before a deletion</source>
        <translation>删除前</translation>
    </message>
    <message>
        <source>damaged library</source>
        <translation>损坏的成绩库</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>从备份恢复</translation>
    </message>
    <message>
        <source>%1

Every game in this backup that is missing from your library comes back. The games that you have played since then stay.</source>
        <translation>%1

备份里有而成绩库里没有的对局都会恢复，此后新玩的对局保持不变。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Your library already has every game in this backup.</source>
        <translation>这份备份里的对局，成绩库里都有。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) restored.</source>
        <translation>
            <numerusform>已恢复 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no backup yet. Recovery brings back every game that can still be read in the damaged file.</source>
        <translation>目前还没有备份，但可以找回损坏文件里仍能读取的对局。</translation>
    </message>
    <message>
        <source>Recover my games</source>
        <translation>找回我的对局</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) salvaged from the damaged file.</source>
        <translation>
            <numerusform>从损坏的文件里找回了 %n 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more came from the backup (%1).</source>
        <translation>
            <numerusform>另有 %n 局来自备份（%1）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation>找回…</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>不用找回</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) deleted.</source>
        <translation>
            <numerusform>已删除 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Part of this file could not be read. An older backup may have more.</source>
        <translation>这个文件有一部分无法读取，更早的备份里也许还有。</translation>
    </message>
    <message>
        <source>Recover your games</source>
        <translation>找回对局</translation>
    </message>
    <message>
        <source>Your library was damaged. It has been set aside, and a new one is saving your games. The damaged file stays in %1</source>
        <translation>成绩库已损坏。损坏的文件已另行保留，新的对局会存入新的成绩库。损坏的文件位于 %1</translation>
    </message>
    <message>
        <source>Your library is missing, and a new one is saving your games. Its backups are in %1</source>
        <translation>找不到原来的成绩库，新的对局会存入新的成绩库。备份位于 %1</translation>
    </message>
    <message>
        <source>Recovery brings back every game that can still be read, and the rest from the newest backup (%1).</source>
        <translation>仍能读取的对局都会找回，其余的从最新的备份（%1）补齐。</translation>
    </message>
    <message>
        <source>Your library was damaged or lost. Your earlier games can be recovered.</source>
        <translation>成绩库已损坏或丢失，之前的对局可以找回。</translation>
    </message>
    <message>
        <source>before another program replaced it</source>
        <translation>被其他程序替换之前</translation>
    </message>
</context>
<context>
    <name>budget</name>
    <message>
        <source>The work was cancelled.</source>
        <translation>已取消。</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>Judges each position.</source>
        <translation>分析每一个局面。</translation>
    </message>
    <message>
        <source>There is no benchmark “%1”. The benchmarks are: %2.</source>
        <translation>没有名为“%1”的基准测试。现有基准测试：%2。</translation>
    </message>
    <message>
        <source>Runs the benchmarks, or those whose names start with NAME.</source>
        <translation>运行全部基准测试，或名称以 NAME 开头的那些。</translation>
    </message>
    <message>
        <source>The input is empty.</source>
        <translation>输入为空。</translation>
    </message>
    <message>
        <source>%1 has no engine.</source>
        <translation>%1没有引擎。</translation>
    </message>
    <message>
        <source>Lists each game with its presets and settings.</source>
        <translation>列出每个游戏及其预设和设置。</translation>
    </message>
    <message>
        <source>The count cannot be “%1”: use a whole number from 1 up.</source>
        <translation>数量不能是“%1”：请使用不小于 1 的整数。</translation>
    </message>
    <message>
        <source>Prints new puzzles.</source>
        <translation>生成并输出题目。</translation>
    </message>
    <message>
        <source>The preset to start from.</source>
        <translation>作为基础的预设。</translation>
    </message>
    <message>
        <source>Changes one setting; may be repeated.</source>
        <translation>修改一项设置，可以重复使用。</translation>
    </message>
    <message>
        <source>A number or words; random if left out.</source>
        <translation>数字或文字；省略则随机。</translation>
    </message>
    <message>
        <source>How many puzzles, from seeds S, S+1 and so on.</source>
        <translation>题目数量，种子依次为 S、S+1……</translation>
    </message>
    <message>
        <source>Lists the finished games, oldest first.</source>
        <translation>从旧到新列出已结束的对局。</translation>
    </message>
    <message>
        <source>Only this game.</source>
        <translation>只包含指定的游戏。</translation>
    </message>
    <message>
        <source>Abandoned games too.</source>
        <translation>也包含已放弃的对局。</translation>
    </message>
    <message>
        <source>Usage: puzzlebox-cli %1 [OPTIONS]</source>
        <translation>用法：puzzlebox-cli %1 [选项]</translation>
    </message>
    <message>
        <source>Commands (each has its own --help):</source>
        <translation>命令（每个命令都有自己的 --help）：</translation>
    </message>
    <message>
        <source>“%1” is one argument too many for: %2</source>
        <translation>多出了参数“%1”。用法：%2</translation>
    </message>
    <message>
        <source>“%1” needs %2. See --help.</source>
        <translation>“%1”需要 %2，请查看 --help。</translation>
    </message>
    <message>
        <source>There is no command “%1”. See --help.</source>
        <translation>没有“%1”命令，请查看 --help。</translation>
    </message>
    <message>
        <source>No command was given. See --help.</source>
        <translation>没有给出命令，请查看 --help。</translation>
    </message>
    <message>
        <source>Applies moves to a puzzle, and prints how it stands.</source>
        <translation>在题目上执行给定的走法，并输出结果。</translation>
    </message>
    <message>
        <source>That game is not finished, and a review would give it away.</source>
        <translation>这一局还没有结束，复盘会泄露答案。</translation>
    </message>
    <message>
        <source>Reviews a stored game.</source>
        <translation>复盘已保存的对局。</translation>
    </message>
    <message>
        <source>Solves each puzzle.</source>
        <translation>求解每一道题目。</translation>
    </message>
    <message>
        <source>The language of all text.</source>
        <translation>所有文字使用的语言。</translation>
    </message>
    <message>
        <source>The folder for the library, preferences and caches.</source>
        <translation>存放成绩库、偏好设置和缓存的文件夹。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>显示本帮助。</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>There is no option “--%1” here. See --help.</source>
        <translation>这里没有“--%1”选项，请查看 --help。</translation>
    </message>
    <message>
        <source>“%1” needs a value.</source>
        <translation>“%1”需要一个值。</translation>
    </message>
    <message>
        <source>There is no language “%1”: use en or zh.</source>
        <translation>没有“%1”这种语言：请用 en 或 zh。</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>There is no format “%1”: use json or csv.</source>
        <translation>没有“%1”这种格式：请用 json 或 csv。</translation>
    </message>
    <message>
        <source>Writes the library to a file.</source>
        <translation>把成绩库导出到文件。</translation>
    </message>
    <message>
        <source>JSON is whole and imports again; CSV is for spreadsheets.</source>
        <translation>JSON 内容完整，可再次导入；CSV 供电子表格使用。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要写入的文件。</translation>
    </message>
    <message>
        <source>There is no order of dates “%1”: use dmy or mdy.</source>
        <translation>没有“%1”这种日期顺序：请用 dmy 或 mdy。</translation>
    </message>
    <message>
        <source>%1 Say which with --dates dmy or --dates mdy.</source>
        <translation>%1请用 --dates dmy（日在前）或 --dates mdy（月在前）指明。</translation>
    </message>
    <message>
        <source>Merges an export, or scores from the web, into the library.</source>
        <translation>把导出的文件或网页版的成绩合并到成绩库。</translation>
    </message>
    <message>
        <source>Day or month first, if the file leaves it open.</source>
        <translation>无法从文件判断时，指明日在前还是月在前。</translation>
    </message>
    <message>
        <source>A JSON file of generator parameters, which override the settings.</source>
        <translation>生成器参数的 JSON 文件，其中的值优先于设置。</translation>
    </message>
    <message>
        <source>%1 It was left untouched; open the Puzzlebox window to recover it.</source>
        <translation>%1文件未作改动；请打开谜盒窗口找回对局。</translation>
    </message>
    <message>
        <source>Prints the puzzle in a share code, and how it was played.</source>
        <translation>输出分享码里的题目及其对局结果。</translation>
    </message>
    <message>
        <source>Give either a GAME or --id. See --help.</source>
        <translation>请给出 GAME 或 --id 之一。参见 --help。</translation>
    </message>
    <message>
        <source>Prints the share code of each puzzle, or of a stored game.</source>
        <translation>输出每道题或某个已保存对局的分享码。</translation>
    </message>
    <message>
        <source>A stored game; of an unfinished one, only its puzzle.</source>
        <translation>已保存的对局；未完成的对局只分享题目。</translation>
    </message>
    <message>
        <source>The moves, in the game&apos;s notation.</source>
        <translation>走法，使用该游戏的记法。</translation>
    </message>
    <message>
        <source>Lists the drills that are due today.</source>
        <translation>列出今天该复习的错题。</translation>
    </message>
    <message>
        <source>Lists a game&apos;s levels, with their puzzles.</source>
        <translation>列出一个游戏的关卡及其题目。</translation>
    </message>
</context>
<context>
    <name>clipboard</name>
    <message>
        <source>The moves are copied.</source>
        <translation>走法已复制。</translation>
    </message>
    <message>
        <source>The puzzle is copied. For a chat, use Share.</source>
        <translation>题目已复制。要发给好友，请用“分享”。</translation>
    </message>
</context>
<context>
    <name>coach</name>
    <message>
        <source>This game has no positions to analyze; use solve.</source>
        <translation>这个游戏没有可供 analyze 的局面，请使用 solve。</translation>
    </message>
</context>
<context>
    <name>commands</name>
    <message>
        <source>New puzzle</source>
        <translation>新开一局</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>自定义…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Follow the hint</source>
        <translation>按提示走</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Copy puzzle</source>
        <translation>复制题目</translation>
    </message>
    <message>
        <source>Copy moves</source>
        <translation>复制走法</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>History</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>分享…</translation>
    </message>
    <message>
        <source>Paste a code, puzzle or moves</source>
        <translation>粘贴分享码、题目或走法</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>我的对局</translation>
    </message>
    <message>
        <source>Open a code or file…</source>
        <translation>打开分享码或文件…</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重玩本局</translation>
    </message>
</context>
<context>
    <name>controller</name>
    <message>
        <source>That position is already finished.</source>
        <translation>这个局面已经结束了。</translation>
    </message>
</context>
<context>
    <name>controls</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃修改</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%2 年 %3 月</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连续天数</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>最长连续</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>%1-day streak</source>
        <translation>连续 %1 天</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <translation>每日一题 · %2 月 %3 日</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Finish one of a day&apos;s puzzles, begun on that day, to keep the streak. Your first attempt is the one that counts.</source>
        <translation>当天开始并完成任意一题，就能保持连续天数。每题只记第一次挑战的成绩。</translation>
    </message>
    <message>
        <source>Today&apos;s five</source>
        <translation>今日五题</translation>
    </message>
    <message>
        <source>Today&apos;s puzzles</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>%1 of the day&apos;s %2 done</source>
        <translation>当日 %2 题已完成 %1 题</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一题：%1</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>很简单</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Fairly easy</source>
        <translation>较简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Fairly hard</source>
        <translation>较难</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>很难</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1（难度 %2/%3）</translation>
    </message>
</context>
<context>
    <name>desktop</name>
    <message>
        <source>Open this game</source>
        <translation>打开指定的游戏</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>一次只能打开一个文件。</translation>
    </message>
</context>
<context>
    <name>details</name>
    <message>
        <source>Seed: %1</source>
        <translation>种子：%1</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>全部数据</translation>
    </message>
</context>
<context>
    <name>export</name>
    <message>
        <source>it is the library itself</source>
        <translation>它就是成绩库本身</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>它是一个文件夹</translation>
    </message>
    <message>
        <source>check its permissions</source>
        <translation>请检查文件权限</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>它所在的文件夹不存在</translation>
    </message>
    <message>
        <source>the disk is full, or another program has the file open</source>
        <translation>磁盘已满，或文件正被其他程序占用</translation>
    </message>
    <message>
        <source>“%1” cannot be written: %2.</source>
        <translation>无法写入“%1”：%2。</translation>
    </message>
    <message>
        <source>The game %1 was left out: %2</source>
        <translation>已略过对局 %1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) had more than a spreadsheet can hold, and stayed empty. A JSON export has everything.</source>
        <translation>
            <numerusform>有 %n 个单元格的内容超出电子表格的容量，已留空。JSON 导出包含全部内容。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>figures</name>
    <message>
        <source>Wins</source>
        <translation>胜场</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>负场</translation>
    </message>
    <message>
        <source>timing estimated</source>
        <translation>每步时间为估算</translation>
    </message>
</context>
<context>
    <name>form</name>
    <message>
        <source>Custom puzzle</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Keep the sides equal</source>
        <translation>各边保持相等</translation>
    </message>
</context>
<context>
    <name>groups</name>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
</context>
<context>
    <name>help</name>
    <message>
        <source>All the keys</source>
        <translation>全部按键</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>第一次玩？</translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation>边玩边学</translation>
    </message>
</context>
<context>
    <name>hint</name>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>已证明</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>未证明</translation>
    </message>
    <message>
        <source>Tell me more</source>
        <translation>再多提示一点</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>best so far</source>
        <translation>当时最佳</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细成绩</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Writing the file…</source>
        <translation>正在写入文件…</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) exported to %1</source>
        <translation>
            <numerusform>已导出 %n 局到 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>全部分组</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>全部难度</translation>
    </message>
    <message>
        <source>Solves</source>
        <translation>还原次数</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>这里还没有成绩</translation>
    </message>
    <message>
        <source>Finish a game, or import your scores, and they appear here with their replays.</source>
        <translation>玩完一局或者导入成绩，它们就会连同录像出现在这里。</translation>
    </message>
    <message>
        <source>Show games that were given up</source>
        <translation>显示已放弃的对局</translation>
    </message>
    <message>
        <source>Delete these games…</source>
        <translation>删除筛选出的成绩…</translation>
    </message>
    <message>
        <source>Delete all of %1…</source>
        <translation>删除“%1”的全部成绩…</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s) and the replays?
%1</source>
        <translation>
            <numerusform>要删除 %n 局成绩和录像吗？
%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>These games will be added:</source>
        <translation>将添加这些对局：</translation>
    </message>
    <message>
        <source>This file holds nothing new.</source>
        <translation>这个文件里没有新的对局。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) already here will be skipped.</source>
        <translation>
            <numerusform>有 %n 局已经存在，将会跳过。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wrong time(s) will be repaired.</source>
        <translation>
            <numerusform>有 %n 局的用时记录有误，将会修正。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The timing of single moves is estimated in %n game(s).</source>
        <translation>
            <numerusform>有 %n 局的每步时间是估算的。</numerusform>
        </translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Checking every game…</source>
        <translation>正在逐局检查…</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message numerus="yes">
        <source>Add %n game(s)</source>
        <translation>
            <numerusform>添加 %n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Adding the games…</source>
        <translation>正在添加…</translation>
    </message>
    <message>
        <source>Sort by %1</source>
        <translation>按“%1”排序</translation>
    </message>
    <message>
        <source>Games that you gave up are shown through the menu at the top right.</source>
        <translation>已放弃的对局可以在右上角的菜单里显示。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Group %1 is “%2” in the file, and keeps its name “%3”.</source>
        <translation>第 %1 组在文件里叫“%2”，这里仍叫“%3”。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) went another way here. Both branches are kept:</source>
        <translation>
            <numerusform>有 %n 局在这里走法不同，两个分支都会保留：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) that you deleted will come back:</source>
        <translation>
            <numerusform>你删除过的 %n 局将会恢复：</numerusform>
        </translation>
    </message>
    <message>
        <source>The games of this average</source>
        <translation>计入该平均的对局</translation>
    </message>
    <message>
        <source>(%1) dropped</source>
        <translation>(%1) 已去掉</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>按局数</translation>
    </message>
    <message>
        <source>By date</source>
        <translation>按日期</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>mean of the last %1</source>
        <translation>最近 %1 局的平均</translation>
    </message>
    <message>
        <source>This sitting</source>
        <translation>本轮</translation>
    </message>
    <message>
        <source>Changes are from the sitting before</source>
        <translation>与上一轮相比</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Changes are from yesterday</source>
        <translation>与昨天相比</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 天</translation>
    </message>
    <message>
        <source>Changes are from the 7 days before</source>
        <translation>与前 7 天相比</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 天</translation>
    </message>
    <message>
        <source>Changes are from the 30 days before</source>
        <translation>与前 30 天相比</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Choose one set of settings to see its bests</source>
        <translation>选定一种难度，即可查看最佳纪录</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 not counted</source>
        <translation>%1 局不计</translation>
    </message>
    <message>
        <source>%1, median</source>
        <translation>%1中位数</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>its games ›</source>
        <translation>查看各局 ›</translation>
    </message>
    <message>
        <source>this game ›</source>
        <translation>查看这局 ›</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Needed moves %1, extra moves %2, pauses %3</source>
        <translation>必要步 %1，多余步 %2，停顿 %3</translation>
    </message>
    <message>
        <source>needed moves</source>
        <translation>必要步</translation>
    </message>
    <message>
        <source>extra moves</source>
        <translation>多余步</translation>
    </message>
    <message>
        <source>pauses</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>Watch the worst five</source>
        <translation>看最差的五局</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>时间花在哪里</translation>
    </message>
    <message>
        <source>Splitting your solves into phases…</source>
        <translation>正在按阶段分析你的还原…</translation>
    </message>
    <message>
        <source>Solves that count appear here, phase by phase.</source>
        <translation>有效的还原成绩会按阶段显示在这里。</translation>
    </message>
    <message>
        <source>You lose next to no time in any phase.</source>
        <translation>你在各个阶段都几乎没有浪费时间。</translation>
    </message>
    <message>
        <source>Practise %1</source>
        <translation>练习%1</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) that you made will be added.</source>
        <translation>
            <numerusform>将添加 %n 道你制作的题目。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 costs you most: %2 a solve in extra moves and pauses</source>
        <translation>%1最费时间：多余步和停顿每局耗去 %2</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Delete this unfinished game?
%1</source>
        <translation>要删除这个未完成的对局吗？
%1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n 胜</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished lately</source>
        <translation>最近完成</translation>
    </message>
    <message>
        <source>Every move is saved as you make it. A game that you leave waits here.</source>
        <translation>每一步都会自动保存，没玩完的对局可以在这里继续。</translation>
    </message>
    <message>
        <source>A game that you finish can be replayed, reviewed and shared from here.</source>
        <translation>完成的对局可以从这里看录像、复盘和分享。</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to try again</source>
        <translation>
            <numerusform>%n 道错题待复习</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the level</source>
        <translation>开始闯关</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle: %1</source>
        <translation>每日一题：%1</translation>
    </message>
    <message>
        <source>Finish one to keep your streak</source>
        <translation>完成一题，保持连续天数</translation>
    </message>
    <message>
        <source>Go on learning</source>
        <translation>继续闯关</translation>
    </message>
    <message>
        <source>New here? Learn by playing</source>
        <translation>第一次玩？边玩边学</translation>
    </message>
    <message>
        <source>From your own games</source>
        <translation>来自你自己的对局</translation>
    </message>
    <message>
        <source>All done for today</source>
        <translation>今天全部完成</translation>
    </message>
    <message>
        <source>New puzzles come tomorrow</source>
        <translation>明天还有新题</translation>
    </message>
    <message>
        <source>Also: %1</source>
        <translation>另有 %1</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>This is neither a JSON export of Puzzlebox nor a list of scores that it knows.</source>
        <translation>这既不是谜盒导出的 JSON，也不是谜盒能识别的成绩列表。</translation>
    </message>
    <message>
        <source>Entry %1: %2</source>
        <translation>第 %1 条记录：%2</translation>
    </message>
    <message>
        <source>The date “%1” does not have its day and month in the chosen order.</source>
        <translation>日期“%1”的日、月顺序与所选的不符。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>This file is from a newer Puzzlebox: its format is version %1, and this one reads up to version %2.</source>
        <translation>这个文件来自更新版本的谜盒：它的格式是第 %1 版，而当前程序最高只能读取第 %2 版。</translation>
    </message>
    <message>
        <source>Group name %1: %2</source>
        <translation>第 %1 个分组名称：%2</translation>
    </message>
    <message>
        <source>Its moves end it, but it is not marked as finished.</source>
        <translation>按走法这一局已经结束，记录却未标为已结束。</translation>
    </message>
    <message>
        <source>The dates in this file, such as “%1”, could have the day or the month first.</source>
        <translation>这个文件里的日期（例如“%1”）既可能是日在前，也可能是月在前。</translation>
    </message>
    <message>
        <source>“%1” must be a date with its zone, such as 2026-12-25T13:52:25Z.</source>
        <translation>“%1”必须是带时区的日期，例如 2026-12-25T13:52:25Z。</translation>
    </message>
    <message>
        <source>Event %1 must be text.</source>
        <translation>第 %1 个事件必须是文本。</translation>
    </message>
    <message>
        <source>Its settings give the size %1, but its puzzle is %2.</source>
        <translation>设置中的尺寸是 %1，题目却是 %2。</translation>
    </message>
    <message>
        <source>“id” must have 1 to %1 characters.</source>
        <translation>“id”的长度必须为 1 至 %1 个字符。</translation>
    </message>
    <message>
        <source>“%1” is not an input mode of this game.</source>
        <translation>“%1”不是这个游戏的操作模式。</translation>
    </message>
    <message>
        <source>The games have more different settings than the limit of %1.</source>
        <translation>这些对局的不同设置超过了 %1 种的上限。</translation>
    </message>
    <message>
        <source>“id” cannot have control characters.</source>
        <translation>“id”不能含有控制字符。</translation>
    </message>
    <message>
        <source>%1 It starts with “%2”.</source>
        <translation>%1它以“%2”开头。</translation>
    </message>
    <message>
        <source>Shelf item %1: %2</source>
        <translation>收藏架第 %1 项：%2</translation>
    </message>
    <message>
        <source>“from” can have at most %1 characters.</source>
        <translation>“from”最多 %1 个字符。</translation>
    </message>
</context>
<context>
    <name>input</name>
    <message>
        <source>One item is larger than the limit of %1 MB.</source>
        <translation>有一项超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>Expected a JSON object, but found “%1”.</source>
        <translation>这里应为 JSON 对象，读到的却是“%1”。</translation>
    </message>
    <message>
        <source>Expected one JSON object a line, but found a list.</source>
        <translation>每行应为一个 JSON 对象，这里却是一个列表。</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>a bracket, quote or comma is missing</source>
        <translation>缺少括号、引号或逗号</translation>
    </message>
    <message>
        <source>a colon or comma is missing</source>
        <translation>缺少冒号或逗号</translation>
    </message>
    <message>
        <source>more text follows its end</source>
        <translation>结尾之后还有多余的内容</translation>
    </message>
    <message>
        <source>a value is malformed</source>
        <translation>有一个值的写法不对</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>“%1”必须是 %2 至 %3 的整数。</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>“%1”必须是列表。</translation>
    </message>
    <message>
        <source>“%1” has too many entries: the limit is %2.</source>
        <translation>“%1”的条目过多，上限为 %2。</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>“%1”必须是 true 或 false。</translation>
    </message>
    <message>
        <source>“%1” must be text.</source>
        <translation>“%1”必须是文本。</translation>
    </message>
    <message>
        <source>“%1” must be a JSON object.</source>
        <translation>“%1”必须是 JSON 对象。</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>这不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The input is larger than the limit of %1 MB.</source>
        <translation>输入超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>找不到文件“%1”。</translation>
    </message>
    <message>
        <source>“%1” is a folder, not a file.</source>
        <translation>“%1”是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>“%1” cannot be read: check its permissions.</source>
        <translation>无法读取“%1”，请检查文件权限。</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”: use one of %3.</source>
        <translation>“%1”不能是“%2”，请使用以下之一：%3。</translation>
    </message>
    <message>
        <source>“%1” appears twice.</source>
        <translation>“%1”出现了两次。</translation>
    </message>
    <message>
        <source>“%1” is not a date with a time, such as 2026/12/25 13:52:25.</source>
        <translation>“%1”不是有效的日期和时间，应形如 2026/12/25 13:52:25。</translation>
    </message>
    <message>
        <source>No item ends within the limit of %1 lines.</source>
        <translation>在 %1 行的上限之内没有读到完整的条目。</translation>
    </message>
    <message>
        <source>it is too deeply nested, past the limit of 1,024 levels</source>
        <translation>嵌套过深，超过了 1024 层的上限</translation>
    </message>
    <message>
        <source>its text is not in UTF-8</source>
        <translation>其中的文字不是 UTF-8 编码</translation>
    </message>
    <message>
        <source>“%1” is too long: the limit is %2 characters.</source>
        <translation>“%1”太长：上限为 %2 个字符。</translation>
    </message>
    <message>
        <source>One item has more values than the limit of %1.</source>
        <translation>单个条目中的值超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 GB.</source>
        <translation>文件超过了 %1 GB 的上限。</translation>
    </message>
    <message>
        <source>A file of more than %1 MB must be JSON in UTF-8, without quotes around it.</source>
        <translation>超过 %1 MB 的文件必须是 UTF-8 编码的 JSON，且两端不能带引号。</translation>
    </message>
    <message>
        <source>no value follows a comma or colon</source>
        <translation>逗号或冒号后面缺少值</translation>
    </message>
    <message>
        <source>“%1” is a comment or a code fence, not a puzzle: remove such lines.</source>
        <translation>“%1”是注释或代码块标记，不是题目：请删掉这类行。</translation>
    </message>
    <message>
        <source>An object has more keys than the limit of %1.</source>
        <translation>某个对象的键超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>This is not text in UTF-8. If it is text, save it as UTF-8.</source>
        <translation>这不是 UTF-8 文本。如果它是文本，请另存为 UTF-8。</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>%1 is kept for “%2” (%3).</source>
        <translation>%1 已用于“%2”（%3）。</translation>
    </message>
</context>
<context>
    <name>language</name>
    <message>
        <source>%1</source>
        <extracomment>Not a text: it picks the English (%1) or the Chinese (%2) of two.</extracomment>
        <translation>%2</translation>
    </message>
</context>
<context>
    <name>library</name>
    <message>
        <source>it or its folder cannot be written</source>
        <translation>文件或它所在的文件夹不可写</translation>
    </message>
    <message>
        <source>the disk is full or failing</source>
        <translation>磁盘已满或出现故障</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be created.</source>
        <translation>无法创建文件夹“%1”。</translation>
    </message>
    <message>
        <source>The library “%1” cannot be used: %2.</source>
        <translation>无法使用成绩库“%1”：%2。</translation>
    </message>
    <message>
        <source>The library has no game with the id “%1”.</source>
        <translation>成绩库中没有编号为“%1”的对局。</translation>
    </message>
    <message>
        <source>“%1” belongs to another program, and was left untouched.</source>
        <translation>“%1”属于其他程序，未作任何改动。</translation>
    </message>
    <message>
        <source>“%1” was written by a newer version of Puzzlebox, and was left untouched.</source>
        <translation>“%1”由更新版本的谜盒写入，未作任何改动。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>已取消，未作任何改动。</translation>
    </message>
    <message>
        <source>“%1” cannot be written: the disk is full, or its folder is read-only.</source>
        <translation>无法写入“%1”：磁盘已满，或所在文件夹为只读。</translation>
    </message>
    <message>
        <source>Another program is writing to the library “%1”.</source>
        <translation>另一个程序正在写入成绩库“%1”。</translation>
    </message>
    <message>
        <source>“%1” is damaged, or is not a library.</source>
        <translation>“%1”已损坏，或者不是成绩库。</translation>
    </message>
    <message>
        <source>There is no room in the folder for temporary files.</source>
        <translation>临时文件夹空间不足。</translation>
    </message>
    <message>
        <source>Stopped. The games that were restored so far stay.</source>
        <translation>已停止。已恢复的对局会保留。</translation>
    </message>
    <message>
        <source>The shelf is full: its limit is %1 puzzles.</source>
        <translation>收藏架已满：最多 %1 道题。</translation>
    </message>
</context>
<context>
    <name>maze</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>“%1”, entry %2</source>
        <translation>“%1”的第 %2 项</translation>
    </message>
    <message>
        <source>“size” needs two to five numbers, but has %1.</source>
        <translation>“size”需要 2 到 5 个数，实际有 %1 个。</translation>
    </message>
    <message>
        <source>“size” makes more than %1 cells: shorten a side, or use fewer boards.</source>
        <translation>“size”对应的格子超过了 %1 个：请缩短边长或减少棋盘。</translation>
    </message>
    <message>
        <source>A row must be text, such as &quot;1 2 1&quot;.</source>
        <translation>每一行应是文本，例如 &quot;1 2 1&quot;。</translation>
    </message>
    <message>
        <source>The width is %1, but the numbers here come to %2.</source>
        <translation>宽度是 %1，但这里有 %2 个数。</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not a whole number from 0 to %3.</source>
        <translation>第 %2 列的“%1”不是 0 到 %3 的整数。</translation>
    </message>
    <message>
        <source>“boards” must hold one list of rows for each board, as in [[&quot;1 2&quot;, &quot;2 0&quot;]].</source>
        <translation>“boards”应逐个列出棋盘，每个棋盘是由各行组成的列表，例如 [[&quot;1 2&quot;, &quot;2 0&quot;]]。</translation>
    </message>
    <message>
        <source>“boards” holds %1, but “size” calls for %2.</source>
        <translation>“boards”里有 %1 个棋盘，但“size”要求 %2 个。</translation>
    </message>
    <message>
        <source>“boards”, board %1: The height is %2, but the rows here come to %3.</source>
        <translation>“boards”的第 %1 个棋盘：高度是 %2，但这里有 %3 行。</translation>
    </message>
    <message>
        <source>“boards”, board %1, row %2</source>
        <translation>“boards”第 %1 个棋盘的第 %2 行</translation>
    </message>
    <message>
        <source>It must have the form [%1].</source>
        <translation>应写成 [%1] 的形式。</translation>
    </message>
    <message>
        <source>The side must be &quot;L&quot;, &quot;R&quot;, &quot;U&quot; or &quot;D&quot;.</source>
        <translation>方向应为 &quot;L&quot;、&quot;R&quot;、&quot;U&quot; 或 &quot;D&quot;。</translation>
    </message>
    <message>
        <source>A diode cannot lead off the board.</source>
        <translation>二极管不能指向棋盘之外。</translation>
    </message>
    <message>
        <source>Another wall already stands on that edge.</source>
        <translation>这条边上已经有另一面墙了。</translation>
    </message>
    <message>
        <source>The way must be &quot;R&quot;, &quot;D&quot; or &quot;I&quot;, or their opposites &quot;L&quot;, &quot;U&quot; or &quot;O&quot;.</source>
        <translation>方向应为 &quot;R&quot;、&quot;D&quot;、&quot;I&quot;，或与之相反的 &quot;L&quot;、&quot;U&quot;、&quot;O&quot;。</translation>
    </message>
    <message>
        <source>There is no board that way.</source>
        <translation>那个方向没有棋盘。</translation>
    </message>
    <message>
        <source>A portal must be a list of two cells.</source>
        <translation>传送门应是由两个格子组成的列表。</translation>
    </message>
    <message>
        <source>Both ends are the same cell.</source>
        <translation>两端是同一个格子。</translation>
    </message>
    <message>
        <source>One of its cells already has a portal.</source>
        <translation>其中一个格子已经有传送门了。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Move %1 (“%2”) is not one of L, R, U, D, P, &gt;L, &gt;R, &gt;U, &gt;D, &gt;I and &gt;O.</source>
        <translation>第 %1 步（“%2”）不是 L、R、U、D、P、&gt;L、&gt;R、&gt;U、&gt;D、&gt;I、&gt;O 之一。</translation>
    </message>
    <message>
        <source>The goal is already reached.</source>
        <translation>已经到达终点。</translation>
    </message>
    <message>
        <source>This maze has no solution.</source>
        <translation>这个迷宫无解。</translation>
    </message>
    <message>
        <source>Go back to %1</source>
        <translation>退回%1</translation>
    </message>
    <message>
        <source>The goal cannot be reached from here. That is where you left the solution.</source>
        <translation>从这里已经到不了终点。你是在那一格偏离正解的。</translation>
    </message>
    <message numerus="yes">
        <source>The goal can be reached from here, in %n move(s).</source>
        <translation>
            <numerusform>从这里还能到达终点，还差 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 But you were nearer at %2, and undo is free.</source>
        <translation>%1不过%2离终点更近，可以随时撤销退回去。</translation>
    </message>
    <message>
        <source>Moves and undos to the goal</source>
        <translation>距终点的步数（含撤销）</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>正解步数</translation>
    </message>
    <message>
        <source>Moves tried</source>
        <translation>尝试步数</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>探索难度</translation>
    </message>
    <message>
        <source>Detours</source>
        <translation>弯路</translation>
    </message>
    <message>
        <source>Moves lost</source>
        <translation>多走步数</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>多花时间</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>撤销了一步。</translation>
    </message>
    <message>
        <source>The goal cannot be reached from here.</source>
        <translation>从这里到不了终点。</translation>
    </message>
    <message>
        <source>One move nearer to the goal.</source>
        <translation>离终点近了一步。</translation>
    </message>
    <message>
        <source>This move leads no nearer to the goal.</source>
        <translation>这一步没有更接近终点。</translation>
    </message>
    <message>
        <source>A loop from %1</source>
        <translation>从%1绕了一圈</translation>
    </message>
    <message>
        <source>Turned back on the solution at %1</source>
        <translation>在%1放弃了正确的路线</translation>
    </message>
    <message>
        <source>A dead end from %1</source>
        <translation>从%1走进死路</translation>
    </message>
    <message>
        <source>Use larger boards, a lower difficulty or fewer kinds of wall.</source>
        <translation>请加大棋盘、降低难度或减少墙的种类。</translation>
    </message>
    <message>
        <source>Raise the largest number.</source>
        <translation>请调高最大数字。</translation>
    </message>
    <message>
        <source>Use fewer walls.</source>
        <translation>请减少墙的数量。</translation>
    </message>
    <message>
        <source>Lower the difficulty, or raise the largest number.</source>
        <translation>请降低难度，或调高最大数字。</translation>
    </message>
    <message>
        <source>There is no room for so many portals: use at most %1, or a larger size.</source>
        <translation>放不下这么多传送门：请减到 %1 对以内，或加大尺寸。</translation>
    </message>
    <message>
        <source>Walls on %1% of the edges leave no way through: use at most %2% in all.</source>
        <translation>%1% 的边上都有墙就无路可走了：三种墙合计请不要超过 %2%。</translation>
    </message>
    <message>
        <source>No maze with exactly one solution was found for these settings. %1</source>
        <translation>按这些设置找不到恰有一个解的迷宫。%1</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Solution %1</source>
        <translation>第 %1 题答案</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>%1, part %2 of %3</source>
        <translation>%1（第 %2 页，共 %3 页）</translation>
    </message>
    <message>
        <source>Find the way from the dark square to the star. Only one way visits no cell twice.</source>
        <translation>从深色格子出发，跳到星星上。不重复经过格子的走法只有一种。</translation>
    </message>
    <message>
        <source>At a wall or the border you bounce, and take the remaining steps back the way you came. Turning round costs no step. Only the cell that you land on counts.</source>
        <translation>碰到墙或边界会反弹，剩下的格数沿原路往回走，掉头不算一格。只有落脚的格子才算数，中途经过的不算。</translation>
    </message>
    <message>
        <source>On a portal or a link you may take it instead of jumping. A jump never leaves its board.</source>
        <translation>落在传送门或通道上时，可以照常跳，也可以选择传送。跳跃不会离开所在的棋盘。</translation>
    </message>
    <message>
        <source>Start and goal</source>
        <translation>起点和终点</translation>
    </message>
    <message>
        <source>You must land on the star; passing over it does nothing.</source>
        <translation>必须恰好落在星星上，从上面经过不算。</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Two cells with the same outline lead to each other.</source>
        <translation>图案相同的两个格子可以互相传送。</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Links between layers</source>
        <translation>层间通道</translation>
    </message>
    <message>
        <source>To the same square and board: a cross leads in to the next layer, and a ring back out.</source>
        <translation>通往另一层同一棋盘的同一格：叉号通往里层，圆圈通往外层。</translation>
    </message>
    <message>
        <source>Bouncing wall</source>
        <translation>反弹墙</translation>
    </message>
    <message>
        <source>It turns you round, as the border does.</source>
        <translation>和边界一样，把你弹回去。</translation>
    </message>
    <message>
        <source>Sticky wall</source>
        <translation>粘性墙</translation>
    </message>
    <message>
        <source>Its bristles end the jump, whatever steps are left.</source>
        <translation>撞上带斜线的一面就被粘住，剩下的格数作废。</translation>
    </message>
    <message>
        <source>Sticky wall, from behind</source>
        <translation>粘性墙的背面</translation>
    </message>
    <message>
        <source>Its smooth face bounces.</source>
        <translation>光滑的一面和反弹墙一样。</translation>
    </message>
    <message>
        <source>Diode</source>
        <translation>二极管</translation>
    </message>
    <message>
        <source>It lets you through the way the triangle points.</source>
        <translation>顺着三角形所指的方向可以通过。</translation>
    </message>
    <message>
        <source>Diode, against it</source>
        <translation>二极管（逆向）</translation>
    </message>
    <message>
        <source>The other way, it bounces.</source>
        <translation>逆着走会被弹回。</translation>
    </message>
    <message>
        <source>This maze is too large for a PNG picture: use SVG or PDF.</source>
        <translation>这个迷宫太大，存不成 PNG 图片：请改用 SVG 或 PDF。</translation>
    </message>
    <message>
        <source>There is no paper “%1”: use a4 or letter.</source>
        <translation>没有“%1”这种纸张：请用 a4 或 letter。</translation>
    </message>
    <message>
        <source>A PNG, SVG or JSON file holds one puzzle: use a PDF for several.</source>
        <translation>PNG、SVG 或 JSON 文件只能存一道题：多道题请用 PDF。</translation>
    </message>
    <message>
        <source>A booklet holds at most %1 puzzles.</source>
        <translation>一本题册最多 %1 道题。</translation>
    </message>
    <message>
        <source>Makes a PDF booklet of Echo Maze puzzles.</source>
        <translation>把数字回响的题目排成 PDF 题册。</translation>
    </message>
    <message>
        <source>The file to write; .png, .svg or .json saves one puzzle instead.</source>
        <translation>要写入的文件；以 .png、.svg 或 .json 结尾则只保存一道题。</translation>
    </message>
    <message>
        <source>Adds the solutions.</source>
        <translation>附上答案。</translation>
    </message>
    <message>
        <source>The size of the pages; A4 if left out.</source>
        <translation>纸张大小，默认为 A4。</translation>
    </message>
    <message>
        <source>No move leads from that cell to the end of the backward trail.</source>
        <translation>从那一格走不到倒推路线的末端。</translation>
    </message>
    <message>
        <source>“%1” is not a pencil mark on this maze.</source>
        <translation>“%1”不是这个迷宫上的铅笔标记。</translation>
    </message>
    <message>
        <source>There is no portal on this cell.</source>
        <translation>这一格没有传送门。</translation>
    </message>
    <message>
        <source>No link leads that way from this cell.</source>
        <translation>这一格没有通往那个方向的通道。</translation>
    </message>
    <message>
        <source>There is no jump from this cell.</source>
        <translation>从这一格不能跳。</translation>
    </message>
    <message>
        <source>A sticky wall would hold you on this cell.</source>
        <translation>会被粘性墙粘在这一格。</translation>
    </message>
    <message>
        <source>That jump bounces back to where it began.</source>
        <translation>这一跳会弹回原地。</translation>
    </message>
    <message>
        <source>Echo Maze</source>
        <translation>数字回响</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>宽和高</translation>
    </message>
    <message>
        <source>Boards across</source>
        <translation>横向棋盘数</translation>
    </message>
    <message>
        <source>Boards down</source>
        <translation>纵向棋盘数</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Largest number</source>
        <translation>最大数字</translation>
    </message>
    <message>
        <source>Bouncing walls</source>
        <translation>反弹墙</translation>
    </message>
    <message>
        <source>Sticky walls</source>
        <translation>粘性墙</translation>
    </message>
    <message>
        <source>Diodes</source>
        <translation>二极管</translation>
    </message>
    <message>
        <source>Pairs of portals</source>
        <translation>传送门对数</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大型</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>三维</translation>
    </message>
    <message>
        <source>4D</source>
        <translation>四维</translation>
    </message>
    <message>
        <source>5D</source>
        <translation>五维</translation>
    </message>
    <message>
        <source>%1 is more than %2 cells: shorten a side, or use fewer boards.</source>
        <translation>%1 超过了 %2 个格子：请缩短边长或减少棋盘。</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>%1 of board %2</source>
        <translation>棋盘 %2 的%1</translation>
    </message>
    <message>
        <source>%1 of board %2, layer %3</source>
        <translation>第 %3 层棋盘 %2 的%1</translation>
    </message>
    <message>
        <source>Jump left</source>
        <translation>向左跳</translation>
    </message>
    <message>
        <source>Jump right</source>
        <translation>向右跳</translation>
    </message>
    <message>
        <source>Jump up</source>
        <translation>向上跳</translation>
    </message>
    <message>
        <source>Jump down</source>
        <translation>向下跳</translation>
    </message>
    <message>
        <source>Take the link left</source>
        <translation>经通道向左</translation>
    </message>
    <message>
        <source>Take the link right</source>
        <translation>经通道向右</translation>
    </message>
    <message>
        <source>Take the link up</source>
        <translation>经通道向上</translation>
    </message>
    <message>
        <source>Take the link down</source>
        <translation>经通道向下</translation>
    </message>
    <message>
        <source>Take the link outwards</source>
        <translation>经通道去外层</translation>
    </message>
    <message>
        <source>Take the link inwards</source>
        <translation>经通道去里层</translation>
    </message>
    <message>
        <source>Take the portal</source>
        <translation>走传送门</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>唯一解</translation>
    </message>
    <message>
        <source>Many solutions</source>
        <translation>多解</translation>
    </message>
    <message>
        <source>%1 Better: %2.</source>
        <translation>%1更好的走法：%2。</translation>
    </message>
    <message>
        <source>Take the portal or link, or use the cursor</source>
        <translation>传送，或在光标处落笔</translation>
    </message>
    <message>
        <source>Take a step back</source>
        <translation>退一步</translation>
    </message>
    <message>
        <source>Join the trails</source>
        <translation>接上倒推路线</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>倒推</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>铅笔</translation>
    </message>
    <message>
        <source>Erase notes</source>
        <translation>擦除标记</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Whole maze, or close up</source>
        <translation>全图／特写</translation>
    </message>
    <message>
        <source>Print or save…</source>
        <translation>打印或保存…</translation>
    </message>
    <message>
        <source>No move from here lands on that cell.</source>
        <translation>从这里走不到那一格。</translation>
    </message>
    <message>
        <source>No move leads to this cell.</source>
        <translation>没有哪一步能走到这一格。</translation>
    </message>
    <message>
        <source>There is no portal or link on this cell.</source>
        <translation>这一格没有传送门或通道。</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>格数</translation>
    </message>
    <message>
        <source>Over %1</source>
        <translation>超过 %1</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>棋盘数</translation>
    </message>
    <message>
        <source>Jump by the numbers, from 2D to 5D.</source>
        <translation>按数字跳跃，从二维一直跳到五维。</translation>
    </message>
    <message>
        <source>New maze</source>
        <translation>新迷宫</translation>
    </message>
    <message>
        <source>Try this maze</source>
        <translation>我也试试</translation>
    </message>
    <message>
        <source>Click a cell that leads to the ringed one, or pick it with the arrows and %1.</source>
        <translation>点击能跳到圆圈处的格子，或用方向键选中后按 %1。</translation>
    </message>
    <message>
        <source>Click or press %1 to cross out, highlight or erase. A right click always does.</source>
        <translation>点击或按 %1：打叉、高亮、擦除。右键随时可用。</translation>
    </message>
    <message>
        <source>Outline the landing cells</source>
        <translation>标出可走的落点</translation>
    </message>
    <message>
        <source>Take a portal or link</source>
        <translation>走传送门或通道</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>全图</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Erase all pencil marks and the backward trail?</source>
        <translation>要擦除所有铅笔标记和倒推路线吗？</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>打印或保存</translation>
    </message>
    <message>
        <source>New puzzles</source>
        <translation>新题目</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>当前题目</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>Save the booklet…</source>
        <translation>保存题册…</translation>
    </message>
    <message>
        <source>Save the puzzle…</source>
        <translation>保存题目…</translation>
    </message>
    <message>
        <source>Save the solution…</source>
        <translation>保存答案…</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Solutions at the back</source>
        <translation>书后附答案</translation>
    </message>
    <message>
        <source>This puzzle as PNG, SVG or JSON. A game whose solution you save or print sets no best.</source>
        <translation>把这道题存为 PNG、SVG 或 JSON。保存或打印过答案的对局不计入最佳纪录。</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n page(s) to “%1”.</source>
        <translation>
            <numerusform>已保存到“%1”，共 %n 页。</numerusform>
        </translation>
    </message>
    <message>
        <source>The name must end in .png, .svg or .json.</source>
        <translation>文件名必须以 .png、.svg 或 .json 结尾。</translation>
    </message>
    <message>
        <source>Saved to “%1”.</source>
        <translation>已保存到“%1”。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>The file is still being saved. Stop saving it?</source>
        <translation>文件还在保存中，要停止吗？</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Jump to the star</source>
        <translation>跳到星星</translation>
    </message>
    <message>
        <source>Each jump goes exactly as far as the number that you stand on. Press an arrow, or click where you would land. Only the landing counts.</source>
        <translation>脚下的数字是几，就正好跳几格。按方向键，或点击落点。只有落点才算数，路过不算。</translation>
    </message>
    <message>
        <source>Jump that way</source>
        <translation>朝该方向跳</translation>
    </message>
    <message>
        <source>A thick bar turns you round, and so does the border. The steps that are left go back the other way.</source>
        <translation>撞上粗线或边界会掉头，剩下的格数朝反方向走完。</translation>
    </message>
    <message>
        <source>A jump that meets the bristles ends there, whatever steps are left. From behind, a sticky wall bounces.</source>
        <translation>撞上带斜线的一面会被粘住，剩下的格数作废。从背面撞上则会反弹。</translation>
    </message>
    <message>
        <source>A triangle lets you through the way that it points, and bounces you the other way.</source>
        <translation>顺着三角形的指向可以通过，逆着则会反弹。</translation>
    </message>
    <message>
        <source>Two cells with the same outline are a portal. Land on one, and you may take it to the other, or jump on as usual.</source>
        <translation>外框图案相同的两格是一对传送门。落在其中一格，可以传送到另一格，也可以照常起跳。</translation>
    </message>
    <message>
        <source>Links and dimensions</source>
        <translation>通道与维度</translation>
    </message>
    <message>
        <source>In three dimensions there are several boards, and no jump leaves its own. A chevron is a link to the same square of the next board that way.</source>
        <translation>三维迷宫有好几个棋盘，跳跃不会离开所在的棋盘。小箭头表示通道，通往那个方向下一个棋盘的同一格。</translation>
    </message>
    <message>
        <source>Think as on paper</source>
        <translation>像在纸上一样推理</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>已打叉</translation>
    </message>
    <message>
        <source>highlighted</source>
        <translation>已高亮</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>数字 %1</translation>
    </message>
    <message>
        <source>with a portal or link</source>
        <translation>有传送门或通道</translation>
    </message>
    <message>
        <source>You are on %1.</source>
        <translation>你在%1。</translation>
    </message>
    <message>
        <source>The goal is on %1.</source>
        <translation>终点在%1。</translation>
    </message>
    <message>
        <source>%1: %2, visited.</source>
        <translation>%1：%2，到过。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>A cell&apos;s number says how many steps you jump from it: no more and no fewer, in a straight line up, down, left or right.</source>
        <translation>格子里的数字是下一跳要走的格数，不能多也不能少；只能选上、下、左、右中的一个方向，中途不可拐弯。</translation>
    </message>
    <message>
        <source>Add another size</source>
        <translation>再加一种规格</translation>
    </message>
    <message>
        <source>Remove this size</source>
        <translation>移除这种规格</translation>
    </message>
    <message>
        <source>Four dimensions</source>
        <translation>四维</translation>
    </message>
    <message>
        <source>A fourth dimension adds rows of boards, so links lead up and down as well as left and right.</source>
        <translation>第四维让棋盘排成多行，所以通道除了向左、向右，还能向上、向下。</translation>
    </message>
    <message>
        <source>Five dimensions</source>
        <translation>五维</translation>
    </message>
    <message>
        <source>A fifth adds layers of boards. A cross links in to the next layer, and a ring back out.</source>
        <translation>第五维把棋盘叠成多层。叉号通往里层，圆圈通往外层。</translation>
    </message>
    <message>
        <source>A PDF booklet in the language of this window, with the rules on its first page.</source>
        <translation>生成一本 PDF 题册，语言与当前界面相同，第一页是规则。</translation>
    </message>
    <message numerus="yes">
        <source>It cost %n move(s) and %1 s.</source>
        <translation>
            <numerusform>多走了 %n 步，多花了 %1 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>One look ahead shows it: no move leaves %1.</source>
        <translation>多看一步就能发现：%1无路可走。</translation>
    </message>
    <message>
        <source>One look ahead shows it: every move from %1 lands on your own trail.</source>
        <translation>多看一步就能发现：从%1出发，每一步都落回已走的路线。</translation>
    </message>
    <message>
        <source>The links show it: that way has %1 cells, all on %2, and no passage from them leads to a new board.</source>
        <translation>看通道就能发现：那边的 %1 格都在%2上，没有通往新棋盘的通道。</translation>
    </message>
    <message>
        <source>The goal was one move away.</source>
        <translation>当时离终点只差一步。</translation>
    </message>
    <message>
        <source>Working back from the goal shows it: that finds %1 within %2 cells, while the wrong turn opens %3.</source>
        <translation>从终点倒推就能发现：查 %2 格以内就能推到%1，而岔路那边有 %3 格。</translation>
    </message>
    <message>
        <source>A longer way from %1</source>
        <translation>从%1绕了远路</translation>
    </message>
    <message numerus="yes">
        <source>It cost %n cell(s) and %1 s.</source>
        <translation>
            <numerusform>多试了 %n 格，多花了 %1 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>To the same square of the board that is named beside the chevron.</source>
        <translation>通往箭头旁所标棋盘的同一格。</translation>
    </message>
    <message>
        <source>Cells tried</source>
        <translation>试过的格数</translation>
    </message>
    <message>
        <source>Fewest cells tried</source>
        <translation>最少试过格数</translation>
    </message>
    <message>
        <source>Mean cells tried</source>
        <translation>平均试过格数</translation>
    </message>
    <message>
        <source>Small 5D</source>
        <translation>小型五维</translation>
    </message>
    <message>
        <source>“size” cannot be %1 for a new maze: use a width and a height of at least 2, and no side above %2.</source>
        <translation>新迷宫的“size”不能是 %1：宽和高至少为 2，各边不超过 %2。</translation>
    </message>
    <message>
        <source>board %1</source>
        <translation>棋盘 %1</translation>
    </message>
    <message>
        <source>board %1, layer %2</source>
        <translation>第 %2 层棋盘 %1</translation>
    </message>
    <message>
        <source>L%1</source>
        <translation>%1层</translation>
    </message>
    <message>
        <source>%1, to %2</source>
        <translation>%1，到%2</translation>
    </message>
    <message>
        <source>Going back is free: click any cell that you have reached. Orange cells have an exit left to try, and hatched ones are dead ends. You can also work backwards from the star until the two trails meet.</source>
        <translation>点击任何到过的格子就能退回去，没有代价。橙色格子还有出口没试过，画斜线的是死路。也可以从星星倒推，直到两条路线接上。</translation>
    </message>
    <message>
        <source>Has an untried exit, at each dot</source>
        <translation>圆点处的出口还没试过</translation>
    </message>
    <message>
        <source>Dead end: all beyond it is tried</source>
        <translation>死路：后面都已试过</translation>
    </message>
    <message>
        <source>Click a landing cell or press a direction. Click any cell that you have reached to go back there.</source>
        <translation>点击落点或按方向键。点击到过的格子即可退回。</translation>
    </message>
    <message>
        <source>That way is closed: it has %1 cells, whose moves land only on each other or on your trail.</source>
        <translation>那边走不出去：一共 %1 格，怎么跳都只会落在这几格或走过的路线上。</translation>
    </message>
    <message>
        <source>Leads to such a cell; blue on your trail</source>
        <translation>通向这样的格子；在你的路线上时为蓝色</translation>
    </message>
    <message>
        <source>Which move starts the shortest way to the star? Make just that one.</source>
        <translation>往哪走到星星最近？只走这一步。</translation>
    </message>
    <message>
        <source>Which move starts the way to the star? Make just that one.</source>
        <translation>往哪走才能到星星？只走这一步。</translation>
    </message>
    <message>
        <source>Look ahead: the wrong ways soon end.</source>
        <translation>多看几步：错路很快就到头了。</translation>
    </message>
    <message>
        <source>The star is not far: work backwards from it.</source>
        <translation>星星不远，从它倒推试试。</translation>
    </message>
    <message>
        <source>Reach the star.</source>
        <translation>跳到星星上。</translation>
    </message>
    <message>
        <source>This is a dead end. Go back to a cell that has an exit left to try.</source>
        <translation>这是死路。退回到还有出口没试过的格子。</translation>
    </message>
    <message>
        <source>Reach the star. From here you may also take the portal.</source>
        <translation>跳到星星上。在这一格也可以走传送门。</translation>
    </message>
    <message>
        <source>Reach the star. From here you may also take the link.</source>
        <translation>跳到星星上。在这一格也可以走通道。</translation>
    </message>
    <message>
        <source>Cells tried: %1.</source>
        <translation>已试过 %1 格。</translation>
    </message>
    <message>
        <source>Not one wrong turn.</source>
        <translation>一步弯路都没走。</translation>
    </message>
    <message numerus="yes">
        <source>You tried %n cell(s) off the way. Next time, find the whole way before you jump.</source>
        <translation>
            <numerusform>你多试了 %n 格。下次先想好整条路再起跳。</numerusform>
        </translation>
    </message>
    <message>
        <source>Passing over the star does nothing.</source>
        <translation>从星星上方经过不算到达。</translation>
    </message>
    <message>
        <source>That leads back to a cell where you have been.</source>
        <translation>这一步会回到已经走过的格子。</translation>
    </message>
    <message>
        <source>That way takes at least %1 moves to the star, and another only %2.</source>
        <translation>走那条路到星星至少要 %1 步，而另一条只要 %2 步。</translation>
    </message>
    <message>
        <source>That lands on a blank cell, from which there is no jump.</source>
        <translation>这一步落在空白格上，从那里不能再跳。</translation>
    </message>
    <message>
        <source>That is a dead end: it opens only the %1 outlined cells, and none is the star.</source>
        <translation>那是死路：只能走到框出的这 %1 格，其中没有星星。</translation>
    </message>
    <message>
        <source>The star is just one move away.</source>
        <translation>星星就在一步之外。</translation>
    </message>
    <message>
        <source>That way opens %1 cells, and none is the star. Work backwards instead: the way to the star ends in the outlined cells.</source>
        <translation>那条路能走到 %1 格，其中没有星星。不如倒推：框出的格子就是通往星星的最后几步。</translation>
    </message>
    <message>
        <source>Looking ahead</source>
        <translation>多看几步</translation>
    </message>
    <message>
        <source>Working backwards</source>
        <translation>倒推</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Which way at this fork?</source>
        <translation>岔路口往哪走？</translation>
    </message>
    <message>
        <source>This maze is no drill: its start needs both a right way and a wrong one.</source>
        <translation>这个迷宫不能用作错题：起点必须既有正确的路，也有错误的路。</translation>
    </message>
    <message>
        <source>Click the cell where you want to land.</source>
        <translation>点击想要落到的格子。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Controls</source>
        <translation>操作(&amp;C)</translation>
    </message>
    <message>
        <source>Change keys…</source>
        <translation>修改按键…</translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation>前往(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>About Puzzlebox</source>
        <translation>关于谜盒</translation>
    </message>
</context>
<context>
    <name>metrics</name>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最佳用时</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>平均用时</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Mean moves</source>
        <translation>平均步数</translation>
    </message>
</context>
<context>
    <name>minecube</name>
    <message>
        <source>“%1” must give three whole numbers, as in [x, y, z].</source>
        <translation>“%1”必须给出三个整数，形如 [x, y, z]。</translation>
    </message>
    <message>
        <source>The size is %1, but each side must be 1 to %2 cells.</source>
        <translation>尺寸为 %1，但每条边只能是 1 至 %2 格。</translation>
    </message>
    <message>
        <source>“%1” has the cell %2, which is outside the map.</source>
        <translation>“%1”中的格子 %2 在地图之外。</translation>
    </message>
    <message>
        <source>“%1” has the cell %2, which is already the start, the exit, a mine or a rock.</source>
        <translation>“%1”中的格子 %2 已经是起点、终点、地雷或岩块。</translation>
    </message>
    <message>
        <source>The start and the exit are the same cell.</source>
        <translation>起点和终点是同一个格子。</translation>
    </message>
    <message>
        <source>“%1” is not a move: use X+ X- Y+ Y- Z+ Z-, or F1,2,3 for a flag, with spaces between them.</source>
        <translation>“%1”不是有效的走法：请用 X+ X- Y+ Y- Z+ Z-，插旗写作 F1,2,3，之间用空格分隔。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Fewest steps</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>路线效率</translation>
    </message>
    <message>
        <source>Shortest safe route</source>
        <translation>最短安全路径</translation>
    </message>
    <message>
        <source>Moves tried</source>
        <translation>总移动步数</translation>
    </message>
    <message>
        <source>Mines hit</source>
        <translation>踩雷次数</translation>
    </message>
    <message>
        <source>Lives left</source>
        <translation>剩余生命</translation>
    </message>
    <message>
        <source>Cells explored</source>
        <translation>已探索格数</translation>
    </message>
    <message>
        <source>Share of the map</source>
        <translation>探索比例</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>插旗数</translation>
    </message>
    <message>
        <source>The cell %1 is outside the map.</source>
        <translation>格子 %1 在地图之外。</translation>
    </message>
    <message>
        <source>Only unexplored cells can be marked.</source>
        <translation>只能标记未探索的格子。</translation>
    </message>
    <message>
        <source>Minecube</source>
        <translation>扫雷迷宫</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度系数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>岩块</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>教学</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>洞窟</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>无需猜测</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Pre-explored radius</source>
        <translation>预探索半径</translation>
    </message>
    <message>
        <source>Hide the exit</source>
        <translation>隐藏终点位置</translation>
    </message>
    <message>
        <source>Show six-neighbour counts</source>
        <translation>显示六邻雷数</translation>
    </message>
    <message>
        <source>No analysis or hints</source>
        <translation>禁用分析与提示</translation>
    </message>
    <message>
        <source>More than 20% rocks leave room for at most 15% mines. Lower the rocks or the mines.</source>
        <translation>岩块超过 20% 时，地雷最多只能有 15%。请减少岩块或地雷。</translation>
    </message>
    <message>
        <source>No map that needs no guessing was found for these settings. Try a Classic map, or fewer mines or rocks.</source>
        <translation>在这组设置下没有找到无需猜测的地图。可以改用经典地图，或减少地雷、岩块。</translation>
    </message>
    <message>
        <source>That is the edge of the map.</source>
        <translation>已到地图边缘。</translation>
    </message>
    <message>
        <source>A rock is in the way.</source>
        <translation>岩块挡住了去路。</translation>
    </message>
    <message>
        <source>An exploded mine is in the way.</source>
        <translation>踩过的雷挡住了去路。</translation>
    </message>
    <message>
        <source>Your flag is in the way. Clear it to go there.</source>
        <translation>这一格插了旗，先拔旗才能进入。</translation>
    </message>
    <message>
        <source>This game is played without analysis or hints.</source>
        <translation>本局已禁用分析与提示。</translation>
    </message>
    <message>
        <source>The game is over, so there is nothing to hint at.</source>
        <translation>本局已经结束，无需提示。</translation>
    </message>
    <message>
        <source>Rocks and mines block every way to the exit.</source>
        <translation>通往终点的路全被岩块和地雷堵死了。</translation>
    </message>
    <message>
        <source>Shortest safe route left, move by move</source>
        <translation>每一步之后剩余的最短安全路径</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>起点。</translation>
    </message>
    <message>
        <source>Not a single guess</source>
        <translation>一次也没有猜</translation>
    </message>
    <message>
        <source>Every new cell was provably safe when you entered it.</source>
        <translation>你走进的每个新格子，当时都能推出是安全的。</translation>
    </message>
    <message>
        <source>A mark, which takes no step.</source>
        <translation>做了一个标记，不计步数。</translation>
    </message>
    <message>
        <source>A step onto an explored cell.</source>
        <translation>走到已探索的格子。</translation>
    </message>
    <message>
        <source>The exit, reached safely.</source>
        <translation>安全抵达终点。</translation>
    </message>
    <message>
        <source>Proven safe.</source>
        <translation>确定安全。</translation>
    </message>
    <message>
        <source>Proven safe, though only by counting every layout.</source>
        <translation>确实安全，但要穷举所有布雷方案才能证明。</translation>
    </message>
    <message>
        <source>Move %1: a provable mine</source>
        <translation>第 %1 步：踩中本可推出的雷</translation>
    </message>
    <message>
        <source>The numbers proved a mine there.</source>
        <translation>由数字可以推出那里有雷。</translation>
    </message>
    <message>
        <source>Every layout that fitted the numbers had a mine there.</source>
        <translation>所有符合数字的布雷方案里，那一格都是雷。</translation>
    </message>
    <message>
        <source>it hit one</source>
        <translation>结果踩中了</translation>
    </message>
    <message>
        <source>it got through</source>
        <translation>结果侥幸通过</translation>
    </message>
    <message>
        <source>Move %1: a needless guess</source>
        <translation>第 %1 步：不必要的猜测</translation>
    </message>
    <message>
        <source>Move %1: a forced guess</source>
        <translation>第 %1 步：被迫猜测</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Proven safe</source>
        <translation>确定安全</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>不必要的猜测</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>被迫猜测</translation>
    </message>
    <message>
        <source>Provable mines</source>
        <translation>本可推出的雷</translation>
    </message>
    <message>
        <source>Total risk</source>
        <translation>累计风险</translation>
    </message>
    <message>
        <source>six-neighbour count %1</source>
        <translation>六邻雷数 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n 颗雷</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n known mine(s)</source>
        <translation>
            <numerusform>%n 颗已知的雷</numerusform>
        </translation>
    </message>
    <message>
        <source>The mine total is %1 and every mine is known, so all other cells are safe</source>
        <translation>地雷共 %1 颗，已全部找到，所以其余格子都安全</translation>
    </message>
    <message>
        <source>The mine total leaves only %1, which the lit %2 needs, so every cell that it does not count is safe</source>
        <translation>按地雷总数算，只剩 %1，而高亮的 %2 正好需要这么多，所以它范围之外的格子都安全</translation>
    </message>
    <message>
        <source>The lit %1 already touches %2, so its other neighbours are safe</source>
        <translation>高亮的 %1 周围已有 %2，所以它的其余邻格都安全</translation>
    </message>
    <message>
        <source>The lit %1 means that no cell sharing a face with it holds a mine</source>
        <translation>高亮的 %1 表示与它正交相邻的格子都没有雷</translation>
    </message>
    <message>
        <source>The lit %1 means that no cell around it holds a mine, diagonals included</source>
        <translation>高亮的 %1 表示它周围的格子（含斜向）都没有雷</translation>
    </message>
    <message>
        <source>The lit %1 and %2 share cells that hold at least %3, so the other neighbours of the %2 are safe</source>
        <translation>高亮的 %1 和 %2 的重叠区域里至少有 %3，所以 %2 的其余邻格都安全</translation>
    </message>
    <message>
        <source>The lit %1 and %2 share cells that hold at least %3, and the %2 touches %4 elsewhere, so its other neighbours are safe</source>
        <translation>高亮的 %1 和 %2 的重叠区域里至少有 %3，而 %2 在别处还挨着 %4，所以它的其余邻格都安全</translation>
    </message>
    <message numerus="yes">
        <source>%n safe cell(s)</source>
        <translation>
            <numerusform>%n 个安全格</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and on %2</source>
        <translation>%1以及 %2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1; this rests on %2, which the lit numbers and the mine total prove first.</source>
        <translation>%1；前提是先用高亮的数字和地雷总数推出 %2。</translation>
    </message>
    <message>
        <source>%1; this rests on %2, which the lit numbers prove first.</source>
        <translation>%1；前提是先用高亮的数字推出 %2。</translation>
    </message>
    <message>
        <source>The exit never holds a mine, and you have explored every cell on the way.</source>
        <translation>终点一定没有雷，沿途的格子你也都探索过了。</translation>
    </message>
    <message>
        <source>No simple rule shows it, but every layout that fits all the numbers and the mine total leaves this cell empty.</source>
        <translation>简单的规则推不出来，但在所有符合数字和地雷总数的布雷方案里，这一格都没有雷。</translation>
    </message>
    <message numerus="yes">
        <source>The lit cell, %n step(s) away, is safe</source>
        <translation>
            <numerusform>%n 步之外的高亮格是安全的</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best guess is the lit cell, %n step(s) away</source>
        <translation>
            <numerusform>要猜的话，选 %n 步之外的高亮格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Walk to the exit, %n step(s) away</source>
        <translation>
            <numerusform>走向终点，还有 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; your flag on the way is wrong</source>
        <translation>%1；沿途的旗插错了</translation>
    </message>
    <message>
        <source>%1; your flag on it may well be wrong</source>
        <translation>%1；它上面的旗很可能插错了</translation>
    </message>
    <message>
        <source>%1; your flag on it is wrong</source>
        <translation>%1；它上面的旗插错了</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>格数</translation>
    </message>
    <message>
        <source>Start a Classic map</source>
        <translation>改用经典地图</translation>
    </message>
    <message>
        <source>New map</source>
        <translation>新地图</translation>
    </message>
    <message>
        <source>Try this map</source>
        <translation>我也试试</translation>
    </message>
    <message numerus="yes">
        <source>A mine! Lives left: %n</source>
        <translation>
            <numerusform>踩雷了！还剩 %n 条命</numerusform>
        </translation>
    </message>
    <message>
        <source>May need a guess</source>
        <translation>可能需要猜</translation>
    </message>
    <message>
        <source>Only the overlap</source>
        <translation>只显示重叠区域</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Numbers in focus: %1. Unexplored cells that they share: %2, with %3 mines on average.</source>
        <translation>已聚焦 %1 个数字，重叠区域有 %2 个未知格，平均含 %3 颗雷。</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>Certainly safe: %1 · certain mines: %2</source>
        <translation>确定安全 %1 格 · 确定有雷 %2 格</translation>
    </message>
    <message>
        <source>Your flags contradict the numbers, so nothing is certain. At least one flag is wrong.</source>
        <translation>旗与数字矛盾，无法给出确定的结论。至少有一面旗插错了。</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>正在计算概率…</translation>
    </message>
    <message>
        <source>Chance of a mine: %1</source>
        <translation>含雷概率：%1</translation>
    </message>
    <message>
        <source>Distance from you: %1</source>
        <translation>与玩家的距离：%1</translation>
    </message>
    <message>
        <source>Selected %1 · %2</source>
        <translation>选中 %1 · %2</translation>
    </message>
    <message>
        <source>Mines left</source>
        <translation>剩余雷数</translation>
    </message>
    <message>
        <source>Distance to the exit: %1</source>
        <translation>距终点：%1</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Cursor forward</source>
        <translation>光标向前</translation>
    </message>
    <message>
        <source>Cursor back</source>
        <translation>光标向后</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation>光标向左</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>光标向右</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>光标向上</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>光标向下</translation>
    </message>
    <message>
        <source>Select the player</source>
        <translation>光标回到玩家</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析模式</translation>
    </message>
    <message>
        <source>Next view</source>
        <translation>切换视角</translation>
    </message>
    <message>
        <source>Next slice axis</source>
        <translation>切换切片轴</translation>
    </message>
    <message>
        <source>Next focus radius</source>
        <translation>切换聚焦半径</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>向左转</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>向右转</translation>
    </message>
    <message>
        <source>Turn left, in first person</source>
        <translation>第一人称向左转身</translation>
    </message>
    <message>
        <source>Turn right, in first person</source>
        <translation>第一人称向右转身</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Unexplored</source>
        <translation>未探索</translation>
    </message>
    <message>
        <source>Explored</source>
        <translation>已探索</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩块</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>Exploded mine</source>
        <translation>踩过的雷</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>确定安全</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>确定有雷</translation>
    </message>
    <message>
        <source>Missed mine</source>
        <translation>漏掉的雷</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>You</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Mines in the 26 cells around</source>
        <translation>周围 26 格的雷数</translation>
    </message>
    <message>
        <source>Small: in the six beside</source>
        <translation>角标：六邻雷数</translation>
    </message>
    <message>
        <source>Chance of a mine</source>
        <translation>含雷概率</translation>
    </message>
    <message>
        <source>X runs left to right, Y upwards, and Z from back to front. The amber line is your trail; at the end, the green one is the shortest safe route.</source>
        <translation>X 为左右，Y 为上下，Z 为前后。黄线是你的足迹；结束后，绿线是最短安全路径。</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>轨道视角</translation>
    </message>
    <message>
        <source>First person</source>
        <translation>第一人称</translation>
    </message>
    <message>
        <source>No slice</source>
        <translation>切片：全部</translation>
    </message>
    <message>
        <source>%1 slice</source>
        <translation>切片：%1 轴</translation>
    </message>
    <message>
        <source>No focus</source>
        <translation>聚焦：不限</translation>
    </message>
    <message>
        <source>Focus %1</source>
        <translation>聚焦：%1</translation>
    </message>
    <message>
        <source>View options</source>
        <translation>显示选项</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Keys follow the camera</source>
        <translation>移动方向跟随视角</translation>
    </message>
    <message>
        <source>Centre on the player</source>
        <translation>聚焦玩家</translation>
    </message>
    <message>
        <source>Explored cells only</source>
        <translation>只显示已探索区域</translation>
    </message>
    <message>
        <source>Show the trail</source>
        <translation>显示足迹</translation>
    </message>
    <message>
        <source>Show the whole cube</source>
        <translation>恢复完整立方体</translation>
    </message>
    <message>
        <source>The 3D views need OpenGL 3.3, which this display lacks.</source>
        <translation>3D 视角需要 OpenGL 3.3，当前的显示环境不支持。</translation>
    </message>
    <message>
        <source>Click numbers to see their overlap.</source>
        <translation>点击数字，查看它们的重叠区域。</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>下层</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>上层</translation>
    </message>
    <message>
        <source>Walk to the exit</source>
        <translation>走到终点</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>前后左右</translation>
    </message>
    <message>
        <source>Up, down</source>
        <translation>上、下</translation>
    </message>
    <message>
        <source>What a number counts</source>
        <translation>数字的含义</translation>
    </message>
    <message>
        <source>Reason, and flag</source>
        <translation>推理与插旗</translation>
    </message>
    <message>
        <source>Rocks and mines</source>
        <translation>岩块与地雷</translation>
    </message>
    <message>
        <source>Never a guess</source>
        <translation>无需猜测</translation>
    </message>
    <message>
        <source>Mines around: %1, beside: %2</source>
        <translation>周围雷数：%1，六邻雷数：%2</translation>
    </message>
    <message>
        <source>Mines around: %1</source>
        <translation>周围雷数：%1</translation>
    </message>
    <message>
        <source>You are at %1</source>
        <translation>你在 %1</translation>
    </message>
    <message>
        <source>Lives: %1</source>
        <translation>生命：%1</translation>
    </message>
    <message>
        <source>Mines left: %1</source>
        <translation>剩余雷数：%1</translation>
    </message>
    <message>
        <source>The exit is at %1</source>
        <translation>终点在 %1</translation>
    </message>
    <message>
        <source>Marked %1</source>
        <translation>标记 %1</translation>
    </message>
    <message>
        <source>Stepped to %1</source>
        <translation>走到 %1</translation>
    </message>
    <message>
        <source>Show the exit&apos;s number</source>
        <translation>显示终点格的数字</translation>
    </message>
    <message>
        <source>Keys follow the cube&apos;s axes</source>
        <translation>移动方向跟随坐标轴</translation>
    </message>
    <message>
        <source>No new cell is certain to be safe, so it takes a guess.</source>
        <translation>没有确定安全的新格子，只能猜了。</translation>
    </message>
    <message>
        <source>You are on another layer: go there</source>
        <translation>你不在这一层，点此前往</translation>
    </message>
    <message>
        <source>Cross a 3D minefield by reasoning.</source>
        <translation>在三维雷区里，靠推理走到终点。</translation>
    </message>
    <message>
        <source>It goes round to gather clues. The shortest route is the one that you could take if you knew every mine.</source>
        <translation>这条路线会绕路收集线索。最短安全路径要事先知道全部地雷才走得出来。</translation>
    </message>
    <message>
        <source>Around: %1 · marked %2 · unknown %3</source>
        <translation>周围雷数 %1 · 已标记 %2 · 未知 %3</translation>
    </message>
    <message>
        <source>Beside: %1 · marked %2 · unknown %3</source>
        <translation>六邻雷数 %1 · 已标记 %2 · 未知 %3</translation>
    </message>
    <message>
        <source>Show all mines after a win</source>
        <translation>通关后显示全部地雷</translation>
    </message>
    <message>
        <source>Show all mines after a loss</source>
        <translation>失败后显示全部地雷</translation>
    </message>
    <message>
        <source>Flag or mark</source>
        <translation>插旗／标记</translation>
    </message>
    <message>
        <source>That cell shows no number.</source>
        <translation>这一格没有数字。</translation>
    </message>
    <message>
        <source>There are too many flags around this number.</source>
        <translation>这个数字周围的旗插多了。</translation>
    </message>
    <message numerus="yes">
        <source>This number still needs %n mine(s).</source>
        <translation>
            <numerusform>这个数字还差 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is left to open around this number.</source>
        <translation>这个数字周围已经没有可打开的格子。</translation>
    </message>
    <message>
        <source>You cannot walk there yet. Open a cell that shares a face with it first.</source>
        <translation>现在还走不到那里，先打开一个与它正交相邻的格子。</translation>
    </message>
    <message>
        <source>You cannot walk to this number&apos;s other cells yet.</source>
        <translation>现在还走不到这个数字的其余邻格。</translation>
    </message>
    <message>
        <source>Move %1: too hard to prove</source>
        <translation>第 %1 步：难以证明</translation>
    </message>
    <message>
        <source>It was safe, but the proof is so long that it counts as a guess.</source>
        <translation>这一步是安全的，但证明太长，按猜测计。</translation>
    </message>
    <message>
        <source>Of the layouts that fitted the numbers, %1 had a mine there, and %2.</source>
        <translation>在符合数字的布雷方案中，那里有雷的占 %1，%2。</translation>
    </message>
    <message>
        <source>Of the layouts that fitted the numbers, %1 had a mine there, the fewest of any cell, and %2.</source>
        <translation>在符合数字的布雷方案中，那里有雷的占 %1，已是当时最低，%2。</translation>
    </message>
    <message>
        <source>Of the layouts that fitted the numbers, %1 had a mine there, and %2. The best available was the lit cell&apos;s %3.</source>
        <translation>在符合数字的布雷方案中，那里有雷的占 %1，%2。当时最低的是高亮格，占 %3。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message numerus="yes">
        <source>%n lit mine(s)</source>
        <translation>
            <numerusform>%n 颗高亮的雷</numerusform>
        </translation>
    </message>
    <message>
        <source>No cell that would help is provably safe. Of the layouts that fit the numbers, the fewest have a mine in this one: %1.</source>
        <translation>能帮你前进的格子都无法确定安全。在符合数字的布雷方案中，这一格有雷的最少，占 %1。</translation>
    </message>
    <message>
        <source>No safe cell that would help was found. Of the layouts that fit the numbers, the fewest seem to have a mine in this one: %1.</source>
        <translation>没有找到能帮你前进的安全格。在符合数字的布雷方案中，估计这一格有雷的最少，占 %1。</translation>
    </message>
    <message>
        <source>on your floor</source>
        <translation>就在你这一层</translation>
    </message>
    <message numerus="yes">
        <source>%n floor(s) up</source>
        <translation>
            <numerusform>在你上方 %n 层</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n floor(s) down</source>
        <translation>
            <numerusform>在你下方 %n 层</numerusform>
        </translation>
    </message>
    <message>
        <source>You need no more numbers.</source>
        <translation>不需要更多数字了。</translation>
    </message>
    <message>
        <source>It takes many numbers together.</source>
        <translation>需要综合很多数字。</translation>
    </message>
    <message>
        <source>You will have to guess.</source>
        <translation>只能猜了。</translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>数一数还剩几颗雷。</translation>
    </message>
    <message>
        <source>Compare two numbers there.</source>
        <translation>比较那里的两个数字。</translation>
    </message>
    <message>
        <source>One number there is enough.</source>
        <translation>看那里的一个数字就够了。</translation>
    </message>
    <message>
        <source>Find the mines of one number there, and its other cells are safe.</source>
        <translation>找齐那里某个数字的雷，它的其余邻格就都安全。</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>评级</translation>
    </message>
    <message>
        <source>Zeros open their neighbours</source>
        <translation>遇 0 连锁展开</translation>
    </message>
    <message>
        <source>No cascade</source>
        <translation>不连锁展开</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>侥幸</translation>
    </message>
    <message>
        <source>Unknown; one click opens it</source>
        <translation>未知，点击即可打开</translation>
    </message>
    <message>
        <source>Unknown, and out of reach</source>
        <translation>未知，暂时走不到</translation>
    </message>
    <message>
        <source>Finished: nothing unknown around</source>
        <translation>已完成：周围没有未知格</translation>
    </message>
    <message>
        <source>Counted by number A</source>
        <translation>数字 A 的范围</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>楼层</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>The map is a stack of floors, and you are the amber tile. Reach the exit, the green star. Click a bright blue tile to walk there and open it; the wheel shows other floors. You need not clear the map.</source>
        <translation>地图分为多层，黄色格子是你，绿色星星是终点。点击亮蓝色的格子，就会走过去并打开它；滚动滚轮可以查看其他楼层。走到终点即可通关，不必扫完整张地图。</translation>
    </message>
    <message>
        <source>A brown rock blocks the way, and is never a mine. A step onto a mine costs a life, and you stay where you were. With no life left, the game is lost.</source>
        <translation>棕色的岩块会挡路，但里面绝不会有雷。踩雷会丢一条命，人留在原地。命用完就输了。</translation>
    </message>
    <message>
        <source>Other views</source>
        <translation>其他视角</translation>
    </message>
    <message>
        <source>In Orbit, drag to turn the map and scroll to zoom; the keys follow the camera. You can also stand inside it, or lay all its floors out flat.</source>
        <translation>在轨道视角下，拖动可以旋转地图，滚轮可以缩放，移动方向跟随视角。也可以用第一人称走进地图，或用平面视角铺开所有楼层。</translation>
    </message>
    <message>
        <source>Compare two numbers</source>
        <translation>比较两个数字</translation>
    </message>
    <message>
        <source>Click one number to pin it as A, and point at another, B. If B needs no more mines than must lie in the cells that they share, its own cells are safe. If it needs them all, they are mines.</source>
        <translation>点击一个数字，把它固定为 A，再用鼠标指向另一个数字 B。如果重叠区域里必有的雷已经够 B 用，B 独有的格子就都安全；如果 B 要算上全部独有的格子才够，它们就都是雷。</translation>
    </message>
    <message>
        <source>floor %1, row %2, column %3</source>
        <translation>第 %1 层，第 %2 行，第 %3 列</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>前往</translation>
    </message>
    <message>
        <source>%1 has too many flags around it</source>
        <translation>%1 周围的旗太多了</translation>
    </message>
    <message>
        <source>%1 needs %2 of %3</source>
        <translation>%1：%3 格里还有 %2 颗雷</translation>
    </message>
    <message>
        <source>Comparing two numbers</source>
        <translation>正在比较两个数字</translation>
    </message>
    <message>
        <source>Mines among the unknown cells</source>
        <translation>未知格里的地雷</translation>
    </message>
    <message numerus="yes">
        <source>only A: %n cell(s)</source>
        <translation>
            <numerusform>仅 A：%n 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>shared: %n cell(s)</source>
        <translation>
            <numerusform>重叠：%n 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only B: %n cell(s)</source>
        <translation>
            <numerusform>仅 B：%n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>A number counts the mines in the 3×3 square around it, on its own floor and on those above and below. Point at one to light its unknown cells.</source>
        <translation>数字表示本层和上下两层各 3×3 范围内的雷数。用鼠标指向数字，会高亮它周围的未知格。</translation>
    </message>
    <message>
        <source>Point at another number to compare the two.</source>
        <translation>指向另一个数字，就能比较两者。</translation>
    </message>
    <message>
        <source>All its mines are found. Click it to open its other cells.</source>
        <translation>它周围的雷已经找齐，点击即可打开其余邻格。</translation>
    </message>
    <message>
        <source>Click it to pin it, then point at another number.</source>
        <translation>点击固定它，再指向另一个数字。</translation>
    </message>
    <message>
        <source>mines: %1</source>
        <translation>雷：%1</translation>
    </message>
    <message>
        <source>mines: %1 to %2</source>
        <translation>雷：%1 到 %2</translation>
    </message>
    <message>
        <source>Radar · floor %1</source>
        <translation>雷达 · 第 %1 层</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Analysis: show the odds</source>
        <translation>分析：显示概率</translation>
    </message>
    <message>
        <source>Right click marks</source>
        <translation>右键标记为</translation>
    </message>
    <message>
        <source>Numbers show mines to find</source>
        <translation>数字显示所缺雷数</translation>
    </message>
    <message>
        <source>The whole cube</source>
        <translation>整个立方体</translation>
    </message>
    <message>
        <source>Next kind of mark</source>
        <translation>下一种标记</translation>
    </message>
    <message>
        <source>Walk there and open</source>
        <translation>走过去并打开</translation>
    </message>
    <message>
        <source>Pin this number</source>
        <translation>固定这个数字</translation>
    </message>
    <message>
        <source>Marked safe</source>
        <translation>已标为安全</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>A cell that you enter shows the mines in the 26 cells around it: the 3×3 square on its own floor, and on the floors above and below. Point at a number to light the unknown cells that it counts. A number with none left turns grey, and a grey 0 is blank.</source>
        <translation>走进一个格子，就会显示它周围 26 格的雷数，即本层和上下两层各 3×3 的范围。用鼠标指向数字，会高亮它周围的未知格。周围没有未知格的数字会变灰，变灰的 0 不显示。</translation>
    </message>
    <message>
        <source>Some cells are on a floor out of view. Scroll, or choose the Flat view.</source>
        <translation>有些格子在视野之外的楼层。可以滚动，或改用平面视角。</translation>
    </message>
    <message>
        <source>Correct flag</source>
        <translation>插对的旗</translation>
    </message>
    <message>
        <source>All around a 0 is safe. A number with only as many unknown cells as mines has a mine in each. Right-click to flag it. A click on a number whose mines are all flagged opens its other cells.</source>
        <translation>0 的周围全部安全。如果一个数字周围的未知格正好和雷一样多，这些格就都是雷，用右键插旗。数字周围的雷都插了旗之后，点击它就能打开其余的格子。</translation>
    </message>
    <message>
        <source>Except on a Classic map, some step can always be proven safe. Only a win without a guess sets a best. Each press of Hint tells a little more.</source>
        <translation>除经典地图外，总有一步能推出是安全的。全程不猜的通关才计入最佳纪录。每按一次提示，就多透露一点。</translation>
    </message>
    <message>
        <source>The lit %1 needs a mine in every cell that it has left</source>
        <translation>高亮的 %1 周围剩下的格子必须全是雷才够</translation>
    </message>
    <message>
        <source>The lit %2 already has all its mines, so its other cells are safe, and the %1 needs a mine in every cell that it has left</source>
        <translation>高亮的 %2 周围的雷已经凑够，其余邻格都安全，所以 %1 周围剩下的格子必须全是雷才够</translation>
    </message>
    <message>
        <source>The lit %1 and %2 share cells that hold at most %3, so the %1 needs a mine in every other cell that it has left</source>
        <translation>高亮的 %1 和 %2 的重叠区域里至多有 %3，所以 %1 周围剩下的其他格子必须全是雷</translation>
    </message>
    <message>
        <source>“%1” has the cell %2, which is the exit, a mine or a rock.</source>
        <translation>“%1”中的格子 %2 是终点、地雷或岩块。</translation>
    </message>
    <message>
        <source>“%1” has the cell %2, which is not a mine.</source>
        <translation>“%1”中的格子 %2 不是地雷。</translation>
    </message>
    <message>
        <source>Step onto any new cell that is proven safe.</source>
        <translation>走到任意一个确定安全的新格子上。</translation>
    </message>
    <message>
        <source>Right: no mine can be there.</source>
        <translation>答对了：那里不可能有雷。</translation>
    </message>
    <message>
        <source>This position is no drill: the rules of reasoning prove no new cell safe.</source>
        <translation>这个局面不能用作错题：推不出任何新的安全格。</translation>
    </message>
    <message>
        <source>This position is no drill: it has too many layouts to count.</source>
        <translation>这个局面不能用作错题：布雷方案太多，算不完。</translation>
    </message>
    <message numerus="yes">
        <source>The lit %1 lacks %n mine(s), and has no more cells left than that. Put a flag where you see a cross.</source>
        <translation>
            <numerusform>高亮的 %1 还差 %n 颗雷，周围也正好只剩这么多格。在画叉的格子上插旗。</numerusform>
        </translation>
    </message>
    <message>
        <source>The lit 0 has no mine around it. Step onto the cell with the green outline.</source>
        <translation>高亮的 0 周围没有雷。走到带绿框的格子上。</translation>
    </message>
    <message>
        <source>The lit %1 already touches %2, so its other cells are safe. Step onto the one with the green outline.</source>
        <translation>高亮的 %1 周围已有 %2，其余邻格都安全。走到带绿框的那一格上。</translation>
    </message>
    <message>
        <source>Look at the lit %1. Which cell does it show to be safe?</source>
        <translation>看看高亮的 %1：它说明哪一格是安全的？</translation>
    </message>
    <message>
        <source>Look at the lit %1. Where must you put a flag?</source>
        <translation>看看高亮的 %1：该在哪里插旗？</translation>
    </message>
    <message>
        <source>Mines left: %1. Where can they be, given the lit numbers?</source>
        <translation>剩余雷数：%1。根据高亮的数字，它们可能在哪里？</translation>
    </message>
    <message>
        <source>Compare the lit numbers.</source>
        <translation>比较一下高亮的数字。</translation>
    </message>
    <message>
        <source>Compare the numbers A and B. They both count the cells marked AB.</source>
        <translation>比较数字 A 和 B。标着 AB 的格子是它们的重叠区域。</translation>
    </message>
    <message>
        <source>Reach the exit, stepping only on cells that are proven safe.</source>
        <translation>只走确定安全的格子，到达终点。</translation>
    </message>
    <message>
        <source>The exit never holds a mine. Walk onto it.</source>
        <translation>终点绝不会有雷，走上去吧。</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>单个数字</translation>
    </message>
    <message>
        <source>Above and below</source>
        <translation>上层与下层</translation>
    </message>
    <message>
        <source>One inside another</source>
        <translation>大圈套小圈</translation>
    </message>
    <message>
        <source>Overlapping numbers</source>
        <translation>重叠的数字</translation>
    </message>
    <message>
        <source>The mine total</source>
        <translation>地雷总数</translation>
    </message>
    <message>
        <source>You reached the exit, and every cell on your way was proven safe.</source>
        <translation>到达终点，一路上每一格都是确定安全的。</translation>
    </message>
    <message>
        <source>That would be a guess: no number counts that cell yet.</source>
        <translation>这是在猜：那一格还不在任何数字的范围里。</translation>
    </message>
    <message>
        <source>That flag would be a guess. The lit %1 still has %2 among %3 cells, and this cell could be empty.</source>
        <translation>这面旗是猜的。高亮的 %1 还有 %2藏在 %3 个格子里，这一格未必有雷。</translation>
    </message>
    <message>
        <source>Every layout that fits all the numbers and the mine total has a mine there.</source>
        <translation>在符合所有数字和地雷总数的布雷方案中，那一格都有雷。</translation>
    </message>
    <message>
        <source>No layout that fits all the numbers and the mine total has a mine there.</source>
        <translation>在符合所有数字和地雷总数的布雷方案中，那一格都没有雷。</translation>
    </message>
    <message>
        <source>That is a mine. %1</source>
        <translation>那是雷。%1</translation>
    </message>
    <message>
        <source>That cell has no mine. %1</source>
        <translation>那一格没有雷。%1</translation>
    </message>
    <message>
        <source>Find the safe cell</source>
        <translation>找出安全格</translation>
    </message>
    <message>
        <source>Step onto any new cell that is proven safe. The numbers in the dotted outlines are enough to find one.</source>
        <translation>走到任意一个能证明安全的新格子。只看虚线框里的数字就能找到。</translation>
    </message>
    <message>
        <source>That would be a guess. The lit %1 still has %2 among %3 cells, and this cell could hold one.</source>
        <translation>这是在猜。高亮的 %1 还有 %2藏在 %3 个格子里，这一格还排除不了。</translation>
    </message>
    <message>
        <source>Click a tile to walk there; right-click to flag it. The wheel shows other floors. Dots mark the cells that a lit number counts, and a number with none left turns grey.</source>
        <translation>点击格子走过去，右键插旗，滚轮查看其他楼层。圆点是点亮的数字所计的格子；周围没有未知格的数字会变灰。</translation>
    </message>
    <message>
        <source>Look in the dotted outlines, %1. %2</source>
        <translation>看看虚线框，%1。%2</translation>
    </message>
    <message>
        <source>No simple rule helps, but every layout that fits all the numbers leaves one cell in the dotted outlines empty.</source>
        <translation>简单规则推不出来，但虚线框里有一格，在所有符合数字的布雷方案中都没有雷。</translation>
    </message>
    <message>
        <source>The safest cell in the dotted outlines has a mine in %1 of the layouts that fit the numbers.</source>
        <translation>在符合数字的布雷方案中，虚线框里最安全的一格有雷的占 %1。</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>聚焦</translation>
    </message>
    <message>
        <source>Look at the floor below</source>
        <translation>查看楼下</translation>
    </message>
    <message>
        <source>Look at the floor above</source>
        <translation>查看楼上</translation>
    </message>
    <message>
        <source>%1 Another cell, outlined in green, was safe. %2</source>
        <translation>%1当时另有一格是安全的，已用绿框标出。%2</translation>
    </message>
    <message>
        <source>Mine hit</source>
        <translation>踩雷</translation>
    </message>
</context>
<context>
    <name>minecube marks</name>
    <message>
        <source>Mine</source>
        <translation>有雷</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>安全</translation>
    </message>
</context>
<context>
    <name>narrator</name>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>已重做</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>第 %1 行：%2。</translation>
    </message>
</context>
<context>
    <name>open</name>
    <message>
        <source>Open a code or file</source>
        <translation>打开分享码或文件</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>This is neither a share code nor a puzzle that any game can read. If it is meant as a puzzle, open it from its game&apos;s page to learn why.</source>
        <translation>这既不是分享码，也不是任何游戏能读取的题目。如果它是题目，请在对应游戏的页面打开，查看原因。</translation>
    </message>
    <message>
        <source>There is no code, puzzle or game in this text.</source>
        <translation>这段文字里没有分享码、题目或对局。</translation>
    </message>
    <message>
        <source>Paste a code, a puzzle or an export here. The message around it may come too.</source>
        <translation>把分享码、题目或导出内容粘贴到这里，连同整条消息也可以。</translation>
    </message>
    <message>
        <source>These moves fit this puzzle, and they also solve another.</source>
        <translation>这些走法适用于当前题目，也能解开另一道题。</translation>
    </message>
    <message>
        <source>Play them here</source>
        <translation>在这里走</translation>
    </message>
    <message>
        <source>Open the other puzzle</source>
        <translation>打开另一道题</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Give up this game, and see its solution?</source>
        <translation>要放弃本局并查看解法吗？</translation>
    </message>
    <message>
        <source>Making a new puzzle…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>Finish this game here? It stays won.</source>
        <translation>要就此结束本局吗？本局仍算通关。</translation>
    </message>
    <message>
        <source>Finish the game</source>
        <translation>结束本局</translation>
    </message>
    <message>
        <source>No puzzle yet</source>
        <translation>还没有题目</translation>
    </message>
    <message>
        <source>Assisted: the clock was paused, a hint was used, or the puzzle had been seen before.</source>
        <translation>有辅助：中途暂停过、用过提示，或事先见过这道题。</translation>
    </message>
    <message>
        <source>Assisted: a move was undone, the engine helped, or the puzzle had been seen before.</source>
        <translation>有辅助：撤销过、借助过引擎，或事先见过这道题。</translation>
    </message>
    <message>
        <source>Assisted: the engine helped, or the puzzle had been seen before.</source>
        <translation>有辅助：借助过引擎，或事先见过这道题。</translation>
    </message>
    <message>
        <source>This game counts toward your bests.</source>
        <translation>本局计入最佳纪录。</translation>
    </message>
    <message>
        <source>This game is kept, but sets no best.</source>
        <translation>本局会保存，但不计入最佳纪录。</translation>
    </message>
    <message>
        <source>Only the first attempt counts. Finish it or give it up first.</source>
        <translation>只记第一次挑战。请先玩完或放弃，再重玩。</translation>
    </message>
    <message>
        <source>Choose Give up again to end this daily attempt.</source>
        <translation>再选一次“放弃”，就会结束这次每日一题的挑战。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::ChartCard</name>
    <message>
        <source>Axis</source>
        <translation>横轴</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::DailyCard</name>
    <message>
        <source>The same for all, and harder from Monday to Sunday. The first try counts.</source>
        <translation>人人同题，从周一到周日越来越难。只记第一次挑战。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::ExportDialog</name>
    <message>
        <source>Every game, whole</source>
        <translation>全部游戏的完整记录</translation>
    </message>
    <message>
        <source>%1, whole</source>
        <translation>%1的完整记录</translation>
    </message>
    <message>
        <source>%1, for a spreadsheet</source>
        <translation>%1的成绩表格</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::FigureGrid</name>
    <message>
        <source>New best</source>
        <translation>新纪录</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::FilterBar</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::GameHeader</name>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::HistoryModel</name>
    <message>
        <source>The best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>The worst</source>
        <translation>最差</translation>
    </message>
    <message>
        <source>A new best when it was played</source>
        <translation>当时的新纪录</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::HistoryPage</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Exports and scores</source>
        <translation>导出文件和成绩</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::HistoryTable</name>
    <message>
        <source>Finished games</source>
        <translation>已结束的对局</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::LevelTile</name>
    <message>
        <source>Play next</source>
        <translation>下一关</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::MainWindow</name>
    <message>
        <source>About Puzzlebox</source>
        <translation>关于谜盒</translation>
    </message>
    <message>
        <source>Puzzlebox %1

Free software under the GNU General Public License, version 3. Built with Qt %2.</source>
        <translation>谜盒 %1

自由软件，遵循 GNU 通用公共许可证第 3 版。使用 Qt %2 构建。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::MoveList</name>
    <message>
        <source>Moves by phase</source>
        <translation>各阶段的走法</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::OpenDialog</name>
    <message>
        <source>Codes, puzzles and exports</source>
        <translation>分享码、题目和导出文件</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::ReviewGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>对局走势图</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::ScoreChart</name>
    <message>
        <source>Chart. The arrows zoom and move it.</source>
        <translation>图表。方向键可以缩放和平移。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::SeedField</name>
    <message>
        <source>A number or words</source>
        <translation>数字或文字，留空则随机</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::Transport</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::minecube::FloorStack</name>
    <message>
        <source>All floors</source>
        <translation>所有楼层</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::minecube::FloorsView</name>
    <message>
        <source>Three floors of the map</source>
        <translation>地图的三层</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::minecube::LayerMap</name>
    <message>
        <source>Flat map</source>
        <translation>平面图</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::minecube::MinecubeBoard</name>
    <message>
        <source>View</source>
        <translation>视角</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::minecube::MoveButton</name>
    <message>
        <source>Edge</source>
        <translation>边界</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::minecube::Viewport</name>
    <message>
        <source>3D map</source>
        <translation>三维地图</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::tower::EditorBoard</name>
    <message>
        <source>The floor&apos;s look</source>
        <translation>这一层的风格</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::tower::EditorDrawer</name>
    <message>
        <source>The tower&apos;s title</source>
        <translation>塔的名字</translation>
    </message>
    <message>
        <source>Export this tower to mota-js…</source>
        <translation>把这座塔导出到 mota-js…</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::tower::FloorCanvas</name>
    <message>
        <source>The floor that is being edited</source>
        <translation>正在编辑的楼层</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::tower::MakerDrawer</name>
    <message>
        <source>Export this tower to mota-js…</source>
        <translation>把这座塔导出到 mota-js…</translation>
    </message>
    <message>
        <source>Open parameters…</source>
        <translation>打开参数…</translation>
    </message>
    <message>
        <source>Save parameters…</source>
        <translation>保存参数…</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::tower::ManualDrawer</name>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::tower::PropertyForm</name>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ui::tower::TowerBoard</name>
    <message>
        <source>Boss</source>
        <translation>魔王</translation>
    </message>
</context>
<context>
    <name>record</name>
    <message>
        <source>This puzzle is for “%1”, not for “%2”.</source>
        <translation>这道题属于“%1”，不属于“%2”。</translation>
    </message>
    <message>
        <source>This game was played with a newer version of Puzzlebox.</source>
        <translation>这局游戏来自更新版本的谜盒。</translation>
    </message>
    <message>
        <source>Event %1 (%2): %3</source>
        <translation>第 %1 个事件（%2）：%3</translation>
    </message>
    <message>
        <source>It is marked as finished, but its moves do not end it.</source>
        <translation>记录标为已结束，但按走法这一局并未结束。</translation>
    </message>
    <message>
        <source>There is no game “%1”. The games are: %2.</source>
        <translation>没有名为“%1”的游戏。现有游戏：%2。</translation>
    </message>
    <message>
        <source>Move %1 (%2): %3</source>
        <translation>第 %1 步（%2）：%3</translation>
    </message>
    <message>
        <source>“%1” is not exactly one move.</source>
        <translation>“%1”必须恰好是一步。</translation>
    </message>
    <message>
        <source>“%1” is not an event.</source>
        <translation>“%1”不是有效的事件。</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>这一局已经结束。</translation>
    </message>
    <message>
        <source>Its time is earlier than that of the event before it.</source>
        <translation>它的时间早于前一个事件。</translation>
    </message>
    <message>
        <source>This game has no undo.</source>
        <translation>这个游戏不能撤销。</translation>
    </message>
    <message>
        <source>There is no move to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>There is no move to redo.</source>
        <translation>没有可重做的操作。</translation>
    </message>
    <message>
        <source>This game has no pencil marks.</source>
        <translation>这个游戏没有铅笔标记。</translation>
    </message>
    <message>
        <source>This game takes no parameter file; use --set.</source>
        <translation>这个游戏不使用参数文件，请用 --set。</translation>
    </message>
    <message>
        <source>There are too many moves: the limit is %1.</source>
        <translation>步数太多：上限为 %1 步。</translation>
    </message>
    <message>
        <source>This puzzle is from a newer Puzzlebox: its rules are version %1, and this one knows up to version %2.</source>
        <translation>这道题来自更新版本的谜盒：它的规则是第 %1 版，而当前版本最高只支持第 %2 版。</translation>
    </message>
    <message>
        <source>Its text is longer than the limit of %1 bytes.</source>
        <translation>其文字超过了 %1 字节的上限。</translation>
    </message>
    <message>
        <source>Only a level or a drill can end in this way.</source>
        <translation>只有关卡或错题才能这样结束。</translation>
    </message>
</context>
<context>
    <name>replay</name>
    <message>
        <source>Play or pause</source>
        <translation>播放／暂停</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Continue from here</source>
        <translation>从这里继续</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>录像</translation>
    </message>
    <message>
        <source>Key moments</source>
        <translation>关键时刻</translation>
    </message>
    <message>
        <source>Watch what was better</source>
        <translation>看看更好的走法</translation>
    </message>
    <message>
        <source>Back to the game as played</source>
        <translation>回到实战</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>正在复盘…</translation>
    </message>
    <message>
        <source>The engine&apos;s judgement, not a proof.</source>
        <translation>这是引擎的判断，未经证明。</translation>
    </message>
    <message>
        <source>Some positions were too hard to judge.</source>
        <translation>有些局面太难，未能判断。</translation>
    </message>
    <message>
        <source>These are the engine&apos;s moves.</source>
        <translation>这是引擎的走法。</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>分段用时</translation>
    </message>
    <message>
        <source>Position in the replay</source>
        <translation>录像进度</translation>
    </message>
    <message>
        <source>%1 / %2 · move %3</source>
        <translation>%1 / %2 · 第 %3 步</translation>
    </message>
    <message>
        <source>The review was cancelled.</source>
        <translation>复盘已取消。</translation>
    </message>
    <message>
        <source>The engine found no real mistake.</source>
        <translation>引擎没有发现明显的失误。</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>≤ marks the fewest that the engine found. Fewer may do.</source>
        <translation>≤ 表示引擎找到的最少步数，实际可能更少。</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>最少</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>TPS</source>
        <translation>TPS</translation>
    </message>
    <message>
        <source>Next: %1 of %2</source>
        <translation>下一局：%1 / %2</translation>
    </message>
    <message>
        <source>This is my solve</source>
        <translation>这是我的成绩</translation>
    </message>
    <message>
        <source>Practise these</source>
        <translation>练习这些错题</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Each phase took its fewest moves. Only planning across phases can save more.</source>
        <translation>每个阶段都用了最少步数。只有跨阶段规划，才可能再省步数。</translation>
    </message>
</context>
<context>
    <name>result</name>
    <message>
        <source>A new best!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>通关！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>观看解法</translation>
    </message>
    <message>
        <source>Your bests on these settings, with analysis</source>
        <translation>本难度最佳纪录（分析模式）</translation>
    </message>
    <message>
        <source>Your bests on these settings</source>
        <translation>本难度最佳纪录</translation>
    </message>
    <message>
        <source>Finding the solution…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>这道题无解。</translation>
    </message>
    <message numerus="yes">
        <source>A solution in %n move(s): %1</source>
        <translation>
            <numerusform>%n 步的解法：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The engine loses too, after %n move(s): %1</source>
        <translation>
            <numerusform>引擎走了 %n 步也没能通关：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Kept, but it sets no best and is not among your wins (%1).</source>
        <translation>已保存，但不计入最佳纪录和胜场（%1）。</translation>
    </message>
    <message>
        <source>Kept, but it sets no best (%1).</source>
        <translation>已保存，但不计入最佳纪录（%1）。</translation>
    </message>
    <message>
        <source>See the first risky step</source>
        <translation>查看第一次冒险</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>A seed is a number or words, of 1 to %1 characters.</source>
        <translation>种子可以是数字或文字，长度为 1 至 %1 个字符。</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”: use %3.</source>
        <translation>“%1”不能是“%2”，请使用%3。</translation>
    </message>
    <message>
        <source>“on” or “off”</source>
        <translation>“on”或“off”</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>the form %1, with each side from %2 to %3</source>
        <translation>形如 %1 的写法，每条边为 %2 至 %3</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的整数</translation>
    </message>
    <message>
        <source>“%1” is not of the form KEY=VALUE.</source>
        <translation>“%1”不是 KEY=VALUE 的形式。</translation>
    </message>
    <message>
        <source>There is no setting “%1”. The settings are: %2.</source>
        <translation>没有名为“%1”的设置。现有设置：%2。</translation>
    </message>
    <message>
        <source>There is no preset “%1”. The presets are: %2.</source>
        <translation>没有名为“%1”的预设。现有预设：%2。</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>%1 to %2 sides, as in %3, each from %4 to %5</source>
        <translation>由 %1 至 %2 个边长组成的尺寸（如 %3），每个边长为 %4 至 %5</translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation>恢复默认</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Click a key, then press the new one.</source>
        <translation>点击要修改的按键，再按下新键。</translation>
    </message>
    <message>
        <source>%1 always works</source>
        <translation>%1 始终可用</translation>
    </message>
    <message>
        <source>“%1” had that key, and now has: %2</source>
        <translation>“%1”原先用这个键，现在改为：%2</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>请按键</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>General</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>我的数据</translation>
    </message>
    <message>
        <source>Games and preferences stay on this computer, in this folder:</source>
        <translation>对局和设置只保存在这台电脑上，位于：</translation>
    </message>
    <message>
        <source>Undo the deletion</source>
        <translation>撤销删除</translation>
    </message>
    <message>
        <source>A backup is made each day that you play, and before an update or a large deletion.</source>
        <translation>每天首次打开时会自动备份，升级或批量删除之前也会备份。</translation>
    </message>
    <message>
        <source>No backup yet</source>
        <translation>还没有备份</translation>
    </message>
    <message numerus="yes">
        <source>Last deleted: %n game(s), %1. Deleted games are kept for %2 days.</source>
        <translation>
            <numerusform>最近删除：%n 局，%1。删除的对局会保留 %2 天。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>share</name>
    <message>
        <source>This code is from a newer version of Puzzlebox. Update to open it.</source>
        <translation>此分享码来自更新版本的谜盒，请升级后再打开。</translation>
    </message>
    <message>
        <source>This code is damaged: a character is wrong or missing. Ask for it again.</source>
        <translation>分享码已损坏：有字符出错或缺失。请让对方重发一次。</translation>
    </message>
    <message>
        <source>This code is for a game that this version of Puzzlebox does not have.</source>
        <translation>此分享码所属的游戏，当前版本的谜盒里还没有。</translation>
    </message>
    <message>
        <source>There is no share code in this text. A code starts with PB.</source>
        <translation>这段文字里没有分享码。分享码以 PB 开头。</translation>
    </message>
    <message>
        <source>Share code</source>
        <translation>分享码</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>好友</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>复制分享码</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>存为文件…</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>The whole game</source>
        <translation>整局录像</translation>
    </message>
    <message>
        <source>Whoever pastes this code into Puzzlebox gets the very same puzzle.</source>
        <translation>对方把分享码粘贴到谜盒里，就能玩到同一道题。</translation>
    </message>
    <message>
        <source>Whoever pastes this code into Puzzlebox can watch your game, and then try to beat it.</source>
        <translation>对方把分享码粘贴到谜盒里，可以先看你的录像，再挑战你的成绩。</translation>
    </message>
    <message>
        <source>At %1 characters it is too long for most chats, so send it as a file.</source>
        <translation>分享码有 %1 个字符，多数聊天软件发不下，建议存为文件发送。</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>分享码已复制。</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>A friend&apos;s game</source>
        <translation>好友的对局</translation>
    </message>
    <message>
        <source>Watch it</source>
        <translation>看录像</translation>
    </message>
    <message>
        <source>Watching gives the solution away. If this is today&apos;s puzzle, try it first, and your attempt counts.</source>
        <translation>看录像会提前知道解法。如果这是今天的每日一题，先自己玩，成绩才算数。</translation>
    </message>
    <message>
        <source>Copy my result, with the code</source>
        <translation>复制我的成绩和分享码</translation>
    </message>
    <message>
        <source>Save it as a picture…</source>
        <translation>存为图片…</translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>成绩已复制。</translation>
    </message>
</context>
<context>
    <name>sliding</name>
    <message>
        <source>The rows differ in length: row 1 has %1, and row %2 has %3.</source>
        <translation>各行长度不一致：第 1 行有 %1 个，第 %2 行有 %3 个。</translation>
    </message>
    <message>
        <source>A state has %1 to %2 rows and columns, with “/” between the rows, as in 1 2 3/4 5 6/7 8 0.</source>
        <translation>局面应有 %1 至 %2 行和列，行与行之间用“/”分隔，例如 1 2 3/4 5 6/7 8 0。</translation>
    </message>
    <message>
        <source>“%1” is not a tile: use 1 to %2, and 0 for the blank.</source>
        <translation>“%1”不是有效的方块编号：请用 1 至 %2，空位用 0 表示。</translation>
    </message>
    <message>
        <source>Tile %1 appears twice.</source>
        <translation>方块 %1 出现了两次。</translation>
    </message>
    <message>
        <source>This state cannot be solved: no moves lead to the goal. Swapping any two numbered tiles makes it solvable.</source>
        <translation>这个局面无解，怎么移动都无法还原。交换任意两个数字方块即可变为有解。</translation>
    </message>
    <message>
        <source>“%1” is not a move: use U, D, L or R with a count from 1 to 9, as in R2DL3.</source>
        <translation>“%1”不是有效的走法：请用 U、D、L、R，后面可跟 1 至 9 的次数，例如 R2DL3。</translation>
    </message>
    <message>
        <source>Slide %1 up</source>
        <translation>把 %1 向上移</translation>
    </message>
    <message>
        <source>Slide %1 down</source>
        <translation>把 %1 向下移</translation>
    </message>
    <message>
        <source>Slide %1 left</source>
        <translation>把 %1 向左移</translation>
    </message>
    <message>
        <source>Slide %1 right</source>
        <translation>把 %1 向右移</translation>
    </message>
    <message>
        <source>The puzzle is already solved.</source>
        <translation>已经还原了。</translation>
    </message>
    <message numerus="yes">
        <source>The shortest solution from here takes %n move(s).</source>
        <translation>
            <numerusform>从这里起，最短解法需要 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way takes %n move(s). It is not proven to be the shortest.</source>
        <translation>
            <numerusform>这样走还需要 %n 步，但未证明是最短解法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Moves %1–%2</source>
        <translation>第 %1–%2 步</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) that led back to the same position.</source>
        <translation>
            <numerusform>走了 %n 步，又回到了原来的局面。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This can be at least %n move(s) shorter.</source>
        <translation>
            <numerusform>这一段至少可以少走 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This can be at least %n move(s) shorter: %1.</source>
        <translation>
            <numerusform>这一段至少可以少走 %n 步：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortest possible solution.</source>
        <translation>全程都是最短解法。</translation>
    </message>
    <message>
        <source>The shortest possible finish.</source>
        <translation>以最短的步数收尾。</translation>
    </message>
    <message>
        <source>Before move %1</source>
        <translation>第 %1 步之前</translation>
    </message>
    <message>
        <source>A pause of %1 seconds.</source>
        <translation>停顿了 %1 秒。</translation>
    </message>
    <message>
        <source>Shortest distance left, move by move</source>
        <translation>每一步之后的最少剩余步数</translation>
    </message>
    <message>
        <source>Manhattan distance left, move by move</source>
        <translation>每一步之后的曼哈顿距离</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>剩余步数</translation>
    </message>
    <message>
        <source>Best found</source>
        <translation>已知最少</translation>
    </message>
    <message>
        <source>Avoidable</source>
        <translation>可省步数</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>剩余部分</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>宽和高</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>盲玩</translation>
    </message>
    <message>
        <source>TPS</source>
        <translation>TPS</translation>
    </message>
    <message>
        <source>Best TPS</source>
        <translation>最佳 TPS</translation>
    </message>
    <message>
        <source>Mean TPS</source>
        <translation>平均 TPS</translation>
    </message>
    <message>
        <source>Observation</source>
        <translation>观察时间</translation>
    </message>
    <message>
        <source>Manhattan distance</source>
        <translation>曼哈顿距离</translation>
    </message>
    <message>
        <source>Sliding Puzzle</source>
        <translation>数字华容道</translation>
    </message>
    <message>
        <source>Hover</source>
        <translation>滑动</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>No tile can slide that way.</source>
        <translation>这个方向没有可以移动的方块。</translation>
    </message>
    <message>
        <source>A scramble of size %1 has %2 tiles, but this one has %3.</source>
        <translation>%1 阶的打乱应有 %2 个方块，这个却有 %3 个。</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>It has no moves.</source>
        <translation>没有记录任何一步。</translation>
    </message>
    <message>
        <source>“time” must be in seconds, such as &quot;9.84&quot;.</source>
        <translation>“time”必须以秒为单位，例如 &quot;9.84&quot;。</translation>
    </message>
    <message>
        <source>Personalise</source>
        <translation>个性化</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Pastel</source>
        <translation>彩虹微调</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>圆角</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>字体大小</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Tile colour…</source>
        <translation>方块颜色…</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>字体颜色</translation>
    </message>
    <message>
        <source>By contrast</source>
        <translation>按对比度自动选择</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>自选…</translation>
    </message>
    <message>
        <source>Colours, layer by layer</source>
        <translation>每一层的颜色</translation>
    </message>
    <message>
        <source>Scheme %1</source>
        <translation>方案 %1</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Store here</source>
        <translation>存到这里</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>要覆盖“%1”吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Your changes to the tiles are not saved. Discard them?</source>
        <translation>个性化设置还没有保存，要放弃这些修改吗？</translation>
    </message>
    <message>
        <source>New scramble</source>
        <translation>重新打乱</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Smaller board</source>
        <translation>降低阶数</translation>
    </message>
    <message>
        <source>Larger board</source>
        <translation>提高阶数</translation>
    </message>
    <message>
        <source>Next input mode</source>
        <translation>切换操作模式</translation>
    </message>
    <message>
        <source>Blind on or off</source>
        <translation>切换盲玩</translation>
    </message>
    <message>
        <source>Previous group</source>
        <translation>上一分组</translation>
    </message>
    <message>
        <source>Next group</source>
        <translation>下一分组</translation>
    </message>
    <message>
        <source>Large cursor</source>
        <translation>大光标</translation>
    </message>
    <message>
        <source>Hide the interface</source>
        <translation>隐藏界面</translation>
    </message>
    <message>
        <source>Personalise…</source>
        <translation>个性化…</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>华容道</translation>
    </message>
    <message>
        <source>Try this scramble</source>
        <translation>我也试试</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>操作模式</translation>
    </message>
    <message>
        <source>Arrows move the blank</source>
        <translation>方向键移动空位</translation>
    </message>
    <message>
        <source>Solves</source>
        <translation>还原次数</translation>
    </message>
    <message>
        <source>Put the tiles in order</source>
        <translation>把数字排好</translation>
    </message>
    <message>
        <source>Slide tiles into the blank until they read in order, with the blank last. Click a tile, or press an arrow for the way that it should go.</source>
        <translation>把方块滑进空位，直到数字从左到右、从上到下排好，空位留在最后。点击方块，或按方向键指明方块滑动的方向。</translation>
    </message>
    <message>
        <source>Slide a tile</source>
        <translation>滑动方块</translation>
    </message>
    <message>
        <source>Slide a whole run</source>
        <translation>一次推动一排</translation>
    </message>
    <message>
        <source>Click any tile in the blank&apos;s row or column, and all between them slide too. With Hover, passing over the tile is enough; hold Ctrl to move the pointer freely.</source>
        <translation>点击与空位同行或同列的任意方块，中间的方块会一起滑动。在“滑动”模式下，鼠标划过即可；按住 Ctrl 可以自由移动鼠标。</translation>
    </message>
    <message>
        <source>Follow the colours</source>
        <translation>按颜色逐层还原</translation>
    </message>
    <message>
        <source>The colours show a good order: the top row, then the left column, and so on inwards. What is finished need never move again.</source>
        <translation>颜色提示了还原的顺序（降阶法）：先第一行，再第一列，逐层向内。排好的部分不必再动。</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Slid up: %1</source>
        <translation>向上滑动：%1</translation>
    </message>
    <message>
        <source>Slid down: %1</source>
        <translation>向下滑动：%1</translation>
    </message>
    <message>
        <source>Slid left: %1</source>
        <translation>向左滑动：%1</translation>
    </message>
    <message>
        <source>Slid right: %1</source>
        <translation>向右滑动：%1</translation>
    </message>
    <message>
        <source>The tiles are hidden.</source>
        <translation>方块已隐藏。</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>已移动</translation>
    </message>
    <message>
        <source>Beat the clock, then see how.</source>
        <translation>和时间赛跑，再复盘找差距。</translation>
    </message>
    <message>
        <source>The blank&apos;s colour</source>
        <translation>空位颜色</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Read your scores</source>
        <translation>看懂成绩</translation>
    </message>
    <message>
        <source>Mean obs.</source>
        <translation>平均观察</translation>
    </message>
    <message>
        <source>The clock starts at your first move; the time before that is Observation. In Blind it starts at the scramble, and your first move hides the tiles. A solve with a pause or a hint is kept, but sets no best.</source>
        <translation>第一步起开始计时，此前的时间是“观察时间”。盲玩从打乱起计时，走出第一步后方块就会隐藏。暂停过或用过提示的成绩会保留，但不计入最佳纪录。</translation>
    </message>
    <message>
        <source>TPS is tiles moved per second, and the Manhattan distance sums how far the scramble put each from home. ao5 is the mean of your last five solves without the best and the worst; ao12 is the same for twelve. Ten groups keep scores apart, say practice and trials.</source>
        <translation>TPS 是每秒移动的方块数，曼哈顿距离是打乱后各方块离原位的距离之和。ao5 是最近 5 局去掉最好和最差之后的平均，ao12 则取最近 12 局。十个分组各记各的成绩，比如把练习和测验分开。</translation>
    </message>
    <message>
        <source>This is a daily puzzle. %1 leaves it for a new scramble.</source>
        <translation>这是每日一题。要重新打乱，请按 %1。</translation>
    </message>
    <message>
        <source>The same scramble again. %1 gives a new one.</source>
        <translation>仍是同一个打乱。按 %1 重新打乱。</translation>
    </message>
    <message>
        <source>Split top and bottom</source>
        <translation>上下分区</translation>
    </message>
    <message>
        <source>Split left and right</source>
        <translation>左右分区</translation>
    </message>
    <message>
        <source>Top half</source>
        <translation>上半区</translation>
    </message>
    <message>
        <source>Left half</source>
        <translation>左半区</translation>
    </message>
    <message>
        <source>Bottom half</source>
        <translation>下半区</translation>
    </message>
    <message>
        <source>Right half</source>
        <translation>右半区</translation>
    </message>
    <message>
        <source>%1 from row %2</source>
        <translation>%1（从第 %2 行起）</translation>
    </message>
    <message>
        <source>The rest from row %1, column %2</source>
        <translation>剩余部分（从第 %1 行第 %2 列起）</translation>
    </message>
    <message>
        <source>%1 from column %2</source>
        <translation>%1（从第 %2 列起）</translation>
    </message>
    <message>
        <source>These moves are no scramble: the blank does not start in the bottom right corner.</source>
        <translation>这些走法不是打乱：空位不是从右下角出发的。</translation>
    </message>
    <message>
        <source>These moves are neither a solution nor a scramble: the blank neither ends nor starts in the bottom right corner.</source>
        <translation>这些走法既不是解法，也不是打乱：空位的终点和起点都不在右下角。</translation>
    </message>
    <message>
        <source>A %1×%2 board cannot be played here: each side must be from %3 to %4.</source>
        <translation>这里无法玩 %1×%2 的棋盘：每边应为 %3 至 %4 格。</translation>
    </message>
    <message>
        <source>These moves are no solution of a %1×%2 board.</source>
        <translation>这些走法不是 %1×%2 棋盘的解法。</translation>
    </message>
    <message>
        <source>These moves could be a solution or a scramble. Put “solution:” or “scramble:” before them.</source>
        <translation>这些走法可能是解法，也可能是打乱。请在前面加上“solution:”（解法）或“scramble:”（打乱）。</translation>
    </message>
    <message numerus="yes">
        <source>The shortest way to the end of this phase takes %n move(s).</source>
        <translation>
            <numerusform>完成本阶段最少还要 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Extra moves</source>
        <translation>多余步数</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>Copy the reconstruction</source>
        <translation>复制分阶段解法</translation>
    </message>
    <message>
        <source>Copy a slidysim link</source>
        <translation>复制 slidysim 链接</translation>
    </message>
    <message>
        <source>Grids</source>
        <translation>分区法</translation>
    </message>
    <message>
        <source>Fringe</source>
        <translation>降阶法</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>逐行法</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>逐列法</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) more than the fewest, %1. That cost %2 seconds.</source>
        <translation>
            <numerusform>最少只需 %1 步，多走了 %n 步，多花了 %2 秒。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n move(s) too many: it can be done in %1. That cost %2 seconds.</source>
        <translation>
            <numerusform>%1 步就能完成，至少多走了 %n 步，多花了 %2 秒。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 TPS</source>
        <translation>%1 TPS</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Fewest moves to the end of the phase, move by move</source>
        <translation>每步之后完成本阶段所需的最少步数</translation>
    </message>
    <message>
        <source>This slidysim link is damaged or cut short. Copy all of it again.</source>
        <translation>这个 slidysim 链接已损坏或不完整，请重新完整复制。</translation>
    </message>
    <message>
        <source>This slidysim link holds more than the limit of %1 MB.</source>
        <translation>这个 slidysim 链接的内容超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>This slidysim link has a result but no moves, so there is nothing to replay.</source>
        <translation>这个 slidysim 链接只有成绩，没有走法，无法回放。</translation>
    </message>
    <message>
        <source>This slidysim link has more moves than the limit of %1.</source>
        <translation>这个 slidysim 链接的步数超过了 %1 步的上限。</translation>
    </message>
    <message>
        <source>The moves of this slidysim link do not solve its state.</source>
        <translation>这个 slidysim 链接中的走法无法还原它的局面。</translation>
    </message>
    <message>
        <source>This slidysim link has no timing. Paste its moves alone to open the puzzle.</source>
        <translation>这个 slidysim 链接没有计时。只粘贴其中的走法即可打开这道题。</translation>
    </message>
    <message>
        <source>This slidysim link is of the kind “%1”, which cannot be played here. Standard and blind solves can.</source>
        <translation>这个 slidysim 链接的模式是“%1”，这里不支持。支持的是普通模式和盲玩。</translation>
    </message>
    <message>
        <source>Practice: a row</source>
        <translation>练习：一行</translation>
    </message>
    <message>
        <source>Practice: a column</source>
        <translation>练习：一列</translation>
    </message>
    <message>
        <source>Practice: the rest</source>
        <translation>练习：剩余部分</translation>
    </message>
    <message>
        <source>Practice: split top and bottom</source>
        <translation>练习：上下分区</translation>
    </message>
    <message>
        <source>Practice: split left and right</source>
        <translation>练习：左右分区</translation>
    </message>
    <message>
        <source>Practice: top half</source>
        <translation>练习：上半区</translation>
    </message>
    <message>
        <source>Practice: left half</source>
        <translation>练习：左半区</translation>
    </message>
    <message>
        <source>Practice: bottom half</source>
        <translation>练习：下半区</translation>
    </message>
    <message>
        <source>Practice: right half</source>
        <translation>练习：右半区</translation>
    </message>
    <message>
        <source>Full solve</source>
        <translation>完整还原</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Rows done</source>
        <translation>已完成行数</translation>
    </message>
    <message>
        <source>Columns done</source>
        <translation>已完成列数</translation>
    </message>
    <message>
        <source>A %1×%2 board has no phase “%3”.</source>
        <translation>%1×%2 的棋盘没有“%3”这个阶段。</translation>
    </message>
    <message>
        <source>“rows_done” and “columns_done” need a “phase” of row, column or rest.</source>
        <translation>使用“rows_done”和“columns_done”时，“phase”应为 row、column 或 rest。</translation>
    </message>
    <message>
        <source>“%1” is not a phase, such as row-2-1 or top-half.</source>
        <translation>“%1”不是阶段名，阶段名形如 row-2-1 或 top-half。</translation>
    </message>
    <message>
        <source>The phases before “%1” are not solved in this state.</source>
        <translation>这个局面中，“%1”之前的阶段尚未完成。</translation>
    </message>
    <message>
        <source>Full solves</source>
        <translation>完整还原</translation>
    </message>
    <message>
        <source>Practising %1</source>
        <translation>正在练习%1</translation>
    </message>
    <message>
        <source>A solve is running. Do that again to give it up.</source>
        <translation>正在计时。再操作一次就放弃这一局。</translation>
    </message>
    <message>
        <source>No way was found within the limit of moves.</source>
        <translation>没有找到步数限制之内的解法。</translation>
    </message>
    <message>
        <source>“tiles” must name at least one tile, and none twice.</source>
        <translation>“tiles”至少要有一个方块，且不能重复。</translation>
    </message>
    <message>
        <source>A puzzle has a “phase” or “tiles”, but not both.</source>
        <translation>“phase”和“tiles”不能同时使用。</translation>
    </message>
    <message numerus="yes">
        <source>That took %n move(s). It can be done in %1.</source>
        <translation>
            <numerusform>用了 %n 步，最少只需 %1 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s). There is no shorter way.</source>
        <translation>
            <numerusform>%n 步完成，没有更短的走法了。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n more move(s).</source>
        <translation>
            <numerusform>再用 %n 步%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n move(s).</source>
        <translation>
            <numerusform>用 %n 步%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can no longer be done in %n move(s).</source>
        <translation>
            <numerusform>已经无法在 %n 步内完成了。</numerusform>
        </translation>
    </message>
    <message>
        <source>That takes your last move back.</source>
        <translation>这样就把上一步退回去了。</translation>
    </message>
    <message numerus="yes">
        <source>%1 It would take more than the %n move(s) left.</source>
        <translation>
            <numerusform>%1剩下的 %n 步就不够了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Moving one tile</source>
        <translation>移动一个方块</translation>
    </message>
    <message>
        <source>The end of a row</source>
        <translation>一行的收尾</translation>
    </message>
    <message>
        <source>The last two rows</source>
        <translation>最后两行</translation>
    </message>
    <message>
        <source>Finish in the fewest moves</source>
        <translation>用最少步数完成</translation>
    </message>
    <message>
        <source>This is no drill: it must take 1 to %1 moves, and its “limit” must be the proven fewest.</source>
        <translation>这道题不能用作错题：它应在 1 至 %1 步内完成，且“limit”应为已证明的最少步数。</translation>
    </message>
    <message>
        <source>Bring tile %1 to its place</source>
        <translation>让方块 %1 归位</translation>
    </message>
    <message>
        <source>Add %1 to the finished tiles</source>
        <translation>让方块 %1 归位，已排好的仍要在原位</translation>
    </message>
    <message>
        <source>Get tiles %1 into their places</source>
        <translation>让方块 %1 归位</translation>
    </message>
    <message>
        <source>Finish row %1</source>
        <translation>排好第 %1 行</translation>
    </message>
    <message>
        <source>Finish column %1</source>
        <translation>排好第 %1 列</translation>
    </message>
    <message>
        <source>Clear the top %1 rows of tiles that belong below</source>
        <translation>把下半区的方块全部移出上面 %1 行</translation>
    </message>
    <message>
        <source>Clear the left %1 columns of tiles that belong on the right</source>
        <translation>把右半区的方块全部移出左边 %1 列</translation>
    </message>
    <message>
        <source>Finish the top %1 rows</source>
        <translation>排好上面 %1 行</translation>
    </message>
    <message>
        <source>Finish the left %1 columns</source>
        <translation>排好左边 %1 列</translation>
    </message>
    <message>
        <source>Put all the tiles in order</source>
        <translation>把所有方块排好</translation>
    </message>
    <message>
        <source>Bring the blank to the ringed place, without moving tile %1.</source>
        <translation>别动方块 %1，把空位移到圈出的位置。</translation>
    </message>
    <message>
        <source>%1: it pushes the tiles before it along.</source>
        <translation>%1，它会推着前面的方块一起走。</translation>
    </message>
    <message>
        <source>%1, into the blank.</source>
        <translation>%1，滑进空位。</translation>
    </message>
    <message>
        <source>That takes tile %1 the wrong way.</source>
        <translation>这样方块 %1 就走反了。</translation>
    </message>
    <message>
        <source>That takes tile %1 out of its place.</source>
        <translation>这样方块 %1 就离开原位了。</translation>
    </message>
    <message>
        <source>That takes tile %1 further from its place.</source>
        <translation>这样方块 %1 离它的位置更远了。</translation>
    </message>
    <message>
        <source>Tile %1 gains a step, but the moves after it lose more.</source>
        <translation>方块 %1 是近了一格，但后面要多绕几步。</translation>
    </message>
    <message>
        <source>That is a detour: the blank is needed at the ringed place, beside tile %1.</source>
        <translation>这样绕远了：空位应该去方块 %1 旁边圈出的位置。</translation>
    </message>
    <message>
        <source>Click a tile to slide it.</source>
        <translation>点击方块即可滑动。</translation>
    </message>
    <message>
        <source>That takes the blank away from tile %1, which has to move next.</source>
        <translation>这样空位就离开了 %1，而接下来要动的正是它。</translation>
    </message>
    <message numerus="yes">
        <source>Left unfinished, and %n move(s) brought it no nearer. From its start, it takes %1.</source>
        <translation>
            <numerusform>没有完成，其中 %n 步毫无进展。从这个阶段的起点算，最少要 %1 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Weekday</source>
        <translation>星期</translation>
    </message>
    <message>
        <source>Random scramble</source>
        <translation>随机打乱</translation>
    </message>
    <message>
        <source>Monday&apos;s scramble</source>
        <translation>周一难度</translation>
    </message>
    <message>
        <source>Tuesday&apos;s scramble</source>
        <translation>周二难度</translation>
    </message>
    <message>
        <source>Wednesday&apos;s scramble</source>
        <translation>周三难度</translation>
    </message>
    <message>
        <source>Thursday&apos;s scramble</source>
        <translation>周四难度</translation>
    </message>
    <message>
        <source>Friday&apos;s scramble</source>
        <translation>周五难度</translation>
    </message>
    <message>
        <source>Saturday&apos;s scramble</source>
        <translation>周六难度</translation>
    </message>
    <message>
        <source>Sunday&apos;s scramble</source>
        <translation>周日难度</translation>
    </message>
    <message>
        <source>“weekday” needs a full solve of a 4×4 board.</source>
        <translation>“weekday”只能用于 4×4 的完整还原。</translation>
    </message>
</context>
<context>
    <name>store</name>
    <message>
        <source>Games are not being saved. %1</source>
        <translation>对局目前无法保存。%1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>第 %1 组</translation>
    </message>
    <message>
        <source>Nothing was deleted. %1</source>
        <translation>未删除任何对局。%1</translation>
    </message>
    <message>
        <source>An unfinished game cannot be read, and was set aside. A backup in Settings may have it. %1</source>
        <translation>有一个未完成的对局无法读取，已另行保留。可以试试在“设置”里从备份恢复。%1</translation>
    </message>
    <message>
        <source>The deletion could not be undone. %1</source>
        <translation>未能撤销删除。%1</translation>
    </message>
    <message numerus="yes">
        <source>Quitting now loses the latest moves of %n game(s). A file on another disk can keep them, to be imported later.</source>
        <translation>
            <numerusform>现在退出会丢失 %n 局的最新进度。可以先存到别的磁盘上，以后再导入。</numerusform>
        </translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍然退出</translation>
    </message>
    <message>
        <source>Today&apos;s backup could not be made. %1</source>
        <translation>今天的备份未能完成。%1</translation>
    </message>
    <message>
        <source>Another program replaced your library. The games from before are in a backup, in Settings. %1</source>
        <translation>其他程序替换了你的成绩库。之前的对局保存在“设置”的备份里。%1</translation>
    </message>
    <message>
        <source>Another program replaced or removed your library. It was opened again, and your games were merged into it.</source>
        <translation>其他程序替换或删除了你的成绩库。现已重新打开，并把你的对局合并了进去。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>tower</name>
    <message>
        <source>Open the yellow door on floor %1</source>
        <translation>开 %1F 的黄门</translation>
    </message>
    <message>
        <source>Open the blue door on floor %1</source>
        <translation>开 %1F 的蓝门</translation>
    </message>
    <message>
        <source>Open the red door on floor %1</source>
        <translation>开 %1F 的红门</translation>
    </message>
    <message>
        <source>Open the green door on floor %1</source>
        <translation>开 %1F 的绿门</translation>
    </message>
    <message>
        <source>Fight the %1 on floor %2</source>
        <translation>打 %2F 的%1</translation>
    </message>
    <message>
        <source>Break the wall on floor %1</source>
        <translation>破 %1F 的墙</translation>
    </message>
    <message>
        <source>Use the flyer on floor %1</source>
        <translation>在 %1F 用飞行器</translation>
    </message>
    <message>
        <source>The boss is already defeated.</source>
        <translation>魔王已经被打败了。</translation>
    </message>
    <message>
        <source>No win found from here</source>
        <translation>没有找到从这里通关的路线</translation>
    </message>
    <message numerus="yes">
        <source>A win was last found %n decision(s) ago, before this one: %1.</source>
        <translation>
            <numerusform>退回到“%1”之前（退 %n 个决策），仍可通关。</numerusform>
        </translation>
    </message>
    <message>
        <source>Best final HP found</source>
        <translation>已找到的最高通关生命</translation>
    </message>
    <message>
        <source>Final HP</source>
        <translation>通关生命</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>参考成绩</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>Without loss</source>
        <translation>无损决策</translation>
    </message>
    <message>
        <source>Pick up what lies free first</source>
        <translation>先捡完能直接拿到的道具</translation>
    </message>
    <message>
        <source>A folder holds one tower, and this is a second.</source>
        <translation>一个文件夹只能放一座塔，但输入中不止一座。</translation>
    </message>
    <message>
        <source>Give one tower, and a folder for --out.</source>
        <translation>请提供一座塔，并用 --out 指定文件夹。</translation>
    </message>
    <message>
        <source>Nothing was written, because these files would be replaced: %1. Choose another folder, or add --force.</source>
        <translation>没有写入任何内容，因为这些文件会被覆盖：%1。请换一个文件夹，或加上 --force。</translation>
    </message>
    <message>
        <source>Writes a tower as a mota-js project, with its par route as a replay.</source>
        <translation>把魔塔导出为 mota-js 工程，并附上参考路线的录像。</translation>
    </message>
    <message>
        <source>The folder to write to.</source>
        <translation>要写入的文件夹。</translation>
    </message>
    <message>
        <source>Replaces files that are already there.</source>
        <translation>覆盖已有的文件。</translation>
    </message>
    <message>
        <source>Every tower that was tried can be won without thought. Lower %1, or raise %2.</source>
        <translation>试过的塔都不用动脑就能通关。请降低%1，或提高%2。</translation>
    </message>
    <message>
        <source>No tower that was tried could be won. Raise %1, or lower the “def” of the monster templates.</source>
        <translation>试过的塔都无法通关。请提高%1，或降低怪物模板的“def”。</translation>
    </message>
    <message>
        <source>No floor has a small dead end for a green door. Raise %1.</source>
        <translation>找不到可设绿门（咸鱼门）的小房间。请提高%1。</translation>
    </message>
    <message>
        <source>There are too few rooms for the equipment. Shorten “items.equips”, or raise %1.</source>
        <translation>放装备的房间不够。请减少“items.equips”，或提高%1。</translation>
    </message>
    <message>
        <source>“enemyTemplates” needs at least one template.</source>
        <translation>“enemyTemplates”至少要有一个模板。</translation>
    </message>
    <message>
        <source>“items.potion” has to list potions from small to large, the first of at least %1 HP.</source>
        <translation>“items.potion”应从小到大排列，且第一种至少回复 %1 生命。</translation>
    </message>
    <message>
        <source>“items.equips” can hold at most %1 swords and %1 shields.</source>
        <translation>“items.equips”最多 %1 把剑和 %1 面盾。</translation>
    </message>
    <message>
        <source>Every tier of “items.%1” has to raise “%2”, unless %3 is 0.</source>
        <translation>“items.%1”的每一档都必须提升“%2”，除非%3为 0。</translation>
    </message>
    <message>
        <source>The numbers grow too large. Lower %1 or %2.</source>
        <translation>数值膨胀得太大。请降低%1或%2。</translation>
    </message>
    <message>
        <source>Floor %1 cannot be divided into that many rooms. Change %2.</source>
        <translation>第 %1 层划不出这么多房间。请修改%2。</translation>
    </message>
    <message>
        <source>Floors below the boss</source>
        <translation>楼层数（不含魔王层）</translation>
    </message>
    <message>
        <source>Monster types</source>
        <translation>怪物种类</translation>
    </message>
    <message>
        <source>HP to spare</source>
        <translation>生命余量</translation>
    </message>
    <message>
        <source>Random play may win</source>
        <translation>乱走的胜率上限</translation>
    </message>
    <message>
        <source>Initial attack</source>
        <translation>初始攻击</translation>
    </message>
    <message>
        <source>Initial defence</source>
        <translation>初始防御</translation>
    </message>
    <message>
        <source>Initial magic defence</source>
        <translation>初始魔防</translation>
    </message>
    <message>
        <source>Value of HP</source>
        <translation>生命的价值</translation>
    </message>
    <message>
        <source>Value of attack</source>
        <translation>攻击的价值</translation>
    </message>
    <message>
        <source>Value of defence</source>
        <translation>防御的价值</translation>
    </message>
    <message>
        <source>Value of magic defence</source>
        <translation>魔防的价值</translation>
    </message>
    <message>
        <source>Value of a yellow key</source>
        <translation>黄钥匙的价值</translation>
    </message>
    <message>
        <source>Value of a blue key</source>
        <translation>蓝钥匙的价值</translation>
    </message>
    <message>
        <source>Value of a red key</source>
        <translation>红钥匙的价值</translation>
    </message>
    <message>
        <source>Value of a green key</source>
        <translation>绿钥匙的价值</translation>
    </message>
    <message>
        <source>Value of a pickaxe</source>
        <translation>破墙镐的价值</translation>
    </message>
    <message>
        <source>Value of a centre flyer</source>
        <translation>飞行器的价值</translation>
    </message>
    <message>
        <source>Start column</source>
        <translation>起点所在列</translation>
    </message>
    <message>
        <source>Start row</source>
        <translation>起点所在行</translation>
    </message>
    <message>
        <source>Green doors by the boss</source>
        <translation>魔王层设绿门（咸鱼门）</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>短塔</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>“%1”（%2）</translation>
    </message>
    <message>
        <source>There is no parameter “%1”. The parameters here are: %2.</source>
        <translation>没有参数“%1”。此处可用的参数：%2。</translation>
    </message>
    <message>
        <source>The gems of stage %1 do not fit into its rooms. Lower %2 or %3, or make the gems larger.</source>
        <translation>流程等级 %1 的房间放不下所需的宝石。请降低%2或%3，或加大宝石的数值。</translation>
    </message>
    <message>
        <source>a file is in the way of its folders, or permission is missing</source>
        <translation>存在与文件夹同名的文件，或没有写入权限</translation>
    </message>
    <message>
        <source>Monster manual</source>
        <translation>怪物手册</translation>
    </message>
    <message>
        <source>Floor teleporter</source>
        <translation>楼层传送器</translation>
    </message>
    <message>
        <source>The boss is defeated</source>
        <translation>打败了魔王</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>勇士</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Magic Tower</source>
        <translation>魔塔</translation>
    </message>
    <message>
        <source>There can be only %1 bookmarks. Remove one first.</source>
        <translation>存档最多 %1 个，请先删除一个。</translation>
    </message>
    <message>
        <source>“%1” is neither a bookmark nor a monster&apos;s name.</source>
        <translation>“%1”既不是存档，也不是怪物的名字。</translation>
    </message>
    <message>
        <source>Share of par</source>
        <translation>参考达成率</translation>
    </message>
    <message>
        <source>Best share</source>
        <translation>最高达成率</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Highest floor</source>
        <translation>最高楼层</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>楼层</translation>
    </message>
    <message>
        <source>Row %1 of the map has %2 tiles, and needs %3.</source>
        <translation>地图第 %1 行有 %2 格，应为 %3 格。</translation>
    </message>
    <message>
        <source>Row %1, column %2 of the map: there is no tile “%3”.</source>
        <translation>地图第 %1 行第 %2 列：没有图块“%3”。</translation>
    </message>
    <message>
        <source>Move %1 cannot be “%2”: use U, D, L or R, F and a floor, P and a direction, or C.</source>
        <translation>第 %1 步不能是“%2”：请用 U、D、L、R，F 加楼层，P 加方向，或 C。</translation>
    </message>
    <message>
        <source>The name “%1” is too long: the limit is %2 characters.</source>
        <translation>名字“%1”太长：最多 %2 个字符。</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>%1 中：%2</translation>
    </message>
    <message>
        <source>%1: you have none.</source>
        <translation>你没有%1。</translation>
    </message>
    <message>
        <source>You cannot hurt it: its defence is %1, and your attack only %2.</source>
        <translation>无法破防：它的防御是 %1，你的攻击只有 %2。</translation>
    </message>
    <message>
        <source>You would not survive: this fight costs %1 HP, and you have %2.</source>
        <translation>打不过：这一战要损失 %1 生命，你只有 %2。</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>有墙挡着。</translation>
    </message>
    <message>
        <source>%1: this door needs one, and you have none.</source>
        <translation>开这扇门需要%1，你没有。</translation>
    </message>
    <message>
        <source>You have not been to floor %1 yet.</source>
        <translation>你还没到过第 %1 层。</translation>
    </message>
    <message>
        <source>There is no wall there that a pickaxe can break.</source>
        <translation>那里没有破墙镐能破的墙。</translation>
    </message>
    <message>
        <source>The flyer needs an empty cell opposite you, through the centre of the floor.</source>
        <translation>中心对称的位置必须是空地，飞行器才能使用。</translation>
    </message>
    <message>
        <source>Floor %1 needs one “dn” tile and %2 “up”.</source>
        <translation>第 %1 层应有 1 个“dn”和 %2 个“up”。</translation>
    </message>
    <message>
        <source>Floor %1 has monster %2, which is not in “monsters”.</source>
        <translation>第 %1 层有怪物 %2，但“monsters”里没有它。</translation>
    </message>
    <message>
        <source>Floor %1 has a “%2”, which is not in “items”.</source>
        <translation>第 %1 层有“%2”，但“items”里没有它。</translation>
    </message>
    <message>
        <source>The last of “monsters” is the boss, and has to stand in exactly one place.</source>
        <translation>“monsters”的最后一项是魔王，它必须恰好出现一次。</translation>
    </message>
    <message>
        <source>Yellow key</source>
        <translation>黄钥匙</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>蓝钥匙</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>红钥匙</translation>
    </message>
    <message>
        <source>Green key</source>
        <translation>绿钥匙</translation>
    </message>
    <message>
        <source>Pickaxe</source>
        <translation>破墙镐</translation>
    </message>
    <message>
        <source>Centre flyer</source>
        <translation>中心对称飞行器</translation>
    </message>
    <message>
        <source>Red gem</source>
        <translation>红宝石</translation>
    </message>
    <message>
        <source>Blue gem</source>
        <translation>蓝宝石</translation>
    </message>
    <message>
        <source>Green gem</source>
        <translation>绿宝石</translation>
    </message>
    <message>
        <source>Yellow gem</source>
        <translation>黄宝石</translation>
    </message>
    <message>
        <source>Red potion</source>
        <translation>红血瓶</translation>
    </message>
    <message>
        <source>Blue potion</source>
        <translation>蓝血瓶</translation>
    </message>
    <message>
        <source>Yellow potion</source>
        <translation>黄血瓶</translation>
    </message>
    <message>
        <source>Green potion</source>
        <translation>绿血瓶</translation>
    </message>
    <message>
        <source>Iron sword</source>
        <translation>铁剑</translation>
    </message>
    <message>
        <source>Silver sword</source>
        <translation>银剑</translation>
    </message>
    <message>
        <source>Knight&apos;s sword</source>
        <translation>骑士剑</translation>
    </message>
    <message>
        <source>Holy sword</source>
        <translation>圣剑</translation>
    </message>
    <message>
        <source>Iron shield</source>
        <translation>铁盾</translation>
    </message>
    <message>
        <source>Silver shield</source>
        <translation>银盾</translation>
    </message>
    <message>
        <source>Knight&apos;s shield</source>
        <translation>骑士盾</translation>
    </message>
    <message>
        <source>Holy shield</source>
        <translation>圣盾</translation>
    </message>
    <message>
        <source>First strike</source>
        <translation>先攻</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>魔攻</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>坚固</translation>
    </message>
    <message>
        <source>Double hit</source>
        <translation>二连击</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>史莱姆</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>蘑菇怪</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>骷髅</translation>
    </message>
    <message>
        <source>Orc</source>
        <translation>兽人</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>蝙蝠</translation>
    </message>
    <message>
        <source>Viper</source>
        <translation>毒蛇</translation>
    </message>
    <message>
        <source>Mage</source>
        <translation>法师</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>Golem</source>
        <translation>石头人</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>铁甲蟹</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>骑士</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>蜘蛛</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>魔龙</translation>
    </message>
    <message>
        <source>Elite %1</source>
        <translation>精英%1</translation>
    </message>
    <message>
        <source>%1 King</source>
        <translation>%1王</translation>
    </message>
    <message>
        <source>Yellow door</source>
        <translation>黄门</translation>
    </message>
    <message>
        <source>Blue door</source>
        <translation>蓝门</translation>
    </message>
    <message>
        <source>Red door</source>
        <translation>红门</translation>
    </message>
    <message>
        <source>Green door</source>
        <translation>绿门</translation>
    </message>
    <message>
        <source>Breakable wall</source>
        <translation>可破坏的墙</translation>
    </message>
    <message>
        <source>Solid wall</source>
        <translation>不可破坏的墙</translation>
    </message>
    <message>
        <source>Stairs up</source>
        <translation>上楼梯</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>下楼梯</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>防御</translation>
    </message>
    <message>
        <source>Magic defence</source>
        <translation>魔防</translation>
    </message>
    <message>
        <source>It hits once before you do.</source>
        <translation>怪物先于你攻击一次。</translation>
    </message>
    <message>
        <source>Its hits ignore your defence.</source>
        <translation>怪物的攻击无视你的防御。</translation>
    </message>
    <message>
        <source>Each of your hits takes only 1 HP from it.</source>
        <translation>你每次攻击只能造成 1 点伤害。</translation>
    </message>
    <message>
        <source>It hits twice a turn.</source>
        <translation>怪物每回合攻击两次。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Look at the floor above</source>
        <translation>查看楼上</translation>
    </message>
    <message>
        <source>Look at the floor below</source>
        <translation>查看楼下</translation>
    </message>
    <message>
        <source>Teleport to the floor shown</source>
        <translation>传送到正在查看的楼层</translation>
    </message>
    <message>
        <source>Use a pickaxe</source>
        <translation>使用破墙镐</translation>
    </message>
    <message>
        <source>Use a centre flyer</source>
        <translation>使用中心对称飞行器</translation>
    </message>
    <message>
        <source>Add a bookmark</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>Go to the last bookmark</source>
        <translation>读档</translation>
    </message>
    <message>
        <source>Tower maker</source>
        <translation>造塔</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>魔塔</translation>
    </message>
    <message>
        <source>Every key and every fight counts.</source>
        <translation>每把钥匙、每场战斗都要精打细算。</translation>
    </message>
    <message>
        <source>New tower</source>
        <translation>换一座塔</translation>
    </message>
    <message>
        <source>Try this tower</source>
        <translation>我也试试</translation>
    </message>
    <message>
        <source>Monster templates</source>
        <translation>怪物模板</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Built from seed %1; par is %2 HP. Close this panel to play.</source>
        <translation>已用种子 %1 生成，参考成绩 %2。关闭此面板即可游玩。</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>The parameters are loaded.</source>
        <translation>已载入参数。</translation>
    </message>
    <message>
        <source>The parameters are saved.</source>
        <translation>已保存参数。</translation>
    </message>
    <message>
        <source>Replace these files? %1</source>
        <translation>要覆盖这些文件吗？%1</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>没有写入任何内容。</translation>
    </message>
    <message>
        <source>Exported. Copy the folder&apos;s contents over mota-js 2.10.3; route.h5route replays the par route.</source>
        <translation>已导出。把文件夹里的内容覆盖到 mota-js 2.10.3 上即可，route.h5route 是参考路线的录像。</translation>
    </message>
    <message>
        <source>No monsters are left on this floor.</source>
        <translation>本层没有怪物了。</translation>
    </message>
    <message>
        <source>Name and sprite</source>
        <translation>名字和素材</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>回合数</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>经验</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Specials</source>
        <translation>特殊属性</translation>
    </message>
    <message>
        <source>Potions</source>
        <translation>血瓶</translation>
    </message>
    <message>
        <source>Swords and shields</source>
        <translation>剑和盾</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>升到 %1 级：%2</translation>
    </message>
    <message>
        <source>There is no free way there.</source>
        <translation>路被挡住了，走不过去。</translation>
    </message>
    <message>
        <source>Press a direction, or click a brick wall.</source>
        <translation>请按方向键，或点击一面砖墙。</translation>
    </message>
    <message>
        <source>This position is bookmarked.</source>
        <translation>已存档。</translation>
    </message>
    <message>
        <source>No critical</source>
        <translation>无临界</translation>
    </message>
    <message>
        <source>Critical +%1 saves %2</source>
        <translation>临界 +%1，减伤 %2</translation>
    </message>
    <message>
        <source>Attack +%1 to hurt it</source>
        <translation>攻击 +%1 才能破防</translation>
    </message>
    <message>
        <source>HP %1 · Atk %2 · Def %3</source>
        <translation>生命 %1 · 攻 %2 · 防 %3</translation>
    </message>
    <message>
        <source>Lv %1 · Exp</source>
        <translation>%1 级 · 经验</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Magic def.</source>
        <translation>魔防</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>%1F · HP %2 · Atk %3</source>
        <translation>%1F · 生命 %2 · 攻 %3</translation>
    </message>
    <message>
        <source>Tower floor</source>
        <translation>魔塔地图</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>传送</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Defeat the boss</source>
        <translation>打败魔王</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>行走</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>钥匙与门</translation>
    </message>
    <message>
        <source>A door uses up one key of its own colour and shape. Keys are scarce, so some doors are best left shut.</source>
        <translation>开一扇门，要用掉一把颜色和形状都相同的钥匙。钥匙很紧缺，有些门不开为好。</translation>
    </message>
    <message>
        <source>What a fight costs</source>
        <translation>战斗的代价</translation>
    </message>
    <message>
        <source>Gems before fights</source>
        <translation>先拿宝石再打怪</translation>
    </message>
    <message>
        <source>Come back later</source>
        <translation>回头再来</translation>
    </message>
    <message>
        <source>Leave what is dear, and return when you are stronger. The list on the left shows any floor that you have visited, and teleports there for free.</source>
        <translation>代价太高的先放着，变强了再回来。左侧的列表可以查看到过的楼层，还能免费传送过去。</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>costs %1 HP</source>
        <translation>损失 %1 生命</translation>
    </message>
    <message>
        <source>too strong</source>
        <translation>打不过</translation>
    </message>
    <message>
        <source>Defeated: %1</source>
        <translation>打败%1</translation>
    </message>
    <message>
        <source>Opened: %1</source>
        <translation>打开%1</translation>
    </message>
    <message>
        <source>Picked up: %1</source>
        <translation>获得%1</translation>
    </message>
    <message>
        <source>Broken: %1</source>
        <translation>破开%1</translation>
    </message>
    <message>
        <source>On floor %1</source>
        <translation>第 %1 层有</translation>
    </message>
    <message>
        <source>HP −%1, to %2</source>
        <translation>生命 −%1，剩 %2</translation>
    </message>
    <message>
        <source>HP +%1, to %2</source>
        <translation>生命 +%1，现有 %2</translation>
    </message>
    <message>
        <source>Now at %1</source>
        <translation>到达%1</translation>
    </message>
    <message>
        <source>Looking at floor %1</source>
        <translation>正在查看第 %1 层</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>“%1” is %2 here, but %3 in “initState”. Give only one.</source>
        <translation>“%1”在这里是 %2，在“initState”里却是 %3。请只保留一处。</translation>
    </message>
    <message>
        <source>“%1” lists %2, but the number of monsters is %3. “enemyCount”, “enemies” and “enemyFloors” have to agree.</source>
        <translation>“%1”有 %2 项，而怪物有 %3 种。“enemyCount”“enemies”和“enemyFloors”的数量必须一致。</translation>
    </message>
    <message>
        <source>With this start, every tower that was tried can be won without thought. Give the hero less HP or fewer keys (initStatus), or raise %1.</source>
        <translation>按这样的初始状态，试过的塔都不用动脑就能通关。请减少勇士的初始生命或钥匙（initStatus），或提高%1。</translation>
    </message>
    <message>
        <source>No tower that was tried could be won from %1 HP. Raise “Initial HP” (initStatus), or leave it out.</source>
        <translation>初始生命为 %1 时，试过的塔都无法通关。请提高“初始生命”（initStatus），或不指定它。</translation>
    </message>
    <message>
        <source>Monster %1 is for floor %2 (enemyFloors), but %3 is only %4.</source>
        <translation>第 %1 种怪物被分配到第 %2 层（enemyFloors），但%3只有 %4。</translation>
    </message>
    <message>
        <source>Two monsters have the mota-js number %1 (enemies). Each needs its own.</source>
        <translation>有两种怪物的 mota-js 编号都是 %1（enemies）。编号不能重复。</translation>
    </message>
    <message>
        <source>At least one monster has to be for floor 1 (enemyFloors).</source>
        <translation>至少要有一种怪物分配到第 1 层（enemyFloors）。</translation>
    </message>
    <message>
        <source>Rooms per floor</source>
        <translation>每层房间数</translation>
    </message>
    <message>
        <source>Growth per floor</source>
        <translation>每层数值增长</translation>
    </message>
    <message>
        <source>Attack per floor</source>
        <translation>每层增加的攻击</translation>
    </message>
    <message>
        <source>Defence per floor</source>
        <translation>每层增加的防御</translation>
    </message>
    <message>
        <source>Magic defence per floor</source>
        <translation>每层增加的魔防</translation>
    </message>
    <message>
        <source>Price of a room</source>
        <translation>房间的代价</translation>
    </message>
    <message>
        <source>“growthRate” must be a factor from 1 to 1.5, such as 1.08 for 8% a floor.</source>
        <translation>“growthRate”应为 1 到 1.5 之间的倍率，例如 1.08 表示每层增长 8%。</translation>
    </message>
    <message>
        <source>%1 keeps its standard sprite. %2</source>
        <translation>%1 仍使用默认素材。%2</translation>
    </message>
    <message>
        <source>A picture is the name of a file, or [file, x, y].</source>
        <translation>图片应写成文件名，或 [文件名, x, y]。</translation>
    </message>
    <message>
        <source>“%1” is not a PNG, JPEG, GIF or BMP image.</source>
        <translation>“%1”不是 PNG、JPEG、GIF 或 BMP 图片。</translation>
    </message>
    <message>
        <source>“%1” is too large: the limits are %2 MB and %3 megapixels.</source>
        <translation>“%1”太大：上限为 %2 MB、%3 百万像素。</translation>
    </message>
    <message>
        <source>The image “%1” is damaged.</source>
        <translation>图片“%1”已损坏。</translation>
    </message>
    <message>
        <source>There is no tile %1, %2: the image has %3×%4 tiles of 32 pixels, counted from 0.</source>
        <translation>没有图块 (%1, %2)：这张图只有 %3×%4 个 32 像素的图块，从 0 数起。</translation>
    </message>
    <message>
        <source>Two monsters have the “mota_id” %1. Each needs its own.</source>
        <translation>有两种怪物的“mota_id”都是 %1。编号不能重复。</translation>
    </message>
    <message>
        <source>This tower has %1 monster types with the boss, and an export chooses among only %2 of mota-js&apos;s sprites. Build one with fewer, or give some monsters numbers above %3 (enemies).</source>
        <translation>这座塔连同魔王共有 %1 种怪物，而导出时只会在 mota-js 的 %2 种素材中自动挑选。请减少怪物种类，或给一些怪物指定大于 %3 的编号（enemies）。</translation>
    </message>
    <message>
        <source>A part of a monster&apos;s picture is missing or damaged.</source>
        <translation>怪物的图片有一部分缺失或已损坏。</translation>
    </message>
    <message>
        <source>A picture is damaged: “pixels” must be %1 bytes in base64.</source>
        <translation>图片已损坏：“pixels”应为 %1 个字节的 base64 编码。</translation>
    </message>
    <message>
        <source>“%1” cannot be %2: mota-js has no monster of that number.</source>
        <translation>“%1”不能是 %2：mota-js 里没有这个编号的怪物。</translation>
    </message>
    <message>
        <source>Small potion</source>
        <translation>红血瓶</translation>
    </message>
    <message>
        <source>The hero who is expected on each floor of the tower that you are playing, and the HP that every monster costs him. On its marked floor, that is about one small potion.</source>
        <translation>正在玩的这座塔里，各层预期的勇士能力，以及每种怪物的预期伤害。在标出的楼层，伤害约等于一个红血瓶。</translation>
    </message>
    <message>
        <source>This fight costs %1 of your %2 HP.</source>
        <translation>这一战要损失 %1 生命，你现有 %2。</translation>
    </message>
    <message>
        <source>Critical: %1 more attack shortens the fight and saves %2 HP. Less saves nothing.</source>
        <translation>临界：攻击再加 %1 就能少打一回合，少损失 %2 生命；不到这个数则没有变化。</translation>
    </message>
    <message>
        <source>The critical</source>
        <translation>临界</translation>
    </message>
    <message>
        <source>Special monsters</source>
        <translation>特殊属性</translation>
    </message>
    <message>
        <source>The number on a monster is the HP that it will cost, with no luck involved. A red one with ! is more than you have, and ??? means that you cannot hurt it yet. Walk into it to fight.</source>
        <translation>怪物身上的数字就是这一战要损失的生命，没有运气成分。带 ! 的红色数字超过了你现有的生命，打不过；??? 表示还无法破防。走向怪物即可开战。</translation>
    </message>
    <message>
        <source>The same seed builds the same tower.</source>
        <translation>种子和参数相同，生成的塔就相同。</translation>
    </message>
    <message>
        <source>Standard monsters, items and start</source>
        <translation>恢复默认的怪物、道具和初始状态</translation>
    </message>
    <message>
        <source>1 more defence saves %1 HP.</source>
        <translation>防御再加 1，可少损失 %1 生命。</translation>
    </message>
    <message>
        <source>Initial HP</source>
        <translation>初始生命</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>The boss gets one more to himself.</source>
        <translation>魔王另外独占一层。</translation>
    </message>
    <message>
        <source>Different monsters, besides the boss.</source>
        <translation>不算魔王，共有多少种怪物。</translation>
    </message>
    <message>
        <source>Give or take one. More means smaller.</source>
        <translation>上下浮动 1 个。越多，房间越小。</translation>
    </message>
    <message>
        <source>Of the first stairs, from the left.</source>
        <translation>第一层楼梯的位置，从左数起。</translation>
    </message>
    <message>
        <source>Of the first stairs, from the top.</source>
        <translation>第一层楼梯的位置，从上数起。</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Room for mistakes, as a share of damage.</source>
        <translation>容错空间，按总损血的比例计算。</translation>
    </message>
    <message>
        <source>A tower that is easier is built again.</source>
        <translation>比这更容易的塔会重新生成。</translation>
    </message>
    <message>
        <source>Extra supplies for spare green keys.</source>
        <translation>多余的绿钥匙可在此换取补给。</translation>
    </message>
    <message>
        <source>The hero at the start</source>
        <translation>勇士的初始状态</translation>
    </message>
    <message>
        <source>Automatic gives what the par route needs.</source>
        <translation>“自动”会按参考路线的需要给足。</translation>
    </message>
    <message>
        <source>Monsters are sized to match it.</source>
        <translation>怪物的强度会随之调整。</translation>
    </message>
    <message>
        <source>Comes off every hit that he takes.</source>
        <translation>每次挨打，伤害都减去此值。</translation>
    </message>
    <message>
        <source>Comes off the cost of every fight.</source>
        <translation>每场战斗的总伤害减去此值。</translation>
    </message>
    <message>
        <source>In his pocket; fewer then lie about.</source>
        <translation>开局就带着；塔里会相应少放。</translation>
    </message>
    <message>
        <source>Extra help, which par does not use.</source>
        <translation>额外的帮助，参考路线不会用到。</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>成长</translation>
    </message>
    <message>
        <source>Gains and prices rise by this each floor.</source>
        <translation>即能力增长率：收益和代价逐层递增。</translation>
    </message>
    <message>
        <source>From the first floor&apos;s red gems.</source>
        <translation>第一层的红宝石合计加多少。</translation>
    </message>
    <message>
        <source>From the first floor&apos;s blue gems.</source>
        <translation>第一层的蓝宝石合计加多少。</translation>
    </message>
    <message>
        <source>From the first floor&apos;s green gems.</source>
        <translation>第一层的绿宝石合计加多少。</translation>
    </message>
    <message>
        <source>Prices, in points</source>
        <translation>价值（以点数计）</translation>
    </message>
    <message>
        <source>More brings dearer doors and more loot.</source>
        <translation>即属性基数：越高，门越贵，奖励越多。</translation>
    </message>
    <message>
        <source>For 1 HP. More means fewer potions.</source>
        <translation>1 点生命的价值。越高，血瓶越少。</translation>
    </message>
    <message>
        <source>For 1 point. More leaves less for potions.</source>
        <translation>1 点的价值。越高，留给血瓶的份额越少。</translation>
    </message>
    <message>
        <source>Also its door&apos;s price. 0 leaves both out.</source>
        <translation>也是对应门的代价。为 0 则都不出现。</translation>
    </message>
    <message>
        <source>Also the loot behind a green door.</source>
        <translation>也是绿门后补给的价值。</translation>
    </message>
    <message>
        <source>Counts as loot. 0 leaves it out.</source>
        <translation>计入房间的奖励。为 0 则不出现。</translation>
    </message>
    <message>
        <source>Standard sprite</source>
        <translation>默认素材</translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation>自动（%1）</translation>
    </message>
    <message>
        <source>Keys, doors and tools</source>
        <translation>钥匙、门和工具</translation>
    </message>
    <message>
        <source>Meant for floor</source>
        <translation>所属楼层</translation>
    </message>
    <message>
        <source>In mota-js</source>
        <translation>mota-js 编号</translation>
    </message>
    <message>
        <source>Monster %1</source>
        <translation>怪物 %1</translation>
    </message>
    <message>
        <source>A row for each of the next tower&apos;s monster types.</source>
        <translation>下一座塔的每种怪物各占一行。</translation>
    </message>
    <message>
        <source>Where it is a fair fight. A floor with none uses those from below.</source>
        <translation>按这一层的勇士能力定强度。没分到怪物的楼层沿用下层的。</translation>
    </message>
    <message>
        <source>The engine&apos;s monster whose number and sprite it takes in an export.</source>
        <translation>导出时，使用引擎中这个怪物的编号和素材。</translation>
    </message>
    <message>
        <source>A template is a monster&apos;s build; its HP and attack are then scaled until a fight costs one small potion. The first template makes monster 1, and so on. Further monsters borrow a build at random.</source>
        <translation>模板决定怪物的属性配比；生命和攻击随后会一同缩放，直到一战约损失一个红血瓶。第 1 个模板用于怪物 1，依此类推；其余怪物随机套用一个模板。</translation>
    </message>
    <message>
        <source>Left empty, a monster is named after its sprite.</source>
        <translation>留空时，按素材自动取名。</translation>
    </message>
    <message>
        <source>Of the hero&apos;s attack. More makes a longer fight.</source>
        <translation>相对于勇士的攻击。越高，战斗回合越多。</translation>
    </message>
    <message>
        <source>At 100%, five hits cost a potion. More makes fewer, harder hits.</source>
        <translation>100% 表示五次攻击打掉一个血瓶。越高，出手越少、越重。</translation>
    </message>
    <message>
        <source>Of the hero&apos;s attack: how much of each hit it blocks.</source>
        <translation>相对于勇士的攻击，即每次挡掉多少伤害。</translation>
    </message>
    <message>
        <source>First strike, magic, solid and double hit; see How to play.</source>
        <translation>先攻、魔攻、坚固、二连击，详见玩法说明。</translation>
    </message>
    <message>
        <source>One of ours, or your own picture.</source>
        <translation>可用自带的素材，也可用自己的图片。</translation>
    </message>
    <message>
        <source>What each item adds to the hero; click a sprite to use your own picture. Potions go from small to large, and grow with the floors. A gem&apos;s rows share the floors, from the bottom up.</source>
        <translation>每种道具给勇士增加多少能力；点击素材可换成自己的图片。血瓶从小到大排列，数值随楼层增长。宝石的各行从塔底到塔顶依次使用。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Choose a tile</source>
        <translation>选择图块</translation>
    </message>
    <message>
        <source>Use this tile</source>
        <translation>使用这个图块</translation>
    </message>
    <message>
        <source>Use the whole image</source>
        <translation>使用整张图片</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>Your own picture…</source>
        <translation>使用自己的图片…</translation>
    </message>
    <message>
        <source>Fights cost HP. What is left after the boss is your Final HP.</source>
        <translation>战斗会损失生命。打败魔王后剩下的就是通关生命。</translation>
    </message>
    <message>
        <source>Each of your hits takes your attack less the monster&apos;s defence.</source>
        <translation>你每次攻击的伤害，是你的攻击减去怪物的防御。</translation>
    </message>
    <message>
        <source>Defence comes off every hit that you take.</source>
        <translation>怪物每攻击一次，伤害都会减去你的防御。</translation>
    </message>
    <message>
        <source>Magic defence comes off the cost of every fight, once, whatever the monster.</source>
        <translation>不论对手是谁，每场战斗的总伤害都会减去你的魔防，每战只减一次。</translation>
    </message>
    <message>
        <source>Fights give experience. At %1, the next level brings: %2</source>
        <translation>战斗可获得经验。达到 %1 即升级：%2</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>The tower in play</source>
        <translation>正在玩的塔</translation>
    </message>
    <message>
        <source>For the next Build</source>
        <translation>用于下次生成</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>撤销的决策</translation>
    </message>
    <message>
        <source>Monsters on this floor</source>
        <translation>本层怪物</translation>
    </message>
    <message>
        <source>This way wins with %1 HP. The best known is %2.</source>
        <translation>这样走能以 %1 生命通关，已知最佳为 %2。</translation>
    </message>
    <message>
        <source>First pick up all that lies free. This way wins with %1 HP. The best known is %2.</source>
        <translation>先把能直接拿到的道具捡完。这样走能以 %1 生命通关，已知最佳为 %2。</translation>
    </message>
    <message>
        <source>Items were left lying that would have helped.</source>
        <translation>还有用得上的道具没捡。</translation>
    </message>
    <message>
        <source>The boss too early: there was more to be gained first.</source>
        <translation>魔王打得太早：之前还有收益可拿。</translation>
    </message>
    <message>
        <source>A needless fight: it took %1 HP, and the better route leaves this monster alone.</source>
        <translation>多余的战斗：损失了 %1 生命，更好的路线不打这只怪物。</translation>
    </message>
    <message>
        <source>A critical missed: %1 more attack saves a turn. The fight took %2 HP, and later takes %3.</source>
        <translation>没踩到临界：再加 %1 攻击就能少打一回合。这一战损失 %2 生命，晚些再打只损失 %3。</translation>
    </message>
    <message>
        <source>A fight too early: it took %1 HP, and with more defence takes %2.</source>
        <translation>打得太早：这一战损失 %1 生命，防御更高时只损失 %2。</translation>
    </message>
    <message>
        <source>A fight too early: its %1 HP were needed for other fights first.</source>
        <translation>打得太早：这 %1 生命应先留给别的战斗。</translation>
    </message>
    <message>
        <source>%1: spent at the wrong time.</source>
        <translation>%1：用的时机不对。</translation>
    </message>
    <message>
        <source>%1: spent too early. It was needed on floor %2 first.</source>
        <translation>%1：用得太早，应先用在 %2F。</translation>
    </message>
    <message>
        <source>A key spent: it was needed for another door, on floor %1.</source>
        <translation>钥匙用错了：应留给 %1F 的另一扇门。</translation>
    </message>
    <message>
        <source>A tool spent: it gains more in another place, on floor %1.</source>
        <translation>工具用错了：用在 %1F 的另一处收益更大。</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>铜牌</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>银牌</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金牌</translation>
    </message>
    <message>
        <source>Share of best known</source>
        <translation>达成率</translation>
    </message>
    <message>
        <source>Mean share of best known</source>
        <translation>平均达成率</translation>
    </message>
    <message>
        <source>Medal</source>
        <translation>奖牌</translation>
    </message>
    <message>
        <source>Best known</source>
        <translation>已知最佳</translation>
    </message>
    <message>
        <source>Proven best</source>
        <translation>已证明的最佳</translation>
    </message>
    <message>
        <source>There was more to do where the flyer had landed.</source>
        <translation>飞行器落点那边还有事没做完。</translation>
    </message>
    <message>
        <source>This cost %1 HP in the end. %2 Better: %3.</source>
        <translation>这一步亏了 %1 血。%2应先：%3。</translation>
    </message>
    <message>
        <source>No win was found after this; before it, one with %1 HP. %2 Better: %3.</source>
        <translation>这一步之前还能以 %1 生命通关，之后就没找到通关路线了。%2应先：%3。</translation>
    </message>
    <message>
        <source>Floor %1 needs stairs down, where the hero starts.</source>
        <translation>第 %1 层需要下楼梯，勇士从那里出发。</translation>
    </message>
    <message>
        <source>Floor %1 needs stairs down.</source>
        <translation>第 %1 层需要下楼梯。</translation>
    </message>
    <message>
        <source>Floor %1 needs stairs up.</source>
        <translation>第 %1 层需要上楼梯。</translation>
    </message>
    <message>
        <source>The boss is on no floor. Paint him somewhere.</source>
        <translation>魔王不在任何一层，请把他画到地图上。</translation>
    </message>
    <message>
        <source>The tower has no such cell, floor or monster.</source>
        <translation>塔里没有这个格子、楼层或怪物。</translation>
    </message>
    <message>
        <source>The top floor has no stairs up. Add a floor above it.</source>
        <translation>顶层没有上楼梯。请先在它上面添加一层。</translation>
    </message>
    <message>
        <source>A tower needs at least one floor and a boss.</source>
        <translation>一座塔至少要有一层和一个魔王。</translation>
    </message>
    <message>
        <source>A tower can have at most %1 monster types, with the boss.</source>
        <translation>一座塔连同魔王最多有 %1 种怪物。</translation>
    </message>
    <message>
        <source>A tower can have at most %1 floors.</source>
        <translation>一座塔最多有 %1 层。</translation>
    </message>
    <message>
        <source>Fractions were rounded to whole numbers: %1.</source>
        <translation>以下小数已取整：%1。</translation>
    </message>
    <message>
        <source>“startLoc” [%1, %2] is in the outer wall, so the first stairs are at [%3, %4].</source>
        <translation>“startLoc”[%1, %2] 位于外墙上，因此首层楼梯改在 [%3, %4]。</translation>
    </message>
    <message>
        <source>No win was found: walls shut the boss off.</source>
        <translation>没有找到通关路线：魔王被墙隔开了。</translation>
    </message>
    <message>
        <source>No win was found in this tower.</source>
        <translation>没有找到这座塔的通关路线。</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>地牢</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>森林</translation>
    </message>
    <message>
        <source>Ice cave</source>
        <translation>冰窟</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>沙漠</translation>
    </message>
    <message>
        <source>Lava cave</source>
        <translation>熔岩洞</translation>
    </message>
    <message>
        <source>Crypt</source>
        <translation>墓穴</translation>
    </message>
    <message numerus="yes">
        <source>%n more gate(s)</source>
        <translation>
            <numerusform>另有 %n 个关口</numerusform>
        </translation>
    </message>
    <message>
        <source>the next floor</source>
        <translation>下一层</translation>
    </message>
    <message>
        <source>Costs 1 × %1</source>
        <translation>消耗 1 × %1</translation>
    </message>
    <message>
        <source>Costs %1 HP</source>
        <translation>损失 %1 生命</translation>
    </message>
    <message>
        <source>Beat the boss to win.</source>
        <translation>打败魔王即通关。</translation>
    </message>
    <message>
        <source>Nothing new lies behind it.</source>
        <translation>后面没有新东西。</translation>
    </message>
    <message>
        <source>Behind it: %1</source>
        <translation>后面有：%1</translation>
    </message>
    <message>
        <source>%1 saves %2</source>
        <translation>%1可减伤 %2</translation>
    </message>
    <message>
        <source>%1 lets you hurt it</source>
        <translation>拿到%1就能破防</translation>
    </message>
    <message>
        <source>you are on floor %1</source>
        <translation>你在第 %1 层</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>添加一层</translation>
    </message>
    <message>
        <source>Remove this floor</source>
        <translation>删除这一层</translation>
    </message>
    <message>
        <source>Tile editor</source>
        <translation>图块编辑器</translation>
    </message>
    <message>
        <source>Looking for a win…</source>
        <translation>正在寻找通关路线…</translation>
    </message>
    <message>
        <source>Your last changes could not be saved. %1</source>
        <translation>最后的修改未能保存。%1</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>魔王</translation>
    </message>
    <message>
        <source>New monster</source>
        <translation>新怪物</translation>
    </message>
    <message>
        <source>What %1 gives. A change holds on every floor.</source>
        <translation>%1的效果。修改对所有楼层生效。</translation>
    </message>
    <message>
        <source>The hero starts on the lowest stairs, with these. Choose a monster or an item to edit its numbers.</source>
        <translation>勇士从最底层的楼梯出发，属性如下。选择一种怪物或道具，可以编辑它的数值。</translation>
    </message>
    <message>
        <source>Untitled tower</source>
        <translation>未命名的塔</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>My towers</source>
        <translation>我的塔</translation>
    </message>
    <message>
        <source>Towers that you edit are saved here, and are in your backups and exports.</source>
        <translation>你编辑的塔会保存在这里，也会包含在备份和导出里。</translation>
    </message>
    <message>
        <source>Start an empty tower</source>
        <translation>新建一座空塔</translation>
    </message>
    <message>
        <source>Edit a copy of the tower in play</source>
        <translation>编辑当前这座塔的副本</translation>
    </message>
    <message>
        <source>Delete “%1” from My towers?</source>
        <translation>从“我的塔”里删除“%1”吗？</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message numerus="yes">
        <source>The parameters are loaded, with %n change(s). %1</source>
        <translation>
            <numerusform>参数已载入，有 %n 处调整。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>No gate can be opened from here.</source>
        <translation>这里已经没有能打开的关口了。</translation>
    </message>
    <message>
        <source>Pick up free items</source>
        <translation>自动拾取道具</translation>
    </message>
    <message>
        <source>Clear monsters that cost nothing</source>
        <translation>自动清理零伤怪物</translation>
    </message>
    <message>
        <source>The most HP that any known route keeps after the boss. Beat it, and yours takes its place.</source>
        <translation>已知路线中最高的通关生命。超过它，你的路线就是新的已知最佳。</translation>
    </message>
    <message>
        <source>Gold from</source>
        <translation>金牌线</translation>
    </message>
    <message>
        <source>Silver from %1. Every win earns bronze.</source>
        <translation>银牌线是 %1。只要通关就有铜牌。</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>你的最佳</translation>
    </message>
    <message>
        <source>On this tower. A retry without hints can raise it.</source>
        <translation>你在这座塔的最佳纪录。不用提示重玩，可以刷新它。</translation>
    </message>
    <message>
        <source>%1 medal</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Your best on this tower!</source>
        <translation>刷新了你在这座塔的最佳纪录！</translation>
    </message>
    <message>
        <source>Go back one decision</source>
        <translation>退回一个决策</translation>
    </message>
    <message>
        <source>Hint: how far back?</source>
        <translation>提示：该退多远？</translation>
    </message>
    <message>
        <source>The way to floor %1 is open.</source>
        <translation>通往第 %1 层的路已经打开。</translation>
    </message>
    <message>
        <source>It can be won, with %1 HP left or more.</source>
        <translation>可以通关，剩余生命不少于 %1。</translation>
    </message>
    <message>
        <source>Climb to the top and defeat the boss. The HP that is left is your Final HP; each monster shows what it would take of it. Click a door or a monster to open it, or walk with the arrows. Free items are picked up for you. Every tower can be won.</source>
        <translation>爬到塔顶，打败魔王，剩下的生命就是通关生命。每只怪物身上都标着打它要损失多少生命。点击门就开门，点击怪物就开战，也可以用方向键行走。能直接拿到的道具会自动拾取。每座塔都能通关。</translation>
    </message>
    <message>
        <source>Go for gold</source>
        <translation>冲击金牌</translation>
    </message>
    <message>
        <source>Your medal depends on your share of the best known Final HP. A pickaxe breaks a brick wall, and a flyer jumps to the opposite cell. Undo is free, and a bookmark keeps a position to go back to, so try things.</source>
        <translation>奖牌取决于你的通关生命占已知最佳的比例。破墙镐能破开砖墙，飞行器能飞到中心对称的格子。撤销没有代价，还能随时存档、读档，尽管去试。</translation>
    </message>
    <message>
        <source>With one in hand, a click on a brick wall breaks it.</source>
        <translation>有破墙镐时，点击砖墙就能破开。</translation>
    </message>
    <message>
        <source>Flies to the cell opposite, through the floor&apos;s centre: click an empty cell out of reach. The teleporter leads out again.</source>
        <translation>飞到本层中心对称的位置：点击一块走不到的空地即可。之后可以传送离开。</translation>
    </message>
    <message>
        <source>%1 HP is %2 of the best known, %3.</source>
        <translation>%1 生命，是已知最佳 %3 的 %2。</translation>
    </message>
    <message>
        <source>Silver takes %1, and gold %2.</source>
        <translation>银牌需要 %1，金牌需要 %2。</translation>
    </message>
    <message>
        <source>Point at a floor to see it.</source>
        <translation>鼠标指向楼层即可查看。</translation>
    </message>
    <message>
        <source>Gems, swords and shields raise attack and defence, which makes every fight cheaper; a star raises both, and so does a new level, which fights bring. Potions add HP.</source>
        <translation>宝石、剑和盾提高攻防，让每场战斗都少掉血；星形宝石攻防都加，打怪升级也一样。血瓶增加生命。</translation>
    </message>
    <message>
        <source>Attack helps only when it ends a fight a turn sooner. The critical is how much more that takes.</source>
        <translation>攻击只有在能少打一回合时才有用。临界就是还差多少攻击。</translation>
    </message>
    <message>
        <source>Defence comes off every hit. Magic defence comes off each whole fight, once, whatever the monster.</source>
        <translation>防御能减少每次挨打的伤害。魔防从每场战斗的总伤害里扣除一次，对任何怪物都有效。</translation>
    </message>
    <message>
        <source>First strike gets one more hit in. Magic ignores your defence. Double hit strikes twice a turn. Solid loses only 1 HP to each of your hits.</source>
        <translation>先攻会多打你一下。魔攻无视你的防御。二连击每回合打两下。坚固的怪物每次只掉 1 点生命。</translation>
    </message>
    <message>
        <source>Click a door, a monster or an item to go there.</source>
        <translation>点击门、怪物或道具，就会走过去。</translation>
    </message>
    <message>
        <source>%1 (row %2, column %3)</source>
        <translation>%1（第 %2 行第 %3 列）</translation>
    </message>
    <message>
        <source>This key is needed for another door, which is marked.</source>
        <translation>这把钥匙要留给标出的另一扇门。</translation>
    </message>
    <message>
        <source>After that you could not beat the boss. %1</source>
        <translation>这样走就打不过魔王了。%1</translation>
    </message>
    <message>
        <source>That would end with at most %1 HP, and %2 can be kept. %3</source>
        <translation>这样走最多只能剩 %1 生命，而最佳路线能剩 %2。%3</translation>
    </message>
    <message>
        <source>This way ends with %1 HP, the most that can be kept.</source>
        <translation>这样走能以 %1 生命通关，已是最优。</translation>
    </message>
    <message>
        <source>Beat the boss with %1 HP left.</source>
        <translation>打败魔王，并剩下 %1 生命。</translation>
    </message>
    <message>
        <source>%1 HP can be kept. The first loss: %2. %3</source>
        <translation>最多能剩 %1 生命。最先亏血的一步：%2。%3</translation>
    </message>
    <message>
        <source>No route keeps more HP.</source>
        <translation>没有比这更省血的路线了。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Fights that pay</source>
        <translation>划算的战斗</translation>
    </message>
    <message>
        <source>Criticals</source>
        <translation>临界</translation>
    </message>
    <message>
        <source>Coming back later</source>
        <translation>回头再来</translation>
    </message>
    <message>
        <source>Which door first?</source>
        <translation>先开哪扇门？</translation>
    </message>
    <message>
        <source>This tower is too large for a drill, which has at most %1 doors and monsters, and no tools.</source>
        <translation>这座塔太大，不能用作错题：门和怪物合计最多 %1 个，且不能有破墙镐或飞行器。</translation>
    </message>
    <message>
        <source>“cut_from” has to be at most %1 of the characters 0-9 and a-f.</source>
        <translation>“cut_from”只能由 0-9 和 a-f 组成，最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Your tower is cut down to one choice, with a boss to match. Which door or fight comes first, to have the most HP left after the boss? Look at both floors.</source>
        <translation>这座塔已缩减到只剩这个抉择，并配了相应的魔王。要让通关生命最多，该先开哪扇门，或先打哪只怪？两层都要看。</translation>
    </message>
    <message>
        <source>Your tower is cut down to one choice, with a boss to match. Which door or fight comes first, to have the most HP left after the boss?</source>
        <translation>这座塔已缩减到只剩这个抉择，并配了相应的魔王。要让通关生命最多，该先开哪扇门，或先打哪只怪？</translation>
    </message>
    <message>
        <source>There is no free way there. You are on floor %1.</source>
        <translation>没有畅通的路可以过去。你现在在 %1F。</translation>
    </message>
    <message>
        <source>A finished game cannot change. To rename monsters, choose Start again.</source>
        <translation>已结束的对局不能修改。要给怪物改名，请先重玩本局。</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>怪物</translation>
    </message>
</context>
<context>
    <name>tower rooms</name>
    <message>
        <source>M</source>
        <translation>主</translation>
    </message>
    <message>
        <source>S</source>
        <translation>起</translation>
    </message>
    <message>
        <source>D</source>
        <translation>尽</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>尽头</translation>
    </message>
    <message>
        <source>P</source>
        <translation>道</translation>
    </message>
    <message>
        <source>Path to a room</source>
        <translation>支路要道</translation>
    </message>
    <message>
        <source>Main route</source>
        <translation>主路必经</translation>
    </message>
    <message>
        <source>On a loop</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>W</source>
        <translation>密</translation>
    </message>
    <message>
        <source>Walled in</source>
        <translation>密室</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>U</source>
        <translation>终</translation>
    </message>
    <message>
        <source>Stairs up</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Holds a sword or a shield</source>
        <translation>放有剑或盾</translation>
    </message>
    <message>
        <source>Extra supplies behind a green door</source>
        <translation>绿门（咸鱼门）后的额外补给</translation>
    </message>
    <message>
        <source>Entry: one gap</source>
        <translation>入口：一个缺口</translation>
    </message>
    <message>
        <source>Entry: several gaps, onto one cell</source>
        <translation>入口：多个缺口通向同一格</translation>
    </message>
    <message>
        <source>Entry: one gap, onto several cells</source>
        <translation>入口：一个缺口通向多格</translation>
    </message>
    <message>
        <source>Meant for a hero who has reached floor %1</source>
        <translation>适合到过第 %1 层再来（流程等级）</translation>
    </message>
    <message>
        <source>Special loot</source>
        <translation>装备或补给</translation>
    </message>
    <message>
        <source>O</source>
        <translation>环</translation>
    </message>
    <message>
        <source>The tower that you are playing; Build replaces it. A room&apos;s number is the floor to reach before taking it.</source>
        <translation>这是你正在玩的塔，点“生成”会换成新塔。房间上的数字表示适合到过第几层再来。</translation>
    </message>
</context>
<context>
    <name>train</name>
    <message>
        <source>%1: at least %2</source>
        <translation>%1：至少 %2</translation>
    </message>
    <message>
        <source>%1: at most %2</source>
        <translation>%1：至多 %2</translation>
    </message>
    <message numerus="yes">
        <source>At most %n wrong move(s)</source>
        <translation>
            <numerusform>最多走错 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>No wrong move</source>
        <translation>一次也不走错</translation>
    </message>
    <message>
        <source>Finish the level</source>
        <translation>完成关卡</translation>
    </message>
    <message>
        <source>Next level or drill</source>
        <translation>下一关或下一题</translation>
    </message>
    <message>
        <source>Practise now</source>
        <translation>开始练习</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>来一局正式的</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Next drill</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>错题本</translation>
    </message>
    <message numerus="yes">
        <source>%n to try again</source>
        <translation>
            <numerusform>%n 道待复习</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>Nothing is due</source>
        <translation>暂无待复习的错题</translation>
    </message>
    <message numerus="yes">
        <source>From your own games. About %n minute(s).</source>
        <translation>
            <numerusform>来自你自己的对局，约需 %n 分钟。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next comes back in %n day(s).</source>
        <translation>
            <numerusform>下一道 %n 天后复习。</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish a game, and its mistakes come back here until you get them right.</source>
        <translation>玩完一局，其中的失误就会收进错题本，直到你做对为止。</translation>
    </message>
    <message>
        <source>Right at the first try, last %1 days</source>
        <translation>近 %1 天的一次做对率</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>%n 天后再复习这道题。</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned it.</source>
        <translation>这道题你已经掌握了。</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>这次没过</translation>
    </message>
    <message>
        <source>Level done</source>
        <translation>过关！</translation>
    </message>
    <message>
        <source>Now you have it</source>
        <translation>这回对了</translation>
    </message>
    <message numerus="yes">
        <source>%n wrong move(s)</source>
        <translation>
            <numerusform>走错 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Hint used</source>
        <translation>用过提示</translation>
    </message>
    <message>
        <source>★ %1 of %2</source>
        <translation>★ %1 / %2</translation>
    </message>
    <message>
        <source>Days played: %1</source>
        <translation>已玩 %1 天</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>做对了！</translation>
    </message>
    <message>
        <source>Show the task again</source>
        <translation>再看任务</translation>
    </message>
    <message>
        <source>From a mistake in one of your games.</source>
        <translation>出自你在一局里的失误。</translation>
    </message>
    <message>
        <source>With a hint you get one star, and with a wrong move at most two.</source>
        <translation>用了提示只得一星；走错过最多两星。</translation>
    </message>
</context>
<context>
    <name>trainer</name>
    <message>
        <source>Where to write the weights, after every round.</source>
        <translation>每轮结束后写入权重的文件。</translation>
    </message>
    <message>
        <source>The seed of the practice games (default: 1).</source>
        <translation>练习对局的种子（默认：1）。</translation>
    </message>
    <message>
        <source>How many rounds to train (default: 8).</source>
        <translation>训练轮数（默认：8）。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from 1 to %2, not “%3”.</source>
        <translation>--%1 须为 1 到 %2 的整数，而不是“%3”。</translation>
    </message>
    <message>
        <source>Usage: puzzlebox-train --out FILE [OPTIONS]</source>
        <translation>用法：puzzlebox-train --out FILE [选项]</translation>
    </message>
    <message>
        <source>Trains the network that plays 2048.</source>
        <translation>训练玩 2048 的网络。</translation>
    </message>
    <message>
        <source>Keeps these weights, and trains only the finish of 16384.</source>
        <translation>沿用这份权重，只训练合成 16384 的收尾阶段。</translation>
    </message>
    <message>
        <source>The moves in a round (default: 100000000).</source>
        <translation>每轮的步数（默认：100000000）。</translation>
    </message>
    <message>
        <source>No practice game came near 8192: use more moves, or weights that were trained for longer.</source>
        <translation>没有练习局接近 8192：请增加步数，或改用训练更久的权重。</translation>
    </message>
</context>
<context>
    <name>wording</name>
    <message>
        <source>Today %1</source>
        <translation>今天 %1</translation>
    </message>
    <message>
        <source>Yesterday %1</source>
        <translation>昨天 %1</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>通关</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>retry</source>
        <translation>重玩</translation>
    </message>
    <message>
        <source>pasted</source>
        <translation>来自粘贴</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>好友分享</translation>
    </message>
    <message>
        <source>branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>analysis</source>
        <translation>分析模式</translation>
    </message>
    <message>
        <source>Puzzlebox</source>
        <translation>谜盒</translation>
    </message>
    <message>
        <source>a friend&apos;s game</source>
        <translation>好友的对局</translation>
    </message>
    <message>
        <source>second attempt</source>
        <translation>第二次挑战</translation>
    </message>
    <message>
        <source>level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>drill</source>
        <translation>错题</translation>
    </message>
    <message>
        <source>not flawless</source>
        <translation>非完美</translation>
    </message>
</context>
</TS>
