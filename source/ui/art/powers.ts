/** By the power's id, after `power-`. */
export const POWER_ART: Readonly<Record<string, string>> = {
  // It points both ways, because it is also the badge beside an arrow that may point any way.
  'power-signpost': `
    ..y.....y..  .y...y.  .y.y.
    .yy.....yy.  yywyyyy  yyyyy
    yywwyyyyyyy  YyyyyyY  .YNY.
    yyyyyyyyyyy  .Y.N.Y.  ..N..
    .YYYYYYYYY.  ...N...  .SSS.
    ..Y.NNO.Y..  ...N...
    ....NNO....  ..SSS..
    ....NNO....
    ....NNO....
    ....NNO....
    ..SSSSSSS..`,
  'power-hurl': `
    ......vvvp.  ...vvvp  ..vvv
    .....vvvvvp  ..wvrvr  .wrvr
    ...w.vkvvkv  .w.vvvv  w.v.v
    ..w..vrvvrv  .w..V.V  .....
    .w....wkwk.  .......  gg...
    .w....V..V.  gg.g...
    ...........  ggg....
    ..g.g......
    g.ggg.g....
    gggggg.....
    .GGGG......`,
  'power-blink': `
    .......w...  ....i..  ...i.
    .......i...  ...iwi.  ..iwi
    ......iwi..  ..iwwwi  ...i.
    ....wiwwwiw  ...iwi.  BB...
    ......iwi..  .B..i..  BB...
    .B.B...i...  B.B....
    B....b.w...  .B.....
    ....B......
    B..........
    ....B......
    .B.B.......`,
  'power-stomp': `
    ...sssS....  ..ss...  .ss..
    ...swsS....  ..ss...  .ss..
    ...swsS....  y.sss.y  .ssss
    ...sssS....  ..ssss.  y...y
    y..ssssss.y  y.SSSSy  NoyoN
    .y.sssssss.  .ooyoo.
    ...SSSSSSS.  NN.N.NN
    yy.......yy
    ..ooyyyoo..
    NNNN.o.NNNN
    NN.NN.NN.NN`,
  'power-ghost': `
    ...wwwww...  ..www..  .www.
    ..wwwwwwi..  .wwwwi.  wkwkw
    .wwwwwwwwi.  wwkwkwi  wwwwi
    .wwkkwkkwi.  wwkwkwi  iiiii
    .wwkkwkkwi.  wwwwwii  b.b.b
    .wwwwwwwwi.  iiiiiii
    .wwwwkwwii.  b.b.b.b
    .wwwwkwwii.
    .iwwwwwiii.
    .ii.iii.ii.
    .b...b...b.`,
  'power-bloom': `
    ...pp.pp...  ..p.p..  ..p..
    ...ppppp...  .ppypp.  .pyp.
    .pppPyPppp.  ..ppp..  ..p..
    .pppywyppp.  .p.G.p.  g.G.g
    ...pPyPp...  g..G..g  .gGg.
    ..ppp.ppp..  .ggGgg.
    ..pp.G.pp..  ...G...
    gg...G...gg
    .ggg.G.ggg.
    ..gggGggg..
    .....G.....`,
};
