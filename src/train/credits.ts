import uniqBy from 'lodash/uniqBy.js';
import type { Document } from '../document/document.js';
import type { Credit } from '../model/card.js';

interface KnownCorpus extends Omit<Credit, 'use'> {
  ids: RegExp;
}

/** Public corpora, known by their documents' ids. */
const KNOWN_CORPORA: KnownCorpus[] = [
  {
    ids: /^(CESS-CAST|3LB-CAST)/,
    source: 'AnCora 2.0 (Taulé, Martí and Recasens 2008; Recasens and Martí 2010)',
    licence: 'GPL 3 in older releases, CC BY 4.0 since 2021',
    nonCommercial: false,
  },
  {
    ids: /^(CESS-CAT|3LB-CAT)/,
    source:
      'CESS-CAT, the text of AnCora (Martí, Taulé, Màrquez and Bertran 2007); the chains in the benchmark are model-labelled',
    licence: 'research use with citation as CESS-CAT, CC BY 4.0 as AnCora',
    nonCommercial: false,
  },
  {
    ids: /^GUM_/,
    source: 'GUM (Zeldes 2017)',
    licence: 'annotations CC BY 4.0; some texts non-commercial or unstated',
    nonCommercial: true,
  },
  {
    ids: /^maz-\d+/,
    source: 'Potsdam Commentary Corpus 2.2 (Bourgonje and Stede 2020)',
    licence: 'CC BY-NC-SA 4.0',
    nonCommercial: true,
  },
  {
    ids: /^italian\d+/,
    source: 'MEANTIME (Minard et al. 2016)',
    licence: 'CC BY 4.0',
    nonCommercial: false,
  },
  {
    ids: /^(ConanDoyle|Couperus|Hugo|Multatuli|Nescio|Tolstoy|Verne)_/,
    source: 'OpenBoek (van Cranenburgh and van Noord 2022)',
    licence: 'CC BY 4.0',
    nonCommercial: false,
  },
];

const UNKNOWN_CORPUS = {
  source: 'a corpus that coref does not know',
  licence: 'unknown',
  nonCommercial: null,
};

export const SAMPLE_CREDIT: Credit = {
  source: "coref's own samples, model-labelled",
  licence: 'MIT',
  nonCommercial: false,
  use: 'training',
};

export const distinctCredits = (credits: Credit[]): Credit[] =>
  uniqBy(credits, ({ source, use }) => `${use} ${source}`);

export function corpusCredits(documents: readonly Document[], use: Credit['use']): Credit[] {
  return distinctCredits(
    documents.map(({ id }) => {
      const { source, licence, nonCommercial } =
        KNOWN_CORPORA.find(({ ids }) => ids.test(id)) ?? UNKNOWN_CORPUS;
      return { source, licence, nonCommercial, use };
    }),
  );
}
