import type { Language } from '../contract.js';
import { words } from './tables.js';

/** Languages that share frequent words with supported ones, and could be taken for them. */
export const LOOKALIKES: readonly Pick<Language, 'name' | 'commonWords' | 'spelling'>[] = [
  {
    name: 'French',
    spelling: /[êâîôûœ]|eau|aux$|eux$|ait$|^qu'/,
    commonWords: words(`
      de la le les et des en un une du est que qui dans pour pas au aux sur ce cette ces il elle ils
      elles ne se plus par avec son sa ses sont ont été être était avait mais ou où nous vous je tu
      leur lui y a à on tout comme fait dit très mon ma l' d' qu' n' s' c' j'`),
  },
  {
    name: 'Portuguese',
    spelling: /[ãõêâô]|[nl]h[aeo]/,
    commonWords: words(`
      de a o que e do da em um para é com não uma os no se na por mais as dos como mas foi ao ele das
      tem à seu sua ou ser quando muito há nos já está eu também só pelo pela até isso ela entre era
      depois sem aos seus eles você disse ontem são estava meu`),
  },
  {
    name: 'Romanian',
    spelling: /[ăâîșțşţ]/,
    commonWords: words(
      'de și şi în a la cu o un pe că nu este din se care mai să pentru au fost al el ea lui sunt ce dar',
    ),
  },
  {
    name: 'Swedish, Danish or Norwegian',
    spelling: /[åøæ]/,
    commonWords: words(`
      och og i att at det som en på är er av af för for med till til den har de inte ikke om ett et han
      hon hun men var jag jeg sig seg vi så från fra hade havde`),
  },
  {
    name: 'Polish or Czech',
    spelling: /[ąęłńśźżčěřšůž]/,
    commonWords: words(
      'i w v z na się se nie do to że že a o jest je jak ale po co tak za od jego jej był byl pro',
    ),
  },
  {
    name: 'Afrikaans',
    spelling: /[êô]/,
    commonWords: words(
      "die en van in is het nie 'n te wat op vir met dat sy hy ek ons hulle was sal om word aan baie gesê ook maar haar hom dit",
    ),
  },
];
