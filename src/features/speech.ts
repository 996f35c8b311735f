import type { AdaptedDocument } from '../adapt/adapted.js';
import { childWithRole } from '../mentions/heads.js';

/** Who speaks each word, as far as quotation marks, dashes and speech verbs tell. */
export interface Speech {
  /** The number of the speaker's turn, counted from 1, or 0 in narration. */
  turn: Int32Array;
  /** The position of the word that stands for the speaker, or -1. */
  speaker: Int32Array;
}

const DASHES = new Set(['-', '--', '–', '—', '―']);
const LONGEST_DASH_TURN = 4;

/** The subject of each sentence's main speech verb outside quotation marks, or -1. */
function reporters(document: AdaptedDocument): Int32Array {
  const { words, sentences } = document;
  const found = new Int32Array(sentences.length).fill(-1);
  const strength = new Int32Array(sentences.length);
  words.forEach((word, position) => {
    if (!word.speechVerb || word.quote >= 0 || word.person === 2) return;
    let subject = childWithRole(document, position, 'subject');
    // Parsers often take the subject of an inverted "said Anna" for an object.
    if (subject < 0) subject = childWithRole(document, position, 'object');
    if (subject < 0 || words[subject].quote >= 0) subject = position;
    const afterPause = position > 0 && words[position - 1].wordClass === 'punctuation';
    const rank = 1 + +(subject !== position) + 2 * +afterPause + +(word.parent < 0);
    if (rank > strength[word.sentence])
      [found[word.sentence], strength[word.sentence]] = [subject, rank];
  });
  return found;
}

export function speechOf(document: AdaptedDocument): Speech {
  const { words, sentences } = document;
  const reporter = reporters(document);
  const turn = new Int32Array(words.length);
  const speaker = new Int32Array(words.length).fill(-1);
  let turns = 0;
  let lastSentence = -1;
  let lastSpeaker = -1;
  const addTurn = (first: number, last: number, who: number) => {
    // A quotation that resumes after "she said" is the same turn.
    if (words[first].sentence !== lastSentence && (who < 0 || who !== lastSpeaker)) turns++;
    [lastSentence, lastSpeaker] = [words[last].sentence, who];
    turn.fill(turns, first, last + 1);
    speaker.fill(who, first, last + 1);
  };
  const opensWithDash = (sentence: number) => DASHES.has(words[sentences[sentence].first]?.lower);

  for (let position = 0; position < words.length; position++) {
    const { quote, sentence } = words[position];
    const first = position;
    if (quote >= 0) {
      while (words[position + 1]?.quote === quote) position++;
      const closing = reporter[words[position].sentence];
      addTurn(first, position, reporter[sentence] >= 0 ? reporter[sentence] : closing);
    } else if (position === sentences[sentence].first && opensWithDash(sentence)) {
      let end = sentence;
      while (
        reporter[end] < 0 &&
        end - sentence < LONGEST_DASH_TURN &&
        end + 1 < sentences.length &&
        !opensWithDash(end + 1)
      )
        end++;
      position = Math.max(position, sentences[end].last);
      addTurn(first, position, reporter[end]);
    } else speaker[position] = reporter[sentence];
  }
  return { turn, speaker };
}
