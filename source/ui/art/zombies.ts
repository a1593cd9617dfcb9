/** By id. On the board a zombie's tag covers its lowest row, so nothing there may matter. */
export const ZOMBIE_ART: Readonly<Record<string, string>> = {
  zombie: `
    ...vvvpp...  .vvvpp.  .vvp.
    ..vvvvppp..  vvvvvpv  vrvrv
    .vvvvvvpvv.  vkrvkrv  vvvvv
    .vkkvvvkkv.  vvvvvvv  .wkw.
    .vkrvvvkrv.  .wkwkw.  V...V
    .vvvvkvvvv.  VVVVVVV
    ..vvvvvvv..  .V...V.
    ..vwkwkwv..
    vVVVVVVVVVv
    v.VVVVVVV.v
    ...V...V...`,
  sleeper: `
    ....bbbb...  ..bbbb.  .bbbw
    ...bbbbbbb.  .bbbb.w  vvvv.
    ..bbbbbb.ww  vvvvvv.  kvkvv
    .wwwwwwww..  kkvkkv.  vvvv.
    .vvvvvvvv..  vvvvvv.  V..V.
    .kkkvkkkv..  .vkvv..
    .vvvvvvvv..  VVVVVV.
    .vvvkkvvv..
    ..vvvvvv...
    .VVVVVVVV..
    ..VV..VV...`,
  shambler: `
    ...vvvvv...  ..vvv..  .vvv.
    ..vpvvvvv..  .vvvvv.  .rvr.
    ..vvvvvvv..  .krvkr.  vvvvv
    ..kkvvkkv..  .vvvvv.  v.V.v
    ..krvvkrv..  vVwkwVv  .V.V.
    ..vvvvvvv..  v.VVV.v
    .VVwkwkvVV.  ..V.V..
    vVVVvvvVVVv
    vv.VVVVV.vv
    v..VVVVV..v
    ...V...VV..`,
  spitter: `
    .ooo...ooo.  oo...oo  o...o
    okwooooowko  kwooowk  koook
    okkoooookko  ooooooo  oklko
    ooooooooooo  ookkkoo  .olo.
    .oookkkooo.  .oklko.  O.l.O
    .ookkkkkoo.  ..olo..
    .Ookklkkoo.  OO.l.OO
    ..OoolooO..
    ..OOOlOOO..
    .OO..l..OO.
    OOO.....OOO`,
  bloater: `
    ....nnn....  ..nnn..  .nnn.
    ...nknkn...  .nknkn.  nknkn
    ..nnnNnnn..  nnnnnnn  rnnnr
    .nnnnnnnrn.  nrnNnrn  nnrnn
    nnrrnnnnnnn  nnnnnnn  .N.N.
    nnrnnnnnnnN  .nnrnn.
    nnnnnNnnrnN  .N...N.
    NnnnnnnrrnN
    .NnnrnnnnN.
    ..NNNNNNN..
    ..NN...NN..`,
  broodmother: `
    ..y..y..y..  .y.y.y.  y.y.y
    ..yy.y.yy..  .yyyyy.  ppppp
    ..yyyryyy..  ppppppp  pkpkp
    .ppppppppp.  pkwpkwp  Pp.pP
    ppkkpkpkkpp  PpppppP  P...P
    ppkwpppkwpp  P.wkw.P
    PpppppppppP  P.P.P.P
    P.pwkkkwp.P
    P.PpppppP.P
    P.P.nnn.P.P
    ..P.nNn.P..`,
  hunter: `
    .r.......r.  r.....r  r...r
    .rr.....rr.  rr...rr  rr.rr
    .rRr...rRr.  rrrrrrr  ryryr
    .rrrrrrrrr.  rykrkyr  .rwr.
    rryykrkyyrr  .rrrrr.  R...R
    .rrykrkyrr.  ..wkw..
    ..rrrrrrr..  RR...RR
    ...rrkrr...
    .R.wkwkw.R.
    RRRRrrrRRRR
    w.w.....w.w`,
  warden: `
    .....rrr...  ...rr..  ..r..
    ....rr..r..  ..sss..  .sss.
    ...sssss...  .sssss.  skrks
    ..swsssss..  .krkrk.  sSsSs
    ..kkkkkkk..  .ssSss.  .S.S.
    ..krkkkrk..  SSsSsSS
    ..sssksss..  .S...S.
    SSssskssSSS
    SSSsssssSSS
    S.SSSSSSS.S
    ..SS...SS..`,
  twister: `
    .iiiiiiiii.  iiiiiii  iiiii
    ibbbbbbbbbi  bkwbkwb  bkbkb
    iikkiiikkii  .iiiii.  .iii.
    .bkwbbbkwb.  ..bbbb.  ..bb.
    ..iiiiiiii.  ..iii..  .i...
    ...bbkkbb..  ..bb...
    ...iiiii...  ...i...
    ..bbbb.....
    ...iii.....
    ....bb.....
    .....i.....`,
  colossus: `
    i....w....i  i..i..i  i.i.i
    ii..iii..ii  iiiiiii  iiiii
    iiiiiiiiiii  ikrikri  BrBrB
    biwiiiiiiib  iiiiiii  iiiii
    bikkkikkkib  BiwkwiB  BB.BB
    bikrkikrkib  BBiiiBB
    BiiiiiiiiiB  BB...BB
    BBiwkwkwiBB
    BBbiiiiibBB
    BB.bbbbb.BB
    ..BBB.BBB..`,
  necromancer: `
    ...VV....l.  ..V...l  .V..l
    ..VVVV..lwl  .VVV.ll  VVV.N
    .VVVVVV..l.  VwwwV.N  wkw.N
    .VwwwwwV.N.  VkwkV.N  VVVVN
    .VkkwkkV.N.  .VwV.nN  VVV.N
    .VklwklV.N.  VVVVV.N
    .VVwkwVV.N.  VVVVV.N
    ..VwwwVVnN.
    .VVVVVVV.N.
    VVVvVVVV.N.
    VVVvVVVVVN.`,
  overmind: `
    ..pppPppp..  .pPpPp.  pPpPp
    .pPPpPpPPp.  pPpppPp  PpppP
    pppppPppppp  ppPpPpp  .yky.
    pPpPpPpPpPp  .wykyw.  V.V.V
    .ppppppppp.  .VVVVV.  V.V.V
    ..VwykywV..  V.V.V.V
    ..VwykywV..  V.V.V.V
    .VVVVVVVVV.
    V.V..V..V.V
    V.V..V..V.V
    ..V..V..V..`,
  mummy: `
    ...nnnnn...  ..nnn..  .nnn.
    ..nNNnnnn..  .nNNnn.  .rNk.
    ..nnnNNNn..  .krnkn.  .nnnN
    ..kkrnnkk..  .nnNNnN  nNnn.
    ..nnnnNNnN.  nNnnnn.  .n.n.
    ..NNnnnnn.N  n.nNn.n
    .nnnNNNnnn.  ..n.n..
    nnNnnnnnNnn
    n..nnNNn..n
    ...NNnnn...
    ...nn.nn...`,
  sapper: `
    b.........b  b.....b  b...b
    .b.......b.  .b...b.  .VVV.
    ..bVVVVVb..  .VVVVV.  VbVbV
    ..VVVVVVV..  VibVibV  .VwV.
    .VVibVibVV.  VVVVVVV  ..V..
    .VVbbVbbVV.  .VwVwV.
    .VVVVVVVVV.  ..V.V..
    ..VwkkkwV..
    ...VwkwV...
    ....VVV....
    ...V.V.V...`,
  mender: `
    ...wwwww...  .wwrww.  wwrww
    ..wwwrwww..  .wrrrw.  .rrr.
    ..wwrrrww..  .wwrww.  .krk.
    ..wwwrwww..  .vkvkv.  wvvvw
    ..vkkvkkv..  .vvvvv.  .w.w.
    ..vkrvkrv..  wwwwwww
    ..vvvvvvv..  .w...w.
    .wwvkkkvww.
    vwwwwwwwwwv
    v.wwwrwww.v
    ..ww...ww..`,
  sphinx: `
    ....yBy....  ..YBY..  .BYB.
    ..yByByBy..  .BYYYB.  BkYkB
    .ByYYYYYyB.  BYkYkYB  BYYYB
    .yBkwYkwBy.  YBYYYBY  B.Y.B
    BByYYYYYyBB  B.YkY.B  YY.YY
    yyBYYOYYByy  YYYYYYY
    BB.YkkkY.BB  YY...YY
    ....YBY....
    .YYYYYYYYY.
    YYYYYYYYYYY
    YOY.....YOY`,
  hydra: `
    ....MMM....  MM.M.MM  M.M.M
    MMM.rMr.MMM  rM.r.Mr  r.r.r
    rMr.MwM.rMr  .M.M.M.  M.M.M
    MwM..M..MwM  .M.M.M.  .MMM.
    .M...M...M.  ..MMM..  MM.MM
    .MM..M..MM.  .MMnMM.
    ..MM.M.MM..  MM...MM
    ...MMMMM...
    ..MMnnnMM..
    .MMMnnnMMM.
    .MM.....MM.`,
  eclipse: `
    o....y....o  o..y..o  .oyo.
    .o..yyy..o.  ..yyy..  okkko
    ...ykkky...  .ykkky.  ykwky
    ..ykkkkky..  yykwkyy  okkko
    .ykkwwwkky.  .ykkky.  .oyo.
    yykwwrwwkyy  ..yyy..
    .ykkwwwkky.  o..y..o
    ..ykkkkky..
    ...ykkky...
    .o..yyy..o.
    o....y....o`,
};
