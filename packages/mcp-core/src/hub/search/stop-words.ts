/** English words that say nothing of which tool is meant. Contractions stand as their halves. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a an the this that these those some any each every both either such other another
   i me my mine myself we us our ours you your yours he him his she her hers it its itself they them their
   am is are was were be been being do does did doing have has had having
   can could may might must shall should will would
   s t d m ll re ve don doesn didn isn aren wasn couldn wouldn shouldn
   and or but nor so if then than because as while whether though although not no
   of to in on at by for from with without about into onto through during between among via
   what which who whom whose when where why how there here
   also just very really too quite only even still again once however maybe perhaps actually
   more most much many few own same something anything someone specific particular certain e g etc
   please kindly thanks thank hi hello hey ok okay want wants need needs like let tell
   help able know give provide try trying wondering possible sure use uses used using`.split(/\s+/),
);
