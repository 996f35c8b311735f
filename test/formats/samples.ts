import { tokensOf, type Document } from '../../src/document/document.js';

/** Rows written with single spaces, as tab-separated text. Comment lines keep their spaces. */
export const tabbed = (text: string) =>
  text.replace(/^\n/, '').replace(/^[^#\n].*/gm, (row) => row.replaceAll(' ', '\t'));

export const SEMEVAL = tabbed(`
#begin document first
1 Inés inés inés n n gen=f|num=s gen=f 2 2 suj suj (person) _ _ _ (1)
2 abrió abrir abrir v v _ _ 0 0 sentence sentence _ _ _ _ _
3 su su su d d _ _ 4 4 spec spec _ _ _ _ (2|(1)
4 café café café n n _ _ 2 2 cd cc _ _ _ _ 2)

1 _ _ _ p p _ _ 2 2 suj suj _ _ _ _ (1)
2 Dijo decir decir v v _ _ 0 0 sentence sentence _ _ _ _ _
3 " " " f f _ _ 4 4 f f _ _ _ _ _
4 sí sí sí r r _ _ 2 2 cd cd _ _ _ _ _
5 , , , f f _ _ 4 4 f f _ _ _ _ _

#end document first
#begin document second
1 Llueve llover llover v v _ _ 0 0 sentence sentence _ _ _ _ _
2 allí allí allí r r _ _ 1 1 cc cc _ _ _ _ (7)

#end document second
`);

export const CONLLU = tabbed(`
# newdoc id = first
# global.Entity = eid-etype-head-other
# sent_id = 1
# speaker = Inés
# text = Vengo del café, "sí".
0.1 _ _ PRON _ _ _ _ 1:nsubj Entity=(e1-person-1)
1 Vengo venir VERB vmip Person=1 0 root 0:root _
2-3 del _ _ _ _ _ _ _ _
2 de de ADP sp _ 4 case 4:case _
3 el el DET da _ 4 det 4:det Entity=(e2-place-2
4 café café NOUN nc _ 1 obl 1:obl Entity=e2)|SpaceAfter=No
5 , , PUNCT fc _ 7 punct 7:punct _
6 " " PUNCT fe _ 7 punct 7:punct SpaceAfter=No
7 sí sí INTJ i _ 1 discourse 1:discourse SpaceAfter=No
8 " " PUNCT fe _ 7 punct 7:punct SpaceAfter=No
9 . . PUNCT fp _ 1 punct 1:punct _

# sent_id = 2
# text = Un bar era pequeño
1 Un uno DET di _ 2 det 2:det Entity=(e2[1/2]-place-2
2 bar bar NOUN nc _ 3 nsubj 3:nsubj Entity=e2[1/2])|Gloss=pub
3 era ser VERB vs _ 0 root 0:root _
4 pequeño pequeño ADJ aq _ 2 amod 2:amod Entity=(e2[2/2]-place-2)

# newdoc id = second
# sent_id = 3
# text = Río Sil
1 Río río PROPN np _ 0 root _ Entity=(e3-place-1|NE=B-LOC
2 Sil Sil PROPN np _ 1 flat _ Entity=e3)|NE=I-LOC

`);

export const CONLL2012 = tabbed(`
#begin document (tv/show); part 000
tv/show 0 0 Zoë NNP (TOP(S(NP* - - - Host (PERSON* (ARG0* (4
tv/show 0 1 Park NNP *) - - - Host *) *) 4)
tv/show 0 2 waved VBD (VP*) wave 01 - Host * (V*) -
tv/show 0 3 /. . *)) - - - Host * * -

tv/show 0 0 I PRP (TOP* - - - Zoë * (4)
tv/show 0 1 " '' * - - - Zoë * -
tv/show 0 2 , , *) - - - Zoë * -

#end document
#begin document (tv/show); part 001
tv/show 1 0 Bye UH (TOP*) - - - - * -

#end document
`);

export const E2E =
  '{"doc_key":"nw/a_0","sentences":[["Zoë","Park","waved"],["I","did"]],' +
  '"speakers":[["-","-","-"],["Zoë","Zoë"]],"clusters":[[[0,1],[3,3]]],"genre":"nw"}\n';

export const JSONL = '{"id":"a","text":"Zoë waved.\\nShe left."}\n{"text":"Bye"}\n';

/** Each entity as the spans of its mentions. */
export const spans = (document: Document) =>
  document.entities.map(({ mentions }) => mentions.map(({ first, last }) => [first, last]));

export const forms = (document: Document) => tokensOf(document).map((token) => token.form);

/** What a document says, without where it came from. */
export const content = (document: Document) => ({
  sentences: document.sentences.map(({ tokens, speaker }) => ({
    speaker,
    tokens: tokens.map(({ form, gold, predicted, empty }) => ({ form, gold, predicted, empty })),
  })),
  entities: document.entities,
});
