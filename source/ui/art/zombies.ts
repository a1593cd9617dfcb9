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
    ..yy.y.yy..  .yyyyy.  vvvvv
    ..yyyryyy..  vvvvvvv  vkvkv
    .vvvvvvvvv.  vkwvkwv  Vv.vV
    vvkkvkvkkvv  VvvvvvV  V...V
    vvkwvvvkwvv  V.wkw.V
    VvvvvvvvvvV  V.V.V.V
    V.vwkkkwv.V
    V.VvvvvvV.V
    V.V.nnn.V.V
    ..V.nNn.V..`,
  hunter: `
    .O.......O.  O.....O  O...O
    .OO.....OO.  OO...OO  OO.OO
    .ONO...ONO.  OOOOOOO  OyOyO
    .OOOOOOOOO.  OykOkyO  .OwO.
    OOyykOkyyOO  .OOOOO.  N...N
    .OOykOkyOO.  ..wkw..
    ..OOOOOOO..  NN...NN
    ...OOkOO...
    .N.wkwkw.N.
    NNNNOOONNNN
    w.w.....w.w`,
  warden: `
    .....rrr...  ...rr..  ..r..
    ....rr..r..  ..VVV..  .VVV.
    ...VVVVV...  .VVVVV.  VkrkV
    ..VwVVVVV..  .krkrk.  VSVSV
    ..kkkkkkk..  .VVSVV.  .S.S.
    ..krkkkrk..  SSVSVSS
    ..VVVkVVV..  .S...S.
    SSVVVkVVSSS
    SSSVVVVVSSS
    S.SSSSSSS.S
    ..SS...SS..`,
  twister: `
    .vvvvvvvvv.  vvvvvvv  vvvvv
    vVVVVVVVVVv  VkrVkrV  VkVkV
    vvkkvvvkkvv  .vvvvv.  .vvv.
    .VkrVVVkrV.  ..VVVV.  ..VV.
    ..vvvvvvvv.  ..vvv..  .v...
    ...VVkkVV..  ..VV...
    ...vvvvv...  ...v...
    ..VVVV.....
    ...vvv.....
    ....VV.....
    .....v.....`,
  colossus: `
    n....w....n  n..n..n  n.n.n
    nn..nnn..nn  nnnnnnn  nnnnn
    nnnnnnnnnnn  nkrnkrn  VrVrV
    vnwnnnnnnnv  nnnnnnn  nnnnn
    vnkkknkkknv  VnwkwnV  VV.VV
    vnkrknkrknv  VVnnnVV
    VnnnnnnnnnV  VV...VV
    VVnwkwkwnVV
    VVvnnnnnvVV
    VV.vvvvv.VV
    ..VVV.VVV..`,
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
    ..nnnNnnn..  .nNnNn.  nNnNn
    .nNNnNnNNn.  nNnnnNn  NnnnN
    nnnnnNnnnnn  nnNnNnn  .yky.
    nNnNnNnNnNn  .wykyw.  V.V.V
    .nnnnnnnnn.  .VVVVV.  V.V.V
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
    l.........l  l.....l  l...l
    .l.......l.  .l...l.  .VVV.
    ..lVVVVVl..  .VVVVV.  VlVlV
    ..VVVVVVV..  VylVylV  .VwV.
    .VVylVylVV.  VVVVVVV  ..V..
    .VVllVllVV.  .VwVwV.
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
    V....v....V  V..v..V  .VvV.
    .V..vvv..V.  ..vvv..  VkkkV
    ...vkkkv...  .vkkkv.  vkrkv
    ..vkkkkkv..  vvkrkvv  VkkkV
    .vkkwwwkkv.  .vkkkv.  .VvV.
    vvkwwrwwkvv  ..vvv..
    .vkkwwwkkv.  V..v..V
    ..vkkkkkv..
    ...vkkkv...
    .V..vvv..V.
    V....v....V`,
};
