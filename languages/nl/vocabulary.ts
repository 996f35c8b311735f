import type { Language } from '../contract.js';
import { words } from '../shared/tables.js';

export const VOCABULARY = {
  abbreviations: words(`
    dhr. mevr. mw. mr. dr. drs. ir. ing. prof. ds. st. jhr. mej. nr. blz. bijv. bv. ca. enz.
    etc. o.a. d.w.z. m.a.w. i.p.v. t.o.v. m.b.t. e.d. n.v. b.v. resp. zgn. jl. a.s. jan. feb.
    aug. sept. okt. nov. dec.`),
  commonWords: words(`
    de het een en van in is dat op te zijn met voor niet aan er die ook als maar om dan bij hij
    zij ze ik je we wij u naar uit door over nog was werd wordt worden heeft hebben had haar hem
    hun mijn zich dit deze wat wel geen zo zoo of tot al meer veel kan zal zou zei omdat toen nu
    waar heel goed den mij ons ben
    ja nee hoe wie hier daar misschien iets niets veel moet wil heb`),
  spelling: /ij|aa|uu|oe[^s]|ui[^d]|^z[aeio]|sch[aeo]|ee[fkl]/,
  titles: words(`
    meneer mijnheer heer dhr mevrouw mevr mw juffrouw mejuffrouw juf mr dr dokter prof professor
    ds dominee president premier minister burgemeester koning koningin prins prinses graaf
    gravin baron barones vorst vorstin generaal kapitein kolonel sir lord lady miss mrs oom
    tante sint`),
  masculineNouns: words(`
    meneer mijnheer heer dhr sir lord man jongen kerel vent vader papa pa zoon broer broeder
    echtgenoot vriend oom neef grootvader opa kleinzoon weduwnaar koning prins keizer graaf
    baron vorst paus knecht gentleman`),
  feminineNouns: words(`
    mevrouw mevr mw juffrouw mejuffrouw juf lady miss mrs vrouw dame meisje meid moeder mama ma
    dochter zus zuster echtgenote echtgenoote vriendin tante nicht grootmoeder oma kleindochter
    weduwe koningin prinses keizerin gravin barones vorstin lerares actrice woordvoerster`),
  speechVerbs: words(`
    zeggen vragen antwoorden vertellen verklaren roepen fluisteren schreeuwen spreken hernemen
    hervatten vervolgen herhalen mompelen beweren melden schrijven stellen benadrukken
    waarschuwen beloven opmerken uitroepen denken`),
  copulas: words('zijn worden blijven lijken blijken schijnen wezen'),
  expletives: {
    forms: words("het 't t er"),
    always: words('er'),
    verbs: words(`
    regenen sneeuwen hagelen vriezen dooien waaien onweren spijten`),
    raisingVerbs: words('schijnen blijken lijken gebeuren lukken duren heten heeten'),
  },
} satisfies Partial<Language>;
