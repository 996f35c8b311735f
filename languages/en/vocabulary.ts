import type { Language } from '../contract.js';
import { words } from '../shared/tables.js';

export const VOCABULARY = {
  abbreviations: words(`
    mr. mrs. ms. dr. prof. st. jr. sr. gen. gov. sen. rep. rev. lt. col. sgt. capt. hon. mt. ft.
    inc. corp. co. ltd. bros. dept. univ. ave. blvd. rd. vs. etc. e.g. i.e. cf. al. approx. fig.
    vol. pp. ed. eds. jan. feb. aug. sept. oct. nov. dec. a.m. p.m. u.s. u.k. u.n. ph.d.`),
  commonWords: words(`
    the of and to a in is that it was for on with he she as his her they be at by this had not
    are but from or have an which you were their has will would there we been who him them its i
    my me our your said says what when if so no do did does can could about after than then
    because into out up one all more also how these those very just some any other over only new
    people am
    hello yes such us get like know s t don`),
  spelling: /th|wh|[^aeiou]y$|ed$|ing$|sh|ea[^u]|ow|ght/,
  titles: words(`
    mr mrs ms miss mister madam sir dame lord lady dr doctor prof professor president senator
    sen governor gov mayor minister chancellor judge justice king queen prince princess duke
    duchess pope bishop father rev reverend general gen captain capt colonel col lieutenant lt
    sergeant sgt officer secretary chairman chairwoman saint uncle aunt`),
  masculineNouns: words(`
    mr mister sir lord king prince duke emperor pope monk priest man men boy guy gentleman
    father dad daddy papa son brother husband boyfriend uncle nephew grandfather grandpa
    grandson widower groom chairman spokesman businessman congressman policeman waiter lad`),
  feminineNouns: words(`
    mrs ms miss madam dame lady queen princess duchess empress nun woman women girl mother mom
    mum mommy mama daughter sister wife girlfriend aunt niece grandmother grandma granddaughter
    widow bride chairwoman spokeswoman businesswoman congresswoman policewoman actress waitress
    maid`),
  speechVerbs: words(`
    say tell ask answer reply add explain state declare announce claim report write note argue
    insist admit warn suggest comment remark whisper shout cry call exclaim mutter murmur
    continue respond recall conclude promise think`),
  copulas: words('be become remain seem'),
  expletives: {
    forms: words('it there'),
    always: words('there'),
    verbs: words('rain snow hail drizzle thunder pour'),
    raisingVerbs: words(`
    seem appear happen turn follow take matter help occur look sound feel`),
  },
} satisfies Partial<Language>;
