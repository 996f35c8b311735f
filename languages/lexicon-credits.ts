interface Credit {
  source: string;
  licence: string;
}

const SPACY = { source: 'Word vectors of the spaCy 3.8 models, Explosion', licence: 'CC0' };
const PRINCETON = { source: 'Princeton WordNet 3.0', licence: 'WordNet licence' };
const MCR = { source: 'Multilingual Central Repository', licence: 'CC BY 3.0' };

const CREDITS: Record<string, Credit[] | undefined> = {
  ca: [
    {
      source: 'Word vectors of the spaCy 3.8 Catalan model, Barcelona Supercomputing Center',
      licence: 'CC BY 4.0',
    },
    MCR,
  ],
  de: [
    SPACY,
    { source: 'Wiktionary, through the Extended Open Multilingual Wordnet', licence: 'CC BY-SA' },
  ],
  en: [SPACY],
  es: [SPACY, MCR],
  it: [SPACY, { source: 'MultiWordNet', licence: 'CC BY 3.0' }],
  nl: [SPACY, { source: 'Open Dutch WordNet', licence: 'CC BY-SA 4.0' }],
};

/** The sources of a language's lexicon. Every wordnet is linked to Princeton's. */
export function lexiconCredits(code: string): Credit[] {
  return [...(CREDITS[code] ?? []), PRINCETON];
}
