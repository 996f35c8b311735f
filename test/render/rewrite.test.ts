import { join } from 'node:path';
import { expect, it } from 'vitest';
import { findLanguage } from '../../languages/index.js';
import { adapt } from '../../src/adapt/adapt.js';
import { BUNDLED_SAMPLES } from '../../src/base/paths.js';
import { viewOf } from '../../src/document/setting.js';
import { readAll } from '../../src/formats/read.js';
import { rewriteText } from '../../src/render/rewrite.js';
import { resolved } from './support.js';

it.each([
  ['en', "Nora Quinn's brother sells the bread in the morning."],
  ['en', "The singers' conductor lost the conductor's suitcase on the train."],
  ['en', 'The engineers will repair the bridge in spring.'],
  ['en', 'The dog belonged to a nurse who lives in York.'],
  ['de', 'Nora Lindners Bruder verkauft das Brot am Morgen.'],
  ['de', 'Die Dirigentin der Sänger verlor den Koffer der Dirigentin im Zug.'],
  ['de', 'Lindner dankt dem Bruder für die Hilfe vom Bruder.'],
  ['de', 'Die Sänger dankten ihm mit einem Lied.'],
  ['nl', 'Bram deelde de taart met Brams ouders.'],
  ['nl', 'Ingenieurs vonden scheuren in de bogen van de oude brug.'],
  ['es', 'El hermano de Nora Vidal vende el pan por la mañana.'],
  ['es', 'La enfermera le regaló a Bruno un pastel.'],
  ['es', 'Los cantantes lo invitaron al concierto de los cantantes.'],
  ['es', 'La gata estaba hambrienta y Bruno alimentó la gata.'],
  ['ca', "En Bernat va compartir el pastís amb els pares d'en Bernat."],
  ['ca', "Vidal agraeix al germà l'ajuda del germà."],
  ['it', 'Gli ingegneri hanno trovato crepe negli archi del vecchio ponte.'],
  ['it', 'Uno studente vide la valigia sotto il sedile dello studente.'],
])('rewrites the %s sample to "%s"', async (code, sentence) => {
  const documents = await readAll(join(BUNDLED_SAMPLES, `${code}.train.txt`));
  const lines = documents.flatMap((document) =>
    rewriteText(document, adapt(viewOf(document, 'closed-gold'), findLanguage(code))).split('\n'),
  );
  expect(lines).toContain(sentence);
});

const ANA = 'Ana/PROPN/0/root/Gender=Fem';

it.each([
  [
    'a doubtful link, and what hangs on it',
    'en',
    [ANA, 'She/PRON/2/nsubj fed/VERB/0/root her/PRON/4/nmod:poss cat/NOUN/2/obj'],
    '0 1@0.4 3',
    'She fed her cat',
  ],
  [
    'first persons and reflexives',
    'en',
    [ANA, 'I/PRON/2/nsubj saw/VERB/0/root herself/PRON/2/obj'],
    '0 1 3',
    'I saw herself',
  ],
  [
    'a contraction',
    'en',
    [ANA, "She/PRON/3/nsubj 'll/AUX/3/aux go/VERB/0/root"],
    '0 1',
    "She'll go",
  ],
  [
    'a plural for a singular',
    'en',
    ['Acme/PROPN/0/root', 'They/PRON/2/nsubj sell/VERB/0/root'],
    '0 1',
    'They sell',
  ],
  [
    'a quantified antecedent',
    'en',
    ['every/DET/2/det boy/NOUN/0/root', 'He/PRON/2/nsubj sang/VERB/0/root'],
    '0-1 2',
    'He sang',
  ],
  [
    'a pronoun in its own antecedent',
    'en',
    ['men/NOUN/0/root/Number=Plur with/ADP/4/case their/PRON/4/nmod:poss hats/NOUN/1/nmod'],
    '0-3 2',
    'men with their hats',
  ],
  [
    'an agreeing participle',
    'it',
    [ANA, "L'/PRON/3/obj ho/AUX/3/aux vista/VERB/0/root/Gender=Fem|VerbForm=Part"],
    '0 1',
    "L'ho vista",
  ],
  [
    'a cluster of clitics',
    'es',
    [ANA, 'Se/PRON/3/iobj la/PRON/3/obj presenté/VERB/0/root'],
    '0 2',
    'Se la presenté',
  ],
  ['an attached clitic', 'es', [ANA, 'Viéndola/VERB/0/root/VerbForm=Ger'], '0 1', 'Viendo a Ana'],
  ['an attached clitic', 'it', [ANA, 'vederla/VERB/0/root/VerbForm=Inf'], '0 1', 'vedere Ana'],
  [
    'a dropped subject',
    'es',
    [ANA, 'No/ADV/3/advmod lo/PRON/3/obj sabe/VERB/0/root/Person=3|Number=Sing|VerbForm=Fin'],
    '0 3',
    'Ana no lo sabe',
  ],
  [
    'a reporting verb',
    'es',
    [ANA, 'dijo/VERB/0/root/Person=3|VerbForm=Fin/decir ./PUNCT/1/punct'],
    '0 1',
    'dijo Ana.',
  ],
  [
    'a bare complement',
    'it',
    [ANA, 'la/DET/3/det sua/DET/3/det:poss quota/NOUN/0/root di/ADP/5/case mercato/NOUN/3/nmod'],
    '0 2',
    'la quota di mercato di Ana',
  ],
  [
    'an owned noun with a name',
    'es',
    [ANA, 'su/DET/2/det hermano/NOUN/0/root/Gender=Masc|Number=Sing Jon/PROPN/2/appos'],
    '0 1',
    'su hermano Jon',
  ],
  [
    'a vowel before the genitive',
    'nl',
    [ANA, 'haar/PRON/2/nmod:poss kat/NOUN/0/root'],
    '0 1',
    "Ana's kat",
  ],
  [
    'a name in s',
    'de',
    ['Hans/PROPN/0/root', 'sein/DET/3/det altes/ADJ/3/amod Haus/NOUN/0/root'],
    '0 1',
    "Hans' altes Haus",
  ],
  [
    'a declined adjective',
    'de',
    [ANA, 'in/ADP/4/case ihrem/DET/4/det alten/ADJ/4/amod Haus/NOUN/0/root'],
    '0 2',
    'im alten Haus von Ana',
  ],
  [
    'a list of names',
    'en',
    ['Ana/PROPN/0/root and/CCONJ/3/cc Bo/PROPN/1/conj', 'They/PRON/2/nsubj sing/VERB/0/root'],
    '0-2 3',
    'Ana and Bo sing',
  ],
])('handles %s in %s', (_, code, sentences, chain, expected) => {
  expect(
    rewriteText(...resolved(code, sentences, [chain]))
      .split('\n')
      .at(-1),
  ).toBe(expected);
});

it('leaves the rest of the text as it was', () => {
  const text = ' Ana 🎉\r\n\r\nShe  sang\t';
  expect(
    rewriteText(...resolved('en', [ANA, 'She/PRON/2/nsubj sang/VERB/0/root'], ['0 1'], text)),
  ).toBe(text.replace('She', 'Ana'));
});
