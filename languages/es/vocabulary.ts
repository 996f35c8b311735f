import type { Language } from '../contract.js';
import { words } from '../shared/tables.js';

export const VOCABULARY = {
  abbreviations: words(`
    sr. sra. srta. sres. dr. dra. d. dña. prof. ud. uds. vd. lic. ing. gral. sto. sta. av. avda.
    núm. pág. págs. art. cap. vol. tel. etc. ej. aprox. ee. uu. ee.uu. s.a. s.l. a.c. d.c.`),
  commonWords: words(`
    de la que el en y a los del se las por un para con no una su al es lo como más pero sus le
    ya o fue este ha sí porque esta son entre está cuando muy sin sobre también me hasta hay
    donde han quien desde todo nos durante todos uno les ni ese eso había él ella ellos yo mi tu
    dijo era tiene según ayer hoy años después qué estaba hace`),
  spelling: /[ñá]|ón$|ó$|[ai]d[oa]s?$|dad$|ue[nvrl]|ie[nr]|os$/,
  titles: words(`
    señor señora señorita sr sra srta don doña dña doctor doctora dr dra profesor profesora
    presidente presidenta ministro ministra alcalde alcaldesa rey reina príncipe princesa
    infanta papa obispo padre fray sor general coronel capitán juez jueza san santa tío tía`),
  masculineNouns: words(`
    señor sr don doctor dr profesor ministro alcalde rey príncipe papa obispo fray hombre chico
    niño muchacho padre papá hijo hermano marido esposo novio amigo tío sobrino abuelo nieto
    primo viudo director secretario diputado actor`),
  feminineNouns: words(`
    señora señorita sra srta doña dña doctora dra profesora presidenta ministra alcaldesa reina
    princesa infanta sor jueza mujer chica niña muchacha madre mamá hija hermana esposa novia
    amiga tía sobrina abuela nieta viuda directora secretaria diputada actriz`),
  speechVerbs: words(`
    decir afirmar asegurar declarar explicar señalar indicar añadir agregar comentar manifestar
    anunciar informar subrayar destacar recordar advertir reconocer admitir insistir apuntar
    precisar opinar considerar sostener preguntar responder contestar contar gritar susurrar
    exclamar concluir escribir pensar`),
  copulas: words('ser estar parecer'),
} satisfies Partial<Language>;
