import type { Language } from '../contract.js';
import { words } from '../shared/tables.js';

export const VOCABULARY = {
  abbreviations: words(`
    dr. prof. hr. fr. st. nr. str. bzw. ca. usw. etc. z.b. d.h. u.a. u.ä. v.a. z.t. evtl. ggf.
    inkl. vgl. sog. bspw. mio. mrd. abs. art. bd. geb. gest. jh. dipl. ing. e.v. tel. jan. feb.
    aug. sept. okt. nov. dez. z. b. d. u.`),
  commonWords: words(`
    der die das und in den von zu mit sich des auf für ist im dem nicht ein eine als auch es an
    werden aus er hat dass daß sie nach wird bei einer um am sind noch wie einem über einen so
    zum war haben nur oder aber vor zur bis mehr durch man sein seine seinen ihr ihre ihren ihn
    ihm wurde ich wir du mich mir uns hatte sagte kann wenn weil schon sehr was wer kein keine
    heute gut`),
  spelling: /[äöüß]|sch[^aeiou]|ung|tz|ei[tn]|ie[bh]|[aeou]h[lmnr]|cht?e?$/,
  titles: words(`
    herr herrn frau fräulein dr doktor prof professor professorin präsident präsidentin kanzler
    kanzlerin bundeskanzler bundeskanzlerin minister ministerin ministerpräsident bürgermeister
    bürgermeisterin landrat landrätin könig königin prinz prinzessin graf gräfin papst bischof
    pfarrer general direktor direktorin chef chefin onkel tante`),
  masculineNouns: words(`
    herr herrn mann junge vater papa sohn bruder ehemann freund onkel neffe großvater opa enkel
    witwer könig prinz kaiser graf papst bischof pfarrer präsident kanzler bundeskanzler
    minister ministerpräsident bürgermeister landrat professor direktor chef sprecher lehrer
    arzt`),
  feminineNouns: words(`
    frau fräulein dame mädchen mutter mama tochter schwester ehefrau freundin tante nichte
    großmutter oma enkelin witwe königin prinzessin kaiserin gräfin pfarrerin präsidentin
    kanzlerin bundeskanzlerin ministerin ministerpräsidentin bürgermeisterin landrätin
    professorin direktorin chefin sprecherin lehrerin ärztin`),
  speechVerbs: words(`
    sagen fragen antworten erwidern erklären erzählen berichten betonen meinen behaupten
    mitteilen ankündigen verkünden schreiben rufen flüstern schreien warnen fordern versichern
    versprechen ergänzen bemerken äußern entgegnen denken`),
  copulas: words('sein werden bleiben'),
  nounEndings: [
    ['ung', 'feminine'],
    ['heit', 'feminine'],
    ['keit', 'feminine'],
    ['schaft', 'feminine'],
    ['ion', 'feminine'],
    ['tät', 'feminine'],
    ['erin', 'feminine'],
    ['ik', 'feminine'],
    ['enz', 'feminine'],
    ['chen', 'neuter'],
    ['lein', 'neuter'],
    ['tum', 'neuter'],
    ['ment', 'neuter'],
    ['ismus', 'masculine'],
    ['ling', 'masculine'],
    ['ist', 'masculine'],
  ],
  expletives: {
    forms: words("es 's"),
    always: words(''),
    verbs: words('regnen schneien hageln donnern blitzen geben gehen handeln'),
    raisingVerbs: words(`
    scheinen heißen gelten gelingen lohnen bleiben kommen fallen reichen`),
  },
} satisfies Partial<Language>;
