<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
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
        <translation>“%1”不是方块：请用 1 至 %2，空格用 0 表示。</translation>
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
        <translation>“%1”不是有效的移动：请用 U、D、L、R，后面可跟 1 至 9 的次数，例如 R2DL3。</translation>
    </message>
</context>
</TS>
