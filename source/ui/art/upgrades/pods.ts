/** This family is pink. */
export const PODS_ART: Readonly<Record<string, string>> = {
  'upgrade-orchard': `
    ...PPPPP...  .PPPPP.  .PpP.
    .PPwpPPPPP.  PpPPwPP  pPwPp
    PPPppPPwpPP  PPPpPPp  .PpP.
    PwpPPPPppPP  .PwPPP.  ..N..
    PppPPwpPPPP  ...N...  .GNG.
    .PPPPppPPP.  ...N.p.
    ..PP.N.PP..  .GGNGG.
    ....NNO....
    ....NNO....
    ....NNO.wp.
    ..GGNNOGpp.`,
  'upgrade-heavy-pods': `
    ....sss....  ..sss..  ..s..
    ...s...s...  ..s.s..  .ppP.
    ...s...s...  .ppppP.  .wpP.
    ..ppppppP..  .pwppP.  pppPP
    ..pwwpppP..  pppppPP  PPPPP
    .ppwpppppP.  pppppPP
    .ppppppppP.  PPPPPPP
    .ppppppppP.
    ppppppppPPP
    pppppppPPPP
    PPPPPPPPPPP`,
  'upgrade-ripe-pods': `
    .........GG  .....G.  ....G
    ........G..  ....ppp  ...pp
    .......ppp.  ....wpp  ...wp
    ......pwppP  ..G.ppP  .p.pp
    ......pwppP  ..p.ppP  pP.PP
    ....G.ppppP  G.p.ppP
    ...pp.ppppP  p.P.PPP
    ...wp.ppppP
    G..pp.pppPP
    pp.pP.ppPPP
    pP.PP..PPP.`,
  'upgrade-chain-pods': `
    .pp.....pp.  wp.y.wp  pp.pp
    pwpPy.ypwpP  pPy.ypP  pPypP
    pppP.y.pppP  .y...y.  .y.y.
    .PP.....PP.  ..y.y..  .wpP.
    ..y.....y..  ..ppp..  .pPP.
    .y.......y.  ..wpP..
    ..yy...yy..  ..pPP..
    ....ppp....
    ...pwppP...
    ...ppppP...
    ....PPP....`,
  'upgrade-seed-bomb': `
    .......y.y.  ....Nyw  ..N.y
    ......N.w..  ...N..y  .pGy.
    .....N.y.y.  .ppGp..  pwpP.
    ...pGGGp...  pwpppP.  pppP.
    ..pppGppP..  pppnpP.  .PP..
    .pwwpppppP.  ppnpPP.
    .pwppnpppP.  .PPPP..
    .pppppnppP.
    .pppnpppPP.
    ..pppppPP..
    ...PPPPP...`,
  'upgrade-cold-pods': `
    ....iwi....  ..iwi..  .iwi.
    ..iiwwwii..  .iwwii.  iiiii
    .iwwwiiiii.  iipipii  ppppP
    .iipiipiib.  ppppppP  .PPP.
    .ippippipP.  .ppppP.  .i.i.
    .pwpipppPP.  .iPPPi.
    .pppppppPP.  .i.i.i.
    ..pppppPP..
    ..iPPPPPi..
    ..i..i..i..
    .....i.....`,
  'upgrade-homing-pods': `
    .....w.....  ..PwP..  .PwP.
    ...PPwPP...  .P...P.  P...P
    ..P..w..P..  P.ppp.P  w.p.w
    .P.......P.  w.wpp.w  P...P
    .P..ppp..P.  P.ppP.P  .PwP.
    www.wpp.www  .P...P.
    .P..ppP..P.  ..PwP..
    .P.......P.
    ..P..w..P..
    ...PPwPP...
    .....w.....`,
  'upgrade-harvest': `
    w...yyy...w  ..yyy..  ..p..
    ..yy...yy..  .y.p.y.  .pwp.
    .y..wpp..y.  .pwpwp.  ppPpp
    .ywpppPwpy.  ppPpPpp  yyyyy
    .yppPPPppy.  yyyyyyy  .YYY.
    .pppwppppP.  .YyYyY.
    yyyyyyyyyyy  .YYYYY.
    .YyYyYyYyY.
    .yYyYyYyYy.
    ..YyYyYyY..
    ..YYYYYYY..`,
  'upgrade-blight': `
    y...yGy...y  y..G..y  y.G.y
    .y.ppppp.y.  .ppppp.  .ppp.
    ..pwwpppP..  pkkpkkP  pkpkp
    .pwppppppP.  pkypykP  .ppp.
    .pkkkpkkkP.  .ppppP.  .w.w.
    .pkykpkykP.  ..wkw..
    .ppppkpppP.  y.P.P.y
    ..pppppPP..
    ..PwkwkwP..
    .y.P.P.P.y.
    y..P...P..y`,
  'upgrade-thicket': `
    ....wpp....  ..wpp..  ..w..
    ....ppP....  ..ppP..  p.p.p
    wpp.pPP.wpp  wp.y.wp  p.y.p
    ppP..y..ppP  pP.y.pP  .yyy.
    pPP..y..pPP  .y.y.y.  .GGG.
    .y...y...y.  ..yyY..
    .yy..y..yy.  .GGgGG.
    ..yy.y.yy..
    ...yyyyY...
    .....Y.....
    .GGGgggGGG.`,
};
