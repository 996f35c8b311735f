import { describe, expect, it } from 'vitest';
import { SEMEVAL, tabbed } from '../formats/samples.js';
import { coref } from '../support/environment.js';

describe('coref validate', () => {
  it('gives the statistics of a sound corpus', () => {
    const { stdout, status } = coref(['validate'], { input: SEMEVAL });
    expect(stdout).toMatch(
      /Documents +2\nSentences +3\nTokens +11\nEmpty tokens +1\nMentions +5\nEntities +3\nSingletons +2\n/,
    );
    expect([status, stdout.split('\n').at(-2)]).toEqual([0, '0 errors, 0 warnings']);
  });

  it('lists every problem with its line', () => {
    const broken = SEMEVAL.replace('\t2)', '\t3)').replace(
      '0\t0\tsentence\tsentence\t_\t_\t_\t_\t_\n2',
      '2\t0\tsentence\tsentence\t_\t_\t_\t_\t_\n2',
    );
    const more = tabbed(
      '#begin document second\n1 a (1\n2 b (2\n3 c 1)\n\n1 d 2)\n#end document\n',
    );
    const { stdout, status } = coref(['validate', '-'], { input: broken + more });
    expect(stdout.split('\n\n')[0].split('\n')).toEqual(
      [
        /^stdin:4: error: .*never closed/,
        /^stdin:5: error: .*never opened/,
        /^stdin:15: warning: .*gold heads form a cycle/,
        /^stdin:19: warning: .*also has the id "second"/,
        /^stdin:20: warning: .*runs on into the next/,
        /^stdin:20: warning: .*without nesting/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    expect(status).toBe(1);
  });
});
