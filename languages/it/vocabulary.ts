import type { Language } from '../contract.js';
import { words } from '../shared/tables.js';

export const VOCABULARY = {
  abbreviations: words(`
    sig. sigg. sig.ra dott. dott.ssa dr. prof. prof.ssa avv. ing. arch. on. sen. mons. gen. rag.
    s. ecc. es. pag. pagg. art. cap. vol. n. tel. ca. cfr. s.p.a. s.r.l. a.c. d.c.`),
  commonWords: words(`
    di e il la che in a per un è del non una della con le i si da al dei sono ha più nel alla lo
    gli come ma anche delle ed o se nella dal suo sua suoi loro lui lei io mi ci ne questo
    questa era essere stato stata hanno aveva ho perché quando molto dopo tra sul degli ai cui
    detto ieri oggi anni già così poi tutti l' dell' all' c' un' mio sia`),
  spelling: /zz|cch|gli|zion|[àòù]$|(tt|ll|ss|cc|gg)[aeio]$|[^aeiou]{2}i$|[aiu]to$/,
  titles: words(`
    signor signore signora signorina sig sig.ra dottor dottore dottoressa dott dott.ssa
    professor professore professoressa prof avvocato avv ingegner ing onorevole presidente
    ministro ministra sindaco sindaca senatore senatrice re regina principe principessa papa
    vescovo don padre suor generale capitano giudice san santa zio zia`),
  masculineNouns: words(`
    signor signore sig dottor dottore professor professore senatore re principe papa vescovo don
    uomo ragazzo bambino padre papà figlio fratello marito fidanzato amico zio nonno cugino
    vedovo direttore attore`),
  feminineNouns: words(`
    signora signorina sig.ra dottoressa dott.ssa professoressa ministra sindaca senatrice regina
    principessa suor donna ragazza bambina madre mamma figlia sorella moglie fidanzata amica zia
    nonna cugina vedova direttrice attrice`),
  speechVerbs: words(`
    dire affermare dichiarare spiegare aggiungere commentare annunciare riferire sottolineare
    ricordare avvertire ammettere insistere precisare sostenere chiedere domandare rispondere
    raccontare gridare sussurrare esclamare concludere scrivere promettere pensare`),
  copulas: words('essere diventare sembrare restare rimanere'),
  expletives: {
    forms: words("ci c' vi"),
    always: words(''),
    verbs: words('essere'),
    raisingVerbs: words(''),
  },
} satisfies Partial<Language>;
