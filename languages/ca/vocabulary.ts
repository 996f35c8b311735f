import type { Language } from '../contract.js';
import { words } from '../shared/tables.js';

export const VOCABULARY = {
  abbreviations: words(`
    sr. sra. srta. srs. dr. dra. prof. mn. st. sta. av. avda. c. pl. núm. pàg. art. vol. tel.
    etc. ex. aprox. s.a. s.l. a.c. d.c.`),
  commonWords: words(`
    de la que el i a en les els per del un una amb es no al va ha és dels com més però seu seva
    seus seves han van aquest aquesta això també hi ho li ja o als pel són ser fer molt quan
    sense sobre fins des tot tots perquè on havia ell ella ells jo em ens meu era té està segons
    ahir avui anys després què dir l' d' s' n' m' vaig ni`),
  spelling: /l·l|ny|tx|ix|[àèòïç]|ió$|ions$|ats?$|ig$/,
  titles: words(`
    senyor senyora senyoreta sr sra srta doctor doctora dr dra professor professora president
    presidenta ministre ministra conseller consellera alcalde alcaldessa rei reina príncep
    princesa papa bisbe mossèn pare sor general coronel capità jutge jutgessa sant santa oncle
    tia`),
  masculineNouns: words(`
    senyor sr doctor dr professor president ministre conseller alcalde rei príncep papa bisbe
    mossèn home noi nen pare fill germà marit espòs xicot amic oncle nebot avi nét cosí vidu
    director secretari diputat regidor actor`),
  feminineNouns: words(`
    senyora senyoreta sra srta doctora dra professora presidenta ministra consellera alcaldessa
    reina princesa sor jutgessa dona noia nena mare filla germana muller esposa xicota amiga tia
    neboda àvia néta cosina vídua directora secretària diputada regidora actriu`),
  speechVerbs: words(`
    dir afirmar assegurar declarar explicar assenyalar indicar afegir comentar manifestar
    anunciar informar subratllar destacar recordar advertir reconèixer admetre insistir apuntar
    precisar opinar considerar sostenir preguntar demanar respondre contestar cridar xiuxiuejar
    exclamar concloure escriure pensar`),
  copulas: words('ser ésser estar semblar'),
} satisfies Partial<Language>;
